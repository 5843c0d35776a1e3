#include "core/config/text_edit.h"

#include <algorithm>

namespace signalbox {

TextEdit TextEdit::between(const QString& from, const QString& to) {
    const qsizetype shorter = std::min(from.size(), to.size());
    qsizetype head = 0;
    while (head < shorter && from[head] == to[head])
        ++head;
    if (head > 0 && from[head - 1].isHighSurrogate())
        --head;
    qsizetype tail = 0;
    while (head + tail < shorter && from[from.size() - 1 - tail] == to[to.size() - 1 - tail])
        ++tail;
    if (tail > 0 && from[from.size() - tail].isLowSurrogate())
        --tail;
    return {{head, from.size() - tail}, to.mid(head, to.size() - tail - head)};
}

TextEdits inOrder(TextEdits edits) {
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return std::pair(edit.span.begin, edit.span.end); });
    TextEdits kept;
    for (TextEdit& edit : edits) {
        if (edit.span.size() >= 0 && edit.span.begin >= (kept.empty() ? 0 : kept.back().span.end))
            kept.push_back(std::move(edit));
    }
    return kept;
}

QString applied(const QString& text, const TextEdits& edits) {
    QString result;
    qsizetype done = 0;
    for (const TextEdit& edit : inOrder(edits)) {
        result += QStringView(text).mid(done, edit.span.begin - done);
        result += edit.text;
        done = edit.span.end;
    }
    return result += QStringView(text).mid(done);
}

} // namespace signalbox
