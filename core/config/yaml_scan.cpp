#include "core/config/yaml_scan.h"

namespace signalbox {

qsizetype YamlScan::lineStart(qsizetype i) const {
    return i <= 0 ? 0 : text_.left(i).lastIndexOf(u'\n') + 1;
}

qsizetype YamlScan::lineEnd(qsizetype i) const {
    const qsizetype end = text_.indexOf(u'\n', std::max<qsizetype>(i, 0));
    return end < 0 ? text_.size() : end;
}

qsizetype YamlScan::skip(qsizetype i, QStringView set) const {
    while (isOneOf(i, set))
        ++i;
    return std::min(i, text_.size());
}

qsizetype YamlScan::skipBack(qsizetype i, QStringView set, qsizetype floor) const {
    while (i > floor && isOneOf(i - 1, set))
        --i;
    return std::min(i, text_.size());
}

qsizetype YamlScan::nextToken(qsizetype i) const {
    for (i = skip(i, u" \t\n"); at(i) == u'#';)
        i = skip(lineEnd(i), u" \t\n");
    return i;
}

qsizetype YamlScan::endOfWord(qsizetype i) const {
    while (!isGap(i) && !isOneOf(i, u",[]{}"))
        ++i;
    return std::min(i, text_.size());
}

qsizetype YamlScan::endOfProperties(qsizetype i) const {
    for (qsizetype next = i; isOneOf(next, u"&!"); next = skip(i, u" \t"))
        i = endOfWord(next);
    return std::min(i, text_.size());
}

qsizetype YamlScan::colonOfKey(qsizetype i) const {
    const qsizetype end = lineEnd(i);
    if (isOneOf(i, u"\"'")) {
        const qsizetype after = YamlScan(text_.left(end)).endOfQuoted(i);
        const qsizetype colon = after < 0 ? end : skip(after, u" \t");
        return at(colon) == u':' && isGap(colon + 1) ? colon : -1;
    }
    if (isOneOf(i, u"[{|>"))
        return -1;
    for (; i < end && (at(i) != u'#' || !isGap(i - 1)); ++i) {
        if (at(i) == u':' && isGap(i + 1))
            return i;
    }
    return -1;
}

qsizetype YamlScan::endOfQuoted(qsizetype i) const {
    const QChar quote = at(i);
    for (++i; i < text_.size(); ++i) {
        if (quote == u'"' ? at(i) == u'\\' : at(i) == quote && at(i + 1) == quote)
            ++i;
        else if (at(i) == quote)
            return i + 1;
    }
    return -1;
}

qsizetype YamlScan::endOfFlow(qsizetype i) const {
    qsizetype depth = 0;
    bool inPlain = false; // There a quote is a character like any other.
    while (i >= 0 && i < text_.size()) {
        if (at(i) == u'#' && isGap(i - 1)) {
            i = lineEnd(i);
        } else if (!inPlain && isOneOf(i, u"\"'")) {
            i = endOfQuoted(i);
        } else if (!inPlain && isOneOf(i, u"&!")) {
            i = endOfWord(i);
        } else {
            depth += int(isOneOf(i, u"[{")) - int(isOneOf(i, u"]}"));
            if (depth == 0)
                return i + 1;
            if (!isGap(i))
                inPlain = !isOneOf(i, u"[]{},") && (!isOneOf(i, u":?") || (inPlain && !isGap(i + 1)));
            ++i;
        }
    }
    return -1;
}

qsizetype YamlScan::endOfBlockScalar(qsizetype i, qsizetype parent) const {
    qsizetype end = skip(i + 1, u"+-0123456789");
    const bool keepsBlankLines = text_.left(end).mid(i).contains(u'+');
    qsizetype least = 0; // The indentation of its text, once known.
    for (qsizetype header = i; header < end; ++header)
        least = at(header).isDigit() ? std::max<qsizetype>(parent, 0) + at(header).digitValue() : least;
    for (qsizetype line = lineEnd(i) + 1; line < text_.size(); line = lineEnd(line) + 1) {
        const qsizetype first = skip(line, u" ");
        if (first == lineEnd(line)) {
            end = keepsBlankLines ? first : end;
            continue;
        }
        if (first - line <= parent || first - line < least)
            break;
        least = least > 0 ? least : first - line;
        end = lineEnd(line);
    }
    return end;
}

qsizetype YamlScan::endOfPlain(qsizetype i, QStringView value) const {
    // Reading changes only its white space.
    for (const QChar c : value) {
        if (!QStringView(u" \t\n").contains(c))
            i = skip(i, u" \t\n") + 1;
    }
    return std::min(i, text_.size());
}

} // namespace signalbox
