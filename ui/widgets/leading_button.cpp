#include "ui/widgets/leading_button.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/page_header.h"

#include <QEvent>
#include <QPushButton>
#include <QStyle>
#include <QTimer>

#include <algorithm>

namespace signalbox {
namespace {

void quietenHeaders(const QWidget& window) {
    const bool isLed = std::ranges::any_of(window.findChildren<QPushButton*>(), [](const QPushButton* button) {
        return button->isVisible() && button->property("leading").toBool();
    });
    for (const PageHeader* header : window.findChildren<PageHeader*>()) {
        for (QPushButton* button : header->findChildren<QPushButton*>()) {
            if (button->property("primary").toBool() && button->property("quiet").toBool() != isLed) {
                button->setProperty("quiet", isLed);
                button->style()->polish(button);
                button->update();
            }
        }
    }
}

class LeadWatcher : public QObject {
public:
    explicit LeadWatcher(QWidget* button) : QObject(button), button_(button) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
            // Later, because the window may be in the middle of changing its page, or of being destroyed.
            const QWidget* window = button_->window();
            QTimer::singleShot(0, window, [window] { quietenHeaders(*window); });
        }
        return false;
    }

private:
    QWidget* button_;
};

} // namespace

QPushButton* leadingButton(const QString& text) {
    QPushButton* button = primaryButton(text);
    button->setProperty("leading", true);
    button->installEventFilter(new LeadWatcher(button));
    return button;
}

} // namespace signalbox
