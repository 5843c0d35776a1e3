#include "core/ssh/askpass.h"
#include "core/ssh/failures.h"
#include "core/ssh/prompts.h"
#include "core/ssh/transports.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <mutex>

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Runs ssh, and ends it and removes its folder when standard input closes, however this process has ended.
constexpr const char* kLifeline = R"sh(folder=$1; shift; exec 3<&0
(read -r _ <&3; rm -rf -- "$folder"; kill 0) >/dev/null 2>&1 &
exec "$@" </dev/null 3<&-)sh";

/// What ssh_config says for the user's terminal sessions, and would be wrong or unsafe here.
std::vector<std::string> withPlainSession(const SshConfig& config, std::vector<std::string> options) {
    options.insert(options.end(), {"-oClearAllForwardings=yes", "-oForwardAgent=no", "-oForwardX11=no",
                                   "-oPermitLocalCommand=no", "-oRemoteCommand=none", "-oLogLevel=INFO"});
    // Older releases would refuse these keywords.
    for (const auto& [keyword, value] : {std::pair("forkafterauthentication", "no"), std::pair("stdinnull", "no")}) {
        if (config.isOn(keyword))
            options.push_back(std::string("-o") + keyword + '=' + value);
    }
    return options;
}

/// Channels of a master connection, each carried by an ssh process that needs no login of its own.
class OpenSshSession final : public Session {
public:
    explicit OpenSshSession(SshConfig config) : config_(std::move(config)) {}

    [[nodiscard]] QString name() const override { return QStringLiteral("OpenSSH"); }

    Result<Channel> open(Program program) override {
        return Channel::to(channelLine(program, program == Program::Sftp ? "sftp" : kShellCommand));
    }

    bool hasEnded() override {
        const std::lock_guard lock(mutex_);
        if (!master_)
            return !QFileInfo::exists(QString::fromStdString(controlPath_));
        std::string unread;
        drainInto(messages_, unread);
        return master_->status().has_value();
    }

    bool joinUsersMaster(const CancelToken& cancel) {
        controlPath_ = config_.value("controlpath").toStdString();
        if (controlPath_.empty())
            return false;
        const auto check = runLocally({config_.commandLine({"-S", controlPath_, "-Ocheck"}, true), 5s}, cancel);
        if (!check || check->status != 0)
            return false;
        // A master whose link has stalled still passes that check. Any status but ssh's own comes from the host.
        constexpr int kSshFailed = 255;
        const auto probe = runLocally({channelLine(Program::Shell, "true"), 5s}, cancel);
        return probe && probe->status != kSshFailed;
    }

    Attempt<void> logIn(Credentials& credentials, const CancelToken& cancel) {
        const Result<AskpassListener> askpass = startMaster();
        if (!askpass)
            return Failures::closed(askpass.error().message());
        std::string said;
        for (auto deadline = Clock::now() + 30s; !cancel.cancelled() && Clock::now() < deadline;) {
            // ssh makes the socket once it has logged in.
            const bool ready = QFileInfo::exists(QString::fromStdString(controlPath_));
            const bool ended = master_->status().has_value();
            const std::optional<AskpassListener::Request> request = askpass->next(ready || ended ? 0 : 5);
            for (size_t before = std::string::npos; before != said.size(); drainInto(messages_, said))
                before = said.size();
            const QString text = QString::fromStdString(said).remove(u'\r');
            if (ended || ((ready || request) && warnsOfChangedKey(text)))
                return openSshFailure(text, config_);
            if (ready)
                return {};
            if (!request)
                continue;
            if (auto answered = answer(*request, credentials, cancel); !answered)
                return answered;
            deadline = Clock::now() + 120s; // A server may wait this long for a tap on the user's phone.
        }
        return Failures::unreachable(config_.host(), config_.port(), ETIMEDOUT);
    }

private:
    [[nodiscard]] std::vector<std::string> channelLine(Program program, const std::string& command) const {
        // Without a usable master, ssh would log in afresh. The ProxyCommand makes that fail.
        std::vector<std::string> options = withPlainSession(
            config_, {"-S", controlPath_, "-oControlMaster=no", "-oProxyCommand=false", "-oBatchMode=yes", "-enone"});
        if (program == Program::Sftp)
            options.emplace_back("-s");
        else if (config_.value("sessiontype") == u"none")
            options.emplace_back("-oSessionType=default");
        return config_.commandLine(options, false, command);
    }

    Result<AskpassListener> startMaster() {
        // A socket's path can have about 100 bytes, and ssh adds to it.
        const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
        const bool usable = runtime.startsWith(u'/') && runtime.size() < 40 && QFileInfo(runtime).isWritable();
        folder_.emplace((usable ? runtime : QStringLiteral("/tmp")) + "/signalbox-XXXXXX");
        if (!folder_->isValid())
            return failure(Error::Kind::Io, {}, folder_->errorString());
        const std::string folder = folder_->path().toStdString();
        controlPath_ = folder + "/ssh";
        std::vector<std::string> options =
            withPlainSession(config_, {"-N", "-S", controlPath_, "-oControlMaster=yes", "-oControlPersist=no"});
        if (!config_.isOn("stricthostkeychecking")) // That would also accept a key that has changed.
            options.emplace_back("-oStrictHostKeyChecking=accept-new");
        if (!config_.hasProxy()) // With a jump host it would also count the time that the user takes to answer.
            options.push_back("-oConnectTimeout=" + std::to_string(config_.connectTimeout().count()));
        std::vector<std::string> line = config_.commandLine(options, true);
        line.insert(line.begin(), {"sh", "-c", kLifeline, "sh", folder});

        auto lifeline = SocketPair::make();
        auto messages = SocketPair::make();
        if (!lifeline || !messages)
            return failure(lifeline ? messages.error() : lifeline.error());
        lifeline_ = std::move(lifeline->ours);
        messages_ = std::move(messages->ours);
        return AskpassListener::listen(folder + "/ask").and_then([&](AskpassListener askpass) {
            return ChildProcess::start(
                       {line, lifeline->theirs.get(), -1, messages->theirs.get(), askpass.environment()})
                .map([&](auto process) {
                    master_ = std::move(process);
                    return std::move(askpass);
                });
        });
    }

    Attempt<void> answer(const AskpassListener::Request& request, Credentials& credentials, const CancelToken& cancel) {
        using Kind = Question::Kind;
        const Question question = openSshQuestion(request.prompt, request.hint, config_);
        const std::optional<QString> text = credentials.answer(question, request.process, [&] {
            return cancel.cancelled() || request.isWithdrawn() || master_->status().has_value();
        });
        if (text)
            request.answer(question.wantsText() ? *text : QStringLiteral("yes"));
        if (text || question.kind == Kind::Notice)
            return {};
        // Before it can take the silence for an empty password, which would count as a wrong one.
        master_.reset();
        if (question.kind != Kind::HostKey)
            return Failures::unanswered(credentials.canAsk());
        auto refusal = Failures::unknownKey(question.text, credentials.canAsk() ? Failures::Distrust::Declined
                                                                                : Failures::Distrust::NobodyToAsk);
        if (config_.hasProxy() && !question.subject.contains(config_.keyAlias(), Qt::CaseInsensitive))
            return Failures::atJumpHost(question.subject, refusal.value());
        return refusal;
    }

    SshConfig config_;
    std::string controlPath_;
    Descriptor lifeline_; ///< It outlives the folder, or two would be removing that at once.
    std::optional<QTemporaryDir> folder_;
    Descriptor messages_;
    std::mutex mutex_;
    std::unique_ptr<ChildProcess> master_; ///< Null if it is the user's own.
};

} // namespace

SessionAttempt connectWithOpenSsh(const SshConfig& config, Credentials& credentials, const CancelToken& cancel) {
    if (!config.hasOpenSsh())
        return Failures::noOpenSsh();
    auto session = std::make_unique<OpenSshSession>(config);
    if (session->joinUsersMaster(cancel))
        return session;
    return session->logIn(credentials, cancel).map([&] { return std::unique_ptr<Session>(std::move(session)); });
}

} // namespace signalbox
