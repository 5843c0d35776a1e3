#include "core/config/check.h"
#include "core/config/config_source.h"
#include "core/config/encodings.h"
#include "core/config/keys.h"
#include "core/config/limits.h"
#include "core/config/typing_help.h"
#include "tests/core/config/spelled_problems.h"
#include "tests/support/test_registry.h"

#include <QJsonObject>
#include <QTest>

namespace signalbox::testing {
namespace {

/// The first three lines of most rows.
constexpr const char* kHead = "name: a\nhandler: train:handler\nimage: none\n";

void addVerdictColumns() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<QString>("fixed");
}

/// `fixed` is the text after the first problem's fix, or empty if it has none.
void whole(const char* name, const QString& text, const char* expected, const QString& fixed = {}) {
    QTest::newRow(name) << text << QString::fromUtf8(expected) << fixed;
}

void tail(const char* name, const char* text, const char* expected, const char* fixed = nullptr) {
    whole(name, kHead + QString(text), expected, fixed ? kHead + QString(fixed) : QString());
}

/// A row in which one of the first three keys has another value.
void head(const char* key, const char* value, const char* expected, const char* fixed = nullptr) {
    const auto with = [key](const char* text) {
        QStringList lines = QString(kHead).split(u'\n');
        for (QString& line : lines)
            line = line.startsWith(key) ? key + QStringLiteral(": ") + text : line;
        return lines.join(u'\n');
    };
    whole(QByteArray(key) + ' ' + value, with(value), expected, fixed ? with(fixed) : QString());
}

void checkVerdict() {
    QFETCH(QString, text);
    QFETCH(QString, expected);
    QFETCH(QString, fixed);
    const Problems problems = checked(text).problems;
    QCOMPARE(spelled(problems), expected);
    QCOMPARE(afterFirstFix(text, problems), fixed);
    if (fixed.isEmpty())
        return;
    const Problems left = checked(fixed).problems;
    QVERIFY2(left.all().size() < problems.all().size(), qPrintable(spelled(left)));
}

} // namespace

class CheckerTest : public QObject {
    Q_OBJECT

private slots:
    void findsSlipsOfTyping_data() {
        addVerdictColumns();
        tail("tab", "environment:\n\tA: 1\n", "5:1 tab", "environment:\n  A: 1\n");
        tail("tab among spaces", "environment:\n    A: 1\n\tB: 2\n", "6:1 tab", "environment:\n    A: 1\n    B: 2\n");
        tail("tabs of two depths", "launch:\n\tslurm:\n\t\tqos: a\n\tgpus: 1\n", "5:1 tab|6:1 tab|7:1 tab",
             "launch:\n  slurm:\n    qos: a\n  gpus: 1\n");
        tail("tab before an item", "ignores:\n\t- a\n", "5:1 tab", "ignores:\n  - a\n");
        tail("no space", "environment:\n  A:1\n", "5:4 missing-space", "environment:\n  A: 1\n");
        tail("no space before a URL", "environment:\n  A:http://b\n", "5:4 missing-space",
             "environment:\n  A: http://b\n");
        tail("no space in braces", "environment: {A:1}\n", "4:16 missing-space", "environment: {A: 1}\n");
        whole("no space on any line", "name:a\nhandler:train:handler\nimage:none",
              "1:5 missing-space|2:8 missing-space|3:6 missing-space", "name: a\nhandler:train:handler\nimage:none");
        tail("full-width colon", "environment：\n  A: 1\n", "4:12 full-width-colon", "environment:\n  A: 1\n");
        tail("full-width colon in braces", "environment: {A：1}\n", "4:16 full-width-colon", "environment: {A: 1}\n");
        tail("full-width space in braces", "environment: {A:　1}\n", "4:17 full-width-space", "environment: {A: 1}\n");
        tail("no-break space in braces", "environment: {A:\u00A01}\n", "4:17 no-break-space", "environment: {A: 1}\n");
        tail("full-width indentation", "environment:\n　A: 1\n", "5:1 full-width-space", "environment:\n  A: 1\n");
        tail("full-width after a colon", "instance_type:　cpu-1\n", "4:15 full-width-space", "instance_type: cpu-1\n");
        tail("full-width after a dash", "ignores:\n  -　a\n", "5:4 full-width-space", "ignores:\n  - a\n");
        tail("full-width before a comment", "ignores: [a]　# b\n", "4:13 full-width-space", "ignores: [a]  # b\n");
        tail("no-break space", "environment:\n\u00A0\u00A0A: 1\n", "5:1 no-break-space", "environment:\n  A: 1\n");
        tail("equals sign", "environment:\n  A=1\n", "5:4 missing-colon", "environment:\n  A: 1\n");
        tail("no colon", "environment\n", "4:1 missing-colon");
        tail("no colon at the end", "ignores:\n$a", "5:1 missing-colon|5:1 unknown-key warning");
        tail("no colon on two lines", "$a\n  : b", "4:1 missing-colon|4:1 unknown-key warning|5:3 indentation");
        tail("list without a key", "[a]", "4:1 missing-colon|4:1 unknown-key warning");
        tail("control character", "# \x1b\n", "4:3 control-character", "# \n");
        tail("glob", "ignores:\n  - *.pyc # b\n", "5:5 needs-quotes", "ignores:\n  - \"*.pyc\" # b\n");
        tail("glob in brackets", "ignores: [a, *.pyc]\n", "4:14 needs-quotes", "ignores: [a, \"*.pyc\"]\n");
        tail("colon in text", "environment:\n  A: b: c\n", "5:6 needs-quotes", "environment:\n  A: \"b: c\"\n");
        tail("exclamation mark", "ignores:\n  - !a.txt\n", "5:5 needs-quotes|5:5 ignore-syntax warning",
             "ignores:\n  - \"!a.txt\"\n");
        whole("fenced", "```yaml\n" + QString(kHead) + "```\n", "1:1 markdown-fence|5:1 markdown-fence", kHead);
        tail("fence after a block", "launch:\n  prepare: |\n    ```\n```", "7:1 markdown-fence",
             "launch:\n  prepare: |\n    ```\n");
        tail("backtick in a value", "environment:\n  A: ```\n", "5:6 needs-quotes", "environment:\n  A: \"```\"\n");
        tail("broken tag", "environment:\n  A: !!a<b c\n", "5:6 syntax");
        tail("open quote", "environment:\n  A: \"b\n  C: \"d\"\n", "5:6 unclosed-quote");
        tail("open bracket", "ignores: [a, b\nenvironment: {}\n", "4:10 unclosed-bracket");
        tail("backslash", "environment:\n  A: \"C:\\data\"\n", "5:6 escape");
        tail("text after quotes", "environment:\n  A: \"b\" c\n", "5:10 syntax");
        tail("too deep a line", "environment:\n  A: 1\n    B: 2\n", "6:5 indentation");
        tail("too shallow a line", "environment:\n    A: 1\n  B: 2\n", "6:3 indentation");
        whole("indented first line", u' ' + QString(kHead), "1:2 indentation", kHead);
        tail("unknown anchor", "environment: *b\n", "4:14 unknown-anchor");
        tail("merge of text", "environment:\n  <<: b\n", "5:3 merge");
        tail("duplicate", "name: b\n", "4:1 duplicate-key", "");
        tail("quoted duplicate", "environment: {A: 1, 'A': 2}", "4:21 duplicate-key", "environment: {A: 1}");
        tail("second document", "---\nname: b\n", "4:1 second-document");
        tail("empty second document", "---\n", "4:1 second-document", "");
        tail("columns count characters", "environment: {A: 😀é, A: 2}", "4:22 duplicate-key", "environment: {A: 😀é}");
    }
    void findsSlipsOfTyping() { checkVerdict(); }

    void holdsKeysToTheirRules_data() {
        addVerdictColumns();
        const QString added = "name: training\nhandler: train:handler\nimage: none\n";
        whole("empty", "", "1:1 empty-file", added);
        whole("only a comment", "# a", "1:1 empty-file", "# a\n" + added);
        whole("only markers", "---\n...\n", "1:1 empty-file", "---\n" + added + "...\n");
        whole("a list", "- a\n", "1:1 wrong-type");
        whole("no name", "# a\nhandler: train:handler\nimage: none\n", "2:1 missing-key", "# a\n" + added);
        whole("no handler", "name: a\nimage: none\n", "1:1 missing-key", kHead);
        whole("no image", "{name: a, handler: b}", "1:2 missing-key", "{name: a, handler: b, image: none}");
        whole("misspelt image", "name: a\nhandler: train:handler\nimgae: none\n",
              "3:1 unknown-key warning|3:1 missing-key", kHead);
        head("name", "", "1:1 empty-value", "training");
        head("name", "12", "1:7 wrong-type", "\"12\"");
        head("name", "{JOB}", "1:7 wrong-type");
        head("handler", "train.py:handler", "2:10 handler-format", "train:handler");
        head("handler", "'./src/train.py:main()'", "2:10 handler-format", "'src.train:main'");
        head("handler", "src/train:handler", "2:10 handler-format", "src.train:handler");
        head("handler", "train：handler", "2:10 handler-format", "train:handler");
        head("handler", "train.py", "2:10 handler-format", "train");
        head("handler", "“train:handler”", "2:10 handler-format", "train:handler");
        head("handler", "a:b:c", "2:10 handler-format");
        head("image", "PyTorch/pytorch:Latest", "3:8 image-format", "pytorch/pytorch:Latest");
        head("image", "docker://ubuntu:22.04", "3:8 image-format", "ubuntu:22.04");
        head("image", "box:5000/Lab/a:B", "3:8 image-format", "box:5000/lab/a:B");
        head("image", "a b", "3:8 image-format");
        tail("misspelt key", "enviroment: {}\n", "4:1 unknown-key warning", "environment: {}\n");
        tail("foreign key", "description: b\n", "4:1 unknown-key warning");
        tail("misplaced key", "gpus: 1\n", "4:1 unknown-key warning");
        tail("variable's name", "environment:\n  A-B: 1\n", "5:3 invalid-name", "environment:\n  A_B: 1\n");
        tail("name that is taken", "environment: {A-B: 1, A_B: 2}", "4:15 invalid-name");
        tail("alias", "datasets: {1a: 2}", "4:12 invalid-name");
        tail("list as a value", "environment:\n  A: [1, 2]\n", "5:6 wrong-type", "environment:\n  A: \"[1, 2]\"\n");
        tail("null character", "environment:\n  A: \"\\0\"\n", "5:6 invalid-value");
        tail("reserved", "environment:\n  HANDLER: b\n", "5:3 reserved-variable warning");
        tail("list of variables", "environment:\n  - A=1\n", "5:3 wrong-type");
        tail("no id", "datasets:\n  train:\n", "5:3 empty-value");
        tail("one path", "ignores: data\n", "4:10 wrong-type", "ignores: [data]\n");
        tail("negation", "ignores: [\"!keep\"]\n", "4:11 ignore-syntax warning");
        tail("backslash", "ignores: [data\\raw]\n", "4:11 ignore-syntax warning");
        tail("escaped wildcard", "ignores: [a\\*]\n", "");
        tail("path outside", "ignores: [../a]\n", "4:11 ignore-outside warning");
        tail("instance type", "instance_type: GPU-1\n", "4:16 invalid-value warning", "instance_type: gpu-1\n");
        tail("choice", "launch: {priority: hihg}", "4:20 invalid-value", "launch: {priority: high}");
        tail("full-width digit", "launch: {gpus: ２}", "4:16 invalid-value", "launch: {gpus: 2}");
        tail("numbers", "launch:\n  nodes: 0\n  memory: 32\n  time_limit: 0h\n  cpus: 1.5\n",
             "5:10 invalid-value|6:11 invalid-value|7:15 invalid-value|8:9 invalid-value");
        tail("sweep of one value", "launch:\n  sweep: {A: 1}\n", "5:14 wrong-type");
        tail("large sweep", "launch:\n  sweep: {A: &a [1, 2, 3, 4, 5, 6], B: *a, C: *a, D: *a}\n",
             "5:3 sweep-too-large");
        tail("toolkit", "launch:\n  parameter_servers: 1\n", "5:3 wrong-toolkit",
             "launch:\n  toolkit: tensorflow\n  parameter_servers: 1\n");
        tail("two programs", "launch:\n  command: a\n  config_file: b\n", "2:1 unused-key note|6:3 unused-key warning");
    }
    void holdsKeysToTheirRules() { checkVerdict(); }

    void replacesParams_data() {
        addVerdictColumns();
        const char* first = "4:1 deprecated-params warning";
        tail("alone", "params: # a\n  A: 1\n", first, "environment: # a\n  A: 1\n");
        tail("before", "params:\n  A: 1\n  B: '2' # b\n  C:\nenvironment:\n    A: 0\n", first,
             "environment:\n    A: 0\n    B: '2' # b\n    C:\n");
        tail("after", "environment:\nparams:\n  # a\n  A: true", "5:1 deprecated-params warning",
             "environment:\n  A: true\n  # a\n");
        tail("into braces", "params:\n  A: a,b\n  B:\nenvironment: {}\n", first,
             "environment: {A: \"a,b\", B: \"\"}\n");
        tail("nothing new", "params: {A: 1}\nenvironment: {A: 2}\n", first, "environment: {A: 2}\n");
        tail("anchor in use", "params: &a {A: 1}\nenvironment: *a\n", first);
        tail("after a block", "environment:\n  A: |\n    a\nparams:\n    # b\n    A: 1\n",
             "7:1 deprecated-params warning", "environment:\n  A: |\n    a\n# b\n");
    }
    void replacesParams() { checkVerdict(); }

    void acceptsValidFiles_data() {
        addVerdictColumns();
        tail("empty keys", "environment:\ndatasets: ~\nignores: null\nlaunch:\n", "");
        tail("tabs that YAML allows", "ignores:\t[a,\tb]\t# c\n\t\n\t# d\nenvironment:\n  A: |\n    a\n    \tb\n", "");
        tail("slips inside values", "environment:\n  A: 実験　１：a\n  B: |\n    a:b\n    \"\n  C: \"a\n    b:c\"\n",
             "");
        tail("text over lines", "environment:\n  A:\n    b\n    c:d\n  E: f\n    g=h\n", "");
        tail("comments", "# 学習：設定\n# Настройки: \"\n  # إعدادات [\n", "");
        whole("markers", "%YAML 1.2\n---\n" + QString(kHead) + "...\n# a\n", "");
        whole("JSON", "{\n\t\"name\":\"a\",\n\t\"handler\":\"b\",\n\t\"image\":\"none\"\n}", "");
        whole("all indented", "  name: a\n  'handler': b\n  \"image\" : none", "");
        whole("command for handler", "name: a\nimage: none\nlaunch: {command: a}", "");
        head("handler", "学習.my-model", "");
        head("image", "/images/My Image.sif", "");
        head("image", "box.lab:5000/a/b_c:1.0@sha256:0123456789abcdef0123456789abcdef", "");
    }
    void acceptsValidFiles() { checkVerdict(); }

    void reportsAllProblemsAtOnce() {
        const Problems problems = checked("name：a\nhandler: train.py:handler\nparams:\n\tA:1\n  B: \"b\n  C: *c\n"
                                          "  D: \"\\q\"\ndataset: {}\nignores: a\nname: b\n")
                                      .problems;
        QCOMPARE(spelled(problems), "1:1 missing-key|1:5 full-width-colon|2:10 handler-format|"
                                    "3:1 deprecated-params warning|4:1 tab|4:3 missing-space|5:6 unclosed-quote|"
                                    "6:6 unknown-anchor|7:6 escape|8:1 unknown-key warning|9:10 wrong-type|"
                                    "10:1 duplicate-key");
        QVERIFY(problems.lines("a.yaml").startsWith("a.yaml:1:1: error: The key “image” is missing."));
    }

    void passesValuesAsTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << kHead + QString(text) << QString(expected);
        };
        row("numbers", "environment: {A: 1e-4, B: 010, C: 1.10, D: 0x1F, E: no}", "A=1e-4|B=010|C=1.10|D=0x1F|E=no");
        row("truth", "environment: {A: true, B: FALSE, C: 'true', D: !!str true}", "A=True|B=False|C=true|D=true");
        row("null", "environment:\n  A:\n  null: ~\n  C: null\n  NULL: 'null'\n  E:", "A=|null=|C=|NULL=null|E=");
        row("blocks", "environment:\n  A: |\n    a\n    # b\n  B: >-\n    c\n    d\n", "A=a\n# b\n|B=c d");
        row("escapes", R"(environment: {A: "\u00e9\_\N\t", B: 'it''s'})", "A=é\u00A0\u0085\t|B=it's");
        row("params alone", "params: {A: 1}", "A=1");
        row("params dropped", "params: {A: 1}\nenvironment:", "");
        row("merges", "x: [&a {A: 1, B: 1}, &b {B: 2, C: &c 2}]\nenvironment:\n  <<: [*a, *b]\n  A: 3\n  D: *c",
            "A=3|B=1|C=2|D=2");
    }
    void passesValuesAsTyped() {
        QFETCH(QString, text);
        const Checked file = checked(text);
        QVERIFY2(file.isValid(), qPrintable(spelled(file.problems)));
        QTEST(spelled(file.training.environment), "expected");
    }

    void readsLaunchSection() {
        const auto read = [](const char* text) { return checked(kHead + QString(text)).training; };
        QCOMPARE(spelled(read("datasets: {a-b: 0123456789012}").datasets), "a-b=0123456789012");
        QCOMPARE(read("launch: {memory: 1.5 GiB}").memory, int64_t(3) << 29);
        for (const auto& [text, seconds] : {std::pair("1h30min", 5400), {"0.5d", 43200}, {"1-01:01:01", 90061}})
            QCOMPARE(read("launch:\n  time_limit: " + QByteArray(text)).timeLimit, seconds);
        QCOMPARE(read("").gpus, std::nullopt);
        QCOMPARE(read("instance_type: gpu:b-4").gpus, 4);
        QCOMPARE(read("instance_type: cpu-0.25").gpus, 0);
        QCOMPARE(read("instance_type: gpu-1\nlaunch: {gpus: all}").gpus, Training::kAllGpus);
        QCOMPARE(read("launch: {config_file: a}").toolkit, "cntk");
        QCOMPARE(read("launch: {slurm: {options: -a 'b c'}}").slurmOptions, QStringList({"-a", "b c"}));
        const Training swept = read("launch: {sweep: {A: [010, true], 1B: [1], C: {d: e}, F: [[1]]}}");
        QCOMPARE(swept.sweep.size(), 1U);
        QCOMPARE(swept.sweep[0].second, QStringList({"010", "True"}));
    }

    void acceptsExampleOfEveryKey() {
        for (const Key& key : Key::all()) {
            QString text;
            QJsonObject schema = trainingSchema();
            for (int depth = 0; const QString& name : key.path()) {
                text += u'\n' + QString(depth++, u' ') + name + ": ";
                schema = schema.value("properties")[name].toObject();
            }
            QCOMPARE(schema["description"].toString(), key.help());
            const Problems problems = checked(text + key.example).problems;
            const QStringList aboutOtherKeys{"missing-key", "deprecated-params", "wrong-toolkit", "unused-key"};
            for (const Problem& problem : problems.all())
                QVERIFY2(aboutOtherKeys.contains(problem.code), qPrintable(problem.message));
        }
    }

    void refusesWhatPassesLimits_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto nested = [](int depth) { return "x: " + QString(depth - 1, u'[') + QString(depth - 1, u']'); };
        const auto chain = [](const QString& first, int links, int width) {
            QString text = "a0: &a0 " + first;
            for (int i = 1; i <= links; ++i)
                text += QString("\na%1: &a%1 [%2]").arg(i).arg(QString("*a%1,").arg(i - 1).repeated(width));
            return text;
        };
        QTest::newRow("largest") << u'#' + QString(config_limits::kBytes - 1, u'a') << "";
        QTest::newRow("too large") << u'#' + QString(config_limits::kBytes, u'a') << "too-large";
        QTest::newRow("deepest") << nested(config_limits::kDepth) << "";
        QTest::newRow("too deep") << nested(config_limits::kDepth + 1) << "too-deep";
        QTest::newRow("far too deep") << nested(20'000) << "too-deep";
        QTest::newRow("deep dashes") << QString("- ").repeated(20'000) << "too-deep";
        QTest::newRow("deep by aliases") << chain("a", 70, 1) << "too-deep";
        QTest::newRow("alias bomb") << chain("a", 30, 9) << "too-many-nodes";
        QTest::newRow("bomb of text") << chain(QString(50'000, u'a'), 3, 9) << "too-many-nodes";
        QTest::newRow("cycle") << "a: &a [*a]"
                               << "alias-cycle";
        QTest::newRow("cycle of merges") << "a: &a\n  b:\n    <<: *a\n"
                                         << "alias-cycle";
    }
    void refusesWhatPassesLimits() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const YamlDocument document = YamlDocument::parse(text);
        QCOMPARE(spelled(document.problems).section(u' ', 1), expected);
        QCOMPARE(document.root != nullptr, expected.isEmpty());
    }

    void keepsErrorAmongManyWarnings() {
        QString text = kHead;
        for (int i = 0; i < 300; ++i)
            text += QString("key%1: 1\n").arg(i);
        const Problems problems = checked(text + "ignores: 1").problems;
        QCOMPARE(problems.count(Problem::Severity::Warning), Problems::kMostOfASeverity);
        QCOMPARE(problems.errors(), 1);
    }

    void readsAndWritesEncodings_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("named");
        const QString wide = "# 設定 😀\nname: a\n";
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            QTest::addRow("%s", encoding) << *encodeAs(encoding, wide) << wide << "";
            QTest::addRow("%s, marked", encoding) << *encodeAs(encoding, QChar(0xFEFF) + wide) << wide << "";
        }
        QTest::newRow("empty") << QByteArray() << ""
                               << "";
        QTest::newRow("mixed ends") << QByteArray("a\r\nb\nc\r\r\nd") << "a\nb\nc\n\nd"
                                    << "";
        const auto guessed = [](const char* encoding, const char* name, const QString& comment) {
            const QString text = "name: a\n# " + comment + u'\n';
            QTest::newRow(comment.toUtf8() + ' ' + name) << *encodeAs(encoding, text) << text << name;
        };
        for (const char* comment : {"学習の設定です", "学習率", "表示", "バッチサイズ", "GPU数"}) {
            guessed("CP932", "Shift-JIS", comment);
            guessed("EUC-JP", "EUC-JP", comment);
        }
        for (const char* comment : {"Настройки обучения", "шаг", "число эпох"}) {
            guessed("CP1251", "Windows-1251", comment);
            guessed("KOI8-R", "KOI8-R", comment);
        }
        guessed("CP932", "Shift-JIS", "epoch数");
        for (const char* comment : {"Größe, durée", "don’t", "CAFÉ", "5 °C"})
            guessed("CP1252", "Windows-1252", comment);
    }
    void readsAndWritesEncodings() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        QFETCH(QString, named);
        TextFile file = TextFile::decode(bytes).value();
        QCOMPARE(file.text(), text);
        QCOMPARE(file.encode(text), bytes);
        const std::optional<Problem> problem = file.encodingProblem(text);
        QCOMPARE(problem.has_value(), !named.isEmpty());
        if (!problem)
            return;
        QVERIFY2(problem->message.contains(named), qPrintable(problem->message));
        QCOMPARE(file.encode(text + "😀"), (text + "😀").toUtf8());
        file.convertToUtf8();
        QCOMPARE(file.encode(text), text.toUtf8());
        QVERIFY(!file.encodingProblem(text));
    }

    void saysWhereBytesAreNoText() {
        const auto refusal = [](const QByteArray& bytes) {
            const ConfigSource source = ConfigSource::of("/a", "training.yaml", bytes);
            return source.isReadable() ? QString() : spelled(source.problems);
        };
        QCOMPARE(refusal("# 設定です\r\nab\xe3\x81"), "2:3 encoding");
        QCOMPARE(refusal(QByteArray("name: a\n\0", 9)), "2:1 encoding");
        QCOMPARE(refusal(QByteArray("\xff\xfe#\0\x3d\xd8#\0", 8)), "1:2 encoding");
        QCOMPARE(refusal(QByteArray(config_limits::kBytes + 1, '#')), "1:1 too-large");
    }

    void helpsWithTyping_data() {
        QTest::addColumn<QString>("text"); // With | at the cursor.
        QTest::addColumn<QString>("expected");
        QTest::newRow("top") << "name: a\nha|\n'image': b\nlaunch:\n  gpus: 1"
                             << "ha>handler environment datasets ignores instance_type";
        QTest::newRow("nested") << "launch:\n  slurm:\n    qos: a\n# b\n    |\n    account: c\n  gpus: 1"
                                << ">partition constraint gpu_type options";
        QTest::newRow("value") << "launch:\n  priority: h| # a"
                               << "h>launch.priority";
        QTest::newRow("names of the user's") << "environment:\n  na|"
                                             << "na>";
        QTest::newRow("comment") << "# na|"
                                 << ">";
        QTest::newRow("inside a word") << "na|me: a"
                                       << ">";
        QTest::newRow("inside a block") << "launch:\n  prepare: >\n    gp|"
                                        << "gp>";
    }
    void helpsWithTyping() {
        QFETCH(QString, text);
        const qsizetype cursor = text.indexOf(u'|');
        const TypingPlace place = TypingPlace::at(text.remove(cursor, 1), cursor);
        QStringList names;
        for (const Key* key : place.keys)
            names.append(key->name());
        QTEST(QString(place.word.of(text) + u'>' + (place.valueOf ? place.valueOf->dottedPath : names.join(u' '))),
              "expected");
    }

    void findsKeyUnderPointer() {
        const YamlDocument document = YamlDocument::parse("name: abc # note\nlaunch:\n  gpus: 2\nenvironment: {X: 1}");
        for (const auto& [word, path] :
             {std::pair("abc", "name"), {"note", ""}, {"unch", "launch"}, {"2", "launch.gpus"}, {"X", ""}}) {
            const Key* key = keyAt(document, document.text.indexOf(word));
            QCOMPARE(key ? key->dottedPath : "", path);
        }
    }
};

SIGNALBOX_TEST(CheckerTest);

} // namespace signalbox::testing

#include "checker_test.moc"
