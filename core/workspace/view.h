#pragma once

#include "core/workspace/workspace_state.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace signalbox {

class OpenLocations;

/// Locations, a filter and a layout, under a name.
struct View {
    Q_DECLARE_TR_FUNCTIONS(View)

public:
    QString name;
    std::vector<Location> locations;
    QJsonObject layout; ///< The keys of WorkspaceState's JSON that are not personal.

    static constexpr int kVersion = 1;
    static constexpr qsizetype kMaxName = 80;
    static constexpr qsizetype kMaxLocations = 100;
    static constexpr qint64 kMaxFileBytes = 8 << 20;
    static constexpr const char* kSuffix = "signalbox-view";

    /// What is open now. It tells nothing of runs that are not.
    [[nodiscard]] static View of(const QString& name, const WorkspaceState& state, const OpenLocations& open);
    /// `state` with this layout. Its locations and all that is personal stay.
    [[nodiscard]] WorkspaceState appliedTo(const WorkspaceState& state) const;

    /// For this user's own list, where hosts go by their ids.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static View fromJson(const QJsonObject& json);

    /// For someone else, who knows hosts only by their addresses.
    [[nodiscard]] QByteArray toFile(const Profiles& profiles) const;
    /// `path` is for messages, and names a view that has no name.
    [[nodiscard]] static Result<View> fromFile(const QByteArray& bytes, const QString& path, const Profiles& profiles);
    [[nodiscard]] static bool isFileName(const QString& path);

    bool operator==(const View&) const = default;
};

} // namespace signalbox
