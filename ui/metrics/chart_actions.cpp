#include "ui/metrics/chart_actions.h"

#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"
#include "ui/charts/chart_image.h"
#include "ui/metrics/axis_actions.h"
#include "ui/theme/numbers.h"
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
      exportMenu_(new QMenu(page)), chartName_(new QAction(this)), folder_(QDir::homePath()) {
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
        makeAction(this, "saveImage", tr("&Save image…"), QKeySequence::Save, [this] { saveImage(); }),
        makeAction(this, "copyData", tr("Copy &data as CSV"), {}, [this] { copyData(); }),
        makeAction(this, "saveData", tr("Save data &as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                   [this, tag] { saveData(fileNameFor(tag()), {tag()}); })};
    exportAll_ =
        makeAction(this, "exportAll", tr("&Export all charts as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                   [this, listedTags = std::move(listedTags)] { saveData(QStringLiteral("points"), listedTags()); });
    needChart_ = exports + QList<QAction*>{fullSize_, pin_};

    chartName_->setEnabled(false);
    chartMenu_->addActions({chartName_, fullSize_, pin_});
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

void ChartActions::withImage(const QString& tag, std::function<void(const QImage&)> receive) {
    const ChartSettings& charts = board_.workspace().settings().state().charts;
    const QString caption = AxisActions::describeX(charts, board_.workspace().energy().scope()) + " · " +
                            tr("Smoothing: %1").arg(Numbers::exact(charts.smoothing));
    renderChartImage(board_.workspace().pool(), printable(tag), caption, board_.contentFor(tag), board_.zoomOf(tag),
                     page_, std::move(receive));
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
    withImage(*board_.current(), [this](const QImage& image) {
        QApplication::clipboard()->setImage(image);
        emit done(tr("The image is on the clipboard."));
    });
}

void ChartActions::saveImage() {
    const QString tag = *board_.current();
    askPath(fileNameFor(tag), tr("PNG images (*.png)"), QStringLiteral("png"), [this, tag](const QString& path) {
        withImage(tag, [this, path](const QImage& image) {
            board_.workspace().saveFile(path, [image](QIODevice& file) {
                return image.save(&file, "PNG") ? Result<void>() : failure(cannotWrite({}, file));
            });
        });
    });
}

void ChartActions::copyData() {
    board_.workspace().makeCsv(*board_.current(), [self = QPointer(this)](const std::optional<QByteArray>& csv) {
        if (csv)
            QApplication::clipboard()->setText(QString::fromUtf8(*csv));
        if (self)
            emit self->done(csv ? tr("The data is on the clipboard.")
                                : tr("The clipboard takes up to %L1 points. Save the data as a file instead.")
                                      .arg(Workspace::kMaxCopiedPoints));
    });
}

void ChartActions::saveData(const QString& name, const QStringList& tags) {
    askPath(name, tr("CSV files (*.csv)"), QStringLiteral("csv"), [this, tags](const QString& path) {
        board_.workspace().saveCsv(path, [wanted = QSet<QString>(tags.begin(), tags.end())](const QString& tag) {
            return wanted.contains(tag);
        });
        emit done(tr("Saving %1…").arg(printable(path)));
    });
}

} // namespace signalbox
