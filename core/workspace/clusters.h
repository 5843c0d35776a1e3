#pragma once

#include "core/base/result.h"

#include <QObject>

namespace signalbox {

class Hosts;
class Jobs;
class Settings;

/// The nodes of clusters and cloud boxes, and their scaling, for the window.
class Clusters : public QObject {
    Q_OBJECT

public:
    Clusters(Settings& settings, Hosts& hosts, Jobs& jobs);

    /// Waits for what is being saved.
    void finish() {}

signals:
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);
};

} // namespace signalbox
