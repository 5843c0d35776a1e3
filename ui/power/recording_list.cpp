#include "ui/power/recording_list.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

#include <QDateTime>

namespace signalbox {

RecordingList::RecordingList(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setDirection(QBoxLayout::BottomToTop);
    column->addWidget(divider(Qt::Horizontal));
    connect(&workspace.recordings(), &Recordings::changed, this, &RecordingList::refresh);
    refresh();
}

void RecordingList::refresh() {
    if (rows_) { // One of its buttons may be the cause.
        rows_->hide();
        rows_->deleteLater();
    }
    rows_ = new QWidget;
    auto* grid = new QGridLayout(rows_);
    grid->setContentsMargins(16, 8, 16, 8);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    for (const auto& [host, info, own] : workspace_.recordings().running()) {
        const Location location = Location::on(workspace_.hosts().profile(host), info.folder);
        const QString end = QLocale().toString(QDateTime::fromSecsSinceEpoch(qint64(info.started + info.seconds)),
                                               QLocale::ShortFormat);
        QStringList parts{printable(location.shortPath()),
                          info.seconds > 0 ? tr("until %1").arg(end) : tr("until stopped")};
        if (info.withBmc)
            parts.append(own ? tr("the BMC is read only while Signalbox is open")
                             : tr("this window is not reading its BMC"));
        auto* pill = new Pill;
        pill->setStatus(tr("Recording"), &Theme::error);
        auto* text = new TextLine;
        text->set(parts.join(" · "));
        QPushButton* open = linkButton(tr("Open"));
        QPushButton* stop = linkButton(tr("Stop"));
        stop->setObjectName("stopRecording");
        connect(open, &QPushButton::clicked, this, [this, location] { workspace_.showRecording(location); });
        connect(stop, &QPushButton::clicked, this, [this, id = info.id] { workspace_.recordings().stop(id); });
        const int row = grid->rowCount();
        int column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{pill, text, open, stop})
            grid->addWidget(cell, row, column++);
    }
    layout()->addWidget(rows_);
    setHidden(workspace_.recordings().running().empty());
}

} // namespace signalbox
