#include "ui/shell/help_menu.h"

#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace signalbox {
namespace {

void showPanel(QWidget* window, const QString& title, const std::function<void(QFormLayout&)>& fill) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(24, 20, 24, 16);
    form->setHorizontalSpacing(24);
    form->setVerticalSpacing(8);
    form->setSizeConstraint(QLayout::SetFixedSize);
    fill(*form);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog->show();
}

} // namespace

HelpMenu::HelpMenu(QWidget* window) : QMenu(tr("&Help"), window) {
    addAction(makeAction(this, "gestures", tr("&Mouse and keyboard"), Qt::Key_F1, [this] { showGestures(); }));
    addAction(makeAction(this, "about", tr("&About Signalbox"), {}, [this] { showAbout(); }));
}

void HelpMenu::showGestures() {
    showPanel(parentWidget(), tr("Mouse and keyboard"), [](QFormLayout& form) {
        const auto add = [&](const QString& what, const QString& how) {
            form.addRow(plainLabel(what, TextSize::Body, true), plainLabel(how));
        };
        form.addRow(plainLabel(tr("Charts"), TextSize::Heading));
        add(tr("Zoom"), tr("Drag, Ctrl+wheel, or + and −"));
        add(tr("Pan"), tr("Shift+drag, or Shift+← and Shift+→"));
        add(tr("Reset zoom"), tr("Double click, or 0"));
        add(tr("Move the crosshair"), tr("Ctrl+← and Ctrl+→"));
        add(tr("Go to another chart"), tr("Arrow keys"));
        add(tr("Full size and back"), tr("Enter, or a double click on the title"));
        form.addRow(plainLabel(tr("Runs"), TextSize::Heading));
        add(tr("Show or hide"), tr("Click its colour, or Space"));
        add(tr("Show only this"), tr("Ctrl+click its colour"));
        add(tr("Rename"), tr("Double click, or F2"));
    });
}

void HelpMenu::showAbout() {
    showPanel(parentWidget(), tr("About Signalbox"), [](QFormLayout& form) {
        form.addRow(plainLabel("Signalbox " + QCoreApplication::applicationVersion(), TextSize::Display));
        form.addRow(plainLabel(tr("Every point of every training curve, live.")));
        form.addRow(plainLabel(tr("Free software under the GNU General Public License, version 3 or later."),
                               TextSize::Body, true));
        form.addRow(
            plainLabel(tr("Built with Qt %1. The translations are machine-written.").arg(QLatin1String(qVersion())),
                       TextSize::Body, true));
    });
}

} // namespace signalbox
