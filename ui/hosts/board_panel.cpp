#include "ui/hosts/board_panel.h"

#include "core/base/plain_text.h"
#include "core/boards/tunnel.h"
#include "core/workspace/workspace.h"
#include "ui/hosts/board_details.h"
#include "ui/hosts/board_form.h"
#include "ui/hosts/host_words.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/status_cards.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QShortcut>

namespace signalbox {

BoardPanel::BoardPanel(Workspace& workspace, std::function<QString()> usualHost, QWidget* parent)
    : QWidget(parent), workspace_(workspace), hosts_(workspace.hosts()), boards_(workspace.boards()),
      usualHost_(std::move(usualHost)), list_(new StatusCards), menu_(new QMenu(tr("Tensor&Board"), this)),
      more_(new QMenu(this)), problems_(new Banner), empty_(new EmptyState) {
    buildMenu();
    list_->setObjectName("boardList");
    list_->setAccessibleName(tr("TensorBoard instances"));
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({open_, copy_, stop_, restart_, edit_, remove_});
    details_ = new BoardDetails({open_, stop_, edit_, restart_}, copy_, more_);
    empty_->setContent({QStringLiteral("metrics"), tr("No TensorBoard instances"),
                        tr("Start a real TensorBoard on a host, for profiles, graphs and images, or for colleagues "
                           "who use a browser. Those of connected hosts are listed here."),
                        tr("New instance…")});
    stack_->addWidget(empty_);
    stack_->addWidget(details_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(problems_);
    column->addLayout(stack_, 1);
    problems_->hide();

    connect(empty_, &EmptyState::actionTriggered, this, &BoardPanel::create);
    connect(problems_, &Banner::dismissed, problems_, &QWidget::hide);
    connect(list_, &StatusCards::chosenChanged, this, &BoardPanel::presentChosen);
    connect(list_, &QListWidget::itemDoubleClicked, open_, &QAction::trigger);
    auto* enter = new QShortcut(QKeySequence(Qt::Key_Return), list_);
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, open_, &QAction::trigger);
    connect(stack_, &QStackedLayout::currentChanged, this, &BoardPanel::emptinessChanged);
    connect(&boards_, &Boards::changed, this, &BoardPanel::refresh);
    refresh();
}

void BoardPanel::buildMenu() {
    const auto forChosen = [this](const char* name, const QString& text, std::function<void(const Board&)> act) {
        return makeAction(this, name, text, {}, [this, act = std::move(act)] {
            if (const Board* board = boards_.find(list_->chosen()))
                act(Board(*board)); // The list may change meanwhile.
        });
    };
    open_ = forChosen("openBoard", tr("&Open"), [this](const Board& board) { openInBrowser(board); });
    copy_ = forChosen("copyBoardUrl", tr("&Copy URL"), [this](const Board& board) {
        boards_.open(board, [boards = &boards_](const Tunnel& tunnel) {
            QGuiApplication::clipboard()->setText(tunnel.url());
            emit boards->done(tr("Copied the URL. It works on this computer while Signalbox runs."));
        });
    });
    stop_ = forChosen("stopBoard", tr("&Stop"), [this](const Board& board) { boards_.stop(board); });
    restart_ = forChosen("restartBoard", tr("&Restart"), [this](const Board& board) { boards_.restart(board); });
    edit_ = forChosen("editBoard", tr("&Edit and start…"),
                      [this](const Board& board) { edit(board.host, board.spec, true); });
    remove_ = forChosen("removeBoard", tr("Re&move…"), [this](const Board& board) { confirmRemoval(board); });
    menu_->addAction(makeAction(this, "showBoards", tr("Show &instances"), {}, [this] { emit wanted(); }));
    menu_->addAction(makeAction(this, "newBoard", tr("&New instance…"), {}, [this] { create(); }));
    menu_->addSeparator();
    menu_->addActions({open_, copy_, stop_, restart_, edit_, remove_});
    more_->addAction(remove_);
}

bool BoardPanel::isEmpty() const {
    return stack_->currentWidget() == empty_;
}

void BoardPanel::showEvent(QShowEvent* /*event*/) {
    boards_.watch(true);
    refresh();
}

void BoardPanel::hideEvent(QHideEvent* /*event*/) {
    boards_.watch(false);
    presentChosen();
}

void BoardPanel::refresh() {
    std::vector<StatusCards::Card> cards;
    for (const Board& board : boards_.all()) {
        const QString host = HostWords::title(hosts_.profile(board.host));
        cards.push_back({board.key(), printable(board.title()),
                         host + " · " + (board.spec.shared ? tr("Shared") : tr("Individual")), board.stateWord(),
                         BoardDetails::toneOf(board)});
    }
    list_->setCards(cards);
    if (list_->chosen().isEmpty() && !cards.empty())
        list_->choose(cards.front().id);
    QStringList problems;
    for (const Error& error : boards_.problems())
        problems.append(printable(error.message()));
    if (std::exchange(shownProblems_, problems) != problems)
        problems_->setMessages(problems, &Theme::warning);
    presentChosen();
}

void BoardPanel::presentChosen() {
    const bool isShown = isVisible() && !form_;
    boards_.setShown(isShown ? list_->chosen() : QString());
    const Board* board = boards_.find(list_->chosen());
    const bool isFree = board && isShown && !boards_.isBusy(board->key());
    const bool isOwn = isFree && board->isOwn;
    const bool isKnown = isOwn && board->state != Board::State::Unknown;
    for (QAction* action : {open_, copy_})
        action->setEnabled(isFree && board->state == Board::State::Connected);
    stop_->setEnabled(isOwn && !board->hasEnded() && !board->run.isEmpty());
    restart_->setEnabled(isKnown && board->state != Board::State::Starting);
    edit_->setEnabled(isKnown && board->hasEnded());
    remove_->setEnabled(isOwn);
    if (board)
        details_->present(*board, HostWords::title(hosts_.profile(board->host)), boards_.url(board->key()),
                          boards_.isBusy(board->key()));
    stack_->setCurrentWidget(form_ ? form_ : board ? static_cast<QWidget*>(details_) : empty_);
}

void BoardPanel::create() {
    QStringList taken;
    std::ranges::transform(boards_.all(), std::back_inserter(taken), &Board::title);
    BoardSpec spec;
    spec.name = BoardSpec::unusedName(taken);
    const QString host = usualHost_();
    edit(hosts_.status(host).link.isUp() ? host : kLocalId, spec, false);
}

void BoardPanel::edit(const QString& host, const BoardSpec& spec, bool replaces) {
    emit wanted();
    closeForm();
    form_ = new BoardForm(workspace_, host, spec, replaces);
    stack_->addWidget(form_);
    connect(form_, &BoardForm::cancelled, this, &BoardPanel::closeForm);
    connect(form_, &BoardForm::started, this, [this](const QString& key) {
        list_->choose(key);
        closeForm();
    });
    presentChosen();
    form_->setFocus();
}

void BoardPanel::closeForm() {
    if (!form_)
        return;
    std::exchange(form_, nullptr)->deleteLater();
    presentChosen();
    if (!isEmpty())
        list_->setFocus();
}

void BoardPanel::openInBrowser(const Board& board) {
    boards_.open(board, [boards = &boards_, name = board.title()](const Tunnel& tunnel) {
        if (!QDesktopServices::openUrl(QUrl(tunnel.ticket())))
            emit boards->failed(
                {Error::Kind::Unsupported, name, tr("No browser could be started. Copy the URL into one.")});
    });
}

void BoardPanel::confirmRemoval(const Board& board) {
    const QString question = board.hasEnded() ? tr("Remove %1 with its settings? The logs stay.")
                                              : tr("Stop %1 and remove it with its settings? The logs stay.");
    Confirmation{tr("Remove instance"), question.arg(printable(board.title())), tr("Remove")}.ask(
        this, [this, board] { boards_.remove(board); });
}

} // namespace signalbox
