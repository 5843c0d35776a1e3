#pragma once

#include "core/base/result.h"

#include <QObject>

namespace signalbox {

class Hosts;
class Settings;
class Storages;

/// The TensorBoard instances on all hosts and their tunnels, for the window.
class Boards : public QObject {
    Q_OBJECT

public:
    Boards(Settings& settings, Hosts& hosts, Storages& storages);

    /// Waits for what is being saved.
    void finish() {}

signals:
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);
};

} // namespace signalbox
