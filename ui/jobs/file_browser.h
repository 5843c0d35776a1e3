#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

class QPushButton;
class QToolButton;
class QTreeWidget;

namespace signalbox {

class TextLine;

/// Asks for a folder on this computer to download into.
void askWhereToDownload(QWidget* parent, std::function<void(const QString&)> then);

/// The files below some folders of a host. What is dropped on it is uploaded.
class FileBrowser : public QWidget {
    Q_OBJECT

public:
    struct Root {
        QString title;
        QString path;

        bool operator==(const Root&) const = default;
    };

    explicit FileBrowser(Workspace& workspace, QWidget* parent = nullptr);

    void setRoots(const QString& host, const std::vector<Root>& roots);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Entry {
        std::string name;
        std::optional<FileStamp> stamp; ///< Nothing for a folder.

        bool operator==(const Entry&) const = default;
    };
    struct View {
        std::string folder; ///< Canonical.
        std::vector<Entry> entries;

        bool operator==(const View&) const = default;
    };

    [[nodiscard]] static Result<View> viewOf(Host& host, const std::string& path, const CancelToken& cancel);
    [[nodiscard]] QLayout* buildBar();
    void goTo(std::vector<std::string> trail);
    void load();
    void present(const Result<View>& view);
    void download();
    void askToUpload();
    void askForNewFolder();

    Workspace& workspace_;
    QString host_;
    std::vector<Root> roots_;
    std::vector<std::string> trail_; ///< From a root down to the folder on show.
    View view_;
    QPushButton* root_;
    QToolButton* up_;
    TextLine* path_;
    QTreeWidget* list_;
    TextLine* note_;
    std::vector<QPushButton*> buttons_;
    QTimer nextLook_;
    std::optional<LatestJob<Result<View>>> listing_;
};

} // namespace signalbox
