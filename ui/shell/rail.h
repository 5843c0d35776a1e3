#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace signalbox {

/// The labelled icons at the window's left edge, one for each page.
class Rail : public QWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent = nullptr);

    /// The first page added is the current one.
    QToolButton* addPage(const QString& icon, const QString& title);

private:
    QVBoxLayout* column_;
};

} // namespace signalbox
