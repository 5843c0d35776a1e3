#include "core/workspace/config_file.h"

#include "core/config/limits.h"
#include "core/config/template_project.h"
#include "core/host/whole_files.h"

#include <QPointer>

#include <future>

namespace signalbox {
namespace {

constexpr std::chrono::seconds kDiskPatience(5);

/// Ready once a pool of one thread has done what it holds now, or at once without a pool.
std::shared_future<void> afterWorkOf(WorkerPool* pool) {
    const auto done = std::make_shared<std::promise<void>>();
    std::shared_future<void> ready = done->get_future();
    if (pool)
        pool->post([done] { done->set_value(); });
    else
        done->set_value();
    return ready;
}

/// Nothing if there is no such file.
Result<std::optional<QByteArray>> bytesAt(Host& host, const std::string& path, const CancelToken& cancel) {
    const Result<QByteArray> bytes = readStart(host, path, config_limits::kBytes + 1, cancel);
    if (!bytes && bytes.error().kind != Error::Kind::NotFound)
        return failure(host.located(bytes.error()));
    return bytes ? std::optional(*bytes) : std::nullopt;
}

Error refusal(const Location& location, const Problems& problems) {
    const Problem& first = *std::ranges::find(problems.all(), Problem::Severity::Error, &Problem::severity);
    return {Error::Kind::Corrupt, location.fullPath() + QStringLiteral(":%1:%2").arg(first.line).arg(first.column),
            first.message};
}

} // namespace

ConfigFile::ConfigFile(Settings& settings, Hosts& hosts) : settings_(settings), hosts_(hosts) {
    nextLook_.setInterval(std::chrono::seconds(2));
    connect(&nextLook_, &QTimer::timeout, this, [this] { look(false); });
    nextDraft_.setSingleShot(true);
    nextDraft_.setInterval(300);
    connect(&nextDraft_, &QTimer::timeout, this, &ConfigFile::keepDraft);
    if (settings.dataFolder().isEmpty())
        return;
    draft_ = std::make_shared<ConfigDraft>(settings.dataFolder() + "/drafts");
    drafts_ = std::make_unique<WorkerPool>(1);
    const auto left = draft_->adopt();
    if (!left)
        draftProblem_ = left.error();
    if (!left || !*left)
        return;
    location_ = Location::on(hosts.profile((*left)->location.host), (*left)->location.path);
    text_ = (*left)->text;
    setOriginal((*left)->original);
    notice_ = Notice::Recovered;
}

void ConfigFile::onHost(const QString& host, std::function<std::function<void()>(Host&, const CancelToken&)> work) {
    HostMonitor& monitor = hosts_.monitor(host);
    monitor.pool().post([self = QPointer(this), target = monitor.host(), work = std::move(work), token = current_] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, token, then = work(*target, token)] {
            if (self && !token.cancelled())
                then();
        });
    });
}

void ConfigFile::open(const Location& location) {
    load(location, false);
}

void ConfigFile::create(const Location& folder) {
    load(folder, true);
}

void ConfigFile::reopenLast() {
    if (const std::vector<Location>& recent = settings_.state().recentConfigs;
        !isOpen() && !isBusy() && settings_.state().configIsOpen && !recent.empty()) {
        settings_.set(&WorkspaceState::configIsOpen, false);
        open(Location::on(hosts_.profile(recent.front().host), recent.front().path));
    }
}

void ConfigFile::load(const Location& location, bool withTemplate) {
    ++pending_;
    const int number = ++loads_;
    hosts_.monitor(location.host).connectHost();
    onHost(location.host,
           [this, location, withTemplate, before = text_, number](Host& host, const CancelToken& cancel) {
               const std::string path = location.path.toStdString();
               const auto made = withTemplate ? writeTemplate(host, path, cancel) : Result<std::vector<std::string>>();
               return [this, location, before, number,
                       source = made.and_then([&](const auto&) { return ConfigSource::read(host, path, cancel); })] {
                   --pending_;
                   if (number != loads_) {
                       emit changed();
                       return;
                   }
                   if (!source) {
                       emit failed(source.error());
                   } else if (!source->isReadable()) {
                       emit failed(refusal(location, source->problems));
                   } else if (text_ != before && isModified()) {
                       emit failed({Error::Kind::Cancelled, location.fullPath(),
                                    tr("It was not opened, because the open file has been edited meanwhile.")});
                   } else {
                       adopt(location, *source);
                   }
                   emit changed();
               };
           });
    emit changed();
}

void ConfigFile::adopt(const Location& location, const ConfigSource& source) {
    std::exchange(current_, {}).cancel();
    pending_ = 0;
    isSaving_ = savesAgain_ = looking_ = false;
    dismissed_ = Notice::None;
    location_ = location;
    location_.path =
        QString::fromStdString(joinPath(source.folder, source.isImported ? ConfigSource::kUsualName : source.name));
    text_ = source.yaml;
    setOriginal(source.isImported || !source.file ? std::nullopt : std::optional(source.bytes));
    notice_ = source.isImported ? Notice::Imported : Notice::None;
    announce();
    emit opened();
}

void ConfigFile::openNew(const Location& location, const QString& text) {
    const std::string path = location.path.toStdString();
    adopt(location, {parentOf(path), nameOf(path), {}, {}, text, false, {}});
}

void ConfigFile::close() {
    openNew({}, {});
}

void ConfigFile::setOriginal(std::optional<QByteArray> bytes) {
    original_ = std::move(bytes);
    form_ = TextFile::decode(original_.value_or(QByteArray())).value_or(TextFile());
    converted_ = false;
}

void ConfigFile::announce() {
    settings_.edit([this](WorkspaceState& state) {
        constexpr size_t kMostRecent = 8;
        state.configIsOpen = isOpen() && original_;
        if (!state.configIsOpen)
            return;
        std::erase_if(state.recentConfigs, [this](const Location& other) { return other.samePlace(location_); });
        state.recentConfigs.insert(state.recentConfigs.begin(), {location_.host, location_.path, {}});
        state.recentConfigs.resize(std::min(state.recentConfigs.size(), kMostRecent));
    });
    keepDraft();
    emit changed();
}

void ConfigFile::setText(const QString& text) {
    if (std::exchange(text_, text) == text)
        return;
    if (!nextDraft_.isActive())
        nextDraft_.start();
    emit changed();
}

void ConfigFile::discard() {
    if (!original_) {
        close();
        return;
    }
    setOriginal(original_);
    text_ = form_.text();
    notice_ = Notice::None;
    emit reloaded();
    announce();
}

void ConfigFile::convertToUtf8() {
    form_.convertToUtf8();
    converted_ = true;
    emit changed();
}

void ConfigFile::dismissNotice() {
    dismissed_ = notice_;
    notice_ = Notice::None;
    emit changed();
}

void ConfigFile::save(Overwrite overwrite) {
    saveAs(location_, overwrite);
}

void ConfigFile::saveAs(const Location& location, Overwrite overwrite) {
    const bool isSame = location.samePlace(location_);
    if (!isOpen())
        return;
    if (isSaving_ && isSame && overwrite == Overwrite::IfUnchanged) {
        savesAgain_ = true;
        return;
    }
    if (isSaving_) {
        emit failed({Error::Kind::Cancelled, location.fullPath(),
                     tr("It was not saved, because the host is still busy with it. Try again in a moment.")});
        return;
    }
    const QByteArray bytes = original_ && !isModified() ? *original_ : form_.encode(text_);
    isSaving_ = true;
    ++pending_;
    ++epoch_;
    // The draft goes first. A kill could otherwise leave one that is older than the file.
    keepDraft();
    const std::shared_future<void> drafted = afterWorkOf(drafts_.get());
    hosts_.monitor(location.host).connectHost();
    onHost(location.host, [=, this, expected = isSame ? original_ : std::nullopt,
                           saving = saving_](Host& host, const CancelToken& cancel) {
        const std::lock_guard lock(*saving);
        drafted.wait_for(kDiskPatience);
        const std::string path = location.path.toStdString();
        const Result<Place> folder = host.resolve(parentOf(path), cancel);
        const std::string target = folder ? joinPath(folder->folder, nameOf(path)) : path;
        const auto found = bytesAt(host, target, cancel);
        const bool conflicts =
            found && *found && *found != expected && *found != bytes && overwrite == Overwrite::IfUnchanged;
        const Result<void> result = !found ? failure(found.error())
                                    : conflicts || *found == bytes
                                        ? Result<void>()
                                        : host.replaceFile(target, bytes, cancel).map_error([&](const Error& error) {
                                              return host.located(error);
                                          });
        return [=, this] {
            --pending_;
            ++epoch_;
            isSaving_ = false;
            if (!result) {
                emit failed(result.error());
            } else if (conflicts && !isSame) {
                emit failed(Error::exists(location.fullPath()));
            } else if (conflicts) {
                notice_ = expected ? Notice::Changed : Notice::Exists;
            } else {
                Location written = location;
                written.path = QString::fromStdString(target);
                takeSaved(written, bytes);
            }
            savesAgain_ = false;
            emit changed();
        };
    });
    emit changed();
}

void ConfigFile::takeSaved(const Location& location, const QByteArray& bytes) {
    location_ = location;
    original_ = bytes;
    // A text past the limit is saved too, and keeps the form that it had.
    form_ = TextFile::decode(bytes).value_or(form_);
    converted_ = false;
    notice_ = Notice::None;
    if (savesAgain_ && isModified())
        save();
    announce();
    if (!isSaving_)
        emit saved();
}

void ConfigFile::revert() {
    look(true);
}

void ConfigFile::watch(bool watching) {
    if (!watching) {
        nextLook_.stop();
        return;
    }
    nextLook_.start();
    look(false);
}

void ConfigFile::look(bool takeIt) {
    if (!isOpen() ||
        (!takeIt && (looking_ || isBusy() || !original_ || !hosts_.monitor(location_.host).host()->linkState().isUp())))
        return;
    looking_ = true;
    onHost(location_.host,
           [this, takeIt, epoch = epoch_, path = location_.path.toStdString()](Host& host, const CancelToken& cancel) {
               return [this, takeIt, epoch, found = bytesAt(host, path, cancel)] {
                   looking_ = false;
                   if (found && epoch == epoch_)
                       compare(*found, takeIt);
                   else if (!found && takeIt)
                       emit failed(found.error());
               };
           });
}

void ConfigFile::compare(const std::optional<QByteArray>& found, bool takeIt) {
    const Notice before = notice_;
    const auto decoded = TextFile::decode(found.value_or(QByteArray()));
    if (!found) {
        notice_ = Notice::Deleted;
    } else if (found == original_ && !takeIt) {
        notice_ = notice_ == Notice::Changed || notice_ == Notice::Deleted ? Notice::None : notice_;
    } else if (decoded && (takeIt || !isModified() || decoded->text() == text_)) {
        setOriginal(found);
        const bool differs = std::exchange(text_, form_.text()) != form_.text();
        notice_ = Notice::None;
        emit reloaded();
        announce();
        if (differs)
            emit replacedFromDisk();
    } else {
        notice_ = Notice::Changed;
        if (takeIt)
            emit failed({Error::Kind::Corrupt, location_.fullPath(), decoded.error().message});
    }
    // Saving still brings it back.
    dismissed_ = notice_ == dismissed_ ? dismissed_ : Notice::None;
    if (notice_ == dismissed_ && before == Notice::None)
        notice_ = Notice::None;
    if (notice_ != before)
        emit changed();
}

void ConfigFile::keepDraft() {
    nextDraft_.stop();
    if (!drafts_)
        return;
    drafts_->post(
        [this, draft = draft_, modified = isModified(), content = ConfigDraft::Content{location_, text_, original_}] {
            if (!modified)
                draft->remove();
            const Result<void> written = modified ? draft->write(content) : Result<void>();
            QMetaObject::invokeMethod(this, [this, error = written ? std::nullopt : std::optional(written.error())] {
                const std::optional<Error> before = std::exchange(draftFailure_, error);
                if (before && before != error)
                    emit resolved(*before);
                if (error && before != error)
                    emit failed(*error);
                if (error && !nextDraft_.isActive())
                    nextDraft_.start();
            });
        });
}

void ConfigFile::finish() {
    keepDraft();
    drafts_.reset();
    // By the system clock, since ThreadSanitizer does not see a lock that is timed by another.
    const std::unique_lock lock(*saving_, std::chrono::system_clock::now() + kDiskPatience);
    current_.cancel();
}

} // namespace signalbox
