#pragma once

#include "core/base/result.h"

#include <QObject>

namespace signalbox {

class Hosts;
class Settings;
class Storages;

/// The registered datasets and their copies on hosts, for the window.
class Datasets : public QObject {
    Q_OBJECT

public:
    Datasets(Settings& settings, Hosts& hosts, Storages& storages);

    /// Waits for what is being saved.
    void finish() {}

signals:
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);
};

} // namespace signalbox
