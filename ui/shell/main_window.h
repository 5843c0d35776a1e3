#pragma once

#include "ui/metrics/metrics_page.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;
class QToolButton;

namespace signalbox {

class AlertsPage;
class ConfigPage;
class DataPage;
class DropHint;
class FileMenu;
class HostsPage;
class JobsPage;
class PowerPage;
class ProblemBanner;
class Rail;
class RunPanel;
class RunsPage;
class Toast;
class Tray;
class Welcome;
struct Alert;

enum class Page { Metrics, Runs, Power, Config, Jobs, Data, Hosts, Attention };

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
    /// Comes to the front, with the chart of one alert or the list of several.
    void showAlerts(const std::vector<Alert>& alerts);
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
    /// What the frame knows of a page.
    struct Part {
        QByteArray action; ///< The name of the one that shows it.
        QWidget* body;
        QToolButton* button;
        std::function<bool()> isUpToDate;
    };

    void buildFrame();
    void buildMenus();
    void connectPages();
    void connectJobs();
    void connectAlerts();
    void showJob(const QString& key);
    void refresh();
    void recordSelectedRun();

    Workspace& workspace_;
    FileMenu* fileMenu_;
    RunPanel* runs_;
    MetricsPage* metrics_;
    RunsPage* table_;
    PowerPage* power_;
    ConfigPage* config_;
    JobsPage* jobs_;
    DataPage* data_;
    HostsPage* hosts_;
    AlertsPage* alerts_;
    Tray* tray_;
    Welcome* welcome_;
    ProblemBanner* banner_;
    Rail* rail_;
    QSplitter* splitter_;
    QStackedWidget* headers_;
    QStackedLayout* pages_;
    QStackedWidget* besideRuns_;
    QAction* record_;
    QList<QAction*> ofCharts_;
    std::vector<Part> parts_; ///< In the order of Page.
    bool mayEndWork_ = false;
    Page page_ = Page::Metrics;
    Toast* toast_ = nullptr;
    DropHint* dropHint_ = nullptr;
    QTimer settled_; ///< Fires once the user has stopped moving or resizing the window.
};

} // namespace signalbox
