#pragma once

#include "ui/widgets/banner.h"

namespace signalbox {

class AlertLog;

/// Sums up, above every page, what happened while Signalbox was closed. Its action is to show the list.
class NewsBanner : public Banner {
    Q_OBJECT

public:
    explicit NewsBanner(AlertLog& log);

private:
    void refresh();

    AlertLog& log_;
};

} // namespace signalbox
