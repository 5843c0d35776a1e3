#pragma once

#include "ui/theme/theme.h"

#include <QListWidget>

namespace signalbox {

/// Cards of which one is chosen, each with a title, a status and a line of detail.
class StatusCards : public QListWidget {
    Q_OBJECT

public:
    struct Card {
        QString id;
        QString title;
        QString detail;
        QString status;
        QColor Theme::*tone = &Theme::muted;
    };

    explicit StatusCards(QWidget* parent = nullptr);

    /// The chosen one stays so, wherever it now stands.
    void setCards(std::vector<Card> cards);
    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    /// Empty for none.
    [[nodiscard]] QString chosen() const;
    void choose(const QString& id);

signals:
    void chosenChanged();
    /// The user has clicked a card, or pressed Enter on it.
    void picked();

private:
    std::vector<Card> cards_;
};

} // namespace signalbox
