#include "app/secret_input.h"

#include "core/secrets/terminal_prompter.h"

#include <QCoreApplication>

#include <iostream>

#include <unistd.h>

namespace signalbox {

Result<QString> readSecret(const Question& question) {
    QString value;
    if (const std::shared_ptr<Prompter> user = isatty(STDIN_FILENO) != 0 ? terminalPrompter() : nullptr) {
        value = user->ask(question, [] { return false; }).value_or(Answer()).text;
    } else {
        constexpr qsizetype kMostKibibytes = 64;
        QByteArray bytes((kMostKibibytes << 10) + 1, '\0');
        if (std::cin.read(bytes.data(), bytes.size()))
            return failure(
                Error::Kind::Unsupported, question.subject,
                QCoreApplication::translate("SecretInput", "A secret has at most %L1 KiB.").arg(kMostKibibytes));
        value = QString::fromUtf8(bytes.first(std::cin.gcount()));
        while (value.endsWith(u'\n') || value.endsWith(u'\r'))
            value.chop(1);
    }
    if (value.isEmpty())
        return failure(Error::Kind::Cancelled, question.subject,
                       QCoreApplication::translate("SecretInput", "No value was given."));
    return value;
}

} // namespace signalbox
