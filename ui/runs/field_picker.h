#pragma once

#include "core/compare/run_table.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace signalbox {

/// A list of fields that drops down and can be searched, since a menu could not hold thousands of tags.
class FieldPicker : public QFrame {
    Q_OBJECT

public:
    struct Offer {
        std::vector<RunField> first; ///< They come before those that the names give.
        RunVocabulary names;
        /// With this, fields are ticked and the list stays open.
        std::function<bool(const RunField&)> isTicked = {};
    };

    /// It shows below `anchor`, and deletes itself when it closes.
    FieldPicker(QWidget& anchor, Offer offer, std::function<void(const RunField&)> picked);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list();
    void pick(int row);

    Offer offer_;
    std::function<void(const RunField&)> picked_;
    std::vector<RunField> listed_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* remark_;
};

} // namespace signalbox
