#include "ui/shell/help_menu.h"

#include "core/workspace/workspace.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/diagnostics.h"
#include "ui/shell/manual_window.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>

namespace signalbox {

HelpMenu::HelpMenu(Workspace& workspace, QWidget* window) : QMenu(tr("&Help"), window) {
    addAction(makeAction(this, "manual", tr("Ma&nual"), Qt::Key_F1, [this] { showManual(); }));
    addAction(
        makeAction(this, "gestures", tr("&Mouse and keyboard"), Qt::SHIFT | Qt::Key_F1, [this] { showGestures(); }));
    addSeparator();
    addAction(makeAction(this, "copyDiagnostics", tr("Copy &diagnostics"), {}, [&workspace] {
        QApplication::clipboard()->setText(diagnosticsOf(workspace));
        emit workspace.done(tr("The report is on the clipboard. It has no names, paths or secrets."));
    }));
    addAction(
        makeAction(this, "about", tr("&About Signalbox"), {}, [window] { (new AboutDialog(window))->present(680); }));
}

void HelpMenu::showManual() {
    auto* manual = parentWidget()->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(parentWidget());
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void HelpMenu::showGestures() {
    auto* dialog = new PanelDialog(tr("Mouse and keyboard"), parentWidget());
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(24);
    form->setVerticalSpacing(8);
    dialog->body()->addLayout(form);
    const auto addHeading = [&](const QString& text) {
        QLabel* heading = plainLabel(text);
        heading->setFont(themeFont(TextSize::Body, true));
        form->addRow(heading);
    };
    const auto add = [&](const QString& what, const QString& how) {
        form->addRow(plainLabel(what, TextSize::Body, true), plainLabel(how));
    };
    addHeading(tr("Pages"));
    add(tr("Go to a page"), QStringLiteral("Alt+1 … Alt+8"));
    add(tr("Leave the text of a training.yaml"), tr("Ctrl+Tab, since Tab indents"));
    addHeading(tr("Charts"));
    add(tr("Zoom"), tr("Drag, Ctrl+wheel, or + and −"));
    add(tr("Pan"), tr("Shift+drag, or Shift+← and Shift+→"));
    add(tr("Reset zoom"), tr("Double click, or 0"));
    add(tr("Move the crosshair"), tr("Ctrl+← and Ctrl+→"));
    add(tr("Find the highest or lowest point"), tr("Ctrl+↑ and Ctrl+↓"));
    add(tr("Go to another chart"), tr("Arrow keys"));
    add(tr("Full size and back"), tr("Enter, or a double click on the title"));
    addHeading(tr("Runs"));
    add(tr("Show or hide"), tr("Click its colour, or Space"));
    add(tr("Show only this"), tr("Ctrl+click its colour"));
    add(tr("Rename"), tr("Double click, or F2"));
    dialog->addButton(
        tr("Close"), "close", [] {}, PanelDialog::Role::Default);
    dialog->present();
}

} // namespace signalbox
