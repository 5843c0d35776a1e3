#pragma once

#include "core/config/config_source.h"
#include "core/workspace/config_draft.h"
#include "core/workspace/hosts.h"
#include "core/workspace/settings.h"

namespace signalbox {

/// The training.yaml that is being edited: its text, how that stands to the file, and its draft.
class ConfigFile : public QObject {
    Q_OBJECT

public:
    /// What is to be known about the file beside its text.
    enum class Notice {
        None,
        Recovered, ///< The text is a draft from an earlier start.
        Imported,  ///< The text comes from a job.json.
        Changed,   ///< Something else has written the file, and the text has unsaved edits.
        Exists,    ///< The text is new, and a file already has its name.
        Deleted,
    };

    /// Takes over a draft that was left behind, so it is made before the window.
    ConfigFile(Settings& settings, Hosts& hosts);

    [[nodiscard]] bool isOpen() const { return !location_.path.isEmpty(); }
    [[nodiscard]] const Location& location() const { return location_; }
    [[nodiscard]] std::string folder() const { return parentOf(location_.path.toStdString()); }
    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] const TextFile& form() const { return form_; }
    [[nodiscard]] bool isModified() const { return isOpen() && (!original_ || converted_ || text_ != form_.text()); }
    /// The text has never been saved, and was not read from its file.
    [[nodiscard]] bool isNew() const { return !original_; }
    [[nodiscard]] Notice notice() const { return notice_; }
    [[nodiscard]] bool isBusy() const { return pending_ > 0; }
    [[nodiscard]] const std::optional<Error>& draftProblem() const { return draftProblem_; }

    // These drop unsaved text, so the caller asks first. opened() or failed() follows the last of them.
    void open(const Location& location);
    /// Writes the template into the folder, and opens it.
    void create(const Location& folder);
    /// Text that is not saved yet, for the file at `location`.
    void openNew(const Location& location, const QString& text);
    void close();
    /// Opens the file of last time, unless one is open.
    void reopenLast();

    void setText(const QString& text);
    /// Goes back to the text that was read or saved last, and closes a file that never was.
    void discard();
    void convertToUtf8();
    void dismissNotice();

    enum class Overwrite { IfUnchanged, Always };
    /// saved() or failed() follows, or else a notice that the file has changed. It waits for a save under way.
    void save(Overwrite overwrite = Overwrite::IfUnchanged);
    void saveAs(const Location& location, Overwrite overwrite);
    /// Takes what the file holds now.
    void revert();
    /// The file is looked at every two seconds, but only while someone looks at the text.
    void watch(bool watching);

    /// Waits for a save that is under way, and writes the draft.
    void finish();

signals:
    /// Another file, or none.
    void opened();
    /// The text was replaced with the file's.
    void reloaded();
    /// Follows reloaded() where the file, as it is now, had another text.
    void replacedFromDisk();
    void changed();
    void saved();
    void failed(const signalbox::Error& error);
    /// This error no longer keeps the draft from being written.
    void resolved(const signalbox::Error& error);

private:
    /// Runs `work` on the host's threads, and what it returns on this one, unless another file is open by then.
    void onHost(const QString& host, std::function<std::function<void()>(Host&, const CancelToken&)> work);
    void load(const Location& location, bool withTemplate);
    void adopt(const Location& location, const ConfigSource& source);
    void setOriginal(std::optional<QByteArray> bytes);
    void takeSaved(const Location& location, const QByteArray& bytes);
    void look(bool takeIt);
    void compare(const std::optional<QByteArray>& found, bool takeIt);
    void announce();
    void keepDraft();

    Settings& settings_;
    Hosts& hosts_;
    Location location_;
    QString text_;
    std::optional<QByteArray> original_; ///< The bytes that were read or saved last.
    TextFile form_;                      ///< The same, decoded.
    bool converted_ = false;
    Notice notice_ = Notice::None;
    Notice dismissed_ = Notice::None;
    int pending_ = 0;
    int loads_ = 0; ///< Numbers the requests to open, of which only the last counts.
    bool isSaving_ = false;
    bool savesAgain_ = false;
    bool looking_ = false;
    int epoch_ = 0; ///< Grows with each save, which outdates what a look at the file has found.
    CancelToken current_;
    std::shared_ptr<std::timed_mutex> saving_ = std::make_shared<std::timed_mutex>();
    QTimer nextLook_;
    QTimer nextDraft_;
    std::optional<Error> draftProblem_;
    std::optional<Error> draftFailure_; ///< Of the last try to write it.
    std::shared_ptr<ConfigDraft> draft_;
    std::unique_ptr<WorkerPool> drafts_; ///< Null where nothing is stored.
};

} // namespace signalbox
