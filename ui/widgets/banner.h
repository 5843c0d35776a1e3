#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

class QLabel;

namespace signalbox {

/// A strip of messages above a page. It shows the first, and the others on request.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// No messages hide it.
    void setMessages(const QStringList& messages, QColor Theme::*tone);
    /// Empty for none.
    void setAction(const QString& text);
    /// A second button, beside that of the action.
    QPushButton* addChoice(const QString& text);
    [[nodiscard]] const QStringList& messages() const { return messages_; }

signals:
    void dismissed();
    void actionTriggered();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showDetails(bool shown);

    QStringList messages_;
    QColor Theme::*tone_ = &Theme::warning;
    QHBoxLayout* row_ = new QHBoxLayout;
    QLabel* first_;
    QPushButton* action_;
    QPushButton* more_;
    QPlainTextEdit* details_ = nullptr; ///< Made when first asked for.
    bool expanded_ = false;
};

} // namespace signalbox
