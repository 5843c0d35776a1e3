#pragma once

#include <QCoreApplication>

namespace signalbox::testing {

/// ThreadSanitizer cannot see the lock of Qt's event queue. This tells it that a call from QMetaObject::invokeMethod()
/// runs after it was posted, and changes nothing in other builds.
class TestApplication : public QCoreApplication {
public:
    using QCoreApplication::QCoreApplication;

    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace signalbox::testing
