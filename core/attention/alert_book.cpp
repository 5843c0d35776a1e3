#include "core/attention/alert_book.h"

#include <QJsonArray>

namespace signalbox {
namespace {

template <typename T>
QJsonArray arrayOf(const std::vector<T>& values) {
    QJsonArray array;
    for (const T& value : values)
        array.append(value.toJson());
    return array;
}

template <typename T>
std::vector<T> valuesOf(const QJsonValue& json, size_t most) {
    std::vector<T> values;
    for (const QJsonValueRef one : json.toArray()) {
        if (const std::optional<T> value = T::fromJson(one.toObject()); value && values.size() < most)
            values.push_back(*value);
    }
    return values;
}

} // namespace

Alerts AlertBook::add(Alerts some) {
    QSet<QString> known(raised.begin(), raised.end());
    Alerts added;
    for (Alert& alert : some) {
        if (known.contains(alert.id))
            continue;
        known.insert(alert.id);
        raised.append(alert.id);
        added.push_back(std::move(alert));
    }
    raised.remove(0, std::max<qsizetype>(raised.size() - kMostRaised, 0));
    alerts.insert(alerts.begin(), added.rbegin(), added.rend());
    alerts.resize(std::min(alerts.size(), kMostAlerts));
    return added;
}

QJsonObject AlertBook::toJson() const {
    QJsonArray off;
    for (const Alert::Kind kind : settings.off)
        off.append(Alert::idOf(kind));
    return {{"off", off},
            {"rules", arrayOf(settings.rules)},
            {"notify", settings.notifies},
            {"tray", settings.staysInTray},
            {"alerts", arrayOf(alerts)},
            {"raised", QJsonArray::fromStringList(raised)},
            {"left", departure.toJson()}};
}

AlertBook AlertBook::fromJson(const QJsonObject& json) {
    AlertBook book;
    for (const QJsonValueRef id : json["off"].toArray()) {
        if (const std::optional<Alert::Kind> kind = Alert::kindWithId(id.toString()))
            book.settings.off.push_back(*kind);
    }
    book.settings.rules = valuesOf<AlertRule>(json["rules"], AlertSettings::kMostRules);
    book.settings.notifies = json["notify"].toBool(true);
    book.settings.staysInTray = json["tray"].toBool();
    book.alerts = valuesOf<Alert>(json["alerts"], kMostAlerts);
    book.raised = json["raised"].toVariant().toStringList();
    book.departure = Departure::fromJson(json["left"].toObject());
    return book;
}

} // namespace signalbox
