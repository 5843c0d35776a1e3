#include "app/verbs.h"

namespace signalbox {

int runVerb(const QString& command, std::span<const Verb> verbs, const char* context, const char* request,
            const QStringList& arguments) {
    const auto translated = [context](const char* text) { return QCoreApplication::translate(context, text); };
    const auto verb = std::ranges::find(verbs, arguments.value(0), [](const Verb& one) { return QString(one.name); });
    if (verb != verbs.end()) {
        CommandLine line(QStringLiteral("signalbox %1 %2 %3").arg(command, verb->name, verb->synopsis).trimmed());
        line.setDescription(translated(verb->description));
        return verb->run(line, arguments.mid(1));
    }
    CommandLine line(QStringLiteral("signalbox %1 COMMAND …").arg(command));
    std::vector<QStringList> rows;
    rows.reserve(verbs.size());
    for (const Verb& one : verbs)
        rows.push_back({{}, one.name, translated(one.description)});
    line.setDescription(CommandLine::tr("Commands, each with its own --help:") + u'\n' + inColumns(rows).chopped(1));
    const std::optional<int> status = line.parse(arguments);
    return status ? *status : line.refuse(translated(request));
}

} // namespace signalbox
