#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/pill.h"

#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace signalbox {

/// The bar above the charts: how fresh the data is or how far loading has come, and the primary action.
class Header : public PageHeader {
    Q_OBJECT

public:
    /// `action`, if any, goes beside the primary one.
    Header(Workspace& workspace, const QString& title, QWidget* action = nullptr);

signals:
    void openRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showAge();

    Workspace& workspace_;
    Pill* status_ = new Pill;
    QPushButton* stopOrResume_;
    QPushButton* open_;
    QProgressBar* progress_;
    QTimer ageing_;
};

} // namespace signalbox
