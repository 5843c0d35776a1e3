#include "ui/shell/notifier.h"

#include "core/base/in_background.h"
#include "core/base/plain_text.h"
#include "core/secrets/keychain.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/workspace.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace signalbox {
namespace {

constexpr size_t kMostNoticeLines = 5;

/// Returns the notification's number, or 0. From now on, `listener` hears of clicks.
uint notify([[maybe_unused]] const QString& summary, [[maybe_unused]] const QString& body,
            [[maybe_unused]] const QStringList& actions, [[maybe_unused]] QObject* listener) {
#ifdef QT_DBUS_LIB
    if (!hasDesktopSession())
        return 0;
    const QString service = QStringLiteral("org.freedesktop.Notifications");
    const QString path = QStringLiteral("/org/freedesktop/Notifications");
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (listener)
        bus.connect(service, path, service, "ActionInvoked", listener, SLOT(takeAction(uint)));
    QDBusMessage call = QDBusMessage::createMethodCall(service, path, service, "Notify");
    // The body is markup, and the summary is not.
    call.setArguments({"Signalbox", 0U, "signalbox", summary, body.toHtmlEscaped(), actions, QVariantMap(), -1});
    const QDBusMessage reply = bus.call(call, QDBus::Block, 5000);
    return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0).toUInt() : 0;
#else
    return 0;
#endif
}

} // namespace

Notifier::Notifier(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.jobs(), &Jobs::ended, this, [this](JobList jobs) {
        std::erase_if(jobs, [](const Job& job) { return job.state == Job::State::Failed; }); // That is an alert.
        QStringList lines;
        for (const Job& job : std::span(jobs).first(std::min(jobs.size(), kMostNoticeLines)))
            lines.append(jobs.size() == 1 ? printable(job.explanation().left(200)) : headline(JobList{job}));
        if (!jobs.empty())
            show(headline(jobs), lines, {});
    });
    connect(&workspace.attention().log(), &AlertLog::raised, this, [this](const Alerts& alerts) {
        const Alerts first(alerts.begin(), alerts.begin() + std::ptrdiff_t(std::min(alerts.size(), kMostNoticeLines)));
        QStringList lines;
        for (const Alert& alert : first)
            lines.append(alerts.size() == 1 ? printable(alert.detail.text().left(200)) : alert.headline());
        show(headline(alerts), lines, first);
    });
}

void Notifier::show(const QString& summary, const QStringList& lines, const Alerts& alerts) {
    if (!workspace_.attention().log().settings().notifies)
        return;
    const auto send = [summary, body = lines.join(u'\n'), listener = std::exchange(listens_, true) ? nullptr : this,
                       actions = alerts.empty() ? QStringList() : QStringList{"default", tr("Show")}] {
        return notify(summary, body, actions, listener);
    };
    inBackground(pool_, this, send, [this, alerts](uint number) {
        if (number != 0 && !alerts.empty())
            shown_[number] = alerts;
        if (shown_.size() > AlertBook::kMostAlerts)
            shown_.erase(shown_.begin());
    });
}

void Notifier::takeAction(uint notification) {
    if (const auto entry = shown_.extract(notification))
        emit clicked(entry.mapped());
}

QString Notifier::headline(const JobList& jobs) {
    if (jobs.size() > 1)
        return tr("%Ln job(s) have ended", nullptr, int(jobs.size()));
    const Job& job = jobs.front();
    return (job.state == Job::State::Succeeded   ? tr("%1 has succeeded")
            : job.state == Job::State::Cancelled ? tr("%1 was cancelled")
                                                 : tr("%1 has failed"))
        .arg(printable(job.title()));
}

QString Notifier::headline(const Alerts& alerts) {
    return alerts.size() == 1 ? alerts.front().headline() : tr("%Ln new alert(s)", nullptr, int(alerts.size()));
}

} // namespace signalbox
