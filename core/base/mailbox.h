#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

namespace signalbox {

/// Hands values from any thread to the thread that owns the mailbox. A value that has not been
/// collected is replaced by the next, and senders may outlive the mailbox.
template <typename T>
class Mailbox {
    struct Shared {
        std::mutex mutex;
        std::optional<T> value;
        Mailbox* owner = nullptr;
    };

public:
    explicit Mailbox(std::function<void(T)> receive) : receive_(std::move(receive)) { shared_->owner = this; }
    ~Mailbox() {
        const std::lock_guard lock(shared_->mutex);
        shared_->owner = nullptr;
    }
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;

    [[nodiscard]] std::function<void(T)> sender() const {
        return [shared = shared_](T value) {
            const std::lock_guard lock(shared->mutex);
            const bool announced = shared->value.has_value();
            shared->value = std::move(value);
            if (Mailbox* owner = shared->owner; owner && !announced)
                QMetaObject::invokeMethod(
                    &owner->context_, [owner] { owner->collect(); }, Qt::QueuedConnection);
        };
    }

private:
    void collect() {
        std::unique_lock lock(shared_->mutex);
        std::optional<T> value = std::exchange(shared_->value, std::nullopt);
        lock.unlock();
        if (value)
            receive_(std::move(*value));
    }

    std::function<void(T)> receive_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    QObject context_;
};

} // namespace signalbox
