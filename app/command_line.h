#pragma once

#include "core/host/location.h"
#include "ui/shell/language.h"

#include <QCommandLineParser>
#include <QIODevice>

#include <array>

namespace signalbox {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// One line on standard error, after the program's name. Control characters from logs cannot steer the terminal.
void complain(const QString& message);
void complainOfWarning(const QString& message);
void complainOfError(const QString& message);

/// Writes a command's result to `path`, atomically, or to standard output if that is empty or "-". Complains on
/// failure.
[[nodiscard]] bool writeOutput(const QString& path, const std::function<Result<void>(QIODevice&)>& write);

/// Ends the process without freeing millions of points or waiting for a disk that hangs.
[[noreturn]] void exitAtOnce(int status);

/// Prints a command's result, and returns the status to exit with.
[[nodiscard]] int print(const QString& text);
/// How wide a terminal shows the text: Chinese, Japanese and Korean take two columns.
[[nodiscard]] qsizetype columnsOf(const QString& text);
/// A line for each row, with its cells aligned.
[[nodiscard]] QString inColumns(const std::vector<QStringList>& rows);

/// A name, which may be empty, and a LOCATION.
using TypedLocation = std::pair<QString, QString>;

/// Arguments for Qt's application object, which must outlive it. Qt gets none of the user's.
struct QtArguments {
    int count = 1;
    std::string program = "signalbox";
    std::array<char*, 2> values{program.data(), nullptr};
};

/// One command's options. Reading them needs no display, and its messages follow the system's language.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    explicit CommandLine(QString synopsis);

    void setDescription(const QString& description) { description_ = description; }
    void addOption(const QStringList& names, const QString& value, const QString& description);
    /// Takes LOCATION arguments, and TensorBoard's --logdir and --logdir_spec.
    void addLocations();
    /// Takes exactly these arguments. The last may be optional, in brackets.
    void addArguments(const QStringList& names) { argumentNames_ = names; }

    /// The status to exit with if there is nothing more to do: after help, the version or wrong usage.
    [[nodiscard]] std::optional<int> parse(const QStringList& arguments);
    /// The status to exit with if the option is set to none of `choices`.
    [[nodiscard]] std::optional<int> requireChoice(const QString& name, const QStringList& choices) const;
    /// Explains wrong usage, and returns its status.
    [[nodiscard]] int refuse(const QString& why) const;

    [[nodiscard]] bool isSet(const QString& name) const { return parser_.isSet(name); }
    [[nodiscard]] QString value(const QString& name) const { return parser_.value(name); }
    [[nodiscard]] QStringList values(const QString& name) const { return parser_.values(name); }
    [[nodiscard]] QString argument(int index) const { return parser_.positionalArguments().value(index); }
    [[nodiscard]] std::vector<TypedLocation> typedLocations() const;

    /// For JSON, whose messages must not depend on the language.
    void useNoLanguage();

private:
    [[nodiscard]] QString help() const;

    QtArguments qtArguments_;
    QCoreApplication application_;
    Language language_;
    QCommandLineParser parser_;
    QString synopsis_;
    QString description_;
    QList<QCommandLineOption> options_;
    QStringList argumentNames_;
    bool takesLocations_ = false;
};

} // namespace signalbox
