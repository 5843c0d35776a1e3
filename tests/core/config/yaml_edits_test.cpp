#include "core/config/encodings.h"
#include "core/config/text_file.h"
#include "tests/core/config/edit_oracle.h"
#include "tests/core/property.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace signalbox::testing {
namespace {

/// A document of mixed styles, with its meaning and places known from writing it.
class Generated {
public:
    struct Entry {
        QStringList path;
        size_t index = 0;
        bool inFlow = false;
        TextSpan key = {};
        TextSpan value = {};
        qsizetype begin = 0;
    };
    struct Collection {
        QStringList path;
        bool isList = false;
    };

    Generated() {
        text = pickFrom({"", "", "---\n", "# 設定\n\n"});
        meaning = collection({}, false, oneIn(8), 0);
        if (oneIn(2) || endsWithBlock_)
            text += pickFrom({"\n", "\n\n# end"});
    }

    QString text;
    Meaning meaning;
    std::vector<Entry> entries;
    std::vector<Collection> collections;

private:
    QString comment() { return oneIn(3) ? QString("  # c%1: \"é").arg(++comments_) : QString(); }

    QString scalar(bool flow, int indent) {
        const QString next = u'\n' + QString(indent + 2, u' ');
        const std::vector<std::pair<QString, QString>> choices{{"a b", "a b"},
                                                               {"1e-4", "1e-4"},
                                                               {"日本😀", "日本😀"},
                                                               {"'it''s # a'", "it's # a"},
                                                               {"\"\\\"a\\\", ]\"", "\"a\", ]"},
                                                               {"~", ""},
                                                               {"&x b", "b"},
                                                               {"!!str 1", "1"},
                                                               {"a" + next + "b", "a b"},
                                                               {"\"a" + next + "b\"", "a b"},
                                                               {"|-" + next + "a: b\n" + next + "# c", "a: b\n\n# c"},
                                                               {">-" + comment() + next + "a" + next + "b", "a b"}};
        const int choice = pick(0, int(choices.size()) - (flow ? 3 : 1));
        endsWithBlock_ = choice >= int(choices.size()) - 2;
        text += choices[size_t(choice)].first;
        return choices[size_t(choice)].second;
    }

    void value(Entry& entry, Meaning& member, int indent) {
        entry.value.begin = text.size();
        endsWithBlock_ = false;
        if (member.name && entry.path.size() < 2 && oneIn(2)) {
            const bool isList = oneIn(2);
            const bool flow = entry.inFlow || oneIn(3);
            text += flow ? QString(" ") : comment() + u'\n';
            const int deeper = indent + (flow ? 0 : pickFrom({isList ? 0 : 1, 2, 4}));
            member.members = collection(entry.path + QStringList{*member.name}, isList, flow, deeper).members;
            entry.value.end = text.size();
            text += flow && !entry.inFlow ? comment() : QString();
            return;
        }
        if (member.name && oneIn(8)) {
            text += entry.inFlow ? " " : "";
            collections.push_back({entry.path + QStringList{*member.name}, oneIn(2)});
        } else {
            text += entry.inFlow && !member.name ? "" : pickFrom({" ", "   "});
            entry.value.begin = text.size();
            member.text = scalar(entry.inFlow, indent);
        }
        entry.value.end = text.size();
        text += entry.inFlow || endsWithBlock_ ? QString() : comment();
    }

    Meaning collection(const QStringList& path, bool isList, bool flow, int indent) {
        collections.push_back({path, isList});
        Meaning all;
        const QString margin(indent, u' ');
        const int count = pick(int(!flow), 3);
        text += !flow ? "" : isList ? "[" : "{";
        for (int i = 0; i < count; ++i) {
            if (flow)
                text += i == 0 ? QString() : oneIn(3) ? ",\n  " + margin : QString(", ");
            else
                text +=
                    (i == 0 ? "" : "\n") + (oneIn(5) ? margin + QString("# c%1\n\n").arg(++comments_) : "") + margin;
            Entry entry{.path = path, .index = size_t(i), .inFlow = flow, .begin = text.size()};
            Meaning member;
            if (!isList) {
                member.name = pickFrom({"k", "鍵", "a b"}) + QString::number(i);
                const QString quote = pickFrom({"", "", "'", "\""});
                text += quote + *member.name + quote;
                entry.key = {entry.begin, text.size()};
            }
            text += !isList ? pickFrom({":", ":", " :"}) : flow ? "" : "-";
            value(entry, member, indent);
            entries.push_back(entry);
            all.members.push_back(member);
        }
        if (flow)
            text += QString(count > 0 && oneIn(4) ? "," : "") + (isList ? u']' : u'}');
        return all;
    }

    int comments_ = 0;
    bool endsWithBlock_ = false;
};

QString pickText() {
    QString text;
    for (int pieces = pick(0, 3); pieces > 0; --pieces)
        text += pickFrom({"a", "1",  "010", "true", "null", "~",  " ",  "\t",     "\n",     "\r",   ":",     "#",
                          "-", "?",  ",",   "[",    "}",    "'",  "\"", "\\",     "*",      "&",    "!",     "|",
                          "%", "<<", "---", "=",    "：",   "　", "😀", "\u00A0", "\u2029", "\x1b", "\uFEFF"});
    return text;
}

void editReadsBack() {
    Generated document;
    const QString& before = document.text;
    const YamlDocument parsed = YamlDocument::parse(before);
    const auto say = [&](const QString& what) { return (before + "\n=>\n" + what).toStdString(); };
    expectEqual(say(parsed.problems.lines({})), say({}));
    expectEqual(say(Meaning::of(*parsed.root).spelled()), say(document.meaning.spelled()));

    Edit edit{document.entries.empty() ? Edit::Kind::Add : Edit::Kind(pick(0, 3)), {}, 0, pickText(), pickText()};
    if (oneIn(5))
        edit.value = QStringList{pickText(), pickText()};
    std::optional<TextSpan> changed; // Nothing where text is only added.
    if (edit.kind == Edit::Kind::Add) {
        const auto& place = document.collections[size_t(pick(0, int(document.collections.size()) - 1))];
        edit.path = place.path;
        if (place.isList) {
            edit.name.reset();
            edit.value = pickText();
        }
    } else {
        const auto& entry = document.entries[size_t(pick(0, int(document.entries.size()) - 1))];
        const YamlScan scan(before);
        edit.path = entry.path;
        edit.index = entry.index;
        if (edit.kind == Edit::Kind::Rename && entry.key.size() == 0)
            edit.kind = Edit::Kind::Set;
        if (edit.kind == Edit::Kind::Rename)
            changed = entry.key;
        else if (edit.kind == Edit::Kind::Set)
            changed = entry.value;
        else if (entry.inFlow)
            changed = {scan.skipBack(entry.begin, u", \n"), scan.skip(entry.value.end, u", ")};
        else
            changed = {scan.lineStart(entry.begin), std::min(scan.lineEnd(entry.value.end) + 1, before.size())};
    }

    const TextEdits edits = edit.in(parsed);
    const QString after = applied(before, edits);
    expect(YamlEdits(parsed).result(edits).has_value(), say(after + "\nwas refused").c_str());
    document.meaning.apply(edit);
    expectEqual(say(after + u'\n' + Meaning::of(*YamlDocument::parse(after).root).spelled()),
                say(after + u'\n' + document.meaning.spelled()));
    const bool kept = changed ? after.left(changed->begin) == before.left(changed->begin) &&
                                    after.right(before.size() - changed->end) == before.mid(changed->end)
                              : TextEdit::between(before, after).span.size() == 0;
    expect(kept, say(after + "\nchanged other text").c_str());
    static const QRegularExpression comments(QStringLiteral("# c[0-9]+"));
    expect(after.count(comments) == before.count(comments), say(after + "\nlost a comment").c_str());

    const char* encoding = pickFrom({"UTF-8", "UTF-16LE", "UTF-16BE"});
    const QString lineEnd = before.contains(u'\n') ? pickFrom({"\n", "\r\n", "\r"}) : "\n";
    const auto bytesOf = [&](QString text) {
        return *encodeAs(encoding, QChar(0xFEFF) + text.replace(u'\n', lineEnd));
    };
    const TextFile file = TextFile::decode(bytesOf(before)).value();
    expect(file.text() == before && file.encode(before) == bytesOf(before), "An unedited file changed");
    expect(file.encode(after) == bytesOf(after), "An edited file is written in another way");
}

} // namespace

class YamlEditsTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyWhatWasAsked() {
        QVERIFY(holds([] {
            for (int i = 0; i < 3; ++i)
                editReadsBack();
        }));
    }

    void writesAsAPersonWould_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("change"); // "a.b=value" sets, "a.b+value" adds an item, and "a.b" removes.
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* change, const char* expected) {
            QTest::newRow(name) << text << change << expected;
        };
        row("quotes stay", "a: 'b'  # c\n", "a=it's", "a: 'it''s'  # c\n");
        row("a name is text", "name: a\n", "name=12", "name: \"12\"\n");
        row("an id keeps its zero", "a: 1\n", "a=012", "a: \"012\"\n");
        row("empty value", "a:  # c\n", "a=b", "a: b  # c\n");
        row("empty value after a space", "a: \n", "a=b", "a: b\n");
        row("manual's order", "name: a\nlaunch:\n    gpus: 1\n", "environment.A=1",
            "name: a\nenvironment:\n    A: 1\nlaunch:\n    gpus: 1\n");
        row("first key", "# c\nimage: a", "name=b", "# c\nname: b\nimage: a");
        row("list without indentation", "a:\n- b\nc: d\n", "a+e", "a:\n- b\n- e\nc: d\n");
        row("new list", "", "a+*.b", "a:\n  - \"*.b\"\n");
        row("merged value", "a: &a {b: 1}\nc:\n  <<: *a\n", "c.b=2", "a: &a {b: 1}\nc:\n  <<: *a\n  b: 2\n");
        row("aliased map", "a: &a {b: 1}\nc: *a\n", "c.b=2", "a: &a {b: 1}\nc: {<<: *a, b: 2}\n");
        row("aliased value", "a: &a 1\nc: *a\n", "c=2", "a: &a 1\nc: 2\n");
        row("anchor in use", "a: &a 1\nc: *a\n", "a", "refused");
        row("text is no map", "a: 1\n", "a.b=2", "refused");
        row("beside a mistake", "a:1\nb: \"c\nd: e\n", "d=f", "a:1\nb: \"c\nd: f\n");
        row("comment stays", "a: 1 # c\nb: 2\n", "a", "# c\nb: 2\n");
        row("comment stays out of a block", "a: |\n  x\nb:\n  # c\n  - d\n", "b", "a: |\n  x\n# c\n");
        row("kept line ends", "a: |+\n  x\n\n", "b=1", "a: |+\n  x\n\nb: 1\n");
        row("block at the very end", "a: |\n  x", "b=1", "a: |\n  x\nb: 1");
        row("tag on its own line", "a: &x\n !!map\n  b: 1\nc: 2\n", "a=d", "a: &x d\nc: 2\n");
        row("anchor on its own line", "a:\n  &x # c\n  - b\nd: 2\n", "a", "  # c\nd: 2\n");
        row("anchor on its own line in use", "a:\n  &x\n  - b\nc: *x\n", "a=d", "refused");
        row("anchor of the first key", "a:\n  &x b: 1\nc: 2\n", "a=d", "a: d\nc: 2\n");
        row("anchor and tag with no value", "a: &x\n !!str\nc: 2\n", "a=d", "a: &x\n !!str d\nc: 2\n");
        row("tag with no value before a quoted key", "a: !!str\n\"c\": 2\n", "a=d", "a: !!str d\n\"c\": 2\n");
        row("explicit key", "? a\n: 1\n", "b=2", "? a\n: 1\nb: 2\n");
    }
    void writesAsAPersonWould() {
        QFETCH(QString, text);
        QFETCH(QString, change);
        const YamlDocument document = YamlDocument::parse(text);
        const YamlEdits editor(document);
        const qsizetype sign = change.indexOf(QRegularExpression("[=+]"));
        const QStringList path = change.left(sign).split(u'.');
        const TextEdits edits = sign < 0               ? editor.remove(path)
                                : change[sign] == u'=' ? editor.set(path, change.mid(sign + 1))
                                                       : editor.addItem(path, change.mid(sign + 1));
        QTEST(editor.result(edits).value_or("refused"), "expected");
    }

    void keepsEachLinesOwnEnd() {
        const TextFile file = TextFile::decode("a\r\nb\nc\r\nd\re\r\n").value();
        QCOMPARE(file.encode("a\nB\nc\nd\ne\n"), "a\r\nB\nc\r\nd\re\r\n");
        QCOMPARE(file.encode("a\nb\nnew\nc\nd\ne\n"), "a\r\nb\nnew\r\nc\r\nd\re\r\n");
        QCOMPARE(file.encode("b\nc\nd\n"), "b\nc\r\nd\r");
        QCOMPARE(file.encode("a\nb\nc\nd\nd2\ne\n"), "a\r\nb\nc\r\nd\rd2\r\ne\r\n");
    }
};

SIGNALBOX_TEST(YamlEditsTest);

} // namespace signalbox::testing

#include "yaml_edits_test.moc"
