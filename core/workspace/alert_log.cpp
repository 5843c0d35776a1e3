#include "core/workspace/alert_log.h"

#include "core/base/in_background.h"

namespace signalbox {

AlertLog::AlertLog(const QString& dataFolder) : file_(dataFolder + "/attention.json", AlertBook::kVersion) {
    if (dataFolder.isEmpty())
        return;
    disk_ = std::make_unique<WorkerPool>(1);
    const Result<QJsonObject> stored = file_.load();
    book_ = AlertBook::fromJson(stored.value_or(QJsonObject()));
    if (!stored) {
        reported_ = stored.error();
        QMetaObject::invokeMethod(
            this, [this, error = stored.error()] { emit failed(error); }, Qt::QueuedConnection);
    }
}

void AlertLog::store(const std::function<void(AlertBook&)>& change) {
    if (!disk_)
        return;
    const auto save = [file = file_, change] {
        return file.change([&](const QJsonObject& json) -> Result<std::optional<QJsonObject>> {
            AlertBook book = AlertBook::fromJson(json);
            change(book);
            return book.toJson();
        });
    };
    inBackground(*disk_, this, save, [this](const Result<void>& saved) {
        if (!saved && std::exchange(reported_, saved.error()) != saved.error())
            emit failed(saved.error());
    });
}

void AlertLog::edit(const std::function<void(AlertBook&)>& change) {
    change(book_);
    store(change);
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
    store([added](AlertBook& book) { book.add(added); });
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
    store([departure](AlertBook& book) { book.departure = departure; });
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
