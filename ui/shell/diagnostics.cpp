#include "ui/shell/diagnostics.h"

#include "core/secrets/keychain.h"
#include "core/workspace/workspace.h"
#include "ui/shell/language.h"
#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QScreen>

namespace signalbox {
namespace {

/// `words` are in the order of the enumeration.
template <typename Enum>
QString wordFor(Enum value, const QString& words) {
    return words.section(u'|', int(value), int(value));
}

QString kindOfError(const Error& error) {
    return wordFor(error.kind,
                   "not found|denied|corrupt|unsupported|i/o|cancelled|disconnected|untrusted|login failed");
}

/// A profile that was edited by hand may hold anything.
QString knownWord(const QString& word, const QStringList& known) {
    return known.contains(word) ? word : "unknown";
}

QString hostFacts(const Profile& profile, const LinkState& link) {
    QStringList facts{"scheduler " + knownWord(profile.scheduler, Profile::schedulers()),
                      "runtime " + knownWord(profile.runtime, Profile::runtimes())};
    if (profile.isLocal())
        return "this computer, " + facts.join(u", ");
    facts << "transport " + knownWord(profile.transport, Profile::transports())
          << wordFor(link.phase, "idle|connecting|connected|stalled|retrying|failed");
    if (!profile.jumpHost.isEmpty())
        facts << "behind a jump host";
    if (link.isUp())
        facts << "through " + link.transport << "files by " + wordFor(link.access, "calls|Python|shell|SFTP");
    if (link.failure)
        facts << kindOfError(link.failure->error) + " at the " +
                     wordFor(link.failure->step, "name|connection|host key|login|folder");
    return facts.join(u", ");
}

QString logFacts(const LogSnapshot& logs) {
    size_t points = 0;
    for (const RunPtr& run : logs.runs)
        points += run->points;
    QStringList facts{wordFor(logs.phase, "searching|loading|loaded|cancelled"),
                      QStringLiteral("runs %1, points %2").arg(logs.runs.size()).arg(points)};
    if (logs.failure)
        facts << "failure: " + kindOfError(*logs.failure);
    std::map<QString, int> warnings;
    for (const Error& warning : logs.warnings)
        ++warnings[kindOfError(warning)];
    for (const auto& [kind, count] : warnings)
        facts << QStringLiteral("warnings (%1) %2").arg(kind).arg(count);
    return facts.join(u", ");
}

QStringList systemFacts() {
    QStringList lines{
        "Signalbox " + QCoreApplication::applicationVersion(),
        QStringLiteral("Qt %1, built with %2, on %3").arg(qVersion(), QT_VERSION_STR, QGuiApplication::platformName()),
        QStringLiteral("System: %1, kernel %2, %3, cores %4")
            .arg(QSysInfo::prettyProductName(), QSysInfo::kernelVersion(), QSysInfo::currentCpuArchitecture())
            .arg(WorkerPool::cores()),
        QStringLiteral("Language: %1, locale %2, %3 theme")
            .arg(Language::inUse(), QLocale().name(), Theme::current().isDark ? "dark" : "light"),
        QStringLiteral("Keychain: %1").arg(systemKeychain() ? "possible" : "none")};
    for (const QScreen* screen : QGuiApplication::screens())
        lines << QStringLiteral("Screen: %1x%2, scale %3")
                     .arg(screen->size().width())
                     .arg(screen->size().height())
                     .arg(screen->devicePixelRatio());
    return lines;
}

} // namespace

QString diagnosticsOf(Workspace& workspace) {
    QStringList lines = systemFacts();
    QStringList hosts;
    for (const Profile& profile : workspace.hosts().listed()) {
        hosts.append(profile.id);
        lines << QStringLiteral("Host %1: %2")
                     .arg(hosts.size())
                     .arg(hostFacts(profile, workspace.hosts().status(profile.id).link));
    }
    const OpenLocations& locations = workspace.locations();
    for (size_t i = 0; i < locations.size(); ++i) {
        const Location& location = locations.location(i);
        const QString place =
            location.isStorage() ? "in a bucket" : "on host " + QString::number(hosts.indexOf(location.host) + 1);
        lines << QStringLiteral("Location %1: %2, %3").arg(i + 1).arg(place, logFacts(locations.logs(i)));
    }
    lines << QStringLiteral("Jobs: %1").arg(workspace.jobs().all().size());
    for (const auto& [file, problem] : {std::pair("workspace.json", workspace.settings().loadProblem()),
                                        {"hosts.json", workspace.hosts().loadProblem()}}) {
        if (problem)
            lines << QString(file) + ": " + kindOfError(*problem);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace signalbox
