#pragma once

#include "core/workspace/clusters.h"
#include "ui/widgets/section.h"

class QGridLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace signalbox {

class Pill;
class ProgressStrip;
class TextLine;
class Workspace;

/// A host's nodes by state, what they cost, and the controls that scale them. It hides for a host that has none of it.
class ClusterPanel : public Section {
    Q_OBJECT

public:
    explicit ClusterPanel(Workspace& workspace, QWidget* parent = nullptr);

    void setHost(const QString& id);
    [[nodiscard]] QMenu* menu() const { return menu_; }
    [[nodiscard]] bool isUpToDate() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        Pill* state;
        TextLine* count;
        TextLine* names;
    };

    void buildMenu();
    void buildControls();
    void refresh();
    void showNodes(const NodeReport& report);
    void showControls(const Profile& profile, const ClusterStatus& status);
    void scaleToTypedNumber();
    void conclude(const QString& host, const Scaling& scaling, const Scaled& outcome);

    Hosts& hosts_;
    Clusters& clusters_;
    QString id_;
    QMenu* menu_;
    TextLine* summary_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    QLabel* jobs_;
    QLabel* cost_;
    QLabel* note_;
    QLabel* problem_;
    QLineEdit* target_;
    QWidget* controls_ = new QWidget;
    QWidget* number_ = new QWidget;
    QWidget* working_ = new QWidget;
    ProgressStrip* progress_;
    QAction* setNumber_ = nullptr;
    QAction* toZero_ = nullptr;
    QAction* start_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* abandon_ = nullptr;
};

} // namespace signalbox
