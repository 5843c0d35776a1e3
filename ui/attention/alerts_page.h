#pragma once

#include "core/attention/alert.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedLayout;

namespace signalbox {

class AlertLog;
class PageHeader;
class RunStatusView;
class StatusCards;
class TabbedSection;
class Workspace;

/// The alerts and "Since you left", each with its cause and a way to its chart.
class AlertsPage : public QWidget {
    Q_OBJECT

public:
    explicit AlertsPage(Workspace& workspace, QWidget* parent = nullptr);

    // For the window to place.
    [[nodiscard]] PageHeader* header() const { return header_; }
    [[nodiscard]] QMenu* menu() const { return menu_; }

    [[nodiscard]] bool isUpToDate() const;
    void showNews();
    /// Goes to its chart, or without one to its job or host.
    void follow(const Alert& alert);

signals:
    /// One of its actions needs the page in view.
    void wanted();
    /// The run is selected. `tag` may be empty.
    void chartRequested(const QString& tag);
    void jobRequested(const QString& key);
    void hostRequested(const QString& id);
    void done(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

private:
    void buildMenu();
    [[nodiscard]] QWidget* buildDetails();
    void refresh();
    void presentChoice();
    [[nodiscard]] StatusCards* list() const;
    [[nodiscard]] std::optional<Alert> chosen() const;
    /// Its own, or the main one of its job. Empty for none.
    [[nodiscard]] QString runOf(const Alert& alert) const;

    Workspace& workspace_;
    AlertLog& log_;
    PageHeader* header_;
    QMenu* menu_;
    QAction* follow_ = nullptr;
    QAction* showNews_ = nullptr;
    QAction* clear_ = nullptr;
    QStackedLayout* stack_;
    TabbedSection* tabs_;
    QPushButton* newsTab_ = nullptr;
    StatusCards* alerts_;
    StatusCards* news_;
    QLabel* headline_;
    QLabel* time_;
    QLabel* detail_;
    QWidget* now_; ///< Sets the run's present state apart from the alert.
    RunStatusView* status_;
};

} // namespace signalbox
