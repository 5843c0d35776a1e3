#include "ui/shell/views_menu.h"

#include "core/base/plain_text.h"
#include "core/workspace/views.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel_dialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace signalbox {

ViewsMenu::ViewsMenu(Workspace& workspace, QWidget* window)
    : QMenu(tr("Named &views"), window), views_(workspace.views()), rename_(new QMenu(tr("Re&name"), this)),
      remove_(new QMenu(tr("Re&move"), this)),
      back_(makeAction(this, "previousView", tr("&Back to what was open before"), {}, [this] { views_.goBack(); })),
      afterList_(addSeparator()) {
    setObjectName("views");
    rename_->setObjectName("renameView");
    remove_->setObjectName("removeView");
    QAction* save = makeAction(this, "saveView", tr("&Save this view…"), Qt::CTRL | Qt::ALT | Qt::Key_V, [this] {
        askForName(tr("Save this view"), {}, [this](const QString& name) { views_.save(name); });
    });
    QAction* share = makeAction(this, "saveViewFile", tr("Save as a &file…"), {}, [this] { askForFile(true); });
    addActions({save, back_, rename_->menuAction(), remove_->menuAction()});
    addSeparator();
    addActions({share, makeAction(this, "openViewFile", tr("&Open a view file…"), {}, [this] { askForFile(false); })});

    const auto followLocations = [save, share, &locations = workspace.locations()] {
        save->setEnabled(locations.size() > 0);
        share->setEnabled(locations.size() > 0);
    };
    connect(&workspace.locations(), &OpenLocations::changed, this, followLocations);
    // Queued, because the request may come from one of the entries that are made anew.
    connect(&views_, &Views::changed, this, &ViewsMenu::refresh, Qt::QueuedConnection);
    followLocations();
    QMetaObject::invokeMethod(this, &ViewsMenu::refresh, Qt::QueuedConnection);
}

void ViewsMenu::refresh() {
    qDeleteAll(std::exchange(list_, {}));
    rename_->clear();
    remove_->clear();
    for (const View& view : views_.all()) {
        const QString name = view.name;
        const QString text = withoutMnemonic(name);
        QAction* entry =
            list_.emplace_back(makeAction(this, "view", text, {}, [this, name] { views_.switchTo(name); }));
        entry->setCheckable(true);
        entry->setChecked(name == views_.current());
        rename_->addAction(text, this, [this, name] {
            askForName(tr("Rename the view"), name, [this, name](const QString& next) { views_.rename(name, next); });
        });
        remove_->addAction(text, this, [this, name] { askToRemove(name); });
    }
    insertActions(afterList_, list_);
    rename_->menuAction()->setEnabled(!list_.isEmpty());
    remove_->menuAction()->setEnabled(!list_.isEmpty());
    back_->setEnabled(views_.canGoBack());
    askForConsent();
}

void ViewsMenu::askForName(const QString& title, const QString& except,
                           const std::function<void(const QString&)>& take) {
    auto* dialog = new PanelDialog(title, parentWidget());
    auto* field = new QLineEdit;
    field->setObjectName("viewName");
    field->setMaxLength(View::kMaxName);
    QLabel* note = wrappedLabel({}, true);
    dialog->body()->addLayout(labelled(tr("Name"), field));
    dialog->body()->addWidget(note);
    dialog->addButton(tr("Cancel"), "cancel", [] {});
    const auto name = [field] { return printable(field->text().simplified()); };
    QPushButton* confirm = dialog->addButton(
        {}, "confirm", [=] { take(name()); }, PanelDialog::Role::Primary);
    const auto follow = [=, this] {
        const bool replaces = name() != except && views_.named(name());
        note->setText(replaces ? tr("A view has this name already, and will be replaced.")
                               : tr("A view keeps the open locations, the filter and the layout of the charts."));
        confirm->setText(replaces ? tr("Replace") : except.isEmpty() ? tr("Save") : tr("Rename"));
        confirm->setEnabled(!name().isEmpty());
    };
    connect(field, &QLineEdit::textChanged, dialog, follow);
    follow();
    dialog->present();
    field->setText(except.isEmpty() ? views_.current() : except);
    field->selectAll();
    field->setFocus();
}

void ViewsMenu::askToRemove(const QString& name) {
    auto* dialog = new PanelDialog(tr("Remove the view"), parentWidget());
    dialog->body()->addWidget(wrappedLabel(tr("“%1” will be removed. Its logs stay as they are.").arg(name)));
    dialog->addButton(
        tr("Cancel"), "cancel", [] {}, PanelDialog::Role::Default);
    dialog->addButton(tr("Remove"), "confirm", [this, name] { views_.remove(name); });
    dialog->setModal(true);
    dialog->present();
}

void ViewsMenu::askForFile(bool saving) {
    const QString suffix(View::kSuffix);
    auto* dialog = new QFileDialog(parentWidget(), saving ? tr("Save the view as a file") : tr("Open a view file"),
                                   QDir::homePath(), tr("Views (%1)").arg("*." + suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (saving) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(suffix);
        const QString name = views_.current().isEmpty() ? "view" : QString(views_.current()).replace(u'/', u'_');
        dialog->selectFile(name + u'.' + suffix);
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, saving](const QString& path) {
        saving ? views_.saveFile(path) : views_.openFile(Location::local(path));
    });
    dialog->open();
}

void ViewsMenu::askForConsent() {
    // A question that is open was about another file, and its answer must not count for this one.
    delete consent_;
    QStringList places;
    for (const Location& location : views_.awaitingConsent())
        places.append(printable(location.fullPath()));
    if (places.isEmpty())
        return;
    auto* dialog = new PanelDialog(tr("Connect to open this view?"), parentWidget());
    consent_ = dialog;
    auto* list = new QPlainTextEdit(places.join(u'\n'));
    list->setObjectName("viewPlaces");
    list->setAccessibleName(tr("Locations"));
    list->setProperty("field", true);
    list->setReadOnly(true);
    list->setFont(codeFont());
    list->setFixedHeight(int(std::clamp<qsizetype>(places.size() + 1, 3, 8)) * list->fontMetrics().lineSpacing());
    dialog->body()->addWidget(
        wrappedLabel(tr("It has locations on other computers. Signalbox would log in there with your keys.")));
    dialog->body()->addWidget(list);
    using enum Views::Consent;
    dialog->addButton(
        tr("Cancel"), "cancel", [] {}, PanelDialog::Role::Default);
    dialog->addButton(tr("Leave them out"), "leaveOut", [this] { views_.answer(LeaveThemOut); });
    dialog->addButton(tr("Connect"), "confirm", [this] { views_.answer(Connect); });
    connect(dialog, &QDialog::finished, this, [this] { views_.answer(Cancel); });
    dialog->setModal(true);
    dialog->present();
}

} // namespace signalbox
