#pragma once

#include "core/workspace/hosts.h"

#include <QScrollArea>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace signalbox {

/// The form for one profile, which is new if it has no id.
class HostEditor : public QScrollArea {
    Q_OBJECT

public:
    HostEditor(Hosts& hosts, Profile profile, QWidget* parent = nullptr);

signals:
    void saved(const QString& id);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* addField(const char* name, QString Profile::*member, const QString& label, const QString& hint);
    void addTransports();
    void save();

    Hosts& hosts_;
    Profile profile_;
    QVBoxLayout* form_ = nullptr;
    std::vector<std::pair<QLineEdit*, QString Profile::*>> fields_;
    QButtonGroup* transports_;
    QLabel* problem_;
};

} // namespace signalbox
