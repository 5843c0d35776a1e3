#include "app/open_window.h"

#include "core/workspace/settings.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocalServer>
#include <QLocalSocket>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

namespace signalbox {
namespace {

constexpr int kHandOverVersion = 1;
constexpr qint64 kMaxRequestBytes = 4 << 20;
constexpr std::chrono::seconds kWindowPatience(10);

/// In the runtime folder, which Qt accepts only if it is the user's own and closed to others.
QString windowSocket() {
    const QString platform = qEnvironmentVariable("QT_QPA_PLATFORM").section(u':', 0, 0);
    if (platform == u"offscreen" || platform == u"minimal")
        return {};
    static const QRegularExpression screen(QStringLiteral(R"(\.\d+\z)"));
    const QString place =
        QStringList{Settings::defaultPath(), Settings::defaultDataFolder(),
                    qEnvironmentVariable("DISPLAY").remove(screen), qEnvironmentVariable("WAYLAND_DISPLAY")}
            .join(u'\n');
    const QByteArray digest = QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return folder.isEmpty() ? QString() : folder + "/signalbox-" + QString::fromLatin1(digest);
}

QByteArray lineFor(const WindowRequest& request) {
    QJsonArray locations;
    for (const auto& [name, text] : request.locations)
        locations.append(QJsonArray{name, text});
    const QJsonObject json{{"version", kHandOverVersion}, {"locations", locations},
                           {"view", request.view},        {"demo", request.demo},
                           {"access", request.access},    {"token", request.activationToken}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<WindowRequest> requestIn(const QByteArray& line) {
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json["version"] != kHandOverVersion)
        return std::nullopt;
    WindowRequest request{
        {}, json["view"].toString(), json["demo"].toBool(), json["access"].toObject(), json["token"].toString()};
    for (const auto& entry : json["locations"].toArray())
        request.locations.emplace_back(entry.toArray().at(0).toString(), entry.toArray().at(1).toString());
    return request;
}

} // namespace

WindowRequest WindowRequest::fromHere(std::vector<TypedLocation> typed, const QString& view, bool demo) {
    WindowRequest request{std::move(typed), view, demo};
    for (auto& [name, text] : request.locations) {
        const Location here = Location::local(text);
        const Result<Location> meant = QFileInfo::exists(here.path) ? here : Location::parse(text, {});
        if (meant && meant->isLocal())
            text = meant->path;
    }
    for (const char* name : {"SIGNALBOX_SSH_CONFIG", "AWS_ACCESS_KEY_ID", "AWS_ENDPOINT_URL"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            request.access[QLatin1String(name)] = qEnvironmentVariable(name);
    }
    request.activationToken = qEnvironmentVariable("XDG_ACTIVATION_TOKEN");
    return request;
}

bool WindowRequest::meansTheSameHere() const {
    const auto isPath = [](const TypedLocation& typed) { return typed.second.startsWith(u'/'); };
    const auto isShared = [this](const QString& name) {
        return access[name] == qEnvironmentVariable(qUtf8Printable(name));
    };
    return std::ranges::all_of(locations, isPath) || std::ranges::all_of(access.keys(), isShared);
}

OpenWindow::OpenWindow() : socket_(windowSocket()), lock_(socket_ + ".lock") {
    lock_.setStaleLockTime(kAbandonedLockMs);
}

OpenWindow::~OpenWindow() = default;

bool OpenWindow::handOver(const WindowRequest& request) {
    const QDeadlineTimer deadline(kWindowPatience);
    // The holder of the lock may be starting or quitting, and then has no socket.
    while (!socket_.isEmpty() && !lock_.tryLock() && lock_.error() == QLockFile::LockFailedError &&
           !deadline.hasExpired()) {
        QLocalSocket window;
        window.connectToServer(socket_);
        if (window.waitForConnected(int(deadline.remainingTime()))) {
            window.write(lineFor(request));
            if (window.waitForReadyRead(int(deadline.remainingTime())))
                return window.read(1) == "y";
        }
        QThread::msleep(50);
    }
    return false;
}

void OpenWindow::listen(const std::function<void(const WindowRequest&)>& take) {
    if (!lock_.isLocked())
        return;
    server_ = std::make_unique<QLocalServer>();
    QLocalServer::removeServer(socket_); // A crash leaves it behind.
    if (!server_->listen(socket_)) {
        lock_.unlock();
        return;
    }
    QObject::connect(server_.get(), &QLocalServer::newConnection, [server = server_.get(), take] {
        QLocalSocket* caller = server->nextPendingConnection();
        caller->setReadBufferSize(kMaxRequestBytes);
        QObject::connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
        QObject::connect(caller, &QLocalSocket::readyRead, caller, [caller, take] {
            if (!caller->canReadLine() && caller->bytesAvailable() < kMaxRequestBytes)
                return;
            const std::optional<WindowRequest> request = requestIn(caller->readLine());
            const bool isTaken = request && request->meansTheSameHere();
            caller->write(isTaken ? "y" : "n");
            // This fails if the caller has tired of waiting, and opened a window of its own.
            if (caller->flush() && isTaken)
                take(*request);
            caller->disconnectFromServer();
        });
    });
}

} // namespace signalbox
