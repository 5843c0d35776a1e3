#pragma once

#include "core/base/stored_file.h"
#include "core/base/worker_pool.h"

#include <QDateTime>
#include <QTimer>

#include <memory>

namespace signalbox {

/// Keeps a StoredFile in step with what a window holds in memory. A save writes only what this window has changed, so
/// another's changes stay. One that fails is tried again until it works.
class KeptFile : public QObject {
    Q_OBJECT

public:
    /// Reads an object of the format and writes it again, so that equal contents are equal JSON. Any thread calls it.
    using Tidy = std::function<Result<QJsonObject>(const QJsonObject&)>;
    /// Whether the window takes over what others save, by changedElsewhere().
    enum class Others { Leave, Follow };

    /// Loads the file, so it is made before the window.
    KeptFile(const StoredFile& file, const Tidy& tidy, Others others);
    ~KeptFile() override;

    /// What could be read at the start, and what stood in the way.
    [[nodiscard]] const QJsonObject& loaded() const { return loaded_; }
    [[nodiscard]] const std::optional<Error>& loadProblem() const { return loadProblem_; }

    /// `content` gives all that the window holds. It is called on another thread.
    void save(std::function<QJsonObject()> content);
    /// Tries once more what is unsaved, and waits for it. Later changes are not saved.
    void finish();

signals:
    /// The receiver must replace what it holds.
    void changedElsewhere(const QJsonObject& content);
    /// Not again for the same error, nor for the loadProblem().
    void failed(const signalbox::Error& error);
    /// What this error kept from being saved has been saved.
    void resolved(const signalbox::Error& error);

private:
    class Writer;

    void write();
    void look();

    std::shared_ptr<Writer> writer_;
    Others others_;
    QJsonObject loaded_;
    std::optional<Error> loadProblem_;
    std::optional<Error> reported_;
    std::function<QJsonObject()> unsaved_;
    int saves_ = 0;
    bool isBusy_ = false;
    QDateTime followed_; ///< The time of the file when it was last compared.
    QTimer ticking_;
    std::unique_ptr<WorkerPool> disk_ = std::make_unique<WorkerPool>(1);
};

} // namespace signalbox
