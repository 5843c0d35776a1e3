#pragma once

#include "core/workspace/settings.h"
#include "ui/shell/language.h"

class QMenu;

namespace signalbox {

/// Applies the theme and the language that the settings ask for, now and whenever they change.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Settings& settings);

    /// Adds the Theme and Language submenus.
    static void addMenus(QMenu& menu, Settings& settings);

signals:
    /// Widgets keep the text that they were made with, so the window must be made anew.
    void languageChanged();

private:
    void apply();

    Settings& settings_;
    bool systemIsDark_;
    std::optional<bool> isDark_;
    std::optional<QString> languageCode_;
    Language language_;
};

} // namespace signalbox
