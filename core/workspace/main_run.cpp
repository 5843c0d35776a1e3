#include "core/workspace/main_run.h"

namespace signalbox {

const RunItem* mainRunOf(const Job& job, const RunSelection& runs) {
    const RunItem* found = nullptr;
    for (const RunItem& item : runs.items()) {
        if (!(item.run->key + u'/').startsWith(job.host + u':' + job.folder + u'/'))
            continue;
        if (!std::ranges::all_of(item.run->series, isMachineTag, &Series::tag))
            return &item;
        found = &item;
    }
    return found;
}

} // namespace signalbox
