#pragma once

#include "core/host/location.h"
#include "core/workspace/hosts.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace signalbox {

/// Chooses a file on a host, to open or to save as. Unless told otherwise, it lists training.yaml files.
class HostFileDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `saveName` it is for saving.
    HostFileDialog(Hosts& hosts, const Location& near, const QString& saveName, QWidget* window);

    /// Lists every file, from `folder` on, and stays on the host of `near`.
    void offerAnyFile(const QString& title, const QString& folder);

signals:
    /// With `replaces` the user has been told that the file exists.
    void chosen(const signalbox::Location& file, bool replaces);

private:
    struct View {
        QString folder;
        QString file; ///< Set if the path led to one.
        QStringList folders;
        QStringList files;
    };

    [[nodiscard]] static Result<View> viewOf(Host& host, const QString& path, const std::vector<std::string>& patterns,
                                             const CancelToken& cancel);
    void useHost(const Profile& profile, const QString& path);
    void goTo(const QString& path);
    void present(const Result<View>& view);
    void presentChoice();
    [[nodiscard]] bool replaces() const;
    void pick(const QString& name);
    void choose();

    Hosts& hosts_;
    Profile profile_;
    QString folder_;
    QStringList files_; ///< In that folder.
    std::vector<std::string> patterns_{"*.yaml", "*.yml", "*job.json"};
    bool saves_;
    QLabel* title_;
    QPushButton* host_;
    QLineEdit* path_;
    QLineEdit* name_;
    QListWidget* list_;
    QLabel* note_;
    QPushButton* accept_;
    std::optional<LatestJob<Result<View>>> listing_;
};

} // namespace signalbox
