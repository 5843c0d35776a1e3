#include "core/base/kept_file.h"

#include "core/base/in_background.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace signalbox {
namespace {

QByteArray identityOf(const QJsonValue& item) {
    return QJsonDocument(QJsonArray{item}).toJson(QJsonDocument::Compact);
}

QSet<QByteArray> identitiesOf(const QJsonArray& items) {
    QSet<QByteArray> all;
    for (const auto& item : items)
        all.insert(identityOf(item));
    return all;
}

/// Mine without what they have removed, and then what they have added.
QJsonArray joinedItems(const QJsonArray& base, const QJsonArray& mine, const QJsonArray& theirs) {
    const QSet<QByteArray> before = identitiesOf(base);
    const QSet<QByteArray> removed = before - identitiesOf(theirs);
    const QSet<QByteArray> known = before + identitiesOf(mine);
    QJsonArray joined;
    for (const auto& item : mine) {
        if (!removed.contains(identityOf(item)))
            joined.append(item);
    }
    for (const auto& item : theirs) {
        if (!known.contains(identityOf(item)))
            joined.append(item);
    }
    return joined;
}

/// Both sides' changes to `base`. Where they have changed one value, mine wins unless I have removed it. Lists at the
/// top are collections, and those further down are single values, such as a range.
QJsonObject joinedChanges(const QJsonObject& base, const QJsonObject& mine, QJsonObject theirs, bool isTop) {
    QStringList keys = base.keys() + mine.keys();
    keys.removeDuplicates();
    for (const QString& key : keys) {
        const QJsonValue before = base[key];
        const QJsonValue my = mine[key];
        const QJsonValue their = theirs.value(key);
        if (my == before)
            continue;
        if (their != before && their.isObject())
            theirs.insert(key, joinedChanges(before.toObject(), my.toObject(), their.toObject(), false));
        else if (their != before && their.isArray() && isTop)
            theirs.insert(key, joinedItems(before.toArray(), my.toArray(), their.toArray()));
        else if (their == before || !my.isUndefined())
            theirs.insert(key, my); // Undefined removes it.
    }
    return theirs;
}

} // namespace

/// The part that waits for the disk.
class KeptFile::Writer {
public:
    struct Outcome {
        std::optional<Error> damage; ///< Of a file that was set aside on the way.
        Result<void> saved;
    };

    Writer(StoredFile file, Tidy tidy) : file_(std::move(file)), tidy_(std::move(tidy)) {}

    [[nodiscard]] std::optional<Error> load() {
        const Result<QJsonObject> stored = file_.load().and_then(tidy_);
        const Result<QJsonObject> usable = stored ? stored : file_.read().and_then(tidy_);
        base_ = usable ? *usable : tidy_({}).value_or(QJsonObject());
        return stored ? std::nullopt : std::optional(stored.error());
    }

    [[nodiscard]] Outcome save(const QJsonObject& mine) {
        bool wasLoaded = false;
        const auto join = [&](const QJsonObject& stored) -> Result<std::optional<QJsonObject>> {
            wasLoaded = true;
            if (stored.isEmpty())
                return mine;
            return tidy_(stored).and_then([&](const QJsonObject& theirs) {
                return tidy_(joinedChanges(base_, mine, theirs, true)).map([&](const QJsonObject& both) {
                    return both == theirs ? std::nullopt : std::optional(both);
                });
            });
        };
        Outcome outcome{{}, file_.change(join)};
        if (!outcome.saved && !wasLoaded && outcome.saved.error().kind == Error::Kind::Corrupt)
            outcome = {outcome.saved.error(), file_.change(join)};
        if (outcome.saved)
            base_ = mine;
        return outcome;
    }

    /// The file's time, and its content if that is not what the window holds.
    [[nodiscard]] std::pair<QDateTime, std::optional<QJsonObject>> news(const QDateTime& since) const {
        const QDateTime time = QFileInfo(file_.path()).lastModified();
        if (time == since)
            return {time, std::nullopt};
        const Result<QJsonObject> stored = file_.read();
        const Result<QJsonObject> theirs = stored.and_then(tidy_);
        return {time, theirs && !stored->isEmpty() && *theirs != base_ ? std::optional(*theirs) : std::nullopt};
    }

    [[nodiscard]] const QJsonObject& base() const { return base_; }
    void setBase(const QJsonObject& content) { base_ = content; }

private:
    StoredFile file_;
    Tidy tidy_;
    QJsonObject base_; ///< What the window held when it last had nothing to save.
};

KeptFile::KeptFile(const StoredFile& file, const Tidy& tidy, Others others)
    : writer_(std::make_shared<Writer>(file, tidy)), others_(others), loadProblem_(writer_->load()) {
    loaded_ = writer_->base();
    // That a file was set aside stays true whatever is saved later.
    if (loadProblem_ && (loadProblem_->kind != Error::Kind::Corrupt || !file.read().and_then(tidy)))
        reported_ = loadProblem_;
    connect(&ticking_, &QTimer::timeout, this, [this] { unsaved_ ? write() : look(); });
    ticking_.start(std::chrono::seconds(2));
}

KeptFile::~KeptFile() {
    finish();
}

void KeptFile::save(std::function<QJsonObject()> content) {
    unsaved_ = std::move(content);
    ++saves_;
    write();
}

void KeptFile::write() {
    if (!disk_ || std::exchange(isBusy_, true))
        return;
    const auto conclude = [this, number = saves_](const Writer::Outcome& outcome) {
        isBusy_ = false;
        if (number != saves_)
            write();
        else if (outcome.saved)
            unsaved_ = nullptr;
        if (outcome.damage)
            emit failed(*outcome.damage);
        const std::optional<Error> error = outcome.saved ? std::nullopt : std::optional(outcome.saved.error());
        const std::optional<Error> before = std::exchange(reported_, error);
        if (before && before != error)
            emit resolved(*before);
        if (error && before != error)
            emit failed(*error);
    };
    inBackground(
        *disk_, this, [writer = writer_, content = unsaved_] { return writer->save(content()); }, conclude);
}

void KeptFile::look() {
    if (others_ == Others::Leave || !disk_ || std::exchange(isBusy_, true))
        return;
    const auto adopt = [this](const std::pair<QDateTime, std::optional<QJsonObject>>& news) {
        isBusy_ = false;
        if (unsaved_ || !disk_) {
            write();
            return;
        }
        followed_ = news.first;
        if (!news.second)
            return;
        writer_->setBase(*news.second);
        emit changedElsewhere(*news.second);
    };
    inBackground(
        *disk_, this, [writer = writer_, since = followed_] { return writer->news(since); }, adopt);
}

void KeptFile::finish() {
    ticking_.stop();
    if (disk_ && unsaved_)
        disk_->post([writer = writer_, content = unsaved_] { std::ignore = writer->save(content()); });
    disk_.reset();
}

} // namespace signalbox
