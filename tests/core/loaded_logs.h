#pragma once

#include "core/host/local_host.h"
#include "core/logs/log_tree.h"
#include "tests/support/log_folder.h"

#include <QStringList>
#include <QTest>

#include <memory>

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable("Got: " + (text)))

namespace signalbox::testing {

/// Polls are up to 20 s apart when a busy machine makes them look costly.
inline constexpr int kPatienceMs = 60'000;

/// A snapshot as text, so that a failed comparison shows what was read. Lists are joined by "|".
class LogText {
public:
    explicit LogText(LogSnapshot snapshot = {}) : snapshot_(std::move(snapshot)) {}

    [[nodiscard]] const LogSnapshot& snapshot() const { return snapshot_; }
    /// Null if there is no such run or tag.
    [[nodiscard]] RunPtr run(const QString& name = ".") const;
    [[nodiscard]] SeriesPtr series(const QString& tag, const QString& runName = ".") const;

    [[nodiscard]] QString runs() const;
    [[nodiscard]] QString tags(const QString& runName = ".") const;
    /// "0=1.5 1=2", in writing order.
    [[nodiscard]] QString points(const QString& tag, const QString& runName = ".") const;
    /// "0-150 100-200": each stretch of consecutive steps, in writing order.
    [[nodiscard]] QString steps(const QString& tag, const QString& runName = ".") const;
    /// Each tag with its points: "acc: 0=1|loss: 0=2".
    [[nodiscard]] QString everything(const QString& runName = ".") const;
    [[nodiscard]] QString warnings() const;

protected:
    LogSnapshot snapshot_;
};

/// A location that is read when it is made, and again on each refresh().
class LoadedLogs : public LogText {
public:
    explicit LoadedLogs(const QString& path, std::shared_ptr<FileSource> source = std::make_shared<LocalHost>());
    explicit LoadedLogs(const LogFolder& folder) : LoadedLogs(folder.path()) {}

    /// Whether anything changed.
    bool refresh(const CancelToken& cancel = {});

private:
    LogTree tree_;
};

/// What a folder with this one file gives.
[[nodiscard]] LogText loadFile(const QString& name, std::string_view bytes);

} // namespace signalbox::testing
