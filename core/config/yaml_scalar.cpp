#include "core/config/yaml_scalar.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

/// Whether the character at `i` can be written only as an escape.
bool needsEscape(const QString& text, qsizetype i) {
    const QChar c = text[i];
    if (c.isSurrogate())
        return false;
    return isUnprintableInYaml(c) || QStringView(u"\n\t\u0085\u2028\u2029").contains(c);
}

bool holdsEscapes(const QString& text) {
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (needsEscape(text, i))
            return true;
    }
    return false;
}

} // namespace

bool isUnprintableInYaml(QChar c) {
    const char16_t code = c.unicode();
    return (code < 0x20 && code != u'\n' && code != u'\t') || (code >= 0x7F && code < 0xA0 && code != 0x85) ||
           c.isSurrogate() || code == 0xFEFF || c.isNonCharacter();
}

bool looksLikeNoText(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(
        R"(\A([-+]?(\d[\d_]*+\.?\d*+|\.\d++)([eE][-+]?\d++)?|0x[\da-fA-F]++|0o[0-7]++|[-+]?\.(?i:inf|nan)|true|True|TRUE|false|False|FALSE)\z)"));
    return pattern.match(text).hasMatch();
}

QString quotedScalar(const QString& value, YamlNode::Style style) {
    if (style == YamlNode::Style::SingleQuoted && !holdsEscapes(value))
        return u'\'' + QString(value).replace(u'\'', QStringLiteral("''")) + u'\'';
    QString text = QStringLiteral("\"");
    for (qsizetype i = 0; i < value.size(); ++i) {
        if (const qsizetype known = QStringView(u"\"\\\n\t").indexOf(value[i]); known >= 0)
            text += QString(u'\\') + u"\"\\nt"[known];
        else if (needsEscape(value, i))
            text += "\\u" + QString::number(value[i].unicode(), 16).rightJustified(4, u'0');
        else
            text += value[i];
    }
    return text + u'"';
}

QString writtenScalar(const QString& value, bool inFlow) {
    // Words that would read as something else, among them the numbers whose first zero other tools drop.
    static const QRegularExpression special(
        QStringLiteral(
            R"(\A(~|null|Null|NULL|true|TRUE|false|FALSE|<<|=|0\d++|-)?\z|\A(---|\.\.\.|-\s|[\s?:,\[\]{}#&*!|>'"%@`])|[\s:]\z|:\s|\s#|\x{FF1A})"),
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression specialInFlow(QStringLiteral(R"([,\[\]{}:?])"));
    const bool plain = !holdsEscapes(value) && !value.contains(special) && !(inFlow && value.contains(specialInFlow));
    return plain ? value : quotedScalar(value);
}

} // namespace signalbox
