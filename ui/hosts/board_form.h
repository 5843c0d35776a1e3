#pragma once

#include "core/workspace/boards.h"

#include <QBoxLayout>
#include <QScrollArea>

class QLabel;
class QPushButton;

namespace signalbox {

class BoardHostField;
class BucketRows;
class ParameterRows;
class SuggestingField;

/// The settings of a TensorBoard instance, and the button that starts it.
class BoardForm : public QWidget {
    Q_OBJECT

public:
    /// With `replaces` it stands for an instance that has ended, whose name it may keep.
    BoardForm(Hosts& hosts, Boards& boards, const QString& host, BoardSpec spec, bool replaces,
              QWidget* parent = nullptr);

signals:
    void started(const QString& key);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* field(const char* name, QString BoardSpec::*member, const QString& label,
                                 const QString& hint, const QStringList& suggestions = {});
    [[nodiscard]] SuggestingField& fieldOf(QString BoardSpec::*member) const;
    void addRow(const QList<QLayout*>& parts);
    void addHeading(const QString& text, const QString& note = {});
    void addPlace();
    void addAccess();
    [[nodiscard]] QLayout* buildFoot();
    void followHost();
    void showProblem(const BoardSpec::Problem& problem);
    void start();

    Hosts& hosts_;
    Boards& boards_;
    BoardSpec spec_;
    QString replaced_; ///< A key.
    QString followed_; ///< The host that the fields are set up for.
    QScrollArea* area_ = new QScrollArea;
    QVBoxLayout* form_ = nullptr;
    std::vector<std::pair<SuggestingField*, QString BoardSpec::*>> fields_;
    BoardHostField* host_ = nullptr;
    QWidget* resources_ = nullptr;
    QLabel* accessNote_ = nullptr;
    ParameterRows* parameters_ = nullptr;
    BucketRows* buckets_ = nullptr;
    QLabel* problem_ = nullptr;
    QPushButton* start_ = nullptr;
};

} // namespace signalbox
