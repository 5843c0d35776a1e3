#include "app/secret_input.h"

#include "core/secrets/terminal_prompter.h"

#include <iostream>

#include <unistd.h>

namespace signalbox {

Result<QString> readSecret(const Question& question) {
    QString value;
    if (const std::shared_ptr<Prompter> user = isatty(STDIN_FILENO) != 0 ? terminalPrompter() : nullptr) {
        value = user->ask(question, [] { return false; }).value_or(Answer()).text;
    } else {
        value = QString::fromStdString({std::istreambuf_iterator(std::cin), {}});
        while (value.endsWith(u'\n') || value.endsWith(u'\r'))
            value.chop(1);
    }
    if (value.isEmpty())
        return failure(Error::Kind::Cancelled, question.subject,
                       QCoreApplication::translate("SecretInput", "No value was given."));
    return value;
}

} // namespace signalbox
