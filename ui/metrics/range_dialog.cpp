#include "ui/metrics/range_dialog.h"

#include "core/base/plain_text.h"

#include <QDateTime>

namespace signalbox {
namespace {

constexpr QStringView kTypedClock = u"yyyy-MM-dd HH:mm:ss";

std::optional<double> typedClock(const QString& text) {
    const QDateTime moment = QDateTime::fromString(text.simplified().replace(u' ', u'T'), Qt::ISODate);
    return moment.isValid() ? std::optional(double(moment.toSecsSinceEpoch())) : std::nullopt;
}

} // namespace

RangeDialog::RangeDialog(ChartBoard& board, const QString& tag, QWidget* page)
    : SmallDialog(tr("Axis ranges of %1").arg(printable(tag)), tr("Apply"), page) {
    const ChartSettings& charts = board.settings();
    card_ = charts.cards.value(tag);
    if (card_.xFor != charts.xName())
        card_.x = {};
    card_.xFor = charts.xName();
    addAxis(&CardLayout::y, "y", tr("Y from"), tr("Y to"), charts.logY);
    if (!card_.onRight.isEmpty())
        addAxis(&CardLayout::right, "right", tr("Second axis from"), tr("Second axis to"), charts.logY);
    const QString unit = charts.xAxis == XAxis::Relative ? tr("%1 (seconds)")
                         : charts.xAxis == XAxis::Energy ? tr("%1 (Wh)")
                                                         : QStringLiteral("%1");
    const bool isClock = charts.xAxis == XAxis::WallTime;
    addAxis(&CardLayout::x, "x", unit.arg(tr("X from")), unit.arg(tr("X to")), charts.logX && !isClock, isClock);
    check();
    connect(this, &QDialog::accepted, &board, [this, &board, tag] {
        board.setZoom(tag, {});
        board.editCard(tag, [this](CardLayout& card) {
            card = {card.overlaid, card.onRight, card_.x, card_.xFor, card_.y, card_.right};
        });
    });
}

void RangeDialog::addAxis(AxisRange CardLayout::*range, const char* name, const QString& from, const QString& to,
                          bool log, bool isClock) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    form().addLayout(row);
    const auto field = [&](const char* end, const QString& label, const std::optional<double>& value) {
        QLocale plain;
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        QString text = value ? plain.toString(*value, 'g', 15) : QString();
        if (value && isClock && std::abs(*value) < 1e11)
            text = QDateTime::fromSecsSinceEpoch(qint64(*value)).toString(kTypedClock);
        QLineEdit* made = addField(*row, (QByteArray(name) + end).constData(), label, text);
        made->setPlaceholderText(tr("Automatic"));
        connect(made, &QLineEdit::textChanged, this, &RangeDialog::check);
        return made;
    };
    axes_.push_back(
        {range, field("Low", from, (card_.*range).low), field("High", to, (card_.*range).high), log, isClock});
}

QString RangeDialog::read(const Axis& axis) {
    AxisRange& range = card_.*axis.range;
    for (const auto& [field, end] : {std::pair(axis.low, &range.low), std::pair(axis.high, &range.high)}) {
        const QString text = field->text().trimmed();
        *end = axis.isClock ? typedClock(text) : typedAmount(text, axis.range == &CardLayout::x);
        if (!*end && !text.isEmpty())
            return axis.isClock ? tr("Write a time like 2026-03-31 14:30.")
                                : tr("“%1” is not a number.").arg(text.left(20));
        if (*end && axis.log && **end <= 0)
            return tr("A log axis has no place for 0 or less.");
    }
    return range.low && range.high && *range.low >= *range.high ? tr("An axis must end above its start.") : QString();
}

void RangeDialog::check() {
    for (const Axis& axis : axes_) {
        if (const QString problem = read(axis); !problem.isEmpty()) {
            setStatus(problem, true);
            return;
        }
    }
    setStatus(tr("An empty field follows the data."), false);
}

} // namespace signalbox
