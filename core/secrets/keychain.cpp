#include "core/secrets/keychain.h"

#include <QFileInfo>

bool signalbox::hasDesktopSession() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") ||
           QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
#else
    return true;
#endif
}

#ifdef SIGNALBOX_KEYCHAIN

#include <QCoreApplication>
#include <QThread>

#include <future>

#include <qt6keychain/keychain.h>

namespace signalbox {
namespace {

/// QtKeychain's jobs need an event loop, all on one thread, and some of them block it.
QObject& keychainThread() {
    // Never ended: a keychain that waits to be unlocked must not hold up quitting.
    static QObject* const context = [] {
        auto* thread = new QThread;
        thread->moveToThread(thread);
        thread->start();
        return thread;
    }();
    return *context;
}

class SystemKeychain final : public Keychain {
    Q_DECLARE_TR_FUNCTIONS(SystemKeychain)

public:
    Result<std::optional<QString>> read(const QString& key) override {
        return perform<QKeychain::ReadPasswordJob>(key, {});
    }
    Result<void> write(const QString& key, const QString& secret) override {
        return perform<QKeychain::WritePasswordJob>(key, secret).map([](const auto&) {});
    }
    Result<void> remove(const QString& key) override {
        return perform<QKeychain::DeletePasswordJob>(key, {}).map([](const auto&) {});
    }

private:
    using Outcome = Result<std::optional<QString>>;

    template <typename Job>
    static Outcome outcomeOf(const Job& job) {
        if (job.error() != QKeychain::NoError && job.error() != QKeychain::EntryNotFound)
            return failure(Error::Kind::Unsupported, {},
                           tr("The system’s keychain cannot be used (%1). See that it is running and unlocked.")
                               .arg(job.errorString()));
        if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>) {
            if (job.error() == QKeychain::NoError)
                return job.textData();
        }
        return std::nullopt;
    }

    template <typename Job>
    static Outcome perform(const QString& key, const QString& secret) {
        const auto promise = std::make_shared<std::promise<Outcome>>();
        std::future<Outcome> outcome = promise->get_future();
        QMetaObject::invokeMethod(&keychainThread(), [=] {
            auto* job = new Job(QStringLiteral("Signalbox")); // It deletes itself.
            job->setKey(key);
            if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
                job->setTextData(secret);
            QObject::connect(
                job, &Job::finished, job, [=] { promise->set_value(outcomeOf(*job)); }, Qt::SingleShotConnection);
            job->start();
        });
        constexpr auto kTimeToUnlock = std::chrono::seconds(45);
        if (outcome.wait_for(kTimeToUnlock) != std::future_status::ready)
            return failure(Error::cancelled());
        return outcome.get();
    }
};

} // namespace

std::shared_ptr<Keychain> systemKeychain() {
    return hasDesktopSession() ? std::make_shared<SystemKeychain>() : nullptr;
}

} // namespace signalbox

#else

std::shared_ptr<signalbox::Keychain> signalbox::systemKeychain() {
    return nullptr;
}

#endif
