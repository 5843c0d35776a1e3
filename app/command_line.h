#pragma once

#include "app/output.h"
#include "core/host/location.h"
#include "ui/shell/language.h"

#include <QCommandLineParser>

#include <array>

namespace signalbox {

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
    /// Adds a sentence to the description.
    void describeFurther(const QString& sentence);
    void addOption(const QStringList& names, const QString& value, const QString& description);
    /// Takes LOCATION arguments, and TensorBoard's --logdir and --logdir_spec.
    void addLocations();
    /// The same, and at least one must be given.
    void requireLocations();
    /// Takes --json. With it, no message after parse() depends on the language.
    void addJsonOption();
    /// Takes exactly these arguments. The last may be optional, in brackets.
    void addArguments(const QStringList& names) { argumentNames_ = names; }
    /// The same, but an empty one, as from a variable that is not set, counts as missing.
    void requireArguments(const QStringList& names);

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
    bool needsLocation_ = false;
    bool refusesEmpty_ = false;
    bool takesJson_ = false;
};

} // namespace signalbox
