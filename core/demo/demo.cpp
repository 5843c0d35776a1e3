#include "core/demo/demo.h"

#include "core/base/atomic_file.h"
#include "core/base/clock.h"
#include "core/demo/network.h"
#include "core/events/event_writer.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

#include <cmath>
#include <numbers>

namespace signalbox {
namespace {

struct Recipe {
    const char* name;
    size_t hidden;
    float learningRate;
};

constexpr std::array kRecipes{Recipe{"mlp-64/lr0.1", 64, 0.1F}, Recipe{"mlp-64/lr0.03", 64, 0.03F},
                              Recipe{"mlp-64/lr0.01", 64, 0.01F}, Recipe{"mlp-24/lr0.03", 24, 0.03F},
                              Recipe{"mlp-6/lr0.03", 6, 0.03F}};

/// One model, with its data and its log.
class Training {
public:
    Training(const Recipe& recipe, unsigned seed, EventWriter log)
        : recipe_(recipe), random_(seed), validation_(spiralSamples(600, random_)), network_(recipe.hidden, random_),
          log_(std::move(log)) {}

    Result<void> step(int step) {
        constexpr float kWarmUp = 100;
        constexpr int kLossEvery = 10;
        const float cosine = 0.5F + 0.5F * std::cos(std::numbers::pi_v<float> * float(step) / Demo::kSteps);
        const float rate = recipe_.learningRate * std::min(float(step + 1) / kWarmUp, cosine);
        const Network::Score score = network_.train(spiralSamples(96, random_), rate);
        const double time = secondsSince1970();
        lossSum_ += score.loss;
        if (step % kLossEvery == kLossEvery - 1)
            log_.add(QStringLiteral("train/loss"), step, time, std::exchange(lossSum_, 0.0F) / kLossEvery);
        log_.add(QStringLiteral("train/lr"), step, time, rate);
        log_.add(QStringLiteral("weights/grad_norm"), step, time, score.gradientNorm);
        if (step % 20 == 0) {
            const Network::Score validation = network_.evaluate(validation_);
            log_.add(QStringLiteral("val/loss"), step, time, validation.loss);
            log_.add(QStringLiteral("val/accuracy"), step, time, validation.accuracy);
        }
        return step % 4 == 0 || step + 1 == Demo::kSteps ? log_.flush() : Result<void>();
    }

private:
    Recipe recipe_;
    std::mt19937 random_;
    std::vector<Sample> validation_;
    Network network_;
    EventWriter log_;
    float lossSum_ = 0;
};

/// Without these words in its output, a run that has ended would look stalled.
Result<void> sayComplete(const QString& folder) {
    for (const Recipe& recipe : kRecipes) {
        const auto write = [](QIODevice& file) { return writeAll(file, "Training complete.\n"); };
        if (auto saved = saveAtomically(folder + u'/' + QLatin1String(recipe.name) + "/train.log", write); !saved)
            return saved;
    }
    return {};
}

Result<void> train(const QString& folder, int headStart, const Demo::Report& report, const CancelToken& cancel) {
    QDir(folder).removeRecursively();
    std::vector<Training> trainings;
    for (const Recipe& recipe : kRecipes) {
        auto log = EventWriter::create(folder + u'/' + QLatin1String(recipe.name), secondsSince1970());
        if (!log)
            return failure(log.error());
        trainings.emplace_back(recipe, unsigned(trainings.size() + 1), std::move(*log));
    }
    for (int step = 0; step < Demo::kSteps && !cancel.cancelled(); ++step) {
        for (Training& training : trainings) {
            if (auto logged = training.step(step); !logged)
                return logged;
        }
        if (step == std::min(headStart, Demo::kSteps - 1))
            report(folder);
        if (step >= headStart)
            std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    return cancel.cancelled() ? Result<void>() : sayComplete(folder);
}

Result<void> lockAndTrain(const QString& parent, int headStart, const Demo::Report& report, const CancelToken& cancel) {
    QDir().mkpath(parent);
    for (int number = 1;; ++number) {
        const QString folder =
            parent + (number == 1 ? QStringLiteral("/demo") : QStringLiteral("/demo-%1").arg(number));
        QLockFile lock(folder + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            return train(folder, headStart, report, cancel);
        if (lock.error() != QLockFile::LockFailedError)
            return failure(Error::Kind::Denied, parent,
                           QCoreApplication::translate("Demo", "The demo cannot write its logs into this folder."));
    }
}

} // namespace

Demo::Demo(const QString& parent, int headStart, Report report)
    : thread_([parent, headStart, report = std::move(report), cancel = cancel_] {
          if (const auto trained = lockAndTrain(parent, headStart, report, cancel); !trained)
              report(failure(trained.error()));
      }) {}

Demo::~Demo() {
    cancel_.cancel();
    thread_.join();
}

} // namespace signalbox
