#include "ui/shell/appearance.h"

#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QStyleHints>

namespace signalbox {
namespace {

/// A submenu in which one of `choices` is ticked, for one member of the state.
template <typename T>
void addChoices(QMenu& menu, Settings& settings, T WorkspaceState::*member,
                std::initializer_list<std::pair<QString, T>> choices) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [text, value] : choices) {
        QAction* action =
            menu.addAction(text, &menu, [&settings, member, chosen = value] { settings.set(member, chosen); });
        action->setCheckable(true);
        action->setChecked(settings.state().*member == value);
        group->addAction(action);
    }
}

} // namespace

Appearance::Appearance(Settings& settings) : settings_(settings), systemIsDark_(systemPrefersDark()) {
    connect(&settings, &Settings::changed, this, &Appearance::apply);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this](Qt::ColorScheme scheme) {
        systemIsDark_ = scheme == Qt::ColorScheme::Dark;
        apply();
    });
#endif
    apply();
}

void Appearance::apply() {
    const WorkspaceState& state = settings_.state();
    const bool dark = state.theme == ThemeChoice::System ? systemIsDark_ : state.theme == ThemeChoice::Dark;
    if (std::exchange(isDark_, dark) != dark)
        (dark ? Theme::dark() : Theme::light()).apply();
    if (std::exchange(languageCode_, state.language) != state.language) {
        language_.use(state.language);
        emit languageChanged();
    }
}

void Appearance::addMenus(QMenu& menu, Settings& settings) {
    addChoices<ThemeChoice>(*menu.addMenu(tr("&Theme")), settings, &WorkspaceState::theme,
                            {{tr("Same as the system"), ThemeChoice::System},
                             {tr("Light"), ThemeChoice::Light},
                             {tr("Dark"), ThemeChoice::Dark}});
    // Each language is named in itself, so that it can be found from any other.
    addChoices<QString>(*menu.addMenu(tr("Lan&guage")), settings, &WorkspaceState::language,
                        {{tr("Same as the system"), {}},
                         {"English", "en"},
                         {"Русский", "ru"},
                         {"日本語", "ja"},
                         {"Português", "pt"},
                         {"Nederlands", "nl"}});
}

} // namespace signalbox
