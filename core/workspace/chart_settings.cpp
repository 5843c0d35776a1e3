#include "core/workspace/chart_settings.h"

#include <QJsonArray>

namespace signalbox {
namespace {

const QStringList kXAxisNames{"step", "relative", "wall_time", "energy", "tag"};
const QStringList kCentreNames{"mean", "median"};
const QStringList kSpreadNames{"deviation", "range", "none"};

template <typename Enum>
Enum choiceIn(const QStringList& names, const QJsonValue& value) {
    return Enum(std::max<qsizetype>(names.indexOf(value.toString()), 0));
}

QStringList distinctTexts(const QJsonValue& value, qsizetype most) {
    QStringList texts;
    for (const auto& entry : value.toArray()) {
        if (entry.isString() && texts.size() < most && !texts.contains(entry.toString()))
            texts.append(entry.toString());
    }
    return texts;
}

QJsonObject rangeToJson(const AxisRange& range) {
    QJsonObject json;
    if (range.low)
        json["min"] = *range.low;
    if (range.high)
        json["max"] = *range.high;
    return json;
}

AxisRange rangeFromJson(const QJsonValue& json) {
    const auto end = [](const QJsonValue& value) {
        return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
    };
    const AxisRange range{end(json["min"]), end(json["max"])};
    return range.low && range.high && *range.low >= *range.high ? AxisRange() : range;
}

QJsonObject cardToJson(const CardLayout& card) {
    return {{"overlaid", QJsonArray::fromStringList(card.overlaid)},
            {"on_right", QJsonArray::fromStringList(card.onRight)},
            {"x", rangeToJson(card.x)},
            {"x_for", card.xFor},
            {"y", rangeToJson(card.y)},
            {"right", rangeToJson(card.right)}};
}

CardLayout cardFromJson(const QString& tag, const QJsonValue& json) {
    CardLayout card{distinctTexts(json["overlaid"], CardLayout::kMaxOverlaid),
                    distinctTexts(json["on_right"], CardLayout::kMaxOverlaid),
                    rangeFromJson(json["x"]),
                    json["x_for"].toString(),
                    rangeFromJson(json["y"]),
                    rangeFromJson(json["right"])};
    card.overlaid.removeAll(tag);
    card.onRight.removeIf([&](const QString& other) { return !card.overlaid.contains(other); });
    return card;
}

} // namespace

QString ChartSettings::xName() const {
    return kXAxisNames[qsizetype(xAxis)] + (xAxis == XAxis::Tag ? u':' + xTag : QString());
}

QJsonObject ChartSettings::toJson() const {
    QJsonObject layouts;
    for (auto card = cards.begin(); card != cards.end(); ++card)
        layouts[card.key()] = cardToJson(*card);
    return {{"smoothing", smoothing},
            {"x_axis", kXAxisNames[qsizetype(xAxis)]},
            {"x_tag", xTag},
            {"log_x", logX},
            {"log_y", logY},
            {"ignore_outliers", ignoreOutliers},
            {"show_replaced", showReplaced},
            {"grouping", QJsonObject{{"hparams", QJsonArray::fromStringList(grouping.hparams)},
                                     {"pattern", grouping.pattern},
                                     {"centre", kCentreNames[qsizetype(grouping.centre)]},
                                     {"band", kSpreadNames[qsizetype(grouping.spread)]}}},
            {"baseline", baseline},
            {"subtract_baseline", subtractBaseline},
            {"cards", layouts}};
}

ChartSettings ChartSettings::fromJson(const QJsonObject& json) {
    constexpr qsizetype kMaxHparams = 100;
    const QJsonValue grouping = json["grouping"];
    ChartSettings charts{std::clamp(json["smoothing"].toDouble(ChartSettings().smoothing), 0.0, kMaxSmoothing),
                         choiceIn<XAxis>(kXAxisNames, json["x_axis"]),
                         json["log_x"].toBool(),
                         json["log_y"].toBool(),
                         json["ignore_outliers"].toBool(),
                         json["show_replaced"].toBool(),
                         json["x_tag"].toString(),
                         {distinctTexts(grouping["hparams"], kMaxHparams), grouping["pattern"].toString(),
                          choiceIn<Centre>(kCentreNames, grouping["centre"]),
                          choiceIn<Spread>(kSpreadNames, grouping["band"])},
                         json["baseline"].toString(),
                         json["subtract_baseline"].toBool()};
    if (charts.xAxis == XAxis::Tag && !json["x_tag"].isString())
        charts.xAxis = XAxis::Step;
    const QJsonObject cards = json["cards"].toObject();
    for (auto entry = cards.begin(); entry != cards.end(); ++entry) {
        if (const CardLayout card = cardFromJson(entry.key(), *entry); card != CardLayout())
            charts.cards.insert(entry.key(), card);
    }
    return charts;
}

} // namespace signalbox
