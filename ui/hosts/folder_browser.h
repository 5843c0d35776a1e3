#pragma once

#include "core/host/location.h"
#include "core/logs/browsing.h"
#include "core/workspace/hosts.h"
#include "ui/widgets/section.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QToolButton;

namespace signalbox {

/// Walks the folders of one host, and marks those that hold logs.
class FolderBrowser : public Section {
    Q_OBJECT

public:
    FolderBrowser(Hosts& hosts, const QString& id, const QString& path, QWidget* parent = nullptr);

    [[nodiscard]] QString path() const { return view_.path; }
    [[nodiscard]] QString fromHome(const QString& canonical) const { return view_.fromHome(canonical); }
    [[nodiscard]] bool isUpToDate() const { return !listing_.busy() && !marking_.busy(); }
    void goTo(const QString& path);

signals:
    void opened(const signalbox::Location& location);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void goUp();
    void receive(const Result<FolderView>& view);
    void present(const FolderView& view);
    void refresh();
    /// The selected subfolder, or else the folder itself.
    [[nodiscard]] QString target() const;
    /// The favourite that is the target, however it is spelled. Empty if there is none.
    [[nodiscard]] QString favourite() const;

    Hosts& hosts_;
    HostMonitor& monitor_;
    FolderView view_;
    QString problem_;
    QLineEdit* field_;
    QToolButton* up_;
    QToolButton* star_;
    QListWidget* list_;
    QLabel* note_;
    QLabel* problemNote_;
    QPushButton* open_;
    LatestJob<Result<FolderView>> listing_;
    LatestJob<Result<FolderView>> marking_;
};

} // namespace signalbox
