#pragma once

#include "core/config/training.h"
#include "core/host/profile.h"

#include <QJsonObject>

namespace signalbox {

/// A few random characters, which set one launch's ids apart from all others.
[[nodiscard]] QString newLaunchToken();
/// The name in a form that suits a folder, Slurm and a container, and the token.
[[nodiscard]] QString jobIdFor(const QString& name, const QString& token);

/// The job.json of each job that a valid training.yaml asks for: one, or one for each combination of its sweep.
[[nodiscard]] std::vector<QJsonObject> jobSpecs(const Training& training, const QString& text, const Profile& profile,
                                                const QString& token);
/// `base`, with the keys of `values` set.
[[nodiscard]] QJsonObject merged(QJsonObject base, const QJsonObject& values);
/// Gives a job what it takes from its host's profile.
void applyProfile(QJsonObject& spec, const Profile& profile);

} // namespace signalbox
