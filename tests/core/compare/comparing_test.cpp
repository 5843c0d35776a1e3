#include "core/compare/filter_completion.h"
#include "core/compare/run_filter.h"
#include "core/compare/run_notes.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/property.h"
#include "tests/core/test_paths.h"
#include "tests/support/event_records.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QTest>

namespace signalbox::testing {

class ComparingTest : public QObject {
    Q_OBJECT

    RunRows rows_;

    [[nodiscard]] QString kept(const QString& text) const {
        const RunFilter::Outcome outcome = RunFilter(text).apply(rows_, false, rows_[0].run->modifiedTime + 100);
        QStringList names;
        for (size_t i = 0; i < rows_.size(); ++i) {
            if (outcome.kept[i])
                names.append(rows_[i].label);
        }
        return names.join(u'|') + (outcome.problem ? "!" : "");
    }

    [[nodiscard]] QString csv(const RunRows& rows, const TableLayout& layout) const {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        return RunTable::make(rows, layout, RunVocabulary::of(rows_)).writeCsv(out) ? out.data() : QByteArray();
    }

private slots:
    void initTestCase() {
        LogFolder folder;
        const auto add = [&](const QString& name, const std::vector<double>& losses, const char* yaml) {
            folder.write(eventFile(name), valueRecords("val/loss", losses));
            folder.write(name + "/hparams.yaml", yaml);
        };
        add("a", {3, 1, 2}, "{lr: 1e-4, opt: {name: adam}, amp: true, g: {beta: 1}, d: {beta: 2}, bs: 8}");
        add("b", {3, 1.5}, "{lr: 0.01, opt: {name: SGD}, amp: false, bs: 8}");
        add("c (old)", {2, kNaN}, "{LR: 1e-3, opt: {name: '=1+1'}, bs: 8}");
        add("lr=0.1 and more", {9}, "");
        add("z", {0}, "{lr: 1e-5}");
        const LoadedLogs logs(folder);
        for (const RunPtr& run : logs.snapshot().runs)
            rows_.push_back({run, run->name, run->name, run->name, "local", RunState::Stopped, {}, {}, {}, 0, {}});
        rows_[0].state = RunState::Running;
        rows_[1].note = {"Try again", true, false};
        rows_[4].note.archived = true;
    }

    void keeps_data() {
        QTest::addColumn<QString>("runs");
        const std::vector<std::pair<const char*, const char*>> cases{
            {" ", "a|b|c (old)|lr=0.1 and more"},
            {"^[AB]$", "a|b"},
            {"c (old", "c (old)"},
            {"^(?!a|b|l)", "c (old)"},
            {"(?<=c )\\(", "c (old)"},
            {"lr=0.1", "lr=0.1 and more"},
            {"0.1 and m", "lr=0.1 and more"},
            {"lr < 1e-3", "a"},
            {"lr<=0,001", "a|c (old)"},
            {"lr != 0.01", "a|c (old)"},
            {"not lr > 0", "lr=0.1 and more"},
            {"lr < 1e-3 and state = running", "a"},
            {"state = Running", "a"},
            {"lr > 1 and amp = true or opt.name = sgd", "b"},
            {"bs = 8 AND (amp = true or old)", "a|c (old)"},
            {"opt.name ~ '^(a|s)'", "a|b"},
            {"'name' = sgd", "b"},
            {"beta = 1", "!"},
            {"opt.name !~ a", "b|c (old)"},
            {"val/loss <= 2", "a|b"},
            {"min(val/loss) < 1.2", "a"},
            {"max(val/loss) >= 9", "lr=0.1 and more"},
            {"last(val/loss) = nan", "c (old)"},
            {"steps > 1 and duration < 1min and updated < 1h", "a"},
            {"updated < 1min", ""},
            {"steps > 1k", ""},
            {"starred = true and note ~ again", "b"},
            {"archived = true", "z"},
            {"best 1 by val/loss", "b"},
            {"best 2 by min(val/loss)", "a|b"},
            {"highest 1 by val/loss", "lr=0.1 and more"},
            {"lr > 1e-4 and best 9 by val/loss", "b"},
            {"lr <", "a|b|c (old)|lr=0.1 and more!"},
            {"lr<", "a|b|c (old)|lr=0.1 and more!"},
            {"op", "a|b|c (old)|lr=0.1 and more!"},
            {"lr < 1e-3 a", "a!"},
            {"lr < 1e-3 and op", "a!"},
            {"lr < 1e-3 and opt.name =", "a!"},
            {"lr < 1e-3 and min(val", "a!"},
            {"lr < 1e-3 best 3", "a!"},
            {"lr < 1e-3 and xyz", ""},
            {"x=1", "!"}};
        for (const auto& [filter, runs] : cases)
            QTest::newRow(filter) << runs;
    }
    void keeps() {
        QTEST(kept(QTest::currentDataTag()), "runs");
        const RunFilter filter(QTest::currentDataTag());
        QCOMPARE(filter.spelledOut(RunVocabulary::of(rows_)).apply(rows_, false, 0).kept,
                 filter.apply(rows_, false, 0).kept);
    }

    void marksTheMistake_data() {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("message");
        const std::vector<std::array<const char*, 3>> cases{{"lr < fast", "fast", "not a number"},
                                                            {"bs = 8 and ampp = true", "ampp", "Did you mean “amp”?"},
                                                            {"ampp = true and bs <", "ampp", "Did you mean “amp”?"},
                                                            {"ampp = true best 3 by", "ampp", "Did you mean “amp”?"},
                                                            {"state = runing", "runing", "running, finished"},
                                                            {"lr => 1", "=>", "Compare with"},
                                                            {"(lr < 1", "(", "not closed"},
                                                            {"lr < 1)", ")", "closes nothing"},
                                                            {"note = \"a b", "\"a b", "quote"},
                                                            {"lr < 1 bs = 8", "bs", "Join"},
                                                            {"lr < 1 and", "", "missing"},
                                                            {"mean(x) < 1", "mean", "last, min, max"},
                                                            {"beta = 1", "beta", "“d.beta” or “g.beta”"},
                                                            {"best 3 by loss", "loss", "Did you mean “val/loss”?"},
                                                            {"min(val/loss)", "", "Compare with"},
                                                            {"best ten by x", "ten", "how many"},
                                                            {"min(val/los) < 1", "val/los", "“val/loss”"},
                                                            {"steps > 10,000", "10,000", "not a number"},
                                                            {"x[a", "a", "regular expression"}};
        for (const auto& [filter, marked, message] : cases)
            QTest::newRow(filter) << marked << message;
    }
    void marksTheMistake() {
        const QString text = QTest::currentDataTag();
        const std::optional<FilterProblem> problem = RunFilter(text).apply(rows_, false, 0).problem;
        QVERIFY(problem);
        QFETCH(QString, message);
        QTEST(text.mid(problem->begin, problem->end - problem->begin), "marked");
        VERIFY_CONTAINS(problem->message, message);
    }

    void aConditionDoesNotFindLongerNumbersInNames() {
        RunRows rows{rows_[0], rows_[3], rows_[3], rows_[3]};
        for (size_t i = 1; const char* name : {"bs=8_old", "bs=80", "bs=8.5"})
            rows[i++].exportName = name;
        QCOMPARE(RunFilter("bs=8").apply(rows, false, 0).kept, (std::vector{true, true, false, false}));
        rows.erase(rows.begin());
        QCOMPARE(RunFilter("bs=8").apply(rows, false, 0).kept, (std::vector{true, true, true}));
    }

    void showsTheMetricsThatTheFilterNames() {
        const RunVocabulary names = RunVocabulary::of(rows_);
        const RunFilter filter("lr < 1 and val/loss < 5 and max(none) > 1 best 2 by min(val/loss)");
        QStringList ids;
        for (const RunField& column : RunTable::make(rows_, {}, names, filter.metrics(names)).columns)
            ids.append(column.isMetric() ? column.id() : QString());
        QCOMPARE(ids.join(QString()), "min(val/loss)last(val/loss)");
    }

    void plotsWhatWasSweptFirst() {
        RunRows rows;
        for (int i = 0; i < 6; ++i) {
            const auto run = std::make_shared<Run>();
            run->hparams = {{"a.seed", double(i)}, {"dir", QString("out%1").arg(i)}, {"lr", 0.1 * i}, {"kind", i < 3}};
            rows.emplace_back().run = run;
        }
        QStringList names;
        for (const RunField& field : RunTable::make(rows, {}, {}).differing)
            names.append(field.name);
        QCOMPARE(names.join(u' '), "lr kind a.seed dir");
    }

    void refusesFiltersPastTheLimits() {
        VERIFY_CONTAINS(ParsedFilter::parse(QString(500, u'(') + "a = 1").error().message, "32 levels");
        VERIFY_CONTAINS(ParsedFilter::parse(QString("a = 1 or ").repeated(999)).error().message, "at most");
    }

    void changesOnlyTheRanking() {
        const RunField loss{RunField::Kind::Min, "val/loss"};
        QCOMPARE(RunFilter("lr < 1").keeping(10, loss, true), "lr < 1 best 10 by min(val/loss)");
        QCOMPARE(RunFilter("lr < 1 best 10 by x").keeping(3, loss, false), "lr < 1 highest 3 by min(val/loss)");
        QCOMPARE(RunFilter("lr < 1 and best 10 by x").keeping(0, loss, true), "lr < 1");
        QCOMPARE(kept(RunFilter("^(b|c)").keeping(1, loss, true)), "b");
    }

    void completesNamesAndValues() {
        const auto choices = [this](const QString& text) {
            return FilterCompletions::at(text, text.size(), RunVocabulary::of(rows_), rows_).choices.join(u'|');
        };
        QCOMPARE(choices("lr < 1 and op"), "opt.name");
        QCOMPARE(choices("state = st"), "stalled|stopped");
        QCOMPARE(choices("opt.name = "), "adam|SGD|\"=1+1\"");
        QCOMPARE(choices("min("), "val/loss)");
        QCOMPARE(choices("lr < 1 "), "and|or|best 10 by");
        QCOMPARE(choices("best 3 by max"), "max(val/loss)");
    }

    void everyNameSurvivesItsId() {
        QVERIFY(holds([] {
            RunField field{pickFrom({RunField::Kind::Hparam, RunField::Kind::Min}), {}};
            for (int i = pick(0, 4); i > 0; --i)
                field.name += pickFrom({"a", " ", "\"", "'", "(", ")", "=", "steps", "and", "min", "\\", "é", "\n"});
            expect(fieldWithId(field.id()) == field, "the id gives the field back");
        }));
    }

    void sortsAndExportsWhatDiffers() {
        TableLayout layout;
        layout.metrics = {{RunField::Kind::Last, "val/loss"}};
        layout.sortedBy = layout.metrics->front();
        layout.descending = layout.onlyDiffering = true;
        layout.hiddenColumns = {"updated", "d.beta", "g.beta", "LR"};
        QCOMPARE(TableLayout::fromJson(layout.toJson()), layout);
        QCOMPARE(csv({rows_[2], rows_[1], rows_[0]}, layout),
                 "name,state,last(val/loss),steps,duration,note,amp,lr,opt.name,starred,archived\n"
                 "a,running,2,2,2,,true,0.0001,adam,false,false\n"
                 "b,stopped,1.5,1,1,Try again,false,0.01,SGD,true,false\n"
                 "c (old),stopped,nan,1,1,,,,'=1+1,false,false\n");
    }

    void sortsNumbersThatWereLoggedAsText() {
        RunRows rows;
        for (const QVariant& rate : {QVariant("auto"), QVariant(0.01), QVariant("1e-3"), QVariant("5e-5")}) {
            const auto run = std::make_shared<Run>();
            run->hparams["lr"] = rate;
            rows.emplace_back().run = run;
        }
        TableLayout layout;
        layout.sortedBy = {RunField::Kind::Hparam, "lr"};
        QStringList rates;
        for (const RunRow& row : RunTable::make(rows, layout, {}).rows)
            rates.append(plainTextOf(layout.sortedBy.of(row)));
        QCOMPARE(rates.join(u' '), "5e-5 1e-3 0.01 auto");
    }

    void listsDifferencesFirst() {
        QStringList lines;
        for (const ConfigLine& line : compareConfigs({rows_[0], rows_[1]}))
            lines.append(line.name + (line.differs ? "*" : ""));
        QCOMPARE(lines.join(u' '), "amp* d.beta* g.beta* lr* opt.name* bs");
    }

    void opensNotesOfVersion1() {
        const LogFolder folder;
        QVERIFY(QFile::copy(QString(fixturesFolder()) + "/notes-v1.json", folder.path("notes.json")));
        const NotesFile file(folder.path());
        const RunNotes notes{{"local:/logs/a", {"Best so far.\nTry a longer warm-up.", true, false}},
                             {"local:/logs/b", {"", false, true}}};
        QCOMPARE(file.read().value(), notes);
        QCOMPARE(file.fromJson(NotesFile::toJson(notes)).value(), notes);
    }
};

SIGNALBOX_TEST(ComparingTest);

} // namespace signalbox::testing

#include "comparing_test.moc"
