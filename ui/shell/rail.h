#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace signalbox {

/// The labelled icons at the window's left edge, one for each page.
class Rail : public QWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent = nullptr);

    /// The first page added is the current one. One that stands apart goes to the bottom, and is the last to be added.
    QToolButton* addPage(const QString& icon, const QString& title, bool standsApart = false);
    /// Marks a page's button with how many things wait there.
    static void setCount(QToolButton* button, int count);

private:
    QVBoxLayout* column_;
};

} // namespace signalbox
