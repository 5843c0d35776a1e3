#include "ui/shell/desktop.h"

#include "ui/shell/carry_over.h"

#include <QPointer>

namespace signalbox {

Desktop::Desktop(Settings& settings, Hosts::Setup hosts, SourceLookup sources)
    : appearance_(settings), workspace_(settings, std::move(hosts), std::move(sources)),
      window_(std::make_unique<MainWindow>(workspace_)) {
    if (workspace_.config().isOpen())
        window_->showPage(Page::Config); // With the text that a crash left unsaved.
    connect(&notifier_, &Notifier::clicked, this, [this](const Alerts& alerts) { window_->showAlerts(alerts); });
    // Queued, because the request comes from one of the old window's menus.
    connect(&appearance_, &Appearance::languageChanged, this, &Desktop::replaceWindow, Qt::QueuedConnection);
}

void Desktop::replaceWindow() {
    window_->rememberGeometry();
    auto next = std::make_unique<MainWindow>(workspace_);
    next->showPage(window_->page());
    next->setVisible(window_->isVisible());
    carryOver(*window_, *next);
    window_ = std::move(next);
    // On hiding, the old pages have ended the watching that the new ones had just begun.
    const QPointer<QWidget> focused = window_->focusWidget();
    window_->centralWidget()->hide();
    window_->centralWidget()->show();
    if (focused)
        focused->setFocus();
}

} // namespace signalbox
