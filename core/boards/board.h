#pragma once

#include "core/boards/board_spec.h"

namespace signalbox {

/// A TensorBoard instance, as its host has last described it.
struct Board {
    Q_DECLARE_TR_FUNCTIONS(Board)

public:
    enum class State { Starting, Connected, Stopped, Failed, Unknown };

    QString host; ///< The profile's id.
    BoardSpec spec;
    QString run; ///< New at each start, like the token.
    State state = State::Unknown;
    QString reason; ///< A code.
    QString detail;
    QString output; ///< The end of what TensorBoard has printed. Only its owner gets it.
    QString owner;
    bool isOwn = true;
    bool isElsewhere = false; ///< This host only shares its folder with the one that runs it.
    bool isCopied = false;    ///< Its buckets could not be mounted.
    QString version;
    QString source; ///< The image, or the host's Python.
    QString node;   ///< On Slurm.
    QString slurmId;
    double started = 0;
    double ended = 0;
    double lastUsed = 0;

    [[nodiscard]] static Board fromJson(const QString& host, const QJsonObject& json);
    /// For scripts. It has no token.
    [[nodiscard]] QJsonObject toJson(const QString& hostName) const;

    /// Its name, or OWNER/NAME for a colleague's.
    [[nodiscard]] QString title() const { return isOwn ? spec.name : owner + u'/' + spec.name; }
    [[nodiscard]] QString key() const { return host + u':' + title(); }
    [[nodiscard]] bool hasEnded() const { return state == State::Stopped || state == State::Failed; }
    [[nodiscard]] QString stateWord() const;
    /// Why it waits or has ended. Empty while it serves.
    [[nodiscard]] QString explanation() const;
    /// As last known, while its host does not answer.
    [[nodiscard]] Board outOfReach() const;
    /// The words for a code of the host's script.
    [[nodiscard]] static QString wordsFor(const QJsonObject& refusal);

    bool operator==(const Board&) const = default;
};

using BoardList = std::vector<Board>;

/// Hosts that share a home list each other's instances. This keeps each under the one that runs it.
[[nodiscard]] BoardList withoutDoubles(BoardList boards);

} // namespace signalbox
