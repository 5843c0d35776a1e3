#pragma once

#include "core/base/cancel_token.h"
#include "core/base/result.h"

#include <functional>
#include <thread>

namespace signalbox {

/// Trains a few small networks on a thread of its own, and logs them as ordinary event files.
/// It is slowed down, so that there are some minutes of growing curves to watch.
class Demo {
public:
    /// Gets the log folder once the first steps are in it, and later any error. It runs on the demo's thread.
    using Report = std::function<void(Result<QString>)>;

    /// Logs into `parent`/demo, replacing an earlier demo. A second Signalbox takes `parent`/demo-2.
    /// The first `headStart` steps run at full speed.
    Demo(const QString& parent, int headStart, Report report);
    ~Demo();
    Demo(const Demo&) = delete;
    Demo& operator=(const Demo&) = delete;

    static constexpr int kSteps = 8000;

private:
    CancelToken cancel_;
    std::thread thread_;
};

} // namespace signalbox
