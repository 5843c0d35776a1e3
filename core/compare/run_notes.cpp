#include "core/compare/run_notes.h"

namespace signalbox {
namespace {

RunNote noteFromJson(const QJsonObject& json) {
    return {json["note"].toString(), json["starred"].toBool(), json["archived"].toBool()};
}

} // namespace

Result<QJsonObject> NotesFile::runsIn(const QJsonObject& json) const {
    const QJsonObject runs = json["runs"].toObject();
    const auto wrong = [this](const QString& key) {
        return failure(Error::Kind::Corrupt, path_,
                       tr("It is damaged at “%1”. It is left as it is, and changes are not saved.").arg(key));
    };
    if (json.contains(u"runs") && !json["runs"].isObject())
        return wrong("runs");
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        const QJsonObject note = run->toObject();
        const auto fits = [&](QStringView key, QJsonValue::Type type) {
            return !note.contains(key) || note.value(key).type() == type;
        };
        if (!run->isObject() || !fits(u"note", QJsonValue::String) || !fits(u"starred", QJsonValue::Bool) ||
            !fits(u"archived", QJsonValue::Bool))
            return wrong(run.key());
    }
    return runs;
}

Result<RunNotes> NotesFile::load(bool readOnly) const {
    const Result<QJsonObject> stored = readOnly ? file_.read() : file_.load();
    return stored.and_then([this](const QJsonObject& json) { return runsIn(json); }).map([](const QJsonObject& runs) {
        RunNotes notes;
        for (auto run = runs.begin(); run != runs.end(); ++run)
            notes[run.key()] = noteFromJson(run->toObject());
        return notes;
    });
}

Result<void> NotesFile::change(const QStringList& keys, const Change& change) const {
    return file_.change([&](QJsonObject json) -> Result<std::optional<QJsonObject>> {
        const Result<QJsonObject> stored = runsIn(json);
        if (!stored)
            return failure(stored.error());
        QJsonObject runs = *stored;
        for (const QString& key : keys) {
            RunNote note = noteFromJson(runs.value(key).toObject());
            change(note);
            if (note == RunNote())
                runs.remove(key);
            else
                runs[key] = QJsonObject{{"note", note.text}, {"starred", note.starred}, {"archived", note.archived}};
        }
        json["runs"] = runs;
        return json;
    });
}

} // namespace signalbox
