#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace signalbox {

/// The strip in which the user types what to find in a text. It is hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    /// Where to look from the current match.
    enum class Step { Here, Next, Previous };

    explicit FindBar(QWidget* parent = nullptr);

    /// Starts with `text`, unless that is empty.
    void open(const QString& text);
    void dismiss();
    [[nodiscard]] QString text() const;
    void setStatus(const QString& status);
    void setFound(bool found) { setStatus(found || text().isEmpty() ? QString() : tr("Not found")); }
    /// `current` counts from 1, and is 0 if none is selected.
    void setMatches(int current, int count);

signals:
    void wanted(signalbox::FindBar::Step step);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* field_;
    QLabel* status_;
};

} // namespace signalbox
