#pragma once

#include "core/workspace/job_output.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/find_bar.h"

class QPlainTextEdit;
class QPushButton;
class QSlider;

namespace signalbox {

class TextLine;

/// A job's output as it grows, one page at a time, with a search of all of it.
class OutputView : public QWidget {
    Q_OBJECT

public:
    explicit OutputView(Workspace& workspace, QWidget* parent = nullptr);

    void setJob(const Job& job);
    void openSearch();
    [[nodiscard]] bool isUpToDate() const { return output_->isLoaded() || output_->problem(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void buildPager();
    void replace();
    void grow(size_t dropped, size_t first);
    void write(size_t first);
    void refreshStatus();
    void search(FindBar::Step step);
    void showMatch(qint64 offset);

    JobOutput* output_;
    FindBar* find_;
    QPlainTextEdit* text_;
    QWidget* pager_ = new QWidget;
    QPushButton* earlier_;
    QPushButton* later_;
    QPushButton* end_;
    QSlider* place_;
    TextLine* range_;
    Job job_;
    bool startsAtTop_ = false;
    bool sticksToEnd_ = true; ///< Until the user scrolls up or goes to a match.
    bool isWriting_ = false;
    qint64 match_ = -1;
    QTimer typing_;
};

} // namespace signalbox
