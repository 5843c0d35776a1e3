#include "ui/hosts/gpu_panel.h"

#include "core/base/plain_text.h"
#include "ui/hosts/host_words.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

#include <QGridLayout>
#include <QPainter>

namespace signalbox {

/// A bar that repeats the figure beside it.
class GpuPanel::Meter final : public QWidget {
public:
    Meter() { setFixedHeight(6); }

    void setPart(double part) {
        part_ = std::clamp(part, 0.0, 1.0);
        update();
    }
    [[nodiscard]] QSize sizeHint() const override { return {64, 6}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {24, 6}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().divider);
        painter.drawRoundedRect(rect(), 3, 3);
        painter.setBrush(Theme::current().accent);
        painter.drawRoundedRect(QRectF(0, 0, width() * part_, height()), 3, 3);
    }

private:
    double part_ = 0;
};

GpuPanel::GpuPanel(QWidget* parent)
    : Section(tr("GPUs"), parent), summary_(new TextLine(TextSize::Small)), availability_(new Pill) {
    heading()->addWidget(summary_, 1);
    heading()->addWidget(availability_);
}

void GpuPanel::makeRows(size_t count) {
    rows_.clear();
    delete std::exchange(table_, new QWidget);
    auto* grid = new QGridLayout(table_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    const auto addTitle = [&](const QString& text, int column, int span) {
        auto* title = new TextLine(TextSize::Small);
        title->set(text, &Theme::muted);
        grid->addWidget(title, 0, column, 1, span);
        return title;
    };
    modelTitle_ = addTitle(tr("Model"), 1, 1);
    addTitle(tr("Memory"), 3, 2);
    addTitle(tr("Utilisation"), 6, 3);
    addTitle(tr("Used by"), 9, 1);
    for (const int gap : {2, 5, 8})
        grid->setColumnMinimumWidth(gap, 8);
    grid->setColumnStretch(9, 1);
    while (rows_.size() < count) {
        const Row& row = rows_.emplace_back(
            Row{new TextLine, new TextLine, new Meter, new TextLine, new Meter, new TextLine, new TextLine});
        const std::initializer_list<std::pair<QWidget*, int>> cells{
            {row.index, 0},          {row.model, 1},       {row.memoryBar, 3}, {row.memory, 4},
            {row.utilisationBar, 6}, {row.utilisation, 7}, {row.holders, 9}};
        for (const auto& [cell, column] : cells)
            grid->addWidget(cell, int(rows_.size()), column);
        for (TextLine* figure : {row.index, row.memory, row.utilisation})
            figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        // A fallback font, as for Japanese, would make some rows taller than others.
        for (TextLine* line : {row.index, row.model, row.memory, row.utilisation, row.holders})
            line->setFixedHeight(fontMetrics().height() + 4);
        row.holders->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row.holders->setMinimumWidth(100);
    }
    body()->addWidget(table_);
    table_->setVisible(count > 0);
}

void GpuPanel::resizeEvent(QResizeEvent* /*event*/) {
    showModels();
}

void GpuPanel::showModels() {
    constexpr int kRoomForModels = 720;
    const bool shown = !allAlike_ || width() >= kRoomForModels;
    if (modelTitle_)
        modelTitle_->setVisible(shown);
    for (const Row& row : rows_)
        row.model->setVisible(shown);
}

void GpuPanel::present(const GpuReport& report) {
    const HostWords::Status status = HostWords::availability(report);
    availability_->setStatus(status.word, status.colour);
    const QString none = report.problem.isEmpty() ? tr("Neither nvidia-smi nor rocm-smi is there.") : report.problem;
    summary_->set(printable(report.gpus.empty() ? none : report.summary()), &Theme::muted);
    if (rows_.size() != report.gpus.size())
        makeRows(report.gpus.size());
    allAlike_ = report.allAlike();
    showModels();
    for (size_t i = 0; i < rows_.size(); ++i) {
        const Gpu& gpu = report.gpus[i];
        const Row& row = rows_[i];
        row.index->set(QString::number(gpu.index), &Theme::muted);
        row.model->set(printable(gpu.model));
        row.memoryBar->setPart(gpu.memoryTotal > 0 ? gpu.memoryUsed.value_or(0) / gpu.memoryTotal.value_or(1) : 0);
        row.memory->set(gpu.memoryText());
        row.utilisationBar->setPart(gpu.utilisation.value_or(0) / 100);
        row.utilisation->set(gpu.utilisationText());
        row.holders->set(printable(gpu.holders()), gpu.isFree() ? &Theme::ok : &Theme::text);
        // As wide as the figures can get, so that nothing moves when they change.
        Gpu full = gpu;
        full.memoryUsed = full.memoryTotal;
        full.utilisation = 100;
        row.memory->setFixedWidth(steadyWidth(fontMetrics(), full.memoryText()) + 4);
        row.utilisation->setFixedWidth(steadyWidth(fontMetrics(), full.utilisationText()) + 4);
    }
}

} // namespace signalbox
