#include "ui/widgets/focus_ring.h"

#include "ui/theme/theme.h"

#include <QFocusEvent>
#include <QPainter>
#include <QWidget>

namespace signalbox {
namespace {

class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget* control) : QWidget(control) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            resize(parentWidget()->size());
        } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
                setVisible(event->type() == QEvent::FocusIn &&
                           (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason));
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Theme::current().accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
};

} // namespace

void addFocusRing(QWidget& control) {
    control.installEventFilter(new FocusRing(&control));
}

} // namespace signalbox
