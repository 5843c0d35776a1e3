#pragma once

#include "core/workspace/workspace.h"
#include "ui/hosts/form_panel.h"

class QLineEdit;
class QPlainTextEdit;

namespace signalbox {

/// The form for one profile, which is new if it has no id.
class HostEditor : public FormPanel {
    Q_OBJECT

public:
    HostEditor(Workspace& workspace, Profile profile, QWidget* parent = nullptr);

    /// The profile as the fields have it now, unchecked.
    [[nodiscard]] Profile draft() const;

signals:
    void saved(const QString& id);

protected:
    void submit() override;

private:
    QLineEdit* addField(const char* name, QString Profile::*member, const QString& label, const QString& hint);
    void addChoices(const char* name, QString Profile::*member, const QString& label, const QStringList& values,
                    const QStringList& titles);
    void addConnection();
    void addJobSettings();
    void addScaling();

    Hosts& hosts_;
    Jobs& jobs_;
    Profile profile_;
    std::vector<std::pair<QLineEdit*, QString Profile::*>> fields_;
    QPlainTextEdit* setup_;
    QLineEdit* secrets_;
};

} // namespace signalbox
