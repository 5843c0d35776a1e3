#include "ui/metrics/chart_actions.h"

#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"
#include "ui/metrics/layout_actions.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QPointer>
#include <QRegularExpression>
#include <QSet>

namespace signalbox {
namespace {

QString fileNameFor(QString tag) {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N}_=-]+)"));
    return tag.replace(unsafe, QStringLiteral("_")).left(60);
}

} // namespace

ChartActions::ChartActions(ChartBoard& board, QWidget* page, std::function<QStringList()> listedTags)
    : QObject(page), board_(board), page_(page), chartMenu_(new QMenu(tr("&Chart"), page)),
      exportMenu_(new QMenu(page)), chartName_(new QAction(this)),
      copying_(board.workspace().pool(),
               [this](const QImage& image) {
                   QApplication::clipboard()->setImage(image);
                   emit done(tr("The image is on the clipboard."));
               }),
      folder_(QDir::homePath()) {
    const auto tag = [this] { return *board_.current(); };
    fullSize_ = makeAction(this, "fullSize", tr("&Full size"), Qt::CTRL | Qt::Key_Return,
                           [this, tag] { board_.toggleFullSize(tag()); });
    pin_ = makeAction(this, "pinChart", tr("&Pin to the top"), Qt::CTRL | Qt::Key_P,
                      [this, tag] { board_.togglePin(tag()); });
    fullSize_->setCheckable(true);
    pin_->setCheckable(true);
    resetZoom_ = makeAction(this, "resetZoom", tr("Reset &zoom of all charts"), Qt::CTRL | Qt::Key_0,
                            [this] { board_.resetZooms(); });
    const QList<QAction*> exports{
        makeAction(this, "copyImage", tr("&Copy image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyImage(); }),
        makeAction(this, "saveFigure", tr("&Save figure…"), QKeySequence::Save, [this] { saveFigure(); }),
        makeAction(this, "copyData", tr("Copy &data as CSV"), {}, [this] { copyData(); }),
        makeAction(this, "saveData", tr("Save data &as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                   [this, tag] { saveData(fileNameFor(tag()), currentTags()); })};
    exportAll_ =
        makeAction(this, "exportAll", tr("&Export all charts as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                   [this, listedTags = std::move(listedTags)] { saveData(QStringLiteral("points"), listedTags()); });
    needChart_ = exports + QList<QAction*>{fullSize_, pin_};

    chartName_->setEnabled(false);
    chartMenu_->addActions({chartName_, fullSize_, pin_});
    chartMenu_->addSeparator();
    (new LayoutActions(board, page))->addTo(*chartMenu_);
    chartMenu_->addSeparator();
    chartMenu_->addActions(exports);
    chartMenu_->addSeparator();
    chartMenu_->addAction(resetZoom_);
    exportMenu_->addAction(exportAll_);
    exportMenu_->addSeparator();
    exportMenu_->addAction(chartName_);
    exportMenu_->addActions(exports);

    connect(&board, &ChartBoard::stateChanged, this, &ChartActions::refresh);
    connect(&board, &ChartBoard::menuRequested, this, [this](QPoint place) { chartMenu_->popup(place); });
    refresh();
}

void ChartActions::refresh() {
    const std::optional<QString>& tag = board_.current();
    for (QAction* action : std::as_const(needChart_))
        action->setEnabled(tag.has_value());
    exportAll_->setEnabled(tag.has_value());
    chartName_->setVisible(tag.has_value());
    chartName_->setText(
        withoutMnemonic(page_->fontMetrics().elidedText(printable(tag.value_or(QString())), Qt::ElideMiddle, 280)));
    fullSize_->setChecked(board_.fullSize().has_value());
    pin_->setChecked(tag && board_.isPinned(*tag));
    resetZoom_->setEnabled(board_.anyZoom());
}

QStringList ChartActions::currentTags() const {
    return QStringList{*board_.current()} + board_.settings().cards.value(*board_.current()).overlaid;
}

Figure ChartActions::currentFigure(const Theme& theme) const {
    Figure figure = board_.source().figureOf({*board_.current()}, theme);
    figure.panels.front().zoom = board_.zoomOf(*board_.current());
    return figure;
}

void ChartActions::askPath(const QString& name, const QString& filter, const QString& suffix,
                           std::function<void(const QString&)> save) {
    auto* dialog = new QFileDialog(page_, {}, folder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, save = std::move(save)](const QString& path) {
        folder_ = path.section(u'/', 0, -2);
        save(path);
    });
    dialog->open();
}

void ChartActions::copyImage() {
    Figure figure = currentFigure(Theme::current());
    figure.scale = 2.5;
    copying_.request(
        [figure, &pool = board_.workspace().pool()](const CancelToken&) { return figureImage(figure, pool); });
}

void ChartActions::saveFigure() {
    auto* dialog = new FigureDialog(currentFigure(Theme::light()), choices_, board_.workspace().pool(), page_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, name = fileNameFor(*board_.current())] {
        choices_ = dialog->choices();
        const std::array filters{tr("PDF documents (*.pdf)"), tr("SVG drawings (*.svg)"), tr("PNG images (*.png)")};
        const auto save = [this, figure = dialog->figure(), choices = choices_](const QString& path) {
            // A suffix that was typed wins over the format that was chosen.
            const Figure::Format format = Figure::formatOf(path).value_or(choices.format);
            board_.workspace().saveFile(
                path, [figure, format, size = choices.size, &pool = board_.workspace().pool()](QIODevice& file) {
                    Figure sized = figure;
                    return size.applyTo(sized, format).and_then([&] { return writeFigure(sized, format, file, pool); });
                });
        };
        askPath(name, filters[size_t(choices_.format)],
                QLatin1String(std::array{"pdf", "svg", "png"}[size_t(choices_.format)]), save);
    });
    dialog->show();
}

void ChartActions::copyData() {
    const auto receive = [self = QPointer(this)](const std::optional<QByteArray>& csv) {
        if (csv)
            QApplication::clipboard()->setText(QString::fromUtf8(*csv));
        if (self)
            emit self->done(csv ? tr("The data is on the clipboard.")
                                : tr("The clipboard takes up to %L1 points. Save the data as a file instead.")
                                      .arg(Workspace::kMaxCopiedPoints));
    };
    board_.workspace().makeCsv(currentTags(), board_.source().placeColumn(), receive);
}

void ChartActions::saveData(const QString& name, const QStringList& tags) {
    askPath(name, tr("CSV files (*.csv)"), QStringLiteral("csv"), [this, tags](const QString& path) {
        const auto wanted = [set = QSet<QString>(tags.begin(), tags.end())](const QString& tag) {
            return set.contains(tag);
        };
        board_.workspace().saveCsv(path, wanted, board_.source().placeColumn());
        emit done(tr("Saving %1…").arg(printable(path)));
    });
}

} // namespace signalbox
