#pragma once

#include "app/command_line.h"

#include <QJsonObject>
#include <QLockFile>

class QLocalServer;

namespace signalbox {

/// What one start of the program asks the window to show.
struct WindowRequest {
    std::vector<TypedLocation> locations; ///< Those on this computer are absolute paths.
    QString view;
    bool demo = false;
    /// The starting process's variables that say how hosts and buckets are reached. None is a secret.
    QJsonObject access = {};
    QString activationToken = {}; ///< Wayland lets a window come forward only with the token of the launch.

    /// Reads the working folder and the environment, which the window's process does not share.
    [[nodiscard]] static WindowRequest fromHere(std::vector<TypedLocation> typed, const QString& view, bool demo);
    /// Whether this process would reach the locations as the starting one would.
    [[nodiscard]] bool meansTheSameHere() const;
};

/// The way from a second start to the window that is open. There is one for each user, state folder and display.
class OpenWindow {
public:
    OpenWindow();
    ~OpenWindow();
    OpenWindow(const OpenWindow&) = delete;
    OpenWindow& operator=(const OpenWindow&) = delete;

    /// True if a window has taken the request. Otherwise this process is to open one, and later starts come to it
    /// unless another holds that place.
    [[nodiscard]] bool handOver(const WindowRequest& request);
    /// Hears later starts for as long as this lives. It needs the application object.
    void listen(const std::function<void(const WindowRequest&)>& take);

private:
    QString socket_; ///< Empty where there is no screen to raise a window on.
    QLockFile lock_;
    std::unique_ptr<QLocalServer> server_;
};

} // namespace signalbox
