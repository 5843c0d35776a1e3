// Tells ThreadSanitizer what happens inside Qt 6.4, which is not built for it. Other builds get nothing from this file.
#ifdef __SANITIZE_THREAD__
#include <QObject>

#include <cstdarg>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

/// Qt's queue runs a call after it was posted, and whichever thread is last deletes it after it has run.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* inner) : QSlotObjectBase(&operate), inner_(inner) { __tsan_release(this); }

private:
    static void operate(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*result*/) {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedCall*>(base);
        if (operation == Call) {
            self->inner_->call(receiver, arguments);
            __tsan_release(base);
        } else if (operation == Destroy) {
            self->inner_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* inner_;
};

} // namespace

// The preset has the linker wrap QMetaObject::invokeMethodImpl().
#define SIGNALBOX_INVOKE                                                                                               \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
bool invokeInQt(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*) asm("__real_" SIGNALBOX_INVOKE);
bool invokeInSight(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*) asm("__wrap_" SIGNALBOX_INVOKE);

bool invokeInSight(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, void* result) {
    return invokeInQt(receiver, new OrderedCall(call), type, result);
}

extern "C" int __interceptor_clone(int (*start)(void*), void* stack, int flags, void* argument, ...);

/// QProcess lets its child share memory until exec. The child then spoils the sanitizer's state of the parent thread,
/// whose locks go unseen from there on.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(start, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
#endif
