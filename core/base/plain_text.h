#pragma once

#include <QString>

#include <cstdint>
#include <string>

// Text for programs: CSV and JSON that never depend on the locale, with numbers that read back exactly.
namespace signalbox {

void appendInteger(std::string& out, int64_t value);
/// Non-finite values are nan, inf and -inf.
void appendCsvNumber(std::string& out, double value);
/// Non-finite values are the strings "NaN", "Infinity" and "-Infinity".
void appendJsonNumber(std::string& out, double value);

/// A quoted cell where needed. Text that a spreadsheet would run as a formula gets a leading apostrophe.
[[nodiscard]] std::string csvCell(const QString& text);
[[nodiscard]] std::string jsonString(const QString& text);

/// For people, in their locale: 1.8 MB.
[[nodiscard]] QString sizeText(int64_t bytes);

/// `text` on one line, with control characters as visible symbols, so that it cannot steer a terminal or break a label.
[[nodiscard]] QString printable(QString text);

} // namespace signalbox
