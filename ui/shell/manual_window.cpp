#include "ui/shell/manual_window.h"

#include "ui/shell/manual_page.h"
#include "ui/widgets/controls.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>

namespace signalbox {

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), pages_(new QListWidget), page_(new ManualPage), find_(new FindBar),
      back_(makeAction(this, "manualBack", tr("Back"), QKeySequence::Back, [this] { travel(behind_, ahead_); })),
      forward_(makeAction(this, "manualForward", tr("Forward"), QKeySequence::Forward,
                          [this] { travel(ahead_, behind_); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    page_->setAccessibleName(windowTitle());
    QAction* find = makeAction(this, "findInManual", tr("Find on this page"), QKeySequence::Find,
                               [this] { find_->open(page_->textCursor().selectedText()); });
    auto* tools = new QHBoxLayout;
    tools->setSpacing(4);
    for (const auto& [action, icon] :
         {std::pair(back_, "chevron-left"), {forward_, "chevron-right"}, {find, "search"}}) {
        QToolButton* button = iconButton(icon, action->text());
        action->setIcon(button->icon());
        button->setDefaultAction(action);
        addAction(action);
        tools->addWidget(button);
    }
    tools->insertStretch(2);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(8, 8, 8, 8);
    side->setSpacing(8);
    side->addLayout(tools);
    side->addWidget(pages_);
    auto* column = new QVBoxLayout;
    column->addWidget(find_);
    column->addWidget(page_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(side);
    row->addWidget(divider(Qt::Vertical));
    row->addLayout(column, 1);
    resize(parent->size().boundedTo({1040, 760}) - QSize(40, 40));

    listPages();
    connect(pages_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { visit(item->data(Qt::UserRole).toString()); });
    connect(page_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(find_, &FindBar::wanted, this, &ManualWindow::findText);
    connect(find_, &FindBar::closed, page_, qOverload<>(&QWidget::setFocus));
    page_->load(ManualPage::guide());
    page_->setFocus();
    refresh();
}

void ManualWindow::listPages() {
    pages_->setObjectName("manualPages");
    pages_->setAccessibleName(tr("Contents"));
    pages_->setFixedWidth(220);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pages_->setWordWrap(true);
    const auto add = [this](const QString& title, const QString& page) {
        auto* item = new QListWidgetItem(title, pages_);
        item->setData(Qt::UserRole, page);
        return item;
    };
    add(tr("Guide"), ManualPage::guide());
    QListWidgetItem* heading = add(tr("Reference, in English"), {});
    heading->setFlags({});
    heading->setFont(themeFont(TextSize::Small, true));
    std::map<QString, QString> sorted;
    for (const QString& page : ManualPage::references())
        sorted.emplace(ManualPage::titleOf(page).toLower(), page);
    for (const auto& [order, page] : sorted)
        add(ManualPage::titleOf(page), page);
}

void ManualWindow::follow(const QUrl& link) {
    if (link.scheme() == u"https")
        QDesktopServices::openUrl(link);
    else if (link.isRelative())
        visit(page_->targetOf(link), link.fragment(QUrl::FullyDecoded));
}

void ManualWindow::visit(const QString& page, const QString& anchor) {
    if (!ManualPage::exists(page))
        return;
    behind_.push_back({page_->page(), page_->verticalScrollBar()->value()});
    ahead_.clear();
    page_->load(page);
    page_->showHeading(anchor);
    refresh();
}

void ManualWindow::travel(std::vector<Place>& from, std::vector<Place>& to) {
    to.push_back({page_->page(), page_->verticalScrollBar()->value()});
    page_->load(from.back().page);
    page_->verticalScrollBar()->setValue(from.back().scrolled);
    from.pop_back();
    refresh();
}

void ManualWindow::findText(FindBar::Step step) {
    const QTextDocument::FindFlags flags(step == FindBar::Step::Previous ? QTextDocument::FindBackward : 0);
    QTextCursor from = page_->textCursor();
    if (step == FindBar::Step::Here)
        from.setPosition(from.selectionStart());
    QTextCursor found = page_->document()->find(find_->text(), from, flags);
    if (found.isNull())
        found = page_->document()->find(find_->text(), flags ? page_->document()->characterCount() - 1 : 0, flags);
    page_->setTextCursor(found.isNull() ? from : found);
    find_->setFound(!found.isNull());
}

void ManualWindow::refresh() {
    back_->setEnabled(!behind_.empty());
    forward_->setEnabled(!ahead_.empty());
    const QSignalBlocker quiet(pages_);
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole) == page_->page())
            pages_->setCurrentRow(row);
    }
}

} // namespace signalbox
