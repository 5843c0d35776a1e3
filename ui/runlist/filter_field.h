#pragma once

#include <QWidget>

class QCompleter;
class QLabel;
class QLineEdit;
class QStringListModel;

namespace signalbox {

class Workspace;

/// A field for the one filter of runs. It completes names and values, and marks a mistake where it stands.
class FilterField : public QWidget {
    Q_OBJECT

public:
    explicit FilterField(Workspace& workspace, QWidget* parent = nullptr);

    /// Takes the focus, with its text selected.
    void startTyping();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void offer();
    void complete(const QString& choice);

    Workspace& workspace_;
    QLineEdit* line_;
    QWidget* mark_;
    QLabel* problem_;
    QStringListModel* choices_;
    QCompleter* completer_;
};

} // namespace signalbox
