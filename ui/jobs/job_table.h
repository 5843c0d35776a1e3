#pragma once

#include "core/workspace/workspace.h"
#include "ui/theme/theme.h"

#include <QTreeWidget>

namespace signalbox {

/// All jobs, by experiment.
class JobTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, State, Host, Elapsed, Gpus, Metric, Energy };

    explicit JobTable(Workspace& workspace, QWidget* parent = nullptr);

    void refresh();
    /// Shows only the jobs whose name, experiment, host or state matches.
    void search(const QString& text);
    void choose(const QString& key);
    /// An experiment's row stands for all its jobs.
    [[nodiscard]] JobList chosen() const;
    /// Null if it is not listed.
    [[nodiscard]] QTreeWidgetItem* rowOf(const QString& key) const { return rows_.value(key); }

    /// Its state, or what it is on the way to.
    [[nodiscard]] static QString stateText(const Job& job, const Jobs& jobs);

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Groups = std::vector<std::pair<QString, QStringList>>; ///< Titles, and the keys of their jobs.

    [[nodiscard]] static QString groupOf(const Job& job);
    [[nodiscard]] QString hostName(const Job& job) const;
    void fitColumns();
    void rebuild(const Groups& groups);
    void fill(QTreeWidgetItem& row, const Job& job, double now, bool namesScope) const;

    Workspace& workspace_;
    QString search_;
    Groups groups_;
    QHash<QString, QTreeWidgetItem*> rows_;
};

} // namespace signalbox
