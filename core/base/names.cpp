#include "core/base/names.h"

namespace signalbox {

QString naturalKey(const QString& name) {
    const auto isDigit = [&](qsizetype at) { return at < name.size() && name[at] >= u'0' && name[at] <= u'9'; };
    QString key;
    key.reserve(2 * name.size() + 4);
    for (qsizetype at = 0; at < name.size();) {
        if (!isDigit(at)) {
            key += name[at] == u'/' ? QChar(1) : name[at].toCaseFolded();
            ++at;
            continue;
        }
        // The digits after a decimal point are a fraction: lr=0.001 comes before lr=0.01.
        const bool fraction = at >= 2 && name[at - 1] == u'.' && isDigit(at - 2);
        while (!fraction && name[at] == u'0' && isDigit(at + 1))
            ++at;
        const qsizetype start = at;
        while (isDigit(at))
            ++at;
        key += u'0';
        key += QChar(char16_t(fraction ? 1 : std::min<qsizetype>(at - start, 1000)));
        key += QStringView(name).sliced(start, at - start);
    }
    // The name itself decides between names that differ only in case or leading zeros.
    return key + QChar(0) + name;
}

NameSearch::NameSearch(const QString& text) : text_(text.trimmed()) {
    const auto special = [](QChar character) { return QStringView(u"\\^$.|?*+()[]{}").contains(character); };
    if (std::none_of(text_.cbegin(), text_.cend(), special))
        return;
    // The limit makes a pattern that backtracks without end fail at once.
    pattern_ = QRegularExpression("(*LIMIT_MATCH=10000)" + text_, QRegularExpression::CaseInsensitiveOption);
    usePattern_ = pattern_.isValid();
}

bool NameSearch::matches(const QString& name) const {
    return name.contains(text_, Qt::CaseInsensitive) || (usePattern_ && pattern_.match(name).hasMatch());
}

} // namespace signalbox
