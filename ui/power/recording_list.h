#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

namespace signalbox {

/// A line for each recording that is under way, with a button to stop it. It hides while there is none.
class RecordingList : public QWidget {
    Q_OBJECT

public:
    explicit RecordingList(Workspace& workspace, QWidget* parent = nullptr);

private:
    void refresh();

    Workspace& workspace_;
    QWidget* rows_ = nullptr;
};

} // namespace signalbox
