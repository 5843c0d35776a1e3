#pragma once

#include "core/base/mailbox.h"
#include "core/secrets/prompter.h"

namespace signalbox {

/// Carries the questions of logins from their threads to the window, one at a time.
class Questions : public QObject {
    Q_OBJECT

public:
    Questions();

    /// It may outlive this.
    [[nodiscard]] std::shared_ptr<Prompter> prompter() const;

    struct Asked {
        uint64_t number;
        Question question;
    };
    /// The one that has waited longest.
    [[nodiscard]] std::optional<Asked> current() const;
    /// Nothing declines. An answer to a question that has been withdrawn is dropped.
    void answer(uint64_t number, std::optional<Answer> answer);

signals:
    void changed();

private:
    class Queue;

    Mailbox<bool> news_;
    std::shared_ptr<Queue> queue_;
};

} // namespace signalbox
