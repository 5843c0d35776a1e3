// The input is a byte that chooses a format, a filter on the rest of that line, and then a file of hyperparameters.
// The file must read the same however it is cut, each of its names must work in a filter, and a filter's problem and
// completions must lie within its text.
#include "core/compare/filter_completion.h"
#include "core/compare/run_filter.h"
#include "tests/core/oracles.h"

#include <array>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace signalbox;
    if (size == 0)
        return 0;
    const auto require = [](bool condition) { condition ? void() : std::abort(); };
    constexpr std::array kFormats{LogFormat::HparamsYaml, LogFormat::HparamsJson, LogFormat::JobConfig};
    const LogFormat format = kFormats[data[0] % kFormats.size()];
    const std::string_view input(reinterpret_cast<const char*>(data) + 1, size - 1);
    const size_t lineEnd = std::min(input.find('\n'), input.size());
    const std::string_view file = input.substr(lineEnd);

    const auto run = std::make_shared<Run>();
    run->hparams = testing::readAsItGrows(format, file).hparams;
    require(testing::readAsItGrows(format, file, {}, 3).hparams.keys() == run->hparams.keys());
    for (const QString& name : run->hparams.keys()) {
        const RunField field{RunField::Kind::Hparam, name};
        require(fieldWithId(field.id()) == field);
    }

    RunRows rows(1);
    rows[0].run = run;
    const QString text = QString::fromUtf8(input.data(), qsizetype(lineEnd));
    const auto isWithin = [&](qsizetype begin, qsizetype end) {
        return 0 <= begin && begin <= end && end <= text.size();
    };
    const std::optional<FilterProblem> problem = RunFilter(text).apply(rows, false, 0).problem;
    require(!problem || isWithin(problem->begin, problem->end));
    const auto offer = FilterCompletions::at(text, data[0] % (text.size() + 1), RunVocabulary::of(rows), rows);
    require(isWithin(offer.begin, offer.end));
    return 0;
}
