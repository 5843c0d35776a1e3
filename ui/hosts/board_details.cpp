#include "ui/hosts/board_details.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text_line.h"

#include <QDateTime>
#include <QPlainTextEdit>

namespace signalbox {
namespace {

QString timeText(double seconds) {
    return seconds > 0 ? QLocale().toString(QDateTime::fromSecsSinceEpoch(qint64(seconds)), QLocale::ShortFormat)
                       : QString();
}

QString printableLines(QStringList lines) {
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n');
}

} // namespace

BoardDetails::BoardDetails(const QList<QAction*>& buttons, QAction* copy, QMenu* more, QWidget* parent)
    : QScrollArea(parent), column_(scrolledColumn(*this)), name_(new TextLine(TextSize::Display)), state_(new Pill),
      place_(new TextLine), explanation_(wrappedLabel({})), url_(new QLineEdit), facts_(new FactList),
      outputCard_(new Section(tr("TensorBoard’s output"))), output_(new QPlainTextEdit) {
    state_->setObjectName("boardState");
    explanation_->setObjectName("boardExplanation");
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(name_, 1);
    for (QAction* action : buttons) {
        QPushButton* button = actionButton(action);
        button->setProperty("primary", action == buttons.front());
        top->addWidget(button);
    }
    more_ = moreButton(more, tr("More for this instance"));
    top->addWidget(more_);
    auto* second = new QHBoxLayout;
    second->setSpacing(8);
    second->addWidget(state_);
    second->addWidget(place_, 1);

    facts_->useTextFont();
    url_->setObjectName("boardUrl");
    url_->setAccessibleName(tr("URL"));
    url_->setPlaceholderText(tr("Opening it makes a tunnel, with a URL on this computer."));
    url_->setReadOnly(true);
    auto* link = new QHBoxLayout(link_);
    link->setContentsMargins({});
    link->setSpacing(8);
    link->addWidget(url_, 1);
    link->addWidget(actionButton(copy));

    output_->setObjectName("boardOutput");
    output_->setAccessibleName(outputCard_->accessibleName());
    output_->setReadOnly(true);
    output_->setFont(codeFont());
    output_->setFrameShape(QFrame::NoFrame);
    output_->setMinimumHeight(160);
    output_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    outputCard_->body()->addWidget(output_, 1);
    auto* settings = new Section(tr("Settings"));
    settings->body()->addWidget(facts_);
    settings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    column_->addLayout(top);
    column_->addLayout(second);
    for (QWidget* part : std::initializer_list<QWidget*>{explanation_, link_})
        column_->addWidget(part);
    cards_->addWidget(settings);
    cards_->addWidget(outputCard_, 1);
    column_->addLayout(cards_);
    column_->addStretch();
}

QColor Theme::*BoardDetails::toneOf(const Board& board) {
    return std::array{&Theme::accent, &Theme::ok, &Theme::muted, &Theme::error, &Theme::warning}.at(
        size_t(board.state));
}

void BoardDetails::present(const Board& board, const QString& host, const QString& url, bool isBusy) {
    const BoardSpec& spec = board.spec;
    more_->setVisible(board.isOwn);
    name_->set(printable(board.title()));
    state_->setStatus(isBusy ? tr("Working…") : board.stateWord(), isBusy ? &Theme::accent : toneOf(board));
    place_->set(spec.description.isEmpty() ? host : host + " · " + printable(spec.description), &Theme::muted);
    const bool isComingUp = board.state == Board::State::Starting && board.reason.isEmpty();
    explanation_->setText(isComingUp ? tr("TensorBoard is coming up. It can be opened as soon as it answers.")
                                     : printableLines(board.explanation().split(u'\n')));
    explanation_->setVisible(!explanation_->text().isEmpty());
    link_->setVisible(board.state == Board::State::Connected);
    if (url_->text() != url) {
        url_->setText(url);
        url_->setCursorPosition(0);
    }

    QStringList parameters;
    for (const auto& [name, value] : spec.parameters)
        parameters.append("--" + name + u'=' + value);
    QStringList buckets;
    for (const BoardSpec::Bucket& bucket : spec.buckets)
        buckets.append(bucket.readOnly ? tr("%1 (read-only)").arg(bucket.url) : bucket.url);
    if (board.isCopied)
        buckets.append(tr("Buckets cannot be mounted there, so their logs are copied every 30 seconds."));
    const auto joined = [](QStringList parts) {
        parts.removeAll(QString());
        return printable(parts.join(u" · "));
    };
    const QString cpus = spec.cpus.isEmpty() ? QString() : tr("%Ln CPU(s)", nullptr, spec.cpus.toInt());
    const QString job = board.slurmId.isEmpty() ? QString() : tr("Job %1").arg(board.slurmId);
    const QString access = !board.isOwn  ? tr("Shared by %1").arg(printable(board.owner))
                           : spec.shared ? tr("Shared")
                                         : tr("Individual");
    const bool isRead = !board.run.isEmpty();
    facts_->parentWidget()->setVisible(isRead);
    facts_->setFacts({{tr("Log dir"), printable(spec.logdir)},
                      {tr("Access"), access},
                      {tr("Shutdown"), spec.shutdownText()},
                      {QStringLiteral("TensorBoard"), joined({board.version, board.source})},
                      {QStringLiteral("Slurm"), joined({job, spec.partition, board.node, cpus, spec.memory})},
                      {tr("Parameters"), printableLines(parameters)},
                      {tr("Buckets"), printableLines(buckets)},
                      {tr("Started"), timeText(board.started)},
                      {tr("Last used"), timeText(board.lastUsed)},
                      {tr("Ended"), timeText(board.ended)}});

    const QString output = printableLines(board.output.split(u'\n'));
    // After a failure the output is what matters.
    cards_->setDirection(board.state == Board::State::Failed ? QBoxLayout::BottomToTop : QBoxLayout::TopToBottom);
    column_->setStretchFactor(cards_, output.isEmpty() ? 0 : 1);
    outputCard_->setVisible(!output.isEmpty());
    if (output_->toPlainText() != output) {
        output_->setPlainText(output);
        output_->moveCursor(QTextCursor::End);
    }
}

} // namespace signalbox
