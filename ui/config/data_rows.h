#pragma once

#include "core/workspace/launcher.h"

#include <QWidget>

class QVBoxLayout;

namespace signalbox {

/// The launch panel's row for each dataset: its size and place, how it reaches the job, and what that takes.
class DataRows : public QWidget {
    Q_OBJECT

public:
    explicit DataRows(Launcher& launcher, QWidget* parent = nullptr);

private:
    class Row;

    void refresh();

    Launcher& launcher_;
    QVBoxLayout* column_;
    std::vector<Row*> rows_;
};

} // namespace signalbox
