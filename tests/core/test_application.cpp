#include "tests/core/test_application.h"

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>

// The preset has the linker wrap Qt 6.4's QMetaObject::invokeMethodImpl().
#define SIGNALBOX_INVOKE                                                                                               \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
bool invokeInQt(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" SIGNALBOX_INVOKE);
bool invokeInSight(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" SIGNALBOX_INVOKE);

bool invokeInSight(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return invokeInQt(receiver, call, type, result);
}
#endif

namespace signalbox::testing {

bool TestApplication::notify(QObject* receiver, QEvent* event) {
#ifdef __SANITIZE_THREAD__
    __tsan_acquire(receiver);
#endif
    return QCoreApplication::notify(receiver, event);
}

} // namespace signalbox::testing
