#pragma once

#include <QWidget>

class QMenu;

namespace signalbox {

class PageHeader;
class Workspace;

/// Datasets, hosts' caches of them, and S3 storage.
class DataPage : public QWidget {
    Q_OBJECT

public:
    explicit DataPage(Workspace& workspace, QWidget* parent = nullptr);

    /// For the window to place.
    [[nodiscard]] PageHeader* header() const { return header_; }
    [[nodiscard]] QMenu* menu() const { return menu_; }
    [[nodiscard]] bool isUpToDate() const;

signals:
    /// One of its actions needs the page in view.
    void wanted();

private:
    Workspace& workspace_;
    PageHeader* header_;
    QMenu* menu_;
};

} // namespace signalbox
