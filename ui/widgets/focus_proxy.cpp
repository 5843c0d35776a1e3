#include "ui/widgets/focus_proxy.h"

#include <QWidget>

namespace signalbox {

void passFocusTo(QWidget& part, QWidget* proxy) {
    for (QWidget* next = part.nextInFocusChain(); next != &part; next = next->nextInFocusChain()) {
        if (next->parentWidget() == &part && !next->isWindow()) {
            next->lower(); // Which makes it the first child.
            break;
        }
    }
    part.setFocusProxy(proxy);
}

} // namespace signalbox
