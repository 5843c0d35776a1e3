// The input is four bytes that choose an edit and its place, then a name, a value and a document, with \1 between them.
// An edit that is accepted must change the document's meaning as was asked, and in no other way.
#include "core/config/text_file.h"
#include "tests/core/config/edit_oracle.h"

namespace signalbox::testing {
namespace {

/// With an alias an edit may rightly show in several places, a key that is no text has no name to go by, and a block
/// of text that ends the file gains a line end.
bool isPredictable(const YamlNode& node, qsizetype end) {
    using Kind = YamlNode::Kind;
    if (node.kind == Kind::Scalar)
        return node.style != YamlNode::Style::Block || node.span.end < end;
    return node.kind != Kind::Alias && std::ranges::all_of(node.entries, [end](const YamlEntry& entry) {
               return (!entry.key ||
                       (entry.key->kind == Kind::Scalar && !isMergeKey(entry) && isPredictable(*entry.key, end))) &&
                      isPredictable(*entry.value, end);
           });
}

void edit(const uint8_t* choices, const QStringList& parts, const QString& text) {
    const YamlDocument document = YamlDocument::parse(text);
    Edit edit{Edit::Kind(choices[0] % 4), {}, 0, parts[0], parts[1]};
    if (choices[0] & 4)
        edit.value = parts[1].split(u',');
    else if (choices[0] & 8 && edit.kind == Edit::Kind::Add)
        edit.name.reset();
    for (const size_t choice : {choices[1], choices[2]}) {
        if (const std::vector<YamlMember> members = document.members(edit.path); choice > 0)
            edit.path.append(choice <= members.size() ? members[choice - 1].name() : "launch");
    }
    edit.index = choices[3] % (document.members(edit.path).size() + 1);
    const std::optional<QString> after = YamlEdits(document).result(edit.in(document));
    if (!after || !document.problems.all().empty() || !isPredictable(*document.root, text.size()))
        return;
    Meaning meaning = Meaning::of(*document.root);
    meaning.apply(edit);
    const QString got = Meaning::of(*YamlDocument::parse(*after).root).spelled();
    if (got != meaning.spelled())
        qFatal("Before:\n%s\nAfter:\n%s\nExpected: %s\nGot: %s", qUtf8Printable(text), qUtf8Printable(*after),
               qUtf8Printable(meaning.spelled()), qUtf8Printable(got));
}

} // namespace
} // namespace signalbox::testing

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace signalbox;
    constexpr size_t kChoices = 4;
    if (size < kChoices)
        return 0;
    const QStringList parts =
        QString::fromUtf8(reinterpret_cast<const char*>(data) + kChoices, qsizetype(size - kChoices)).split(u'\1');
    if (const auto file = TextFile::decode(parts.back().toUtf8()); file && parts.size() == 3)
        testing::edit(data, parts, file->text());
    return 0;
}
