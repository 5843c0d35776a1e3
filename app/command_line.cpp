#include "app/command_line.h"

#include "core/base/sentences.h"

#include <QRegularExpression>

#include <cstdio>

namespace signalbox {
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

void CommandLine::describeFurther(const QString& sentence) {
    description_ = paragraphOf({description_, sentence});
}

void CommandLine::addOption(const QStringList& names, const QString& value, const QString& description) {
    options_.append(QCommandLineOption(names, description, value));
}

void CommandLine::addLocations() {
    takesLocations_ = true;
    addOption({"logdir"}, "DIR", tr("The same as a LOCATION."));
    addOption({"logdir_spec"}, "NAME:DIR,…", tr("Several locations, each with a name for its runs."));
}

void CommandLine::requireLocations() {
    addLocations();
    needsLocation_ = true;
}

void CommandLine::addJsonOption() {
    takesJson_ = true;
    addOption({"json"}, {}, tr("Print JSON."));
}

void CommandLine::requireArguments(const QStringList& names) {
    addArguments(names);
    refusesEmpty_ = true;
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
    if (const qsizetype empty = positional.indexOf(QString()); refusesEmpty_ && empty >= 0)
        return refuse(tr("%1 is missing.").arg(argumentNames_[empty]));
    if (needsLocation_ && typedLocations().empty())
        return refuse(tr("Give at least one LOCATION."));
    if (takesJson_ && isSet("json")) {
        language_.use("en");
        QLocale::setDefault(QLocale::c());
    }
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

} // namespace signalbox
