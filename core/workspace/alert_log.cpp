#include "core/workspace/alert_log.h"

namespace signalbox {
namespace {

constexpr const char* kAttentionShape = R"({"off": [""], "rules": [{"tag!": "", "test!": "", "number!": 0}],
    "notify": true, "tray": true, "alerts": [{"kind!": "", "id": ""}], "raised": [""], "left": {}})";

QJsonObject tidyBook(const QJsonObject& json) {
    AlertBook book = AlertBook::fromJson(json);
    // Two windows may have raised the same alert.
    QSet<QString> ids;
    std::erase_if(book.alerts, [&](const Alert& alert) {
        const bool isKnown = ids.contains(alert.id);
        ids.insert(alert.id);
        return isKnown;
    });
    return book.toJson();
}

} // namespace

AlertLog::AlertLog(const QString& dataFolder) {
    if (dataFolder.isEmpty())
        return;
    KeptFile& file = file_.emplace(StoredFile(dataFolder + "/attention.json", AlertBook::kVersion, kAttentionShape),
                                   tidyBook, KeptFile::Others::Follow);
    book_ = AlertBook::fromJson(file.loaded());
    if (const std::optional<Error>& problem = file.loadProblem())
        QMetaObject::invokeMethod(
            this, [this, error = *problem] { emit failed(error); }, Qt::QueuedConnection);
    connect(&file, &KeptFile::failed, this, &AlertLog::failed);
    connect(&file, &KeptFile::resolved, this, &AlertLog::resolved);
    connect(&file, &KeptFile::changedElsewhere, this, [this](const QJsonObject& json) {
        book_ = AlertBook::fromJson(json);
        emit changed();
    });
}

void AlertLog::finish() {
    if (file_)
        file_->finish();
}

void AlertLog::store() {
    if (file_)
        file_->save([book = book_] { return book.toJson(); });
}

void AlertLog::edit(const std::function<void(AlertBook&)>& change) {
    change(book_);
    store();
    emit changed();
}

void AlertLog::configure(const AlertSettings& settings) {
    if (settings != book_.settings)
        edit([settings](AlertBook& book) { book.settings = settings; });
}

void AlertLog::raise(Alerts alerts) {
    std::erase_if(alerts, [this](const Alert& alert) { return !settings().wants(alert.kind); });
    const Alerts added = alerts.empty() ? Alerts() : book_.add(std::move(alerts));
    if (added.empty())
        return;
    store();
    emit changed();
    emit raised(added);
}

void AlertLog::rearm(const QString& id) {
    if (book_.raised.contains(id))
        edit([id](AlertBook& book) { book.raised.removeAll(id); });
}

void AlertLog::addNews(const Alerts& news) {
    using enum Alert::Kind;
    if (news.empty())
        return;
    std::map<QString, Alert> byId;
    for (const Alerts* some : {&std::as_const(news_), &news}) {
        for (const Alert& one : *some)
            byId[one.id] = one;
    }
    news_.clear();
    for (const Alert::Kind kind : {Failed, Diverged, Stalled, Best, Finished, Stopped}) {
        for (const auto& [id, one] : byId) {
            if (one.kind == kind)
                news_.push_back(one);
        }
    }
    emit changed();
}

void AlertLog::depart(const Departure& departure) {
    book_.departure = departure;
    store();
}

void AlertLog::markSeen(const QString& id) {
    if (unseen() == 0)
        return;
    edit([id](AlertBook& book) {
        for (Alert& alert : book.alerts)
            alert.isSeen = alert.isSeen || id.isEmpty() || alert.id == id;
    });
}

void AlertLog::markNewsSeen() {
    if (std::ranges::all_of(news_, &Alert::isSeen))
        return;
    for (Alert& one : news_)
        one.isSeen = true;
    emit changed();
}

void AlertLog::clear() {
    news_.clear();
    edit([](AlertBook& book) { book.alerts.clear(); });
}

} // namespace signalbox
