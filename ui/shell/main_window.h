#pragma once

#include "ui/metrics/metrics_page.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;
class QToolButton;

namespace signalbox {

class ConfigPage;
class DataPage;
class DropHint;
class FileMenu;
class HostsPage;
class JobsPage;
class PowerPage;
class ProblemBanner;
class RunPanel;
class Toast;
class Welcome;

enum class Page { Metrics, Power, Config, Jobs, Data, Hosts };

/// Assembles the frame, the menus and the pages, and takes drops.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    [[nodiscard]] MetricsPage& metrics() const { return *metrics_; }
    [[nodiscard]] Page page() const { return page_; }
    void showPage(Page page);
    /// A training.yaml or a job.json goes to the Config page, and anything else is taken for logs.
    void open(const Location& location);
    /// Loading is over and the page shows its result.
    [[nodiscard]] bool isUpToDate() const;
    void rememberGeometry();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFrame();
    void buildMenus();
    void connectJobs();
    void showJob(const QString& key);
    void refresh();
    [[nodiscard]] QStringList whatQuittingEnds() const;
    void recordSelectedRun();

    Workspace& workspace_;
    FileMenu* fileMenu_;
    RunPanel* runs_;
    MetricsPage* metrics_;
    PowerPage* power_;
    ConfigPage* config_;
    JobsPage* jobs_;
    DataPage* data_;
    HostsPage* hosts_;
    Welcome* welcome_;
    ProblemBanner* banner_;
    QSplitter* splitter_;
    QStackedWidget* headers_;
    QStackedLayout* pages_;
    QStackedWidget* besideRuns_;
    QAction* record_;
    std::vector<QToolButton*> railButtons_; ///< In the order of Page.
    bool mayEndWork_ = false;
    Page page_ = Page::Metrics;
    Toast* toast_ = nullptr;
    DropHint* dropHint_ = nullptr;
    QTimer settled_; ///< Fires once the user has stopped moving or resizing the window.
};

} // namespace signalbox
