#include "core/boards/board_spec.h"

#include "core/config/amounts.h"
#include "core/config/keys.h"
#include "core/storage/storage_profiles.h"

#include <QDateTime>
#include <QJsonArray>
#include <QRegularExpression>

#include <array>

namespace signalbox {
namespace {

// clang-format off
constexpr std::array kParameters{
    BoardParameter{"samples_per_plugin", QT_TRANSLATE_NOOP("BoardParameter", "How many points or images of each tag are kept."), "scalars=10000,images=100 images=1000"},
    BoardParameter{"reload_interval", QT_TRANSLATE_NOOP("BoardParameter", "Seconds between looks for new data. 0 reads it once."), "30 5 300 0"},
    BoardParameter{"reload_multifile", QT_TRANSLATE_NOOP("BoardParameter", "Whether all of a run’s event files are followed, and not only the newest."), "true false"},
    BoardParameter{"reload_multifile_inactive_secs", QT_TRANSLATE_NOOP("BoardParameter", "Seconds after which a silent file is no longer followed. -1 is never."), "86400 3600 -1"},
    BoardParameter{"max_reload_threads", QT_TRANSLATE_NOOP("BoardParameter", "How many runs are read at once."), "4 1 8"},
    BoardParameter{"purge_orphaned_data", QT_TRANSLATE_NOOP("BoardParameter", "Whether points are dropped that a restart has gone back over."), "false true"},
    BoardParameter{"detect_file_replacement", QT_TRANSLATE_NOOP("BoardParameter", "Whether a file is opened again when a sync has replaced it."), "true false"},
    BoardParameter{"window_title", QT_TRANSLATE_NOOP("BoardParameter", "The title of the browser’s tab."), ""}};
// clang-format on

bool isSet(const QString& rule) {
    return !rule.isEmpty() && rule != u"never";
}

bool fits(const char* key, const QString& text) {
    return Key::at({"launch", key})->matches(text);
}

QTime timeIn(const QString& text) {
    return QTime::fromString(text, text.count(u':') == 1 ? "H:mm" : "H:mm:ss");
}

QString durationText(qint64 seconds) {
    QString text;
    for (const auto& [unit, length] : {std::pair('d', 86400), {'h', 3600}, {'m', 60}, {'s', 1}}) {
        if (seconds >= length)
            text += QString::number(seconds / length) + QLatin1Char(unit);
        seconds %= length;
    }
    return text;
}

} // namespace

std::span<const BoardParameter> BoardParameter::all() {
    return kParameters;
}

const BoardParameter* BoardParameter::named(const QString& name) {
    const auto* found = std::ranges::find(kParameters, name, [](const auto& one) { return QString(one.name); });
    return found == kParameters.end() ? nullptr : found;
}

std::optional<BoardSpec::Problem> BoardSpec::check(const Profile& host) const {
    static const QRegularExpression namePattern(QStringLiteral(R"(\A[a-z0-9][a-z0-9-]{0,62}\z)"));
    if (!name.contains(namePattern))
        return {{&BoardSpec::name, tr("A name has up to 63 of a–z, 0–9 and “-”, and does not start with “-”.")}};
    if (constexpr int kLongest = 1000; description.size() > kLongest)
        return {{&BoardSpec::description, tr("A description has at most %Ln character(s).", nullptr, kLongest)}};
    if (logdir.isEmpty())
        return {{&BoardSpec::logdir, tr("Give the log dir: a folder on the host, or s3://bucket/prefix.")}};
    if (const auto url = StorageUrl::parse(logdir); StorageUrl::isOne(logdir) && !url)
        return {{&BoardSpec::logdir, url.error().message()}};
    if (!image.isEmpty() && (image.startsWith(u'-') || !Key::at({"image"})->matches(image)))
        return {{&BoardSpec::image, tr("“%1” is not the name of an image.").arg(image)}};
    for (const auto resource : {&BoardSpec::partition, &BoardSpec::cpus, &BoardSpec::memory}) {
        if (!host.isCluster() && !(this->*resource).isEmpty())
            return {{resource, tr("Only Slurm reserves a partition, CPUs or memory, and this host has no scheduler.")}};
    }
    if (!cpus.isEmpty() && !fits("cpus", cpus))
        return {{&BoardSpec::cpus, tr("“%1” is not a number of CPUs.").arg(cpus)}};
    if (!memory.isEmpty() && !fits("memory", memory))
        return {{&BoardSpec::memory, tr("“%1” is not an amount of memory, such as 4G.").arg(memory)}};
    for (const auto rule : {&BoardSpec::idle, &BoardSpec::duration}) {
        if (isSet(this->*rule) && !fits("time_limit", this->*rule))
            return {{rule, tr("“%1” is not a length of time, such as 30m, 8h or 2d.").arg(this->*rule)}};
    }
    if (isSet(stopAt) && !timeIn(stopAt).isValid())
        return {{&BoardSpec::stopAt, tr("“%1” is not a time of day, such as 18:30.").arg(stopAt)}};
    if (shared && host.shared.isEmpty())
        return {{nullptr, tr("A shared instance needs a shared folder in the host’s profile.")}};
    for (const auto& [flag, value] : parameters) {
        QStringList known;
        std::ranges::transform(kParameters, std::back_inserter(known), &BoardParameter::name);
        if (!known.contains(flag))
            return {{nullptr, tr("There is no launch parameter “%1”. There are %2.").arg(flag, known.join(u", "))}};
        if (value.isEmpty())
            return {{nullptr, tr("The launch parameter %1 needs a value.").arg(flag)}};
    }
    for (const Bucket& bucket : buckets) {
        if (const auto url = StorageUrl::parse(bucket.url); !url)
            return {{nullptr, url.error().message()}};
    }
    return std::nullopt;
}

QString BoardSpec::shutdownText() const {
    QStringList rules;
    if (isSet(idle))
        rules << tr("After %1 unused").arg(idle);
    if (isSet(duration))
        rules << tr("After %1").arg(duration);
    if (isSet(stopAt))
        rules << tr("At %1").arg(stopAt);
    return rules.isEmpty() ? tr("Only when it is stopped") : rules.join(u" · ");
}

QString BoardSpec::unusedName(const QStringList& taken) {
    for (int number = 1;; ++number) {
        if (QString candidate = "tensorboard-" + QString::number(number); !taken.contains(candidate))
            return candidate;
    }
}

QJsonObject BoardSpec::toJson() const {
    QJsonObject flags;
    for (const auto& [flag, value] : parameters)
        flags[flag] = value;
    QJsonArray places;
    for (const Bucket& bucket : buckets)
        places.append(QJsonObject{{"url", bucket.url}, {"read_only", bucket.readOnly}});
    // The offset is that of the day on which the time comes, since the clocks may change before then.
    const QDateTime now = QDateTime::currentDateTime();
    const QTime time = timeIn(stopAt);
    const QDateTime stop = time.isValid() ? QDateTime(now.date().addDays(time < now.time() ? 1 : 0), time) : now;
    return {{"name", name},
            {"description", description},
            {"logdir", logdir},
            {"image", image},
            {"shared", shared},
            {"parameters", flags},
            {"buckets", places},
            {"partition", partition},
            {"cpus", cpus.toInt()},
            {"memory", qint64(bytesIn(memory))},
            {"idle", qint64(secondsIn(idle))},
            {"duration", qint64(secondsIn(duration))},
            {"stop_at", time.isValid() ? time.msecsSinceStartOfDay() / 1000 : -1},
            {"utc_offset", (stop.isValid() ? stop : now).offsetFromUtc()}};
}

BoardSpec BoardSpec::fromJson(const QJsonObject& json) {
    BoardSpec spec;
    spec.name = json["name"].toString();
    spec.description = json["description"].toString();
    spec.logdir = json["logdir"].toString();
    spec.image = json["image"].toString();
    spec.shared = json["shared"].toBool();
    const QJsonObject flags = json["parameters"].toObject();
    for (auto flag = flags.begin(); flag != flags.end(); ++flag)
        spec.parameters[flag.key()] = flag->toString();
    for (const auto& place : json["buckets"].toArray())
        spec.buckets.push_back({place.toObject()["url"].toString(), place.toObject()["read_only"].toBool(true)});
    spec.partition = json["partition"].toString();
    if (const int cpus = json["cpus"].toInt(); cpus > 0)
        spec.cpus = QString::number(cpus);
    if (const qint64 megabytes = (json["memory"].toInteger() - 1) / (1 << 20) + 1; json["memory"].toInteger() > 0)
        spec.memory =
            megabytes % 1024 == 0 ? QString::number(megabytes / 1024) + u'G' : QString::number(megabytes) + u'M';
    spec.idle = durationText(json["idle"].toInteger());
    spec.duration = durationText(json["duration"].toInteger());
    if (const int second = json["stop_at"].toInt(-1); second >= 0)
        spec.stopAt = QTime(0, 0).addSecs(second).toString(second % 60 == 0 ? "HH:mm" : "HH:mm:ss");
    return spec;
}

} // namespace signalbox
