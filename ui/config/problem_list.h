#pragma once

#include "core/config/problem.h"
#include "ui/widgets/section.h"

class QLabel;

namespace signalbox {

/// Each problem with its place, which leads there, and its fix.
class ProblemList : public Section {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    void present(const Problems& problems);

signals:
    void chosen(size_t index);
    void fixChosen(size_t index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Row;

    QLabel* summary_;
    QVBoxLayout* column_;
    std::vector<Row*> rows_;
};

} // namespace signalbox
