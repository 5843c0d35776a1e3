#pragma once

#include "ui/metrics/small_dialog.h"

#include <QCheckBox>
#include <QListWidget>

namespace signalbox {

/// Asks for one of many tags, hyperparameters or runs, with a search.
class NamePicker : public SmallDialog {
    Q_OBJECT

public:
    /// `chosen` gets the name's place among `names`.
    NamePicker(const QString& title, const QString& confirm, QStringList names, QWidget* page,
               std::function<void(qsizetype)> chosen);

    QCheckBox* addOption(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    QStringList names_;
    QLineEdit* search_;
    QListWidget* list_ = new QListWidget;
};

} // namespace signalbox
