#include "ui/config/config_page.h"

#include "core/base/plain_text.h"
#include "ui/config/config_notice.h"
#include "ui/config/key_form.h"
#include "ui/config/launch_panel.h"
#include "ui/config/text_panel.h"
#include "ui/config/upload_preview.h"
#include "ui/config/yaml_completer.h"
#include "ui/config/yaml_editor.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/tabbed_section.h"

#include <QStackedLayout>

namespace signalbox {

ConfigPage::ConfigPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), file_(workspace.config()), menu_(new ConfigMenu(workspace, this)),
      header_(new PageHeader({})), state_(new Pill), save_(new QPushButton(tr("Save"))),
      launch_(primaryButton(tr("Launch…"))), stack_(new QStackedLayout), empty_(new EmptyState),
      text_(new TextPanel(file_, workspace.checker())),
      edits_(new FormEdits([this] { return file_.text(); },
                           [this](const QString& text, bool continues) { text_->editor().changeTo(text, continues); },
                           this)),
      side_(new TabbedSection), launchPanel_(new LaunchPanel(workspace)) {
    state_->setObjectName("configState");
    save_->setFocusPolicy(Qt::TabFocus);
    header_->add(state_);
    header_->add(save_);
    launch_->setObjectName("showLaunch");
    header_->add(launch_);
    header_->add(moreButton(menu_, tr("More actions")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ConfigNotice(file_, this));
    column->addLayout(stack_, 1);
    buildEmptyState();
    buildEditor();
    menu_->addSeparator();
    menu_->addAction(makeAction(menu_, "launchConfig", tr("&Launch…"), {}, [this] {
        launchPanel_->isVisible() ? launchPanel_->focusLaunchButton() : showLaunch();
    }));
    menu_->addSeparator();
    text_->addActionsTo(*menu_);

    connect(save_, &QPushButton::clicked, menu_->action("saveConfig"), &QAction::trigger);
    connect(launch_, &QPushButton::clicked, this, &ConfigPage::showLaunch);
    connect(side_, &TabbedSection::partChanged, this, &ConfigPage::refresh);
    connect(launchPanel_, &LaunchPanel::hostEditRequested, this, &ConfigPage::hostEditRequested);
    connect(launchPanel_, &LaunchPanel::done, this, &ConfigPage::done);
    connect(&file_, &ConfigFile::changed, this, &ConfigPage::refresh);
    connect(&file_, &ConfigFile::opened, this, [this] {
        form_->present({}); // Or it would show the last file beside one that cannot be read.
        presentForm();
    });
    connect(&file_, &ConfigFile::replacedFromDisk, this,
            [this] { emit done(tr("Reloaded from disk. Undo brings back the earlier text.")); });
    connect(&file_, &ConfigFile::saved, &workspace.checker(), &ConfigChecker::refresh);
    connect(&workspace.checker(), &ConfigChecker::checkedChanged, this, &ConfigPage::presentForm);
    connect(&workspace.checker(), &ConfigChecker::scannedChanged, this, &ConfigPage::presentProject);
    connect(&workspace.hosts(), &Hosts::profilesChanged, this, &ConfigPage::presentProject);
    connect(edits_, &FormEdits::settled, this, &ConfigPage::presentForm);
    connect(edits_, &FormEdits::refused, this,
            [this] { emit done(tr("The form cannot make this change here. Make it in the text.")); });
    presentProject();
    refresh();
}

bool ConfigPage::isUpToDate() const {
    return workspace_.checker().isSettled() && (!launchPanel_->isVisible() || workspace_.launcher().isSettled());
}

void ConfigPage::showLaunch() {
    emit menu_->wanted();
    side_->showPart(launchPanel_);
    if (launchPanel_->isVisible())
        launchPanel_->setFocus();
}

void ConfigPage::buildEmptyState() {
    for (const auto& [name, text] :
         {std::pair("newConfig", tr("New from template…")), std::pair("openConfigOnHost", tr("Open on a host…"))}) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        empty_->buttons()->addWidget(button);
        connect(button, &QPushButton::clicked, menu_->action(name), &QAction::trigger);
    }
    connect(empty_, &EmptyState::actionTriggered, menu_->action("openConfig"), &QAction::trigger);
    stack_->addWidget(empty_);
}

void ConfigPage::buildEditor() {
    std::vector<const Key*> keys;
    for (const Key& key : Key::all()) {
        if (!key.isDeprecated())
            keys.push_back(&key);
    }
    form_ = new KeyForm(keys, *edits_);
    auto* area = new QScrollArea;
    QVBoxLayout* column = cardColumn(*area);
    column->addWidget(form_);
    column->addStretch();
    auto* upload = new UploadPreview(workspace_.checker());
    side_->addTab("formTab", tr("Form"), area);
    uploadTab_ = side_->addTab("uploadTab", tr("Upload"), upload);
    side_->addTab("launchTab", tr("Launch", "the name of a tab"), launchPanel_);
    side_->setMinimumWidth(340);

    auto* halves = new QSplitter;
    halves->addWidget(text_);
    halves->addWidget(side_);
    setUpCardSplitter(*halves);
    halves->setContentsMargins(16, 12, 16, 16);
    halves->setSizes({5700, 4300});
    passFocusTo(*halves, text_);
    stack_->addWidget(halves);

    text_->editor().completer().setSuggestions([this](const Key& key) { return suggestionsFor(key); });
    connect(upload, &UploadPreview::ignoreRequested, this, [this](const QString& path) {
        edits_->change(nullptr, [&](const YamlEdits& editor, const YamlDocument& base) -> std::optional<TextEdits> {
            if (Ignores(Training::read(base).ignores).leaveOut(path))
                return std::nullopt;
            return editor.addItem({"ignores"}, Ignores::entryFor(path));
        });
    });
}

QStringList ConfigPage::suggestionsFor(const Key& key) const {
    if (const auto& scanned = workspace_.checker().scanned(); key.kind == Key::Kind::Handler && scanned)
        return scanned->project.handlers();
    if (key.kind == Key::Kind::Datasets)
        return workspace_.checker().datasetIds();
    QStringList values = key.suggestions();
    if (key.name() == u"host")
        std::ranges::transform(workspace_.hosts().profiles().all(), std::back_inserter(values), &Profile::name);
    return values;
}

void ConfigPage::refresh() {
    const bool isOpen = file_.isOpen();
    header_->setTitle(isOpen ? printable(file_.location().shortPath()) : tr("Config"));
    const bool isUnsaved = file_.isModified() || file_.notice() == ConfigFile::Notice::Deleted;
    if (file_.isBusy())
        state_->setStatus(tr("Working…"), &Theme::muted);
    else
        state_->setStatus(isUnsaved ? tr("Unsaved changes") : tr("Saved"), isUnsaved ? &Theme::warning : &Theme::ok);
    state_->setVisible(isOpen || file_.isBusy());
    save_->setVisible(isOpen);
    // The panel has the button that launches, and two of that name would leave in doubt which one does.
    launch_->setVisible(isOpen && side_->part() != launchPanel_);
    save_->setEnabled(isUnsaved);
    empty_->setContent({QStringLiteral("config"), tr("Drop a training.yaml here"),
                        tr("Signalbox checks it as you type, and keeps your comments. A Batch AI job.json works too."),
                        tr("Open…")});
    if (stack_->currentIndex() != int(isOpen)) {
        stack_->setCurrentIndex(int(isOpen));
        if (isVisible())
            stack_->currentWidget()->setFocus();
    }
    passFocusTo(*this, stack_->currentWidget());
}

void ConfigPage::presentForm() {
    // A text that cannot be read at all leaves the form as it was.
    if (const ConfigChecker& checker = workspace_.checker(); checker.isCurrent()) {
        form_->setEnabled(checker.checked()->document.root != nullptr);
        if (form_->isEnabled())
            form_->present(*checker.checked());
    }
}

void ConfigPage::presentProject() {
    form_->suggest([this](const Key& key) { return suggestionsFor(key); });
    const auto& scanned = workspace_.checker().scanned();
    const bool flagged = scanned && !scanned->upload.flags.empty();
    uploadTab_->setIcon(flagged ? themeIcon(QStringLiteral("warning"), &Theme::warning) : QIcon());
}

void ConfigPage::showEvent(QShowEvent* /*event*/) {
    menu_->setPageInView(true);
    file_.reopenLast();
    file_.watch(true);
    workspace_.checker().refresh();
}

void ConfigPage::hideEvent(QHideEvent* /*event*/) {
    menu_->setPageInView(false);
    file_.watch(false);
}

bool ConfigPage::event(QEvent* event) {
    // The user may have been editing the project in another program.
    if (event->type() == QEvent::WindowActivate && isVisible()) {
        file_.watch(true);
        workspace_.checker().refresh();
    }
    return QWidget::event(event);
}

} // namespace signalbox
