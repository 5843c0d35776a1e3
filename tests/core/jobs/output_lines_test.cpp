#include "core/jobs/output_lines.h"
#include "tests/core/property.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {
namespace {

/// Lines are joined by "|". A change of style reads <COLOUR>, with b for bold and u for underlined.
QString spelled(const OutputLines& output) {
    QStringList lines;
    for (const OutputLines::Line& line : output.lines()) {
        QString text;
        OutputLines::Style before;
        for (qsizetype i = 0; i < line.text.size(); ++i) {
            if (const OutputLines::Style style = line.styles.at(size_t(i)); std::exchange(before, style) != style)
                text += u'<' + (style.colour < 0 ? "" : QString::number(style.colour)) + (style.bold ? "b" : "") +
                        (style.underlined ? "u" : "") + u'>';
            text += line.text[i];
        }
        lines.append(text);
    }
    return lines.join(u'|');
}

QList<int64_t> offsetsOf(const OutputLines& output) {
    QList<int64_t> offsets;
    std::ranges::transform(output.lines(), std::back_inserter(offsets), &OutputLines::Line::offset);
    return offsets;
}

std::string pickOutput() {
    std::string bytes;
    for (int left = pick(1, 40); left > 0; --left) {
        if (oneIn(8))
            bytes += pickBytes(pick(1, 3));
        else if (oneIn(30))
            bytes += std::string(size_t(pick(2040, 4100)), '7');
        else
            bytes += pickFrom({"loss",   "\n",       "\r",     "\b",      "\t",      "é",     "学",
                               "🚀",     "\xf0\x9f", "\x1b",   "\x1b[",   "\x1b]0;", "\a",    "\x1b[1;31m",
                               "\x1b[m", "\x1b[A",   "\x1b[B", "\x1b[3C", "\x1b[2G", "\x1b[K"});
    }
    return bytes;
}

} // namespace

class OutputLinesTest : public QObject {
    Q_OBJECT

private slots:
    void leavesWhatTerminalWould_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        row("line ends", "a\nb\r\n\nc", "a|b||c");
        row("colours", "\x1b[31mred\x1b[0m \x1b[1;4;92mgo\x1b[22;39mon\x1b[mx", "<1>red<> <2bu>go<u>on<>x");
        row("colour over lines", "\x1b[33ma\nb", "<3>a|<3>b");
        row("palette", "\x1b[38;5;12ma\x1b[38;5;196mb\x1b[38;5;46;1mc", "<4>a<1>b<2b>c");
        row("true colour", "\x1b[38;2;249;38;114ma\x1b[38:2::0:200:0mb", "<1>a<2>b");
        row("backgrounds", "\x1b[41;48;5;1;48;2;1;4;31;58;5;1ma", "a");
        row("progress bar", " 10%\r 50%\r100%\ndone", "100%|done");
        row("shorter redraw", "training\rok", "okaining");
        row("erased redraw", "training\rok\x1b[K\nlong\x1b[2K\rx", "ok|x");
        row("nested bars", "outer 0\ninner 0\rinner 9\x1b[A\router 1\ninner 1", "outer 1|inner 1");
        row("backspaces", "1/9\b\b\b\b\b2/9", "2/9");
        row("columns", "abc\x1b[2GX\x1b[3CY\x1b[2DZ", "aXc ZY");
        row("edges", "a\nb\x1b[99Fc\x1b[99Bd\x1b[99999999999999999999De", "c|be");
        row("tabs", "a\tb", "a       b");
        row("titles and links", "\x1b]0;title\ax\x1b]8;;file:///a\x1b\\link\x1b]8;;\x1b\\", "xlink");
        row("other escapes", "\x1b[?25la\x1b(Bb\x1b[2J\x1b=c", "abc");
        row("broken escapes", "\x1b[31\na\x1b]0;never ended\nb", "|a|b");
        row("controls", QByteArray("a\0b\a\x7f", 5), "ab");
        row("unicode", "größe 学習 🚀", "größe 学習 🚀");
        row("bad UTF-8", "caf\xe9 \x80 \xe6\x97\nx", "caf\ufffd \ufffd \ufffd\ufffd|x");
        row("separators", "a\xe2\x80\xa8z\xc2\x85z", "a\ufffdz\ufffdz");
        row("half an emoji", "🚀!\rx\n🚀\bx\n🚀\b\x1b[K", "x !| x| ");
    }
    void leavesWhatTerminalWould() {
        QFETCH(QByteArray, bytes);
        OutputLines output;
        output.feed(bytes);
        QTEST(spelled(output), "expected");
    }

    void givesSameLinesHoweverBytesAreCut() {
        QVERIFY(holds([] {
            const QByteArray bytes = QByteArray::fromStdString(pickOutput());
            OutputLines whole(7);
            whole.feed(bytes);
            OutputLines pieces(7);
            for (QByteArrayView rest(bytes); !rest.isEmpty();) {
                const int size = pick(1, int(oneIn(2) ? std::min<qsizetype>(rest.size(), 3) : rest.size()));
                const std::deque<OutputLines::Line> before = pieces.lines();
                const size_t first = pieces.feed(rest.first(size));
                for (size_t i = 0; i < first; ++i)
                    expect(before.at(i).text == pieces.lines()[i].text, "Lines before the first changed one stay.");
                rest = rest.sliced(size);
            }
            expectEqual(spelled(pieces).toStdString(), spelled(whole).toStdString());
            expect(offsetsOf(pieces) == offsetsOf(whole), "Lines start at the same bytes.");
            expect(pieces.end() == 7 + bytes.size(), "Every byte is counted.");
            expect(spelled(whole).isValidUtf16(), "No character is left in halves.");
        }));
    }

    void breaksHugeLineAndLosesNothing() {
        OutputLines output(100);
        output.feed(QByteArray(250 * OutputLines::kLongestLine + 1, 'x'));
        QCOMPARE(output.lines().size(), 251U);
        QCOMPARE(output.lines()[249].text.size(), OutputLines::kLongestLine);
        QCOMPARE(output.lines()[250].text, "x");
        QCOMPARE(output.lines()[250].offset, output.end() - 1);
    }

    void showsTextAfterEscapeThatNeverEnds() {
        OutputLines output;
        output.feed("\x1b]" + QByteArray(3000, 'x'));
        QCOMPARE(spelled(output), u']' + QString(3000, u'x'));
    }

    void findsLinesByOffsetAndDropsOldOnes() {
        OutputLines output(10);
        QCOMPARE(output.feed("a\n\x1b[1mé\nc\nd"), 0U);
        QCOMPARE(offsetsOf(output), QList<int64_t>({10, 12, 19, 21}));
        for (const auto& [offset, line] : {std::pair(0, 0U), {11, 0U}, {12, 1U}, {20, 2U}, {99, 3U}})
            QCOMPARE(output.lineAt(offset), line);
        QCOMPARE(output.feed("\x1b[m\x1b[FC"), 2U);
        QCOMPARE(output.keepLast(1), 2U); // The cursor's line stays.
        QCOMPARE(spelled(output), "C|<b>d");
        QCOMPARE(output.begin(), 19);
    }
};

SIGNALBOX_TEST(OutputLinesTest);

} // namespace signalbox::testing

#include "output_lines_test.moc"
