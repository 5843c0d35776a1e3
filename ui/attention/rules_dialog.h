#pragma once

#include "core/attention/alert.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace signalbox {

class Workspace;

/// Switches the built-in alerts, and edits the user's rules.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(Workspace& workspace, QWidget* window);

    /// Shows it, perhaps with a new rule to fill in.
    void start(bool withNewRule);

private:
    class Row;

    void addRow(const AlertRule& rule);
    void save();

    Workspace& workspace_;
    QStringList tags_;
    std::vector<std::pair<Alert::Kind, QCheckBox*>> switches_;
    QCheckBox* notifies_;
    QScrollArea* area_;
    QVBoxLayout* rows_;
    QPushButton* add_;
    QLabel* problem_;
};

} // namespace signalbox
