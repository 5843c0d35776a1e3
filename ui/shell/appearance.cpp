#include "ui/shell/appearance.h"

#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QDateTime>
#include <QFileSystemModel>
#include <QGuiApplication>
#include <QHeaderView>
#include <QStyleHints>
#include <QStyledItemDelegate>
#include <QTreeView>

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

/// Qt's file dialog writes dates in the system's locale, whatever the window's is.
class FileDate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const auto* files = qobject_cast<const QFileSystemModel*>(index.model()))
            option->text = QLocale().toString(files->lastModified(index), QLocale::ShortFormat);
    }
};

/// Gives each file dialog a FileDate, and room for it.
class FileDialogDates final : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        constexpr int kDateColumn = 3;
        // The desktop's own dialog has no widgets.
        auto* list = event->type() == QEvent::Show && watched->inherits("QFileDialog")
                         ? watched->findChild<QTreeView*>("treeView")
                         : nullptr;
        if (!list || list->itemDelegateForColumn(kDateColumn))
            return false;
        list->setItemDelegateForColumn(kDateColumn, new FileDate(list));
        const QString widest = QLocale().toString(QDateTime({2000, 12, 28}, {22, 58}), QLocale::ShortFormat);
        QHeaderView& header = *list->header();
        header.setStretchLastSection(false);
        header.setSectionResizeMode(0, QHeaderView::Stretch);
        header.resizeSection(kDateColumn, std::max(header.sectionSizeHint(kDateColumn),
                                                   list->fontMetrics().horizontalAdvance(widest) + 16));
        return false;
    }
};

} // namespace

Appearance::Appearance(Settings& settings) : settings_(settings), systemIsDark_(systemPrefersDark()) {
    QCoreApplication::instance()->installEventFilter(new FileDialogDates(this));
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
    addChoices<QString>(*menu.addMenu(tr("La&nguage")), settings, &WorkspaceState::language,
                        {{tr("Same as the system"), {}},
                         {"English", "en"},
                         {"Русский", "ru"},
                         {"日本語", "ja"},
                         {"Português", "pt"},
                         {"Nederlands", "nl"}});
}

} // namespace signalbox
