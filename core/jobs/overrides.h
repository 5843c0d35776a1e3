#pragma once

#include "core/config/keys.h"
#include "core/config/yaml_edits.h"

namespace signalbox {

/// What flags or the launch panel say in place of a training.yaml. They change a copy of its text, so that one checker
/// judges both, and a job's snapshot says what really ran.
class Overrides {
public:
    void set(const QStringList& path, const YamlValue& value) { steps_.emplace_back(path, value); }
    void remove(const QStringList& path) { steps_.emplace_back(path, std::nullopt); }
    /// Those that turn the values of `keys` in one text into those in the other.
    [[nodiscard]] static Overrides between(const QString& from, const QString& to, const std::vector<const Key*>& keys);

    [[nodiscard]] bool isEmpty() const { return steps_.empty(); }
    /// Nothing if the text has no place for one of them.
    [[nodiscard]] std::optional<QString> appliedTo(QString text) const;

private:
    std::vector<std::pair<QStringList, std::optional<YamlValue>>> steps_;
};

} // namespace signalbox
