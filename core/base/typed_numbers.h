#pragma once

#include <QString>

#include <optional>

namespace signalbox {

/// A finite number from a field, which takes 0,5 and 0.5 in every locale. A single point is always the decimal sign.
/// Otherwise the locale's own grouping counts first, so 1,000 is a thousand in English and one in Dutch.
[[nodiscard]] std::optional<double> numberTyped(const QString& text);
/// For a field that counts, such as steps. There the locale's grouping always wins: 10.000 is ten thousand in Dutch.
[[nodiscard]] std::optional<double> countTyped(const QString& text);
/// Turns 1,5G or 0,5h into what files hold. 1,000G could mean two things, and stays for its reader to refuse.
[[nodiscard]] QString withDecimalPoint(QString amount);

} // namespace signalbox
