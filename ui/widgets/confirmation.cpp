#include "ui/widgets/confirmation.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/panel_dialog.h"

#include <QCoreApplication>

namespace signalbox {

void Confirmation::ask(QWidget* asker, const std::function<void()>& then) const {
    auto* dialog = new PanelDialog(title, asker);
    dialog->body()->addWidget(wrappedLabel(consequence));
    dialog->addButton(
        QCoreApplication::translate("Confirmation", "Cancel"), "cancel", [] {}, PanelDialog::Role::Default);
    dialog->addButton(verb, "confirm", then);
    dialog->setWindowModality(Qt::WindowModal);
    dialog->present();
}

} // namespace signalbox
