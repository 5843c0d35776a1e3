#pragma once

#include "core/storage/buckets.h"
#include "ui/widgets/section.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace signalbox {

class Storages;
class Workspace;

/// One profile's buckets, and the prefixes in them, any of which opens as charts.
class StorageBuckets : public Section {
    Q_OBJECT

public:
    explicit StorageBuckets(Workspace& workspace, QWidget* parent = nullptr);

    /// Empty for none.
    void setProfile(const QString& name);
    void addActionsTo(QMenu& menu);

signals:
    /// One of its actions needs it in view.
    void wanted();

private:
    void buildActions();
    void buildNamer();
    void refresh();
    void refreshControls();
    void askForName(bool creates);
    void takeName();
    void listBelow(QTreeWidgetItem* row);
    void open();
    /// Null if no row is selected.
    [[nodiscard]] const Bucket* selected() const;
    /// It names the profile, unless that alone has chosen the bucket.
    [[nodiscard]] QString urlOf(const QString& path) const;

    Workspace& workspace_;
    Storages& storages_;
    QString profile_;
    std::vector<Bucket> buckets_; ///< As the tree's top rows.
    QString toSelect_;            ///< A bucket, as soon as it has a row.
    bool creates_ = false;        ///< What the name that is being typed is for.
    QTreeWidget* tree_;
    QWidget* namer_ = new QWidget;
    QLabel* nameProblem_ = nullptr;
    QLineEdit* name_;
    QPushButton* takeName_;
    QLabel* problem_;
    QWidget* problemRow_ = new QWidget;
    QLabel* note_;
    QCheckBox* isChosen_;
    QCheckBox* isReadOnly_;
    QLineEdit* address_;
    QPushButton* openButton_;
    QAction* list_ = nullptr;
    QAction* create_ = nullptr;
    QAction* chooseByName_ = nullptr;
    QAction* choose_ = nullptr;
    QAction* markReadOnly_ = nullptr;
    QAction* open_ = nullptr;
};

} // namespace signalbox
