#pragma once

#include "core/host/profile.h"

#include <map>
#include <span>

namespace signalbox {

/// A flag of TensorBoard that an instance may set. Those that would open it to others are not among them.
struct BoardParameter {
    Q_DECLARE_TR_FUNCTIONS(BoardParameter)

public:
    const char* name;
    const char* untranslatedHelp;
    const char* offered; ///< Values, with spaces between.

    [[nodiscard]] static std::span<const BoardParameter> all();
    /// Null if there is none.
    [[nodiscard]] static const BoardParameter* named(const QString& name);
    [[nodiscard]] QString help() const { return tr(untranslatedHelp); }
};

/// What the user asks of a TensorBoard instance, as it is typed.
struct BoardSpec {
    Q_DECLARE_TR_FUNCTIONS(BoardSpec)

public:
    struct Bucket {
        QString url; ///< Its storage profile decides between a secret and service credentials.
        bool readOnly = true;

        bool operator==(const Bucket&) const = default;
    };
    struct Problem {
        QString BoardSpec::*field; ///< Null where it is about no single line of text.
        QString message;
    };

    QString name;
    QString description;
    QString logdir; ///< A folder on the host, or s3://.
    QString image;  ///< Empty to choose automatically.
    bool shared = false;
    std::map<QString, QString> parameters;
    std::vector<Bucket> buckets;
    // On Slurm. Empty leaves it to the cluster.
    QString partition;
    QString cpus;
    QString memory;
    // The first of these to come stops it. Each may be empty, or "never".
    QString idle = QStringLiteral("1h");
    QString duration;
    QString stopAt; ///< A time of day on this computer's clock.

    /// The first thing that is wrong with it on that host.
    [[nodiscard]] std::optional<Problem> check(const Profile& host) const;
    /// "After 1h unused, at 18:00", or that it never stops.
    [[nodiscard]] QString shutdownText() const;
    /// The first of tensorboard-1, tensorboard-2… that is not taken.
    [[nodiscard]] static QString unusedName(const QStringList& taken);

    /// The host's board.json, in which amounts are numbers.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static BoardSpec fromJson(const QJsonObject& json);

    bool operator==(const BoardSpec&) const = default;
};

} // namespace signalbox
