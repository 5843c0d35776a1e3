#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

class QCompleter;
class QDropEvent;

// The ordinary controls, set up the way the style sheet expects.
namespace signalbox {

/// A label that never takes its text for rich text.
[[nodiscard]] QLabel* plainLabel(const QString& text, TextSize size = TextSize::Body, bool muted = false);
/// The same for sentences: it wraps, takes what width there is, and can be selected.
[[nodiscard]] QLabel* wrappedLabel(const QString& text, bool muted = false);
[[nodiscard]] QLineEdit* searchField(const QString& purpose);
[[nodiscard]] QToolButton* iconButton(const QString& icon, const QString& purpose);
[[nodiscard]] QPushButton* primaryButton(const QString& text);
[[nodiscard]] QPushButton* linkButton(const QString& text);
[[nodiscard]] QPushButton* menuButton(const QString& text, QMenu* menu);
/// Makes `button` look and act like that.
void setUpMenuButton(QPushButton& button, QMenu* menu);
/// Three dots that open `menu`.
[[nodiscard]] QToolButton* moreButton(QMenu* menu, const QString& purpose);
/// It has the action's text, and shows only while that is enabled.
[[nodiscard]] QPushButton* actionButton(QAction* action);
/// Sets `area` up to scroll up and down, and returns the layout for its content.
[[nodiscard]] QVBoxLayout* scrolledColumn(QScrollArea& area);
/// The same for an area inside a card.
[[nodiscard]] QVBoxLayout* cardColumn(QScrollArea& area);
/// A control below its label, which also becomes its accessible name.
[[nodiscard]] QVBoxLayout* labelled(const QString& label, QWidget* control);
/// Leaves a gap between the cards of a splitter, in place of a line.
void setUpCardSplitter(QSplitter& splitter);
/// Gives its list the look of a menu.
void setUpCompleter(QCompleter& completer);
/// A line of one pixel that runs in the given direction.
[[nodiscard]] QWidget* divider(Qt::Orientation orientation);

/// If a drop ended as a move, the file manager would delete what was dropped.
void acceptWithoutMoving(QDropEvent& event);
/// Text from logs or paths for a menu or a button, where & would otherwise mark a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

/// An action whose object name is `name`, so that it can be found whatever the language.
[[nodiscard]] QAction* makeAction(QObject* parent, const char* name, const QString& text, const QKeySequence& shortcut,
                                  const std::function<void()>& triggered);

} // namespace signalbox
