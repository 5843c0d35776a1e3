#pragma once

#include "core/boards/board_spec.h"
#include "ui/hosts/form_panel.h"

namespace signalbox {

class BoardHostField;
class BucketRows;
class ParameterRows;
class SuggestingField;
class Workspace;

/// The settings of a TensorBoard instance, and the button that starts it.
class BoardForm : public FormPanel {
    Q_OBJECT

public:
    /// With `replaces` it stands for an instance that has ended, whose name it may keep.
    BoardForm(Workspace& workspace, const QString& host, BoardSpec spec, bool replaces, QWidget* parent = nullptr);

signals:
    void started(const QString& key);

protected:
    void submit() override;

private:
    [[nodiscard]] QLayout* field(const char* name, QString BoardSpec::*member, const QString& label,
                                 const QString& hint, const QStringList& suggestions = {});
    [[nodiscard]] SuggestingField& fieldOf(QString BoardSpec::*member) const;
    void addPlace();
    void addAccess();
    void followHost();
    void showProblem(const BoardSpec::Problem& found);

    Workspace& workspace_;
    BoardSpec spec_;
    QString replaced_; ///< A key.
    QString followed_; ///< The host that the fields are set up for.
    std::vector<std::pair<SuggestingField*, QString BoardSpec::*>> fields_;
    BoardHostField* host_ = nullptr;
    QWidget* resources_ = nullptr;
    QLabel* accessNote_ = nullptr;
    ParameterRows* parameters_ = nullptr;
    BucketRows* buckets_ = nullptr;
};

} // namespace signalbox
