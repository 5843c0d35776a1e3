#include "ui/widgets/controls.h"

#include "ui/theme/icons.h"
#include "ui/widgets/text_line.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>
#include <QDropEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace signalbox {
namespace {

class Divider final : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), Theme::current().divider); }
};

} // namespace

QLabel* plainLabel(const QString& text, TextSize size, bool muted) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(themeFont(size, size >= TextSize::Heading));
    label->setForegroundRole(muted ? QPalette::PlaceholderText : QPalette::WindowText);
    return label;
}

QLabel* wrappedLabel(const QString& text, bool muted) {
    QLabel* label = plainLabel(text, TextSize::Body, muted);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

QLineEdit* searchField(const QString& purpose) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    QAction* clear = field->addAction(themeIcon(QStringLiteral("close")), QLineEdit::TrailingPosition);
    clear->setText(QCoreApplication::translate("Controls", "Clear the search"));
    clear->setShortcut(Qt::Key_Escape);
    clear->setShortcutContext(Qt::WidgetShortcut);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return field;
}

QToolButton* iconButton(const QString& icon, const QString& purpose) {
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon));
    button->setIconSize({16, 16});
    button->setFixedSize(26, 26);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("primary", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* linkButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("link", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QPushButton* menuButton(const QString& text, QMenu* menu) {
    auto* button = new QPushButton(text);
    setUpMenuButton(*button, menu);
    return button;
}

void setUpMenuButton(QPushButton& button, QMenu* menu) {
    button.setProperty("menu", true);
    button.setFocusPolicy(Qt::TabFocus);
    button.setMenu(menu);
    if (!menu)
        return;
    // The open menu takes the pointer, so the button never hears it leave and would keep its outline.
    QObject::connect(menu, &QMenu::aboutToHide, &button, [&button] {
        button.setAttribute(Qt::WA_UnderMouse, button.rect().contains(button.mapFromGlobal(QCursor::pos())));
    });
    auto* opening = new QShortcut(&button);
    opening->setKeys({Qt::Key_Down, Qt::ALT | Qt::Key_Down});
    opening->setContext(Qt::WidgetShortcut);
    QObject::connect(opening, &QShortcut::activated, &button, &QPushButton::showMenu);
}

QToolButton* moreButton(QMenu* menu, const QString& purpose) {
    QToolButton* button = iconButton(QStringLiteral("more"), purpose);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, menu,
                     [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QPushButton* actionButton(QAction* action) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        // The menu keeps the mnemonic, which Japanese writes in brackets.
        static const QRegularExpression mnemonic(QStringLiteral(R"(\(&.\)|&)"));
        button->setText(action->text().remove(mnemonic));
        if (button->parentWidget() || !action->isEnabled())
            button->setVisible(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

QVBoxLayout* scrolledColumn(QScrollArea& area) {
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setWidgetResizable(true);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 12, 16, 16);
    column->setSpacing(12);
    area.setWidget(content);
    return column;
}

QVBoxLayout* cardColumn(QScrollArea& area) {
    QVBoxLayout* column = scrolledColumn(area);
    column->setContentsMargins(15, 12, 15, 12);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.viewport()->setAutoFillBackground(false);
    area.widget()->setAutoFillBackground(false);
    return column;
}

QVBoxLayout* labelled(const QString& label, QWidget* control) {
    control->setAccessibleName(label);
    auto* caption = new TextLine(TextSize::Small);
    caption->set(label, &Theme::muted);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(caption);
    column->addWidget(control);
    return column;
}

void setUpCardSplitter(QSplitter& splitter) {
    splitter.setProperty("cards", true);
    splitter.setChildrenCollapsible(false);
    splitter.setHandleWidth(12);
}

namespace {

/// A list that opened by itself while the user typed must not cost the click that closes it.
class ClickThrough final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* list = static_cast<QWidget*>(watched);
        const auto* press = event->type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(event) : nullptr;
        if (!press || press->button() != Qt::LeftButton || list->rect().contains(press->position().toPoint()) ||
            !list->focusProxy())
            return false;
        const QWidget* window = list->focusProxy()->window();
        QWidget* target = window->childAt(window->mapFromGlobal(press->globalPosition().toPoint()));
        if (!target || list->focusProxy()->isAncestorOf(target))
            return false;
        list->hide();
        const QPointF place = target->mapFromGlobal(press->globalPosition());
        if (target->isEnabled() && (target->focusPolicy() & Qt::ClickFocus) != 0)
            target->setFocus(Qt::MouseFocusReason);
        for (const auto& [type, held] :
             {std::pair(QEvent::MouseButtonPress, Qt::LeftButton), {QEvent::MouseButtonRelease, Qt::NoButton}})
            QCoreApplication::postEvent(target, new QMouseEvent(type, place, press->globalPosition(), Qt::LeftButton,
                                                                held, press->modifiers()));
        return true;
    }
};

} // namespace

void setUpCompleter(QCompleter& completer) {
    QAbstractItemView* list = completer.popup();
    list->setProperty("suggestions", true);
    list->installEventFilter(new ClickThrough(list));
    list->setItemDelegate(new QStyledItemDelegate(list)); // The completer's own ignores the style sheet.
    list->style()->unpolish(list);
    list->style()->polish(list);
    completer.setCaseSensitivity(Qt::CaseInsensitive);
    completer.setMaxVisibleItems(10);
}

QWidget* divider(Qt::Orientation orientation) {
    auto* line = new Divider;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

void acceptWithoutMoving(QDropEvent& event) {
    event.setDropAction(event.possibleActions().testFlag(Qt::CopyAction) ? Qt::CopyAction : Qt::LinkAction);
    event.setAccepted(event.dropAction() != Qt::MoveAction);
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QAction* makeAction(QObject* parent, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& triggered) {
    auto* action = new QAction(text, parent);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, parent, triggered);
    return action;
}

} // namespace signalbox
