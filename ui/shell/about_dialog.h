#pragma once

#include "ui/widgets/panel_dialog.h"

namespace signalbox {

/// The version, and the licences of Signalbox and of the libraries that it uses.
class AboutDialog : public PanelDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace signalbox
