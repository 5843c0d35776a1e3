#include "ui/attention/alert_cards.h"

#include "core/attention/alert_book.h"
#include "core/base/plain_text.h"

#include <QDateTime>

namespace signalbox {

QString cardIdOf(const Alert& alert) {
    return alert.id + u' ' + QString::number(alert.time, 'f');
}

QString timeOf(const Alert& alert) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(qint64(std::clamp(alert.time, 0.0, 1e11)));
    return time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                               : QLocale().toString(time, QLocale::ShortFormat);
}

std::vector<StatusCards::Card> cardsOf(const Alerts& alerts) {
    using enum Alert::Kind;
    std::vector<StatusCards::Card> cards;
    for (const Alert& alert : std::span(alerts).first(std::min(alerts.size(), AlertBook::kMostAlerts))) {
        const Alert::Kind kind = alert.kind;
        cards.push_back({cardIdOf(alert), printable(alert.subject),
                         timeOf(alert) + " · " + printable(alert.detail.text()), alert.word(),
                         kind == Failed || kind == Diverged      ? &Theme::error
                         : kind == Finished || kind == Threshold ? &Theme::accent
                         : kind == Best                          ? &Theme::ok
                         : kind == Stopped                       ? &Theme::muted
                                                                 : &Theme::warning});
    }
    return cards;
}

} // namespace signalbox
