#pragma once

#include <QBoxLayout>
#include <QIcon>
#include <QPushButton>

class QLabel;

namespace signalbox {

/// What a page shows in place of content: an icon, a heading, one sentence and one action.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString icon;
        QString heading;
        QString sentence;
        QString action; ///< Empty for none.

        bool operator==(const Content&) const = default;
    };

    explicit EmptyState(QWidget* parent = nullptr);

    void setContent(const Content& content);
    [[nodiscard]] const Content& content() const { return content_; }

    /// For further buttons beside the action, and for anything below them.
    [[nodiscard]] QHBoxLayout* buttons() const { return buttons_; }
    [[nodiscard]] QVBoxLayout* below() const { return below_; }

signals:
    void actionTriggered();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Content content_;
    QWidget* iconPlace_ = new QWidget;
    QLabel* heading_;
    QLabel* sentence_;
    QPushButton* action_;
    QHBoxLayout* buttons_ = new QHBoxLayout;
    QVBoxLayout* below_ = new QVBoxLayout;
};

} // namespace signalbox
