#include "core/events/proto_decoder.h"

#include "core/events/tensor_number.h"

#include <QtEndian>

#include <event.pb.h>

namespace signalbox {
namespace {

template <typename Repeated>
std::optional<double> onlyNumber(const Repeated& values) {
    return values.size() == 1 ? std::optional(double(values.Get(0))) : std::nullopt;
}

std::optional<double> numberOf(const proto::Tensor& tensor) {
    for (const auto& dimension : tensor.shape().dim()) {
        if (dimension.size() != 1)
            return std::nullopt;
    }
    const auto dtype = Dtype(tensor.dtype());
    if (!tensor.tensor_content().empty())
        return tensorNumber(dtype, tensor.tensor_content());
    switch (dtype) {
    case Dtype::Float: return onlyNumber(tensor.float_val());
    case Dtype::Double: return onlyNumber(tensor.double_val());
    case Dtype::Int8:
    case Dtype::Int16:
    case Dtype::Int32:
    case Dtype::Uint8:
    case Dtype::Uint16: return onlyNumber(tensor.int_val());
    case Dtype::Int64: return onlyNumber(tensor.int64_val());
    case Dtype::Uint32: return onlyNumber(tensor.uint32_val());
    case Dtype::Uint64: return onlyNumber(tensor.uint64_val());
    case Dtype::Bool: return onlyNumber(tensor.bool_val());
    case Dtype::Bfloat16:
    case Dtype::Half:
        if (tensor.half_val_size() == 1) {
            const quint16 bits = qToLittleEndian(quint16(tensor.half_val(0)));
            return tensorNumber(dtype, {reinterpret_cast<const char*>(&bits), sizeof bits});
        }
        break;
    }
    return std::nullopt;
}

} // namespace

ProtoDecoder::ProtoDecoder() : message_(std::make_unique<proto::Event>()) {}
ProtoDecoder::~ProtoDecoder() = default;

bool ProtoDecoder::decode(std::string_view payload, Event& event) {
    if (!message_->ParseFromArray(payload.data(), int(payload.size())))
        return false;
    constexpr int kStart = 1;
    event.wallTime = message_->wall_time();
    event.step = message_->step();
    event.startsSession = message_->session_log().status() == kStart;
    event.values.clear();
    for (const proto::Value& source : message_->summary().value()) {
        EventValue& value = event.values.emplace_back();
        value.tag = source.tag().empty() ? source.node_name() : source.tag();
        value.plugin = source.metadata().plugin_data().plugin_name();
        value.pluginContent = source.metadata().plugin_data().content();
        if (source.content_case() == proto::Value::kSimpleValue) {
            value.number = source.simple_value();
            value.kind = EventValue::Kind::Simple;
        } else if (const auto number = numberOf(source.tensor())) {
            value.number = *number;
            value.kind = EventValue::Kind::Tensor;
        }
    }
    return true;
}

QVariantMap decodeHparams(std::string_view pluginContent) {
    using Setting = proto::HparamsContent::Setting;
    proto::HparamsContent content;
    if (!content.ParseFromArray(pluginContent.data(), int(pluginContent.size())))
        return {};
    QVariantMap hparams;
    for (const auto& entry : content.session_start().hparams()) {
        QVariant& value = hparams[QString::fromStdString(entry.name())];
        switch (entry.setting().kind_case()) {
        case Setting::kNumber: value = entry.setting().number(); break;
        case Setting::kText: value = QString::fromStdString(entry.setting().text()); break;
        case Setting::kFlag: value = entry.setting().flag(); break;
        case Setting::KIND_NOT_SET: break;
        }
    }
    return hparams;
}

} // namespace signalbox
