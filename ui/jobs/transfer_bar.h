#pragma once

#include "core/workspace/transfers.h"

#include <QWidget>

namespace signalbox {

/// The transfer that is under way, or why it has stopped. It hides when there is none.
class TransferBar : public QWidget {
    Q_OBJECT

public:
    TransferBar(Transfers& transfers, QWidget* parent);
};

} // namespace signalbox
