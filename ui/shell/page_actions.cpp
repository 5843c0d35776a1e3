#include "ui/shell/page_actions.h"

#include <QActionGroup>
#include <QMenu>

namespace signalbox {

void setPageInView(const QList<QAction*>& actions, bool inView) {
    for (QAction* action : actions) {
        if (const QMenu* menu = QMenu::menuInAction(action))
            setPageInView(menu->actions(), inView);
        // A group overrules its actions without changing what they were set to.
        if (!action->actionGroup()) {
            auto* group = new QActionGroup(action);
            group->setExclusive(false);
            group->addAction(action);
        }
        action->actionGroup()->setEnabled(inView);
    }
}

} // namespace signalbox
