#include "core/attention/alert.h"

#include "core/base/plain_text.h"

#include <QJsonArray>
#include <QLocale>

#include <cmath>

namespace signalbox {
namespace {

constexpr std::array kKindIds{"diverged", "stalled",   "failed",   "threshold", "no_improvement",
                              "gpu_idle", "disk_full", "finished", "stopped",   "best"};
constexpr std::array kTestIds{"rises_above", "falls_below", "stops_falling", "stops_rising"};
constexpr std::array<std::pair<const char*, QString Alert::*>, 6> kAlertTexts{{{"id", &Alert::id},
                                                                               {"subject", &Alert::subject},

                                                                               {"run", &Alert::run},
                                                                               {"tag", &Alert::tag},
                                                                               {"job", &Alert::job},
                                                                               {"host", &Alert::host}}};

template <typename Enum, size_t kCount>
std::optional<Enum> withId(const std::array<const char*, kCount>& ids, const QString& id) {
    const auto found = std::ranges::find_if(ids, [&](const char* one) { return id == QLatin1String(one); });
    return found == ids.end() ? std::nullopt : std::optional(Enum(found - ids.begin()));
}

} // namespace

QString Alert::idOf(Kind kind) {
    return QLatin1String(kKindIds.at(size_t(kind)));
}

std::optional<Alert::Kind> Alert::kindWithId(const QString& id) {
    return withId<Kind>(kKindIds, id);
}

QString Alert::word() const {
    const std::array words{tr("Diverged"), tr("Stalled"),   tr("Failed"),   tr("Threshold"), tr("No improvement"),
                           tr("GPU idle"), tr("Disk full"), tr("Finished"), tr("Stopped"),   tr("New best")};
    return words.at(size_t(kind));
}

QString Alert::headline() const {
    const std::array headlines{tr("%1 has diverged"),
                               tr("%1 has stalled"),
                               tr("%1 has failed"),
                               tr("%1 has crossed a threshold"),
                               tr("%1 has stopped improving"),
                               tr("%1 leaves a GPU idle"),
                               tr("A disk of %1 is nearly full"),
                               tr("%1 has finished"),
                               tr("%1 has stopped"),
                               tr("%1 has set a new best")};
    return headlines.at(size_t(kind)).arg(printable(subject));
}

QJsonObject Alert::toJson() const {
    QJsonObject json{{"kind", idOf(kind)}, {"time", time}, {"seen", isSeen}, {"detail", detail.text()}};
    if (!detail.isVerbatim())
        json["facts"] = detail.toJson();
    for (const auto& [key, field] : kAlertTexts)
        json[QLatin1String(key)] = this->*field;
    return json;
}

std::optional<Alert> Alert::fromJson(const QJsonObject& json) {
    const std::optional<Kind> kind = kindWithId(json["kind"].toString());
    if (!kind)
        return std::nullopt;
    Alert alert{.kind = *kind, .id = {}, .time = json["time"].toDouble(), .isSeen = json["seen"].toBool()};
    for (const auto& [key, field] : kAlertTexts)
        alert.*field = json[QLatin1String(key)].toString();
    if (const QString words = json["detail"].toString(); !words.isEmpty())
        alert.detail = Explanation(Explanation::Says::Text, words);
    alert.detail = Explanation::fromJson(json["facts"].toArray()).value_or(alert.detail);
    return alert;
}

bool AlertRule::isValid() const {
    return !tag.isEmpty() && std::isfinite(number) &&
           (!countsSteps() || (number >= 1 && number <= 1e15 && number == std::floor(number)));
}

QString AlertRule::id() const {
    return tag + u' ' + QLatin1String(kTestIds.at(size_t(test))) + u' ' +
           QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QJsonObject AlertRule::toJson() const {
    return {{"tag", tag}, {"test", kTestIds.at(size_t(test))}, {"number", number}};
}

std::optional<AlertRule> AlertRule::fromJson(const QJsonObject& json) {
    const std::optional<Test> test = withId<Test>(kTestIds, json["test"].toString());
    const AlertRule rule{json["tag"].toString(), test.value_or(Test()), json["number"].toDouble(NAN)};
    return test && rule.isValid() ? std::optional(rule) : std::nullopt;
}

} // namespace signalbox
