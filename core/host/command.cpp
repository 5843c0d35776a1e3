#include "core/host/command.h"

#include <QCoreApplication>

namespace signalbox {

Error Command::timedOut() const {
    return {Error::Kind::Io, QString::fromStdString(arguments.front()),
            QCoreApplication::translate("Command", "It did not finish within %L1 s.").arg(timeLimit.count())};
}

std::string shellQuoted(std::string_view word) {
    std::string quoted = "'";
    for (const char byte : word) {
        if (byte == '\'')
            quoted += "'\\''";
        else if (byte != '\0') // No name or argument can hold it, and shells differ on what it does to a script.
            quoted += byte;
    }
    return quoted + '\'';
}

std::string shellWords(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words)
        line += ' ' + shellQuoted(word);
    return line;
}

} // namespace signalbox
