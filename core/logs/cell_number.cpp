#include "core/logs/cell_number.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace signalbox {
namespace {

using Kind = CellNumber::Kind;

constexpr std::string_view kDigits = "0123456789";

/// The infinity or the zero that from_chars withholds for a number that is too large or too small.
double beyondDoubles(std::string_view text) {
    const size_t exponent = text.find_first_of("eE");
    const bool tiny = exponent != std::string_view::npos ? text[exponent + 1] == '-'
                                                         : text.find('.') < text.find_first_of("123456789");
    return std::copysign(tiny ? 0.0 : HUGE_VAL, text.starts_with('-') ? -1.0 : 1.0);
}

std::optional<CellNumber> plainNumber(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-')
        text.remove_prefix(1);
    const char* end = text.data() + text.size();
    CellNumber cell{Kind::Number, 0, {}, false};
    const auto [stop, error] = std::from_chars(text.data(), end, cell.value);
    if (stop != end || error == std::errc::invalid_argument)
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        cell.value = beyondDoubles(text);
    if (cell.value != std::trunc(cell.value))
        return cell;
    int64_t exact = 0;
    if (const auto whole = std::from_chars(text.data(), end, exact); whole.ptr == end && whole.ec == std::errc())
        cell.integer = exact;
    else if (std::abs(cell.value) < 0x1p63)
        cell.integer = int64_t(cell.value);
    return cell;
}

/// Whether `text` is like 1,234 or -12,345,678, with `separator` between the groups.
bool isGrouped(std::string_view text, char separator) {
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    const size_t first = text.find(separator);
    if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0)
        return false;
    for (size_t i = 0; i < text.size(); ++i) {
        const bool separates = i >= first && (i - first) % 4 == 0;
        if (separates ? text[i] != separator : kDigits.find(text[i]) == std::string_view::npos)
            return false;
    }
    return true;
}

CellNumber ambiguous(std::string grouped) {
    std::erase_if(grouped, [](char character) { return character == '.' || character == ','; });
    return {Kind::Ambiguous, 0, plainNumber(grouped).value_or(CellNumber()).integer, false};
}

/// Numbers with a decimal comma, groups of thousands or a typographic minus.
std::optional<CellNumber> localNumber(std::string_view original, DecimalMark mark) {
    QByteArray bytes(original.data(), qsizetype(original.size()));
    bytes.replace("−", "-").replace("\u00a0", " ").replace("\u202f", " ").replace("’", " ").replace('\'', ' ');
    std::string text = bytes.toStdString();
    size_t decimal = text.find_last_of(".,");
    if (decimal != std::string::npos && text.find(text[decimal]) != decimal)
        decimal = std::string::npos;
    const std::string_view whole = std::string_view(text).substr(0, decimal);
    const size_t group = whole.find_first_of("., ");
    if (group != std::string::npos && !isGrouped(whole, whole[group]))
        return std::nullopt;
    const bool comma = decimal != std::string::npos && text[decimal] == ',';
    if (comma && mark == DecimalMark::Unknown && isGrouped(text, ','))
        return ambiguous(text);
    if (decimal != std::string::npos)
        text[decimal] = '\n';
    std::erase_if(text, [](char character) { return character == '.' || character == ',' || character == ' '; });
    std::ranges::replace(text, '\n', '.');
    auto cell = original.find('\n') == std::string_view::npos ? plainNumber(text) : std::nullopt;
    if (cell)
        cell->decimalComma = comma;
    return cell;
}

bool isAlmostNumber(std::string_view text) {
    const size_t first = text.find_first_of(kDigits);
    const size_t last = text.find_last_of(kDigits);
    const std::string_view before = text.substr(0, first);
    const std::string_view digits = text.substr(first, last + 1 - first);
    return digits.find_first_not_of("0123456789.,e-") == std::string_view::npos &&
           std::ranges::count(digits, '-') < 2 &&
           (before.find_first_not_of("-+.$[(' €£¥") == std::string_view::npos || before.starts_with("tensor("));
}

} // namespace

std::string_view trimmed(std::string_view text) {
    for (size_t before = 0; before != text.size();) {
        before = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        text.remove_suffix(text.size() - (text.find_last_not_of(" \t") + 1));
        for (const std::string_view space : {"\u00a0", "\u3000"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase) {
    return std::ranges::equal(text, lowerCase, {}, [](char c) { return c >= 'A' && c <= 'Z' ? char(c + 32) : c; });
}

CellNumber readCell(std::string_view text, DecimalMark mark) {
    if (text.empty())
        return {};
    if (mark == DecimalMark::Comma && text.size() <= 8 && isGrouped(text, '.'))
        return ambiguous(std::string(text));
    if (const auto cell = plainNumber(text))
        return *cell;
    for (const std::string_view nothing : {"none", "null", "na", "n/a", "#n/a", "<na>", "-", "--", "—"}) {
        if (equalsIgnoringCase(text, nothing))
            return {};
    }
    constexpr size_t kLongestNumber = 100;
    if (text.size() > kLongestNumber || text.find_first_of(kDigits) == std::string_view::npos)
        return {Kind::Text, 0, {}, false};
    if (const auto cell = localNumber(text, mark))
        return *cell;
    return {isAlmostNumber(text) ? Kind::AlmostNumber : Kind::Text, 0, {}, false};
}

} // namespace signalbox
