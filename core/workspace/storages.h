#pragma once

#include "core/base/result.h"

#include <QObject>

namespace signalbox {

class Hosts;
class Settings;

/// The storage profiles and their buckets, for the window.
class Storages : public QObject {
    Q_OBJECT

public:
    Storages(Settings& settings, Hosts& hosts);

    /// Waits for what is being saved.
    void finish() {}

signals:
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);
};

} // namespace signalbox
