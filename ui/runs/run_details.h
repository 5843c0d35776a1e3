#pragma once

#include <QTimer>
#include <QWidget>

class QAction;
class QLabel;
class QPlainTextEdit;

namespace signalbox {

class RunStatusView;
class TextLine;
class Workspace;

/// The selected run: how it stands, and the user's note on it.
class RunDetails : public QWidget {
    Q_OBJECT

public:
    /// `clone` gets a button while it is enabled.
    RunDetails(Workspace& workspace, QAction* clone, QWidget* parent = nullptr);

    void editNote();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void saveNote();

    Workspace& workspace_;
    QString key_;
    QLabel* hint_;
    QWidget* content_;
    TextLine* name_;
    RunStatusView* status_;
    QPlainTextEdit* note_;
    QTimer saving_;
};

} // namespace signalbox
