#include "core/workspace/questions.h"

#include <condition_variable>
#include <map>

namespace signalbox {

class Questions::Queue final : public Prompter {
public:
    explicit Queue(std::function<void(bool)> announce) : announce_(std::move(announce)) {}

    std::optional<Answer> ask(const Question& question, const Withdrawn& withdrawn) override {
        std::unique_lock lock(mutex_);
        const uint64_t number = ++asked_;
        const Waiting& waiting = waiting_[number] = {question};
        announce_(true);
        while (!waiting.answered && !withdrawn())
            wake_.wait_for(lock, std::chrono::milliseconds(50));
        announce_(true);
        return std::move(waiting_.extract(number).mapped().answer);
    }

    std::optional<Asked> current() {
        const std::lock_guard lock(mutex_);
        for (const auto& [number, waiting] : waiting_) {
            if (!waiting.answered)
                return Asked{number, waiting.question};
        }
        return std::nullopt;
    }

    void answer(uint64_t number, std::optional<Answer> answer) {
        const std::lock_guard lock(mutex_);
        if (const auto found = waiting_.find(number); found != waiting_.end() && !found->second.answered) {
            found->second.answer = std::move(answer);
            found->second.answered = true;
            wake_.notify_all();
        }
    }

private:
    struct Waiting {
        Question question;
        std::optional<Answer> answer = {};
        bool answered = false;
    };

    std::function<void(bool)> announce_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::map<uint64_t, Waiting> waiting_;
    uint64_t asked_ = 0;
};

Questions::Questions() : news_([this](bool) { emit changed(); }), queue_(std::make_shared<Queue>(news_.sender())) {}

std::shared_ptr<Prompter> Questions::prompter() const {
    return queue_;
}

std::optional<Questions::Asked> Questions::current() const {
    return queue_->current();
}

void Questions::answer(uint64_t number, std::optional<Answer> answer) {
    queue_->answer(number, std::move(answer));
}

} // namespace signalbox
