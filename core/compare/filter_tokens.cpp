#include "core/compare/filter_syntax.h"

namespace signalbox {

std::vector<FilterToken> filterTokens(const QString& text) {
    using enum FilterToken::Kind;
    const auto at = [&](qsizetype place) { return place < text.size() ? text[place] : QChar(u' '); };
    std::vector<FilterToken> tokens;
    for (qsizetype next = 0; next < text.size();) {
        const qsizetype begin = next++;
        const QChar first = text[begin];
        if (first.isSpace())
            continue;
        FilterToken token{Word, {}, begin};
        if (first == u'"' || first == u'\'') {
            // A quote is doubled to stand for itself, which leaves the backslash to regular expressions.
            for (token.kind = Unclosed; next < text.size() && token.kind == Unclosed; ++next) {
                if (text[next] == first && at(next + 1) != first)
                    token.kind = Quoted;
                else
                    token.text += text[text[next] == first ? ++next : next];
            }
        } else {
            token.kind = first == u'(' ? Open : first == u')' ? Close : kFilterSigns.contains(first) ? Operator : Word;
            while (token.kind == Operator && QStringView(u"<>=!~").contains(at(next)))
                ++next;
            while (token.kind == Word && !at(next).isSpace() && !kFilterSigns.contains(at(next)))
                ++next;
            token.text = text.mid(begin, next - begin);
        }
        token.end = next;
        tokens.push_back(std::move(token));
    }
    tokens.push_back({End, {}, text.size(), text.size()});
    return tokens;
}

} // namespace signalbox
