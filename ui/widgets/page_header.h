#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace signalbox {

class TextLine;

/// The bar above a page: its title at the left, and whatever is added at the right.
class PageHeader : public QWidget {
    Q_OBJECT

public:
    explicit PageHeader(const QString& title, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void add(QWidget* widget, int stretch = 0) { row_->addWidget(widget, stretch); }

private:
    QHBoxLayout* row_;
    TextLine* title_;
};

} // namespace signalbox
