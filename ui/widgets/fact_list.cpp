#include "ui/widgets/fact_list.h"

#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QGridLayout>
#include <QPainter>
#include <QTextEdit>
#include <QWheelEvent>

namespace signalbox {

/// Unlike a label it breaks a long path anywhere. It is as high as its text.
class FactList::Value final : public QTextEdit {
public:
    explicit Value(const QFont& font) {
        setReadOnly(true);
        setFont(font);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::ClickFocus);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        viewport()->setAutoFillBackground(false);
        document()->setDocumentMargin(0);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) { setFixedHeight(int(std::ceil(size.height()))); });
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

FactList::FactList(QWidget* parent) : QWidget(parent), valueFont_(codeFont()), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(12, 10, 12, 10);
    grid_->setHorizontalSpacing(12);
    grid_->setVerticalSpacing(6);
    grid_->setColumnStretch(1, 1);
}

void FactList::setFacts(Facts facts) {
    std::erase_if(facts, [](const auto& fact) { return fact.second.isEmpty(); });
    facts_ = std::move(facts);
    while (rows_.size() < facts_.size()) {
        const auto [label, value] = rows_.emplace_back(plainLabel({}, TextSize::Small, true), new Value(valueFont_));
        grid_->addWidget(label, int(rows_.size()) - 1, 0, Qt::AlignTop);
        grid_->addWidget(value, int(rows_.size()) - 1, 1, Qt::AlignTop);
    }
    for (size_t i = 0; const auto& [label, value] : rows_) {
        label->setVisible(i < facts_.size());
        value->setVisible(i < facts_.size());
        if (i < facts_.size() && (label->text() != facts_[i].first || value->toPlainText() != facts_[i].second)) {
            label->setText(facts_[i].first);
            value->setAccessibleName(facts_[i].first);
            value->setPlainText(facts_[i].second);
        }
        ++i;
    }
}

void FactList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().window);
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace signalbox
