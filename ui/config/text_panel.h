#pragma once

#include "core/workspace/config_checker.h"

#include <QSplitter>

class QMenu;

namespace signalbox {

class FindBar;
class ProblemList;
class YamlEditor;

/// The editor above the list of its problems, kept in step with the open file.
class TextPanel : public QSplitter {
    Q_OBJECT

public:
    TextPanel(ConfigFile& file, ConfigChecker& checker, QWidget* parent = nullptr);

    [[nodiscard]] YamlEditor& editor() const { return *editor_; }
    /// Undoing, finding and going through the problems. They work while the panel is in view.
    void addActionsTo(QMenu& menu);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void present();
    void presentMatches();
    void shareHeight(double ofProblems);
    void makeRoomForProblems();
    void enableActions();
    void goTo(size_t index);
    void fix(size_t index);
    void goToNextProblem();
    void fixHere();

    ConfigFile& file_;
    ConfigChecker& checker_;
    YamlEditor* editor_;
    FindBar* find_;
    ProblemList* problems_;
    QList<QAction*> actions_;
    bool isSharedByUser_ = false; ///< The handle has been dragged, and stays where it is.
};

} // namespace signalbox
