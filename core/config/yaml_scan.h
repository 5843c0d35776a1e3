#pragma once

#include <QString>

namespace signalbox {

/// Finds where the parts of YAML text end, which yaml-cpp does not say. Any position may be given, and none that is
/// returned lies past the end of the text.
class YamlScan {
public:
    explicit YamlScan(QStringView text) : text_(text) {}

    /// A null character outside the text.
    [[nodiscard]] QChar at(qsizetype i) const { return i >= 0 && i < text_.size() ? text_[i] : QChar(); }
    [[nodiscard]] bool isOneOf(qsizetype i, QStringView set) const { return set.contains(at(i)); }
    /// A space, a tab, a line end or the end of the text.
    [[nodiscard]] bool isGap(qsizetype i) const { return at(i).isNull() || isOneOf(i, u" \t\n"); }

    /// A star that was not meant to start an alias.
    [[nodiscard]] bool startsGlob(qsizetype i) const {
        return at(i) == u'*' && (isGap(i + 1) || isOneOf(i + 1, u".*/_[?"));
    }
    [[nodiscard]] qsizetype lineStart(qsizetype i) const;
    [[nodiscard]] qsizetype lineEnd(qsizetype i) const;
    [[nodiscard]] qsizetype skip(qsizetype i, QStringView set) const;
    /// Goes back over the characters of `set`, but not past `floor`.
    [[nodiscard]] qsizetype skipBack(qsizetype i, QStringView set, qsizetype floor = 0) const;
    /// Past spaces, line ends and comments.
    [[nodiscard]] qsizetype nextToken(qsizetype i) const;
    /// Past the anchor, alias or tag that starts at `i`.
    [[nodiscard]] qsizetype endOfWord(qsizetype i) const;
    /// Past the anchor and tag at `i`, if there are any on its line.
    [[nodiscard]] qsizetype endOfProperties(qsizetype i) const;
    /// The colon that ends the key at `i`, or -1.
    [[nodiscard]] qsizetype colonOfKey(qsizetype i) const;

    // Past the closing quote or bracket, or -1.
    [[nodiscard]] qsizetype endOfQuoted(qsizetype i) const;
    [[nodiscard]] qsizetype endOfFlow(qsizetype i) const;
    /// The end of the last line that counts in the | or > scalar at `i`, whose parent is indented by `parent`.
    [[nodiscard]] qsizetype endOfBlockScalar(qsizetype i, qsizetype parent) const;
    /// The end of the plain scalar at `i` that reads as `value`.
    [[nodiscard]] qsizetype endOfPlain(qsizetype i, QStringView value) const;

private:
    QStringView text_;
};

} // namespace signalbox
