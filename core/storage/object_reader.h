#pragma once

#include "core/host/file_source.h"
#include "core/storage/storage_access.h"

namespace signalbox {

/// Reads any ranges of any number of objects through one process: `rclone serve sftp --stdio`, which opens no port and
/// ends with its input. The requests' paths are /BUCKET/KEY, and all lie below the place that `folder` reaches.
void readObjects(const BucketAccess& folder, std::span<const ReadRequest> requests, const CancelToken& cancel);

} // namespace signalbox
