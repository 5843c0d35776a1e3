#include "tests/core/made_logs.h"

#include "tests/core/oracles.h"
#include "tests/core/property.h"
#include "tests/support/event_records.h"

namespace signalbox::testing {
namespace {

std::string pickImage() {
    return bytesField(1, bytesField(1, "input") +
                             bytesField(4, bytesField(4, pickBytes(pickFrom({100, 300, 5000, 9000})))));
}

std::string pickValues(int step) {
    switch (pick(0, 8)) {
    case 0: return simpleValue("loss", float(step));
    case 1: return doubleValue("exact", step);
    case 2: return doubleValue("exact", step, {});
    case 3: return simpleValue(std::string(300, 't'), float(step));
    case 4: return pickImage() + simpleValue("beside", float(step));
    case 5: return textValue("notes", std::string(size_t(pickFrom({10, 2000})), 'n'));
    case 6: return imageValue("blank", oneIn(20) ? 300'000 : 6000);
    default: return pickImage();
    }
}

std::string pickDamageTo(std::string record) {
    const auto place = size_t(pick(0, int(record.size()) - 1));
    switch (pick(0, 3)) {
    case 0: return record.substr(0, place);
    case 1: return pickBytes(pick(1, 40)) + record;
    case 2: return std::string(size_t(pick(1, 5000)), '\0') + record;
    default: record[place] = char(~record[place]); return record;
    }
}

} // namespace

std::string allPoints(const LogSnapshot& snapshot) {
    std::string text;
    for (const RunPtr& run : snapshot.runs) {
        FileContent content;
        content.series = run->series;
        text += run->name.toStdString() + '\n' + spelledOut(content);
        for (auto hparam = run->hparams.begin(); hparam != run->hparams.end(); ++hparam)
            text += (hparam.key() + u'=' + hparam->toString() + u'\n').toStdString();
    }
    return text;
}

std::string pickEventFile() {
    std::string bytes;
    for (int step = 0, count = pick(0, 14); step < count; ++step) {
        const std::string record = summaryRecord(step, kStartTime + step, pickValues(step));
        bytes += oneIn(6) ? pickDamageTo(record) : record;
    }
    return bytes;
}

std::string csvRows(int first, int last) {
    std::string rows = first == 0 ? "step,loss\n" : "";
    for (int step = first; step <= last; ++step)
        rows += std::to_string(step) + ',' + std::to_string(1.0 / (step + 1)) + '\n';
    return rows;
}

} // namespace signalbox::testing
