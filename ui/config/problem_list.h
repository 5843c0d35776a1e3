#pragma once

#include "core/config/problem.h"
#include "ui/widgets/section.h"

class QLabel;
class QScrollArea;

namespace signalbox {

/// Each problem with its place, which leads there, and its fix.
class ProblemList : public Section {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    void present(const Problems& problems);
    /// How much higher it would have to be to show them all.
    [[nodiscard]] int overflow() const;

signals:
    void overflowChanged();
    void chosen(size_t index);
    void fixChosen(size_t index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Row;

    QLabel* summary_;
    QScrollArea* area_;
    QVBoxLayout* column_;
    std::vector<Row*> rows_;
};

} // namespace signalbox
