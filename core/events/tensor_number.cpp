#include "core/events/tensor_number.h"

#include <QFloat16>
#include <QtEndian>

#include <bit>

namespace signalbox {
namespace {

template <typename Stored>
std::optional<Stored> element(std::string_view content) {
    if (content.size() != sizeof(Stored))
        return std::nullopt;
    return qFromLittleEndian<Stored>(content.data());
}

template <typename Stored>
std::optional<double> number(std::string_view content) {
    const auto stored = element<Stored>(content);
    return stored ? std::optional(double(*stored)) : std::nullopt;
}

} // namespace

std::optional<double> tensorNumber(Dtype dtype, std::string_view content) {
    switch (dtype) {
    case Dtype::Float: return number<float>(content);
    case Dtype::Double: return number<double>(content);
    case Dtype::Int8: return number<qint8>(content);
    case Dtype::Int16: return number<qint16>(content);
    case Dtype::Int32: return number<qint32>(content);
    case Dtype::Int64: return number<qint64>(content);
    case Dtype::Uint8: return number<quint8>(content);
    case Dtype::Uint16: return number<quint16>(content);
    case Dtype::Uint32: return number<quint32>(content);
    case Dtype::Uint64: return number<quint64>(content);
    case Dtype::Bool:
        if (const auto byte = element<quint8>(content))
            return *byte != 0 ? 1 : 0;
        break;
    case Dtype::Bfloat16:
        if (const auto bits = element<quint16>(content))
            return std::bit_cast<float>(uint32_t(*bits) << 16);
        break;
    case Dtype::Half:
        if (const auto bits = element<quint16>(content))
            return float(std::bit_cast<qfloat16>(*bits));
        break;
    }
    return std::nullopt;
}

} // namespace signalbox
