#pragma once

#include "core/attention/run_state.h"
#include "ui/theme/theme.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace signalbox {

class Pill;
class TextLine;
class Workspace;

/// The colour that goes beside a state's word.
[[nodiscard]] constexpr QColor Theme::*toneOf(RunState state) {
    switch (state) {
    case RunState::Running: return &Theme::ok;
    case RunState::Finished: return &Theme::accent;
    case RunState::Failed:
    case RunState::Diverged: return &Theme::error;
    case RunState::Stalled: return &Theme::warning;
    case RunState::Stopped:
    case RunState::Unknown: break;
    }
    return &Theme::muted;
}

/// One run's state, its cause and the last lines of its output, kept up to date. It has no margins, and the output
/// takes what height there is. The main window connects jobRequested() of each one that it holds.
class RunStatusView : public QWidget {
    Q_OBJECT

public:
    explicit RunStatusView(Workspace& workspace, QWidget* parent = nullptr);

    /// Empty for none. While that run is not open, it shows what the job with the key `job` has left.
    void setRun(const QString& key, const QString& job = {});
    [[nodiscard]] RunStatus status() const;
    /// Puts it beside the state.
    void addTitle(QWidget* title);

signals:
    void jobRequested(const QString& jobKey);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& workspace_;
    QString key_;
    QString jobKey_;
    QHBoxLayout* heading_;
    Pill* state_;
    QPushButton* job_;
    QLabel* cause_;
    TextLine* source_;
    QPlainTextEdit* lines_;
};

} // namespace signalbox
