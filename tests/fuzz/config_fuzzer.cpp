// The input is a training.yaml or a job.json. It must be written back as it was, every problem and fix must lie in
// its text, and a job that imports without an error must give a valid file.
#include "core/config/batch_ai.h"
#include "core/config/check.h"
#include "core/config/text_file.h"
#include "core/config/typing_help.h"

namespace signalbox {
namespace {

void require(bool condition, const char* what) {
    if (!condition)
        qFatal("Broken: %s", what);
}

bool liesIn(TextSpan span, const QString& text) {
    return span.begin >= 0 && span.size() >= 0 && span.end <= text.size();
}

void check(const QString& text, size_t choice) {
    Project project;
    project.modules["train.py"] = PythonModule::read("def handler(context): pass\n");
    project.request.module = "trian";
    const Checked checked = Checked::of(YamlDocument::parse(text), &project);
    require(checked.document.root || !checked.isValid(), "a refusal has its error");
    std::vector<const Fix*> fixes;
    for (const Problem& problem : checked.problems.all()) {
        require(liesIn(problem.span, text), "a problem lies in the text");
        if (!problem.fix)
            continue;
        fixes.push_back(&*problem.fix);
        for (const TextEdit& edit : problem.fix->edits)
            require(liesIn(edit.span, text), "a fix lies in the text");
        require(applied(text, problem.fix->edits) != text, qPrintable("the fix changes the text: " + problem.message));
    }
    if (!fixes.empty())
        std::ignore = Checked::of(YamlDocument::parse(applied(text, fixes[choice % fixes.size()]->edits)), &project);
    const qsizetype place = qsizetype(choice) % (text.size() + 1);
    require(liesIn(TypingPlace::at(text, place).word, text), "the word being typed lies in the text");
    std::ignore = keyAt(checked.document, place);
}

void convert(const QString& json) {
    const BatchAiImport imported = BatchAiImport::of(json, "job");
    for (const Problem& problem : imported.problems.all())
        require(liesIn(problem.span, json), "a problem lies in the job");
    require(imported.problems.errors() > 0 || Checked::of(YamlDocument::parse(imported.yaml)).isValid(),
            "an import without errors is valid");
}

} // namespace
} // namespace signalbox

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace signalbox;
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    const auto file = TextFile::decode(bytes);
    if (!file)
        return 0;
    require(file->encode(file->text()) == bytes, "saving without an edit changes nothing");
    if (BatchAiImport::recognises({}, file->text()))
        convert(file->text());
    else
        check(file->text(), qHash(bytes, 0) % 65536);
    return 0;
}
