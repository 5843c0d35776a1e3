#pragma once

#include "core/workspace/workspace.h"
#include "ui/jobs/job_menu.h"

class QLineEdit;
class QStackedLayout;

namespace signalbox {

class Banner;
class EmptyState;
class JobDetails;
class JobTable;
class PageHeader;

/// The jobs on all hosts, above the one that is chosen.
class JobsPage : public QWidget {
    Q_OBJECT

public:
    explicit JobsPage(Workspace& workspace, QWidget* parent = nullptr);

    /// For the window to place.
    [[nodiscard]] PageHeader* header() const { return header_; }
    [[nodiscard]] JobMenu* menu() const { return menu_; }
    [[nodiscard]] bool isUpToDate() const;
    void choose(const QString& key);

signals:
    void launchRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildHeader();
    void refresh();
    void presentChoice();
    void presentNotices();

    Workspace& workspace_;
    JobMenu* menu_;
    PageHeader* header_;
    QLineEdit* search_;
    Banner* notices_;
    QStringList dismissed_;
    QStackedLayout* stack_;
    JobTable* table_;
    JobDetails* details_;
};

} // namespace signalbox
