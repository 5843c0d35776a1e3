#pragma once

#include "ui/metrics/axis_actions.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace signalbox {

/// The controls above the charts. Where one row is too narrow for them, they take two.
class Toolbar : public QWidget {
    Q_OBJECT

public:
    Toolbar(Settings& settings, AxisActions& axes, QMenu* groupMenu, QMenu* exportMenu, QWidget* parent = nullptr);

    void focusSearch();
    void setEnergyScope(Scope scope);
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void searchEntered();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void applyTypedWeight();
    void chooseRows();

    Settings& settings_;
    AxisActions& axes_;
    Scope energyScope_ = Scope::Node;
    QLineEdit* search_;
    QSlider* slider_;
    QLineEdit* weight_;
    QPushButton* xAxis_;
    QPushButton* group_;
    QPushButton* logY_;
    QBoxLayout* rows_;
    QHBoxLayout* first_;
    QHBoxLayout* second_;
};

} // namespace signalbox
