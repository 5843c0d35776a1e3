#include "core/compare/run_notes.h"

namespace signalbox {

Result<RunNotes> NotesFile::fromJson(const QJsonObject& json) const {
    const QJsonObject runs = json["runs"].toObject();
    const auto wrong = [this](const QString& key) {
        return failure(Error::Kind::Corrupt, file_.path(),
                       tr("It is damaged at “%1”. It is left as it is, and changes are not saved.").arg(key));
    };
    if (json.contains(u"runs") && !json["runs"].isObject())
        return wrong("runs");
    RunNotes notes;
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        const QJsonObject note = run->toObject();
        const auto fits = [&](QStringView key, QJsonValue::Type type) {
            return !note.contains(key) || note.value(key).type() == type;
        };
        if (!run->isObject() || !fits(u"note", QJsonValue::String) || !fits(u"starred", QJsonValue::Bool) ||
            !fits(u"archived", QJsonValue::Bool))
            return wrong(run.key());
        if (const RunNote one{note["note"].toString(), note["starred"].toBool(), note["archived"].toBool()};
            one != RunNote())
            notes[run.key()] = one;
    }
    return notes;
}

Result<RunNotes> NotesFile::read() const {
    return file_.read().and_then([this](const QJsonObject& json) { return fromJson(json); });
}

QJsonObject NotesFile::toJson(const RunNotes& notes) {
    // QJsonObject keeps its keys sorted, so inserting in order is what keeps this linear.
    QStringList keys = notes.keys();
    keys.sort();
    QJsonObject runs;
    for (const QString& key : keys) {
        const RunNote note = notes[key];
        runs[key] = QJsonObject{{"note", note.text}, {"starred", note.starred}, {"archived", note.archived}};
    }
    return {{"runs", runs}};
}

} // namespace signalbox
