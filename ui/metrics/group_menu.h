#pragma once

#include "ui/metrics/chart_board.h"

#include <QMenu>

namespace signalbox {

/// Chooses how runs are grouped. The menu bar and the toolbar share it.
class GroupMenu : public QMenu {
    Q_OBJECT

public:
    GroupMenu(ChartBoard& board, QWidget* page);

    /// "Group: lr".
    [[nodiscard]] static QString describe(const Grouping& grouping);

private:
    template <typename T>
    void addChoices(T Grouping::*member, const std::vector<std::pair<const char*, QString>>& choices);
    void groupBy(const QStringList& hparams, const QString& pattern);
    void toggleHparam(const QString& name);
    void listHparams();
    [[nodiscard]] QStringList hparamNames() const;
    void refresh();

    ChartBoard& board_;
    QWidget* page_;
    QAction* none_;
    QAction* withoutSeed_;
    QAction* pattern_;
    QAction* another_;
    QList<QAction*> hparams_;
};

} // namespace signalbox
