#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace signalbox {

/// Labels beside their values, which are plain text, wrap, and can be copied.
class FactList : public QWidget {
    Q_OBJECT

public:
    using Facts = std::vector<std::pair<QString, QString>>;

    explicit FactList(QWidget* parent = nullptr);

    /// Those without a value are left out.
    void setFacts(Facts facts);
    [[nodiscard]] const Facts& facts() const { return facts_; }
    /// For values that are sentences, which the fixed-width font does not suit. It comes before the first facts.
    void useTextFont() { valueFont_ = font(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Value;

    Facts facts_;
    QFont valueFont_;
    QGridLayout* grid_;
    std::vector<std::pair<QLabel*, Value*>> rows_;
};

} // namespace signalbox
