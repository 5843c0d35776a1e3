#include "core/secrets/terminal_prompter.h"

#include "core/base/plain_text.h"

#include <array>
#include <csignal>
#include <mutex>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace signalbox {
namespace {

class TerminalPrompter final : public Prompter {
    Q_DECLARE_TR_FUNCTIONS(TerminalPrompter)

public:
    explicit TerminalPrompter(int terminal) : terminal_(terminal) {}
    ~TerminalPrompter() override { close(terminal_); }
    TerminalPrompter(const TerminalPrompter&) = delete;
    TerminalPrompter& operator=(const TerminalPrompter&) = delete;

    std::optional<Answer> ask(const Question& question, const Withdrawn& withdrawn) override {
        const std::lock_guard lock(mutex_);
        QStringList lines = question.text.trimmed().split(u'\n', Qt::SkipEmptyParts);
        lines.prepend(question.explanation());
        for (QString& line : lines)
            line = printable(line);
        const QString text = "\r\x1b[K" + lines.join(u'\n');
        if (question.kind == Question::Kind::Notice) {
            say(text + u'\n');
            return std::nullopt;
        }
        if (!question.wantsText())
            return agrees(text + u'\n' + tr("Go on? (yes/no)"), withdrawn) ? std::optional(Answer()) : std::nullopt;
        const std::optional<QString> secret = readLine(text, false, withdrawn);
        if (!secret)
            return std::nullopt;
        return Answer{*secret,
                      question.canRemember && agrees(tr("Remember it in the system’s keychain? (yes/no)"), withdrawn)};
    }

private:
    void say(const QString& text) const {
        const QByteArray bytes = text.toUtf8();
        [[maybe_unused]] const ssize_t written = write(terminal_, bytes.constData(), size_t(bytes.size()));
    }

    [[nodiscard]] bool agrees(const QString& text, const Withdrawn& withdrawn) const {
        const QString reply = readLine(text, true, withdrawn).value_or(QString()).trimmed().toLower();
        return reply == u"y" || reply == u"yes";
    }

    [[nodiscard]] std::optional<QString> readLine(const QString& prompt, bool echo, const Withdrawn& withdrawn) const {
        termios usual{};
        tcgetattr(terminal_, &usual);
        // Ctrl+C ends the line instead of the process, so that the terminal is put right first.
        termios asking = usual;
        asking.c_lflag &= ~tcflag_t(ISIG | (echo ? 0 : ECHO));
        asking.c_cc[VEOL] = usual.c_cc[VINTR];
        tcsetattr(terminal_, TCSANOW, &asking);
        say(prompt + u' ');
        std::array<char, 4096> line{};
        ssize_t count = 0;
        for (pollfd wait{terminal_, POLLIN, 0}; !withdrawn();) {
            if (constexpr int kSliceMs = 100; poll(&wait, 1, kSliceMs) > 0) {
                count = read(terminal_, line.data(), line.size());
                break;
            }
        }
        const char last = count > 0 ? line[size_t(count) - 1] : '\0';
        if (last != '\n') // Half a password must not reach the shell.
            tcflush(terminal_, TCIFLUSH);
        tcsetattr(terminal_, TCSANOW, &usual);
        if (!echo || last != '\n')
            say(QStringLiteral("\n"));
        if (count > 0 && cc_t(last) == usual.c_cc[VINTR])
            std::raise(SIGINT);
        return last == '\n' ? std::optional(QString::fromUtf8(line.data(), count - 1)) : std::nullopt;
    }

    int terminal_;
    std::mutex mutex_;
};

} // namespace

std::shared_ptr<Prompter> terminalPrompter() {
    const int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC | O_NOCTTY);
    return terminal < 0 ? nullptr : std::make_shared<TerminalPrompter>(terminal);
}

} // namespace signalbox
