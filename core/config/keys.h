#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

#include <span>

namespace signalbox {

/// One key of training.yaml. Their table feeds the checker, the form, completion, help and the JSON Schema.
struct Key {
    Q_DECLARE_TR_FUNCTIONS(Key)

public:
    enum class Kind {
        // One value.
        Name,
        Handler,
        Image,
        InstanceType,
        Text,
        Choice,
        Count,
        CountOrNone,
        Gpus,
        Size,
        Duration,
        // A list.
        Paths,
        Words,
        // A map with names of the user's.
        Variables,
        Datasets,
        Stagings,
        Sweep,
        NamedFolders,
        // A map of further keys.
        Section,
    };

    const char* dottedPath;
    Kind kind;
    const char* untranslatedLabel;
    const char* untranslatedHelp;
    const char* example;      ///< A valid value, as YAML on one line.
    const char* offered = ""; ///< Values to suggest, with spaces between. A Choice and Stagings allow no other.

    /// In the order of the manual.
    [[nodiscard]] static std::span<const Key> all();
    /// Null if the format has none.
    [[nodiscard]] static const Key* at(const QStringList& path);
    [[nodiscard]] static std::vector<const Key*> below(const QStringList& path);
    /// Whether a key with this name, at any depth, holds a map.
    [[nodiscard]] static bool anyHoldsKeys(QStringView name);

    [[nodiscard]] QStringList path() const { return QString(dottedPath).split(u'.'); }
    [[nodiscard]] QString name() const { return path().back(); }
    [[nodiscard]] QString label() const { return tr(untranslatedLabel); }
    [[nodiscard]] QString help() const { return tr(untranslatedHelp); }
    [[nodiscard]] QStringList suggestions() const { return QString(offered).split(u' ', Qt::SkipEmptyParts); }
    [[nodiscard]] bool holdsList() const { return kind == Kind::Paths || kind == Kind::Words; }
    [[nodiscard]] bool holdsMap() const { return kind >= Kind::Variables; }
    [[nodiscard]] bool isRequired() const { return kind <= Kind::Image; }
    [[nodiscard]] bool isDeprecated() const { return QLatin1String(dottedPath) == QLatin1String("params"); }
    /// What a value must match, or for a map each name. Empty where anything goes. JSON Schema reads it the same way.
    [[nodiscard]] QString pattern() const;
    [[nodiscard]] bool matches(const QString& text) const;
};

/// The format as a JSON Schema, in English.
[[nodiscard]] QJsonObject trainingSchema();

} // namespace signalbox
