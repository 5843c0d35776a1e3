#pragma once

#include "core/data/dataset.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace signalbox {

class Workspace;

/// A few fields above a problem and two buttons. It deletes itself when it closes.
class DataDialog : public QDialog {
    Q_OBJECT

protected:
    DataDialog(const QString& title, const QString& verb, QWidget* parent);

    QLineEdit* addField(const char* name, const QString& label, const QString& hint);
    /// Closes the dialog, or shows the error.
    void conclude(const Result<void>& outcome);
    [[nodiscard]] QVBoxLayout& form() const { return *form_; }
    [[nodiscard]] QPushButton& button() const { return *go_; }

private:
    QVBoxLayout* form_;
    QLabel* problem_;
    QPushButton* go_;
};

/// Registers a dataset, or changes one that has an id.
class DatasetDialog : public DataDialog {
    Q_OBJECT

public:
    DatasetDialog(Workspace& workspace, const Dataset& dataset, QWidget* parent);

signals:
    void saved(const QString& id);
};

/// Asks where in a bucket a dataset's folder is to go, and stays until the upload has begun.
class MoveDialog : public DataDialog {
    Q_OBJECT

public:
    MoveDialog(Workspace& workspace, const Dataset& dataset, QWidget* parent);
};

} // namespace signalbox
