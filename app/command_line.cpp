#include "app/command_line.h"

#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"

#include <QFile>
#include <QRegularExpression>

#include <cstdio>

#include <unistd.h>

namespace signalbox {

void complain(const QString& message) {
    std::fprintf(stderr, "signalbox: %s\n", qUtf8Printable(printable(message)));
}

void complainOfError(const QString& message) {
    complain(CommandLine::tr("error: %1").arg(message));
}

void complainOfWarning(const QString& message) {
    complain(CommandLine::tr("warning: %1").arg(message));
}

bool writeOutput(const QString& path, const std::function<Result<void>(QIODevice&)>& write) {
    Result<void> written;
    if (QFile out; path.isEmpty() || path == u"-")
        written = out.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered) ? write(out)
                                                                                        : failure(cannotWrite({}, out));
    else
        written = saveAtomically(path, write);
    if (!written) {
        const QString subject = written.error().subject.isEmpty() ? QStringLiteral("stdout") : written.error().subject;
        complainOfError(subject + ": " + written.error().detail);
    }
    return written.has_value();
}

void exitAtOnce(int status) {
    std::_Exit(std::fflush(nullptr) == 0 ? status : Failed);
}

int print(const QString& text) {
    return writeOutput({}, [&](QIODevice& out) { return writeAll(out, text.toUtf8()); }) ? Done : Failed;
}

qsizetype columnsOf(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2e80 && c.unicode() < 0xd800; });
}

QString inColumns(const std::vector<QStringList>& rows) {
    QHash<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(row[i]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += printable(row[i]) + QString(widths[i] - columnsOf(row[i]) + 2, u' ');
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

namespace {

/// Qt remarks on things that it then copes with, such as a locale that is not UTF-8. Scripts should not see that.
/// And it aborts where there is no display to reach, which is a plain failure.
QtArguments& withQuietQt(QtArguments& arguments) {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtFatalMsg && message.contains(u"no Qt platform plugin")) {
                complainOfError(QCoreApplication::translate("CommandLine", "The display cannot be opened."));
                exitAtOnce(Failed);
            }
            static const QRegularExpression idle(
                QStringLiteral("^Detected .*UTF-8|XDG_RUNTIME_DIR not set|^This plugin does not support"));
            if (!idle.match(message).hasMatch())
                usual(type, context, message);
        });
    return arguments;
}

} // namespace

CommandLine::CommandLine(QString synopsis)
    : application_(withQuietQt(qtArguments_).count, qtArguments_.values.data()), synopsis_(std::move(synopsis)) {
    language_.use({});
}

void CommandLine::addOption(const QStringList& names, const QString& value, const QString& description) {
    options_.append(QCommandLineOption(names, description, value));
}

void CommandLine::addLocations() {
    takesLocations_ = true;
    addOption({"logdir"}, "DIR", tr("The same as a LOCATION."));
    addOption({"logdir_spec"}, "NAME:DIR,…", tr("Several locations, each with a name for its runs."));
}

std::optional<int> CommandLine::parse(const QStringList& arguments) {
    addOption({"h", "help"}, {}, tr("Show this help."));
    addOption({"version"}, {}, tr("Show the version."));
    parser_.addOptions(options_);
    if (!parser_.parse(QStringList{"signalbox"} + arguments))
        return refuse(parser_.errorText());
    if (isSet("help") || isSet("version")) {
        std::puts(qUtf8Printable(isSet("help") ? help() : "signalbox " + QCoreApplication::applicationVersion()));
        return Done;
    }
    const QStringList positional = parser_.positionalArguments();
    if (!takesLocations_ && positional.size() > argumentNames_.size())
        return refuse(tr("“%1” was not expected.").arg(positional[argumentNames_.size()]));
    if (positional.size() < argumentNames_.size() && !argumentNames_[positional.size()].startsWith(u'['))
        return refuse(tr("%1 is missing.").arg(argumentNames_[positional.size()]));
    if (takesLocations_ && (positional + parser_.values("logdir")).contains(QString()))
        return refuse(tr("A LOCATION is empty."));
    return std::nullopt;
}

std::optional<int> CommandLine::requireChoice(const QString& name, const QStringList& choices) const {
    if (!isSet(name) || choices.contains(value(name)))
        return std::nullopt;
    return refuse(tr("--%1 cannot be “%2”. It takes one of: %3.").arg(name, value(name), choices.join(u", ")));
}

int CommandLine::refuse(const QString& why) const {
    complain(why);
    std::fprintf(stderr, "%s\n", qUtf8Printable(tr("Usage: %1").arg(synopsis_)));
    return WrongUsage;
}

QString CommandLine::help() const {
    QString text = tr("Usage: %1").arg(synopsis_) + "\n\n" + description_ + "\n\n";
    if (takesLocations_)
        text += tr("A LOCATION is a folder of logs, an event file, or a CSV or JSON log.") + u'\n' +
                tr("On an SSH host it is [user@]host:path or ssh://[user@]host[:port]/path.") + u'\n' +
                tr("In S3 it is s3://[profile@]bucket/prefix.") + "\n\n";
    std::vector<QStringList> rows;
    for (const QCommandLineOption& option : options_) {
        QStringList names = option.names();
        for (QString& name : names)
            name.prepend(name.size() == 1 ? "-" : "--");
        rows.push_back({{}, (names.join(u", ") + u' ' + option.valueName()).trimmed(), option.description()});
    }
    return text + tr("Options:") + u'\n' + inColumns(rows).chopped(1);
}

std::vector<TypedLocation> CommandLine::typedLocations() const {
    std::vector<TypedLocation> typed;
    for (const QString& text : parser_.positionalArguments() + parser_.values("logdir"))
        typed.emplace_back(QString(), text);
    for (const QString& spec : parser_.values("logdir_spec"))
        std::ranges::copy(Location::splitLogdirSpec(spec), std::back_inserter(typed));
    return typed;
}

void CommandLine::useNoLanguage() {
    language_.use("en");
    QLocale::setDefault(QLocale::c());
}

} // namespace signalbox
