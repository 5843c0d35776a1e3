#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QVBoxLayout;

namespace signalbox {

/// The form for one profile, which is new if it has no id.
class HostEditor : public QWidget {
    Q_OBJECT

public:
    HostEditor(Workspace& workspace, Profile profile, QWidget* parent = nullptr);

    /// The profile as the fields have it now, unchecked.
    [[nodiscard]] Profile draft() const;

signals:
    void saved(const QString& id);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* addField(const char* name, QString Profile::*member, const QString& label, const QString& hint);
    void addChoices(const char* name, QString Profile::*member, const QString& label, const QStringList& values,
                    const QStringList& titles);
    void addConnection();
    void addHeading(const QString& text);
    void addJobSettings();
    void addScaling();
    void save();

    Hosts& hosts_;
    Jobs& jobs_;
    Profile profile_;
    QVBoxLayout* form_ = nullptr;
    std::vector<std::pair<QLineEdit*, QString Profile::*>> fields_;
    QPlainTextEdit* setup_;
    QLineEdit* secrets_;
    QLabel* problem_;
};

} // namespace signalbox
