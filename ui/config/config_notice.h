#pragma once

#include "core/workspace/config_file.h"
#include "ui/widgets/banner.h"

namespace signalbox {

/// Says how the text stands to the file when that needs a decision, and offers the choices.
class ConfigNotice : public Banner {
    Q_OBJECT

public:
    explicit ConfigNotice(ConfigFile& file, QWidget* parent = nullptr);

private:
    void refresh();

    ConfigFile& file_;
    QPushButton* overwrite_;
};

} // namespace signalbox
