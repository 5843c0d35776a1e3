#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace signalbox {

/// A card of fields that scrolls, above a problem and two buttons that stay in view. Enter submits and Escape cancels.
class FormPanel : public QWidget {
    Q_OBJECT

signals:
    void cancelled();

protected:
    FormPanel(const QString& title, const QString& verb, QWidget* parent);

    virtual void submit() = 0;
    void addRow(const QList<QLayout*>& parts);
    void addHeading(const QString& text, const QString& note = {});
    /// After the last field, so that the Tab key comes to the buttons last.
    void addFoot();
    void focusOn(QWidget& field);
    [[nodiscard]] QVBoxLayout& form() const { return *form_; }
    [[nodiscard]] QLabel& problem() const { return *problem_; }
    [[nodiscard]] QPushButton& button() const { return *button_; }

    void keyPressEvent(QKeyEvent* event) override;

private:
    QScrollArea* area_;
    QVBoxLayout* form_ = nullptr;
    QLabel* problem_;
    QPushButton* button_;
};

} // namespace signalbox
