#pragma once

#include "core/base/latest_job.h"
#include "ui/charts/figure.h"
#include "ui/metrics/small_dialog.h"

namespace signalbox {

/// Asks for a figure's format, size and titles, and shows what it will look like.
class FigureDialog : public SmallDialog {
    Q_OBJECT

public:
    /// What is kept from one figure to the next.
    struct Choices {
        Figure::Format format = Figure::Format::Pdf;
        FigureSize size{{160, 100}, FigureSize::Unit::Millimetres};
    };

    FigureDialog(Figure figure, const Choices& choices, WorkerPool& pool, QWidget* page);

    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] const Choices& choices() const { return choices_; }

private:
    void addChoice(QBoxLayout& to, const char* name, const QString& label, const QStringList& texts, int current,
                   const std::function<void(int)>& chosen);
    /// A field for one of the figure's own texts.
    void addText(QBoxLayout& to, const char* name, const QString& label, QString& text);
    void convertTo(FigureSize::Unit unit);
    void showSize();
    void refresh();

    WorkerPool& pool_;
    Figure figure_;
    Choices choices_;
    QLineEdit* width_ = nullptr;
    QLineEdit* height_ = nullptr;
    QLabel* preview_ = new QLabel;
    LatestJob<QImage> previewing_;
};

} // namespace signalbox
