#include "ui/shell/job_notifier.h"

#include "core/base/plain_text.h"
#include "core/secrets/keychain.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace signalbox {
namespace {

void notify([[maybe_unused]] const QString& summary, [[maybe_unused]] const QString& body) {
#ifdef QT_DBUS_LIB
    if (!hasDesktopSession())
        return;
    const QString service = QStringLiteral("org.freedesktop.Notifications");
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body is markup, and the summary is not.
    call.setArguments({"Signalbox", 0U, "signalbox", summary, body.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
    QDBusConnection::sessionBus().send(call);
#endif
}

} // namespace

JobNotifier::JobNotifier(Workspace& workspace) {
    connect(&workspace.jobs(), &Jobs::ended, this, [this](const JobList& jobs) {
        constexpr size_t kMostLines = 5;
        QStringList lines;
        for (const Job& job : std::span(jobs).first(std::min(jobs.size(), kMostLines)))
            lines.append(jobs.size() == 1 ? printable(job.explanation().left(200)) : headline({job}));
        pool_.post([summary = headline(jobs), body = lines.join(u'\n')] { notify(summary, body); });
    });
}

QString JobNotifier::headline(const JobList& jobs) {
    if (jobs.size() > 1)
        return tr("%Ln job(s) have ended", nullptr, int(jobs.size()));
    const Job& job = jobs.front();
    return (job.state == Job::State::Succeeded   ? tr("%1 has succeeded")
            : job.state == Job::State::Cancelled ? tr("%1 was cancelled")
                                                 : tr("%1 has failed"))
        .arg(printable(job.title()));
}

} // namespace signalbox
