#pragma once

#include "core/base/kept_file.h"
#include "core/workspace/view.h"

#include <QObject>

namespace signalbox {

class Workspace;

/// The user's named views, and the files in which they go to and come from colleagues.
class Views : public QObject {
    Q_OBJECT

public:
    /// Loads the list, so it is made before the window.
    explicit Views(Workspace& workspace);

    /// One from the list in a data folder, for a command that changes nothing there.
    [[nodiscard]] static Result<View> stored(const QString& folder, const QString& name);

    /// In the order of their names.
    [[nodiscard]] const std::vector<View>& all() const { return all_; }
    /// Null if there is none.
    [[nodiscard]] const View* named(const QString& name) const;
    /// The name of the one that was saved or switched to last. It may be empty.
    [[nodiscard]] const QString& current() const { return current_; }
    [[nodiscard]] const std::optional<Error>& loadProblem() const { return loadProblem_; }
    /// A file is being read.
    [[nodiscard]] bool isBusy() const { return reading_ > 0; }

    /// Keeps what is open now, in place of any view of this name.
    void save(const QString& name);
    void switchTo(const QString& name);
    void apply(const View& view);
    /// Brings back what was open before the last switch.
    void goBack();
    [[nodiscard]] bool canGoBack() const { return previous_.has_value(); }
    /// It replaces any view that has the new name.
    void rename(const QString& name, const QString& newName);
    void remove(const QString& name);

    /// Saves what is open now.
    void saveFile(const QString& path);
    /// Adds the file's view to the list and switches to it. If that would reach a host or a bucket that is not open,
    /// nothing happens until answer().
    void openFile(const Location& file);
    /// The locations that wait for the user's consent.
    [[nodiscard]] std::vector<Location> awaitingConsent() const;
    enum class Consent { Cancel, LeaveThemOut, Connect };
    void answer(Consent consent);

    /// Waits for what is being saved.
    void finish();

signals:
    /// The list, or what awaits consent.
    void changed();
    /// The settings have been replaced with a view's.
    void switched();
    void done(const QString& message);
    void failed(const signalbox::Error& error);
    void resolved(const signalbox::Error& error);

private:
    [[nodiscard]] View present(const QString& name) const;
    /// Takes a view off the list and puts another on it, here and in the file. Either may be missing.
    void store(const QString& removed, const std::optional<View>& added);

    Workspace& workspace_;
    std::optional<KeptFile> file_;
    std::optional<Error> loadProblem_;
    std::vector<View> all_;
    QString current_;
    std::optional<View> previous_;
    std::optional<View> offered_;
    int reading_ = 0;
    WorkerPool reader_{1}; ///< Quitting does not wait for it, since it reads a colleague's disk.
};

} // namespace signalbox
