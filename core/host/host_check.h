#pragma once

#include "core/host/host.h"

#include <QCoreApplication>
#include <QHash>

namespace signalbox {

/// The outcome of testing a host, step by step.
struct HostCheck {
    Q_DECLARE_TR_FUNCTIONS(HostCheck)

public:
    enum class Outcome { Passed, Failed, NotReached };
    struct Step {
        LinkStep step;
        Outcome outcome;
        QString detail; ///< After a failure, why and what to do.
    };

    std::vector<Step> steps;

    /// Connects, or uses the connection that there is, and looks at the folders that the profile names.
    [[nodiscard]] static HostCheck run(Host& host, const Profile& profile, const CancelToken& cancel);

    /// All steps up to the failure passed, with the given details.
    [[nodiscard]] static HostCheck endingIn(const std::optional<LinkFailure>& failed,
                                            const QHash<LinkStep, QString>& details);

    /// Null if all steps passed.
    [[nodiscard]] const Step* failure() const;
    [[nodiscard]] static QString title(LinkStep step);
    /// How the host's files are read, as a sentence.
    [[nodiscard]] static QString describe(LinkState::Access access);

private:
    [[nodiscard]] static Result<QString> checkFolders(Host& host, const Profile& profile, const CancelToken& cancel);
};

} // namespace signalbox
