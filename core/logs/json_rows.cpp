#include "core/logs/json_rows.h"

#include "core/logs/limits.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace signalbox {
namespace {

using Kind = CellNumber::Kind;

/// Receives RapidJSON's events, whose names the methods must have.
class RowCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, RowCollector> {
    Q_DECLARE_TR_FUNCTIONS(RowCollector)

public:
    RowCollector(std::string_view text, const rapidjson::MemoryStream& stream, int64_t line, bool provisional,
                 Table& table)
        : text_(text), stream_(stream), line_(line), provisional_(provisional), table_(table) {}

    [[nodiscard]] const QString& refusal() const { return refusal_; }

    int64_t lineAt(size_t offset) {
        offset = std::clamp(offset, counted_, text_.size());
        line_ += std::count(text_.begin() + counted_, text_.begin() + offset, '\n');
        counted_ = offset;
        return line_;
    }

    bool StartObject() {
        const Level parent = levels_.empty() ? Level{Role::Rows, 0} : levels_.back();
        if (parent.role == Role::Rows) {
            fields_.clear();
            name_.clear();
            return enter({Role::Row, 0});
        }
        if (parent.role == Role::Ignored)
            return enter({Role::Ignored, 0});
        name_ += '/';
        return enter({Role::Nested, name_.size()});
    }

    bool EndObject(rapidjson::SizeType /*members*/) {
        if (levels_.back().role == Role::Row)
            addRow();
        levels_.pop_back();
        return true;
    }

    bool StartArray() {
        const bool history = levels_.size() == 1 && levels_.back().role == Role::Row && name_ == "log_history";
        if (history)
            levels_.back().role = Role::Ignored;
        return enter({levels_.empty() || history ? Role::Rows : Role::Ignored, 0});
    }

    bool EndArray(rapidjson::SizeType /*elements*/) {
        levels_.pop_back();
        return true;
    }

    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        if (inRow())
            name_.replace(levels_.back().prefix, std::string::npos, text,
                          std::min<size_t>(length, limits::kTagBytes + 1));
        return true;
    }

    bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) { return addField({text, length}); }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) { return addField({text, length}); }

private:
    enum class Role { Rows, Row, Nested, Ignored };
    struct Level {
        Role role;
        size_t prefix; ///< How much of name_ belongs to the objects around this one.
    };

    [[nodiscard]] bool inRow() const {
        return !levels_.empty() && (levels_.back().role == Role::Row || levels_.back().role == Role::Nested);
    }

    bool enter(Level level) {
        levels_.push_back(level);
        if (levels_.size() > limits::kJsonDepth)
            refusal_ = tr("it is nested more than %L1 levels deep").arg(limits::kJsonDepth);
        return refusal_.isEmpty();
    }

    bool addField(std::string_view text) {
        constexpr size_t kLongestUseful = 1000;
        if (inRow())
            fields_.emplace_back(name_.substr(0, limits::kTagBytes + 1), text.substr(0, kLongestUseful));
        if (fields_.size() > limits::kColumns)
            refusal_ = tr("it has more than %L1 values in one row").arg(limits::kColumns);
        return refusal_.isEmpty();
    }

    void addRow() {
        std::vector<Cell> row;
        row.reserve(fields_.size());
        for (const auto& [name, text] : fields_) {
            Cell& cell = row.emplace_back(Cell{name, text, readCell(trimmed(text))});
            if (cell.number.kind == Kind::AlmostNumber)
                cell.number.kind = Kind::Text;
        }
        table_.addRow(row, lineAt(stream_.Tell()), provisional_);
    }

    std::string_view text_;
    const rapidjson::MemoryStream& stream_;
    int64_t line_;
    size_t counted_ = 0;
    bool provisional_;
    Table& table_;
    std::vector<Level> levels_;
    std::string name_;
    std::vector<std::pair<std::string, std::string>> fields_;
    QString refusal_;
};

struct ValueTooLong {};

/// For RapidJSON's copy of the text or number that it is at. Only an exception can stop it within one.
struct BoundedAllocator : rapidjson::CrtAllocator {
    void* Realloc(void* memory, size_t oldBytes, size_t newBytes) {
        if (oldBytes > limits::kLineBytes)
            throw ValueTooLong();
        return CrtAllocator::Realloc(memory, oldBytes, newBytes);
    }
};

} // namespace

std::optional<JsonProblem> addJsonRows(std::string_view text, int64_t firstLine, bool provisional, Table& table) {
    constexpr unsigned kFlags = rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag |
                                rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseTrailingCommasFlag |
                                rapidjson::kParseCommentsFlag;
    rapidjson::MemoryStream stream(text.data(), text.size());
    RowCollector collector(text, stream, firstLine, provisional, table);
    rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, BoundedAllocator> reader;
    while (text.find_first_not_of(" \t\r\n,", stream.Tell()) != std::string_view::npos) {
        try {
            if (reader.Parse<kFlags>(stream, collector))
                continue;
        } catch (const ValueTooLong&) {
            return JsonProblem{
                collector.lineAt(stream.Tell()),
                QCoreApplication::translate("RowCollector", "a value is longer than the limit of %L1 MiB")
                    .arg(limits::kLineBytes >> 20)};
        }
        if (reader.GetParseErrorCode() == rapidjson::kParseErrorDocumentEmpty)
            break;
        const size_t offset = std::min(reader.GetErrorOffset(), text.size());
        QString cause = collector.refusal();
        if (cause.isEmpty() && offset == text.size())
            cause = QCoreApplication::translate("RowCollector", "the JSON ends too early");
        else if (cause.isEmpty())
            cause = QCoreApplication::translate("RowCollector", "the JSON is not valid at “%1”")
                        .arg(Warnings::excerpt(text.substr(offset, text.find_first_of("\r\n", offset) - offset)));
        return JsonProblem{collector.lineAt(offset), cause};
    }
    return std::nullopt;
}

bool JsonLineRows::line(std::string_view text, int64_t number, bool provisional, Table& table) {
    if (const auto problem = addJsonRows(text, number, provisional, table); problem && !provisional)
        table.warn(tr("Line %1 was skipped: %2.").arg(number).arg(problem->cause));
    return true;
}

} // namespace signalbox
