#include "ui/metrics/small_dialog.h"

#include "core/base/typed_numbers.h"
#include "core/series/point.h"
#include "ui/widgets/controls.h"

#include <QStyle>

namespace signalbox {

SmallDialog::SmallDialog(const QString& title, const QString& confirm, QWidget* page)
    : PanelDialog(page->fontMetrics().elidedText(title, Qt::ElideMiddle, 380), page), status_(wrappedLabel({}, true)) {
    status_->setObjectName("dialogStatus");
    form_->setSpacing(12);
    body()->addLayout(form_, 1);
    body()->addWidget(status_);
    addButton(tr("Cancel"), "cancel", [] {});
    confirm_ = addButton(
        confirm, "confirm", [this] { accept(); }, Role::Primary);
    setMinimumWidth(480);
}

QLineEdit* SmallDialog::addField(QBoxLayout& to, const char* name, const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(QLatin1String(name));
    to.addLayout(labelled(label, field));
    if (!focusWidget())
        field->setFocus();
    return field;
}

void SmallDialog::setStatus(const QString& text, bool isProblem) {
    status_->setText(text);
    status_->setProperty("error", isProblem);
    status_->style()->polish(status_);
    confirm_->setEnabled(!isProblem);
}

std::optional<double> typedAmount(QString text, bool counts) {
    text = text.trimmed();
    const qsizetype thousands = text.isEmpty() ? 0 : QStringView(u"kmbt").indexOf(text.back().toLower()) + 1;
    text.chop(thousands > 0 ? 1 : 0);
    const auto read = thousands == 0 && (counts || text.endsWith(u"000")) ? countTyped : numberTyped;
    const double value = read(text).value_or(kNaN) * std::pow(1000, double(thousands));
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace signalbox
