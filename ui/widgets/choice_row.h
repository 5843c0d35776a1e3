#pragma once

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;

namespace signalbox {

/// A few buttons side by side, of which one is chosen: at first, the first. The arrow keys move among them.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceRow(QWidget* parent = nullptr);

    /// `name` is the object name of its button.
    void add(const QString& name, const QString& title);
    void choose(int index);
    [[nodiscard]] int chosen() const;
    void setPossible(int index, bool isPossible);

signals:
    void changed();

private:
    QButtonGroup* buttons_;
    QHBoxLayout* row_;
};

} // namespace signalbox
