#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace signalbox {

class FactList;
class FormEdits;
class KeyForm;
class ProgressStrip;
class StatusCards;
class TextLine;

/// Where and how the open training.yaml is to run, the plan for that, and the button that launches it.
class LaunchPanel : public QWidget {
    Q_OBJECT

public:
    explicit LaunchPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// At once, or as soon as it can be pressed. It also brings the plan into view.
    void focusLaunchButton();

signals:
    /// A short refusal.
    void done(const QString& message);
    /// One without an id is to be added.
    void hostEditRequested(const signalbox::Profile& profile);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildChoices(QVBoxLayout& column);
    [[nodiscard]] QLayout* buildFoot();
    void refresh();
    void presentHosts();
    void presentPlan();
    void presentNote();
    /// Sets the scheduler in the chosen host's profile.
    void useSlurm();
    /// While the button is disabled, the area above keeps the focus for it.
    void enableLaunchButton();
    /// Null while there is none.
    [[nodiscard]] const LaunchPlan* currentPlan() const;
    /// Offers the way to the plan while that lies below the fold.
    void offerPlan();
    /// An empty field shows the value that applies without it.
    void presentDefaults(const LaunchPlan* plan);
    /// What stands in the way of launching.
    [[nodiscard]] QStringList obstacles() const;

    Workspace& workspace_;
    Launcher& launcher_;
    FormEdits* edits_;
    QScrollArea* area_;
    StatusCards* hosts_;
    std::array<KeyForm*, 2> forms_{};
    QPushButton* more_;
    QPushButton* reset_;
    QLabel* planTitle_;
    FactList* plan_;
    QPushButton* allVariables_;
    QLabel* note_;
    QPushButton* withoutImage_;
    QPushButton* useSlurm_;
    QWidget* gist_;
    TextLine* gistHost_;
    TextLine* gistHardware_;
    QPushButton* showPlan_;
    ProgressStrip* progress_;
    QPushButton* cancel_;
    QPushButton* launch_;
};

} // namespace signalbox
