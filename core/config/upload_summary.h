#pragma once

#include "core/config/project.h"

namespace signalbox {

/// A project's files as a tree with sizes, and what should probably not be sent.
struct UploadSummary {
    struct Item {
        QString path;
        int64_t bytes = 0;
        int files = 0;
        bool isFolder = false;
        std::vector<Item> children = {}; ///< The largest first.
    };
    struct Flag {
        enum class Kind { Secret, Large };
        Kind kind = Kind::Secret;
        QString path;
        int64_t bytes = 0;
        int files = 0;

        bool operator==(const Flag&) const = default;
    };

    Item root;
    std::vector<Flag> flags; ///< Secrets first.

    static constexpr int64_t kLargeBytes = 50 << 20;
    static constexpr int kManyFiles = 2000;

    [[nodiscard]] static UploadSummary of(const Project& project);
};

} // namespace signalbox
