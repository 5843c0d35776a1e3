#pragma once

#include "ui/widgets/panel_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace signalbox {

/// A dialog with a form, a line for what is wrong with it, and buttons that accept and reject it.
class SmallDialog : public PanelDialog {
    Q_OBJECT

public:
    SmallDialog(const QString& title, const QString& confirm, QWidget* page);

protected:
    [[nodiscard]] QVBoxLayout& form() const { return *form_; }
    QLineEdit* addField(QBoxLayout& to, const char* name, const QString& label, const QString& text = {});
    /// While there is a problem the dialog cannot be confirmed.
    void setStatus(const QString& text, bool isProblem);

private:
    QVBoxLayout* form_ = new QVBoxLayout;
    QLabel* status_;
    QPushButton* confirm_ = nullptr;
};

/// A typed number, which may also be 20k, 3M, 1B or 2T. Where a point groups digits, 10.000 is ten thousand, and 1.500
/// is more than a thousand only in a field that `counts`.
[[nodiscard]] std::optional<double> typedAmount(QString text, bool counts);

} // namespace signalbox
