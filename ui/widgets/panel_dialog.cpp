#include "ui/widgets/panel_dialog.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace signalbox {

PanelDialog::PanelDialog(const QString& title, QWidget* parent)
    : QDialog(parent), body_(new QVBoxLayout), buttons_(new QHBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addWidget(plainLabel(title, TextSize::Heading));
    column->addLayout(body_, 1);
    column->addSpacing(4);
    column->addLayout(buttons_);
    buttons_->setSpacing(8);
    buttons_->addStretch();
}

QPushButton* PanelDialog::addButton(const QString& text, const char* name, const std::function<void()>& pressed,
                                    Role role) {
    QPushButton* button = role == Role::Primary ? primaryButton(text) : new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    buttons_->addWidget(button);
    button->setDefault(role != Role::Plain);
    if (role == Role::Default)
        button->setFocus();
    connect(button, &QPushButton::clicked, this, [this, pressed] {
        pressed();
        close();
    });
    return button;
}

void PanelDialog::present(int width) {
    ensurePolished();
    width = std::max(width, layout()->totalMinimumSize().width());
    resize(width, std::max(layout()->totalHeightForWidth(width), layout()->totalMinimumSize().height()));
    show();
}

} // namespace signalbox
