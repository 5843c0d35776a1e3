#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace signalbox {

/// A card with a title, which holds one part of a page.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title, QWidget* parent = nullptr);

    /// The row that starts with the title.
    [[nodiscard]] QHBoxLayout* heading() const { return heading_; }
    [[nodiscard]] QVBoxLayout* body() const { return body_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
    QHBoxLayout* heading_ = new QHBoxLayout;
};

} // namespace signalbox
