#pragma once

#include <atomic>
#include <memory>

namespace signalbox {

/// A flag that long work checks. Copies share the flag, and any thread may set it.
class CancelToken {
public:
    void cancel() const { flag_->store(true, std::memory_order_relaxed); }
    [[nodiscard]] bool cancelled() const { return flag_->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace signalbox
