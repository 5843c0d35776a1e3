#pragma once

#include "core/workspace/questions.h"

#include <QDialog>

namespace signalbox {

/// Puts one question of a login to the user. It closes by itself if the question is withdrawn.
class QuestionDialog : public QDialog {
    Q_OBJECT

public:
    /// From now on `window` shows each question in turn.
    static void attach(Questions& questions, QWidget* window);

private:
    QuestionDialog(Questions& questions, const Questions::Asked& asked, QWidget* window);

    uint64_t number_;
};

} // namespace signalbox
