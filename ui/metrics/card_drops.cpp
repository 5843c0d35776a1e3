#include "ui/metrics/card_drops.h"

#include "ui/metrics/card.h"
#include "ui/metrics/drag_scroll.h"

#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace signalbox {
namespace {

constexpr QLatin1String kTagMimeType("application/x-signalbox-tag");

} // namespace

CardDrops::CardDrops(ChartBoard& board, Card& card) : QWidget(&card), board_(board), card_(card) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    card.setAcceptDrops(true);
    card.installEventFilter(this);
}

std::unique_ptr<QMimeData> CardDrops::mimeFor(const QString& tag) {
    auto mime = std::make_unique<QMimeData>();
    mime->setData(kTagMimeType, tag.toUtf8());
    return mime;
}

bool CardDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (const auto* press = static_cast<QMouseEvent*>(event); press->button() == Qt::LeftButton)
            pressed_ = press->position();
        break;
    case QEvent::MouseButtonRelease: pressed_.reset(); break;
    case QEvent::MouseMove:
        if (const auto* move = static_cast<QMouseEvent*>(event);
            pressed_ && card_.tag() && move->buttons() == Qt::LeftButton &&
            (move->position() - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
            startDrag();
            return true;
        }
        break;
    case QEvent::DragEnter:
    case QEvent::DragMove: return receive(*static_cast<QDropEvent*>(event));
    // Until the pointer moves, Qt still aims at a card that has scrolled away from under it.
    case QEvent::Drop: return !isHidden() && receive(*static_cast<QDropEvent*>(event));
    case QEvent::Move:
    case QEvent::DragLeave: hide(); break;
    default: break;
    }
    return false;
}

void CardDrops::startDrag() {
    pressed_.reset();
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeFor(*card_.tag()).release());
    const QPixmap picture = card_.grab();
    drag->setPixmap(picture.scaledToWidth(picture.width() / 3, Qt::SmoothTransformation));
    drag->setHotSpot({-8, -8});
    std::optional<DragScroll> scroll;
    if (auto* grid = qobject_cast<QAbstractScrollArea*>(card_.parentWidget()->parentWidget()))
        scroll.emplace(*grid);
    drag->exec(Qt::CopyAction);
}

bool CardDrops::receive(QDropEvent& event) {
    const QString tag = QString::fromUtf8(event.mimeData()->data(kTagMimeType));
    // Anything else goes on to the window, which opens folders.
    if (!event.mimeData()->hasFormat(kTagMimeType) || !card_.tag() || !board_.canOverlay(*card_.tag(), tag)) {
        event.ignore();
        return false;
    }
    setGeometry(card_.rect());
    onRight_ = event.position().x() >= rightPart().left();
    setVisible(event.type() != QEvent::Drop);
    raise();
    update();
    event.acceptProposedAction();
    if (event.type() == QEvent::Drop)
        board_.overlay(*card_.tag(), tag, onRight_);
    return true;
}

void CardDrops::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(themeFont(TextSize::Body, true));
    for (const bool right : {false, true}) {
        const QRectF part = right ? rightPart() : rect().adjusted(0, 0, 4 - rightPart().width(), 0);
        const bool aimed = right == onRight_;
        painter.setPen(QPen(aimed ? theme.accent : theme.edge, 1, aimed ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(faded(aimed ? theme.selection : theme.card, 0.88));
        painter.drawRoundedRect(part.adjusted(4.5, 4.5, -4.5, -4.5), 6, 6);
        painter.setPen(aimed ? theme.accent : theme.muted);
        painter.drawText(part.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         right ? tr("On a second axis") : tr("On the same axis"));
    }
}

} // namespace signalbox
