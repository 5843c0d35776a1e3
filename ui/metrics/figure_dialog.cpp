#include "ui/metrics/figure_dialog.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace signalbox {

FigureDialog::FigureDialog(Figure figure, const Choices& choices, WorkerPool& pool, QWidget* page)
    : SmallDialog(tr("Save a figure"), tr("Save…"), page), pool_(pool), figure_(std::move(figure)), choices_(choices),
      previewing_(pool, [this](QImage image) {
          image.setDevicePixelRatio(devicePixelRatioF());
          preview_->setPixmap(QPixmap::fromImage(image));
      }) {
    auto* sides = new QHBoxLayout;
    auto* fields = new QVBoxLayout;
    auto* kind = new QHBoxLayout;
    auto* size = new QHBoxLayout;
    form().addLayout(sides);
    sides->setSpacing(20);
    sides->addLayout(fields);
    sides->addWidget(preview_);
    fields->setSpacing(10);
    for (QHBoxLayout* row : {kind, size}) {
        row->setSpacing(8);
        fields->addLayout(row);
    }
    addChoice(*kind, "figureFormat", tr("Format"), {"PDF", "SVG", "PNG"}, int(choices_.format),
              [this](int index) { choices_.format = Figure::Format(index); });
    addChoice(*kind, "figureUnit", tr("Unit"), {tr("Pixels"), tr("Millimetres"), tr("Inches")}, int(choices_.size.unit),
              [this](int index) { convertTo(FigureSize::Unit(index)); });
    width_ = addField(*size, "figureWidth", tr("Width"));
    height_ = addField(*size, "figureHeight", tr("Height"));
    Figure::Panel& panel = figure_.panels.front();
    auto* yTitles = new QHBoxLayout;
    yTitles->setSpacing(8);
    addText(*fields, "figureTitle", tr("Title"), figure_.title);
    addText(*fields, "figureXTitle", tr("X axis title"), figure_.xTitle);
    fields->addLayout(yTitles);
    addText(*yTitles, "figureYTitle", tr("Y axis title"), panel.yTitle);
    if (panel.content.hasRightAxis())
        addText(*yTitles, "figureRightTitle", tr("Second axis"), panel.rightTitle);
    addText(*fields, "figureCaption", tr("Caption"), figure_.caption);
    fields->addStretch();
    preview_->setObjectName("figurePreview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFixedSize(520, 340);
    preview_->setAlignment(Qt::AlignCenter);
    setMinimumSize(0, 0); // Leaves the minimum to the layout, or a small screen would cut the preview off.
    showSize();
    for (const QLineEdit* field : {width_, height_})
        connect(field, &QLineEdit::textChanged, this, &FigureDialog::refresh);
    refresh();
}

void FigureDialog::addChoice(QBoxLayout& to, const char* name, const QString& label, const QStringList& texts,
                             int current, const std::function<void(int)>& chosen) {
    auto* menu = new QMenu(this);
    QPushButton* button = menuButton(texts[current], menu);
    button->setObjectName(QLatin1String(name));
    button->setAutoDefault(false);
    for (int i = 0; i < texts.size(); ++i) {
        menu->addAction(texts[i], this, [this, button, chosen, i, text = texts[i]] {
            button->setText(text);
            chosen(i);
            refresh();
        });
    }
    to.addLayout(labelled(label, button), 1);
}

void FigureDialog::addText(QBoxLayout& to, const char* name, const QString& label, QString& text) {
    QLineEdit* field = addField(to, name, label, text);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
        text = printable(typed);
        refresh();
    });
}

void FigureDialog::convertTo(FigureSize::Unit unit) {
    const std::array perInch{choices_.format == Figure::Format::Png ? 300 : 96.0, 25.4, 1.0};
    choices_.size.size *= perInch[size_t(unit)] / perInch[size_t(std::exchange(choices_.size.unit, unit))];
    showSize();
}

void FigureDialog::showSize() {
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const double steps = std::array{1, 10, 100}[size_t(choices_.size.unit)];
    const QSizeF size = choices_.size.size;
    width_->setText(plain.toString(std::round(size.width() * steps) / steps));
    height_->setText(plain.toString(std::round(size.height() * steps) / steps));
}

void FigureDialog::refresh() {
    const bool counts = choices_.size.unit == FigureSize::Unit::Pixels;
    const QSizeF size(typedAmount(width_->text(), counts).value_or(0),
                      typedAmount(height_->text(), counts).value_or(0));
    if (size.isEmpty()) {
        setStatus(tr("Give the width and height as numbers."), true);
        return;
    }
    choices_.size.size = size;
    if (const Result<void> sized = choices_.size.applyTo(figure_, choices_.format); !sized) {
        setStatus(sized.error().message(), true);
        return;
    }
    setStatus(choices_.format == Figure::Format::Png
                  ? tr("%L1 × %L2 pixels").arg(figure_.pixels().width()).arg(figure_.pixels().height())
                  : tr("Lines and text stay sharp at any size."),
              false);
    Figure small = figure_;
    small.scale = devicePixelRatioF() *
                  std::min(preview_->width() / small.size.width(), preview_->height() / small.size.height());
    previewing_.request([small, &pool = pool_](const CancelToken&) { return figureImage(small, pool); });
}

} // namespace signalbox
