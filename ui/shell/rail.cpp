#include "ui/shell/rail.h"

#include "ui/theme/icons.h"

#include <QButtonGroup>
#include <QPainter>

namespace signalbox {
namespace {

class RailButton final : public QToolButton {
public:
    int count = 0;

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        if (count == 0)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(themeFont(TextSize::Small, true));
        const QString text = count > 99 ? QStringLiteral("99+") : QLocale().toString(count);
        const int high = painter.fontMetrics().height() + 1;
        QRect badge(width() / 2 + 3, 2, std::max(high, painter.fontMetrics().horizontalAdvance(text) + 8), high);
        badge.moveRight(std::min(badge.right(), width() - 1));
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().error);
        painter.drawRoundedRect(badge, high / 2.0, high / 2.0);
        painter.setPen(Theme::current().card);
        painter.drawText(badge, Qt::AlignCenter, text);
    }
};

} // namespace

Rail::Rail(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Pages"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumHeight(400); // Its buttons give way before the window does.
    column_->setContentsMargins(6, 8, 6, 8);
    column_->setSpacing(4);
    column_->addStretch();
    new QButtonGroup(this);
}

QToolButton* Rail::addPage(const QString& icon, const QString& title, bool standsApart) {
    auto* button = new RailButton;
    button->setProperty("rail", true);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIcon(themeIcon(icon));
    button->setIconSize({24, 24});
    button->setText(title);
    button->setFont(themeFont(TextSize::Small));
    button->setMinimumWidth(60);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setCheckable(true);
    // Tab stops at the current page, and arrows lead to the others.
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::toggled, button,
            [button](bool isCurrent) { button->setFocusPolicy(isCurrent ? Qt::TabFocus : Qt::NoFocus); });
    button->setChecked(column_->count() == 1);
    findChild<QButtonGroup*>()->addButton(button);
    column_->insertWidget(column_->count() - (standsApart ? 0 : 1), button);
    return button;
}

void Rail::setCount(QToolButton* button, int count) {
    static_cast<RailButton*>(button)->count = count;
    button->setAccessibleDescription(count > 0 ? tr("%Ln new", nullptr, count) : QString());
    button->update();
}

} // namespace signalbox
