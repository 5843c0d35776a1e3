#include "ui/hosts/cache_menu.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"

namespace signalbox {

CacheMenu::CacheMenu(Hosts& hosts, QWidget* parent) : QMenu(tr("Cac&he"), parent) {
    addAction(makeAction(this, "clearCache", tr("&Clear the cache"), {}, [&hosts] { hosts.clearCache(); }));
    addSeparator();
    for (const int64_t gibibytes : {0, 1, 4, 16, 64}) {
        const int64_t limit = gibibytes << 30;
        QAction* action = addAction(limit == 0 ? tr("Keep nothing") : tr("Keep up to %1").arg(sizeText(limit)), this,
                                    [&hosts, limit] { hosts.setCacheLimit(limit); });
        action->setCheckable(true);
        connect(this, &QMenu::aboutToShow, action,
                [&hosts, action, limit] { action->setChecked(hosts.cacheLimit() == limit); });
    }
}

} // namespace signalbox
