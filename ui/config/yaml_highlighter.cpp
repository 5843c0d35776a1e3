#include "ui/config/yaml_highlighter.h"

#include "core/config/yaml_scan.h"
#include "ui/theme/theme.h"

namespace signalbox {

void YamlHighlighter::highlightBlock(const QString& line) {
    const Theme& theme = Theme::current();
    const YamlScan scan(line);
    const auto paint = [this](qsizetype from, qsizetype to, const QColor& colour) {
        setFormat(int(from), int(to - from), colour);
    };
    qsizetype at = scan.skip(0, u" \t");
    // The state is the indentation of the key above a | or > scalar, or -1.
    if (previousBlockState() >= 0 && (at > previousBlockState() || at == line.size())) {
        setCurrentBlockState(previousBlockState());
        paint(0, line.size(), theme.ok);
        return;
    }
    setCurrentBlockState(-1);
    qsizetype parent = at;
    while (scan.at(at) == u'-' && scan.isGap(at + 1))
        at = scan.skip(at + 1, u" \t");
    if (const qsizetype colon = scan.colonOfKey(at); colon >= 0) {
        paint(at, colon, theme.accent);
        parent = at;
        at = colon + 1;
    }
    constexpr qsizetype kLongest = 2000;
    qsizetype depth = 0;
    for (qsizetype start = at = scan.skip(at, u" \t"); at < std::min(line.size(), kLongest); ++at) {
        if (scan.at(at) == u'#' && scan.isGap(at - 1)) {
            paint(at, line.size(), theme.muted);
            break;
        }
        if (at == start && scan.isOneOf(at, u"\"'")) {
            const qsizetype end = scan.endOfQuoted(at) < 0 ? line.size() : scan.endOfQuoted(at);
            paint(std::exchange(at, end - 1), end, theme.ok);
        } else if (at == start && scan.isOneOf(at, u"&*!")) {
            paint(at, scan.endOfWord(at), theme.warning);
            start = scan.skip(scan.endOfWord(at), u" ");
        } else if (at == start && depth == 0 && scan.isOneOf(at, u"|>")) {
            setCurrentBlockState(int(parent));
        } else if ((at == start || depth > 0) && scan.isOneOf(at, u"[]{},")) {
            depth += int(scan.isOneOf(at, u"[{")) - int(scan.isOneOf(at, u"]}"));
            start = scan.skip(at + 1, u" ");
        } else if (depth > 0 && scan.at(at) == u':' && scan.isGap(at + 1)) {
            paint(start, at, theme.accent);
            start = scan.skip(at + 1, u" ");
        }
    }
    QTextCharFormat shaded;
    shaded.setBackground(faded(theme.warning, 0.16));
    for (qsizetype i = 0; i < std::min(line.size(), kLongest); ++i) {
        if (scan.isOneOf(i, u"\t\u3000\u00A0"))
            setFormat(int(i), 1, shaded);
    }
}

} // namespace signalbox
