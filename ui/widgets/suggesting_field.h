#pragma once

#include <QLineEdit>

class QStringListModel;

namespace signalbox {

/// A text field that offers values as the user types, and all of them on a click or the Down key.
class SuggestingField : public QLineEdit {
    Q_OBJECT

public:
    explicit SuggestingField(QWidget* parent = nullptr);

    void setSuggestions(const QStringList& values);
    [[nodiscard]] QStringList suggestions() const;
    /// Marks it as wrong, and says why in its tooltip. Without a problem the tooltip is `help`.
    void setProblem(const QString& problem, const QString& help);

signals:
    /// The user has typed or chosen.
    void edited(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerAll();

    QStringListModel* values_ = nullptr;
    QAction* arrow_ = nullptr;
};

} // namespace signalbox
