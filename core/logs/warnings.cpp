#include "core/logs/warnings.h"

#include "core/base/plain_text.h"
#include "core/logs/limits.h"

namespace signalbox {

void Warnings::add(const QString& warning) {
    if (first_.contains(warning))
        return;
    if (size_t(first_.size()) < limits::kWarningsPerFile)
        first_.append(warning);
    else
        ++more_;
}

QStringList Warnings::list() const {
    if (more_ == 0)
        return first_;
    return first_ + QStringList{tr("Further problems in this file: %L1.").arg(more_)};
}

QString Warnings::excerpt(std::string_view text) {
    constexpr qsizetype kCharacters = 40;
    const QString start = QString::fromUtf8(text.data(), std::min(qsizetype(text.size()), 4 * kCharacters + 4));
    return printable(start.size() > kCharacters ? start.left(kCharacters) + u'…' : start);
}

} // namespace signalbox
