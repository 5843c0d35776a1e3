#pragma once

#include "core/attention/alert_book.h"
#include "core/base/kept_file.h"

#include <QObject>

namespace signalbox {

/// The alerts that have been raised, the user's rules, and what happened while Signalbox was closed.
class AlertLog : public QObject {
    Q_OBJECT

public:
    /// Loads attention.json, so it is made before the window. Without a folder it stores nothing.
    explicit AlertLog(const QString& dataFolder);

    [[nodiscard]] const AlertBook& book() const { return book_; }
    [[nodiscard]] const Alerts& alerts() const { return book_.alerts; }
    [[nodiscard]] int unseen() const { return int(std::ranges::count(book_.alerts, false, &Alert::isSeen)); }
    /// "Since you left", with the worst first. It grows as hosts answer.
    [[nodiscard]] const Alerts& news() const { return news_; }
    [[nodiscard]] const AlertSettings& settings() const { return book_.settings; }

    void configure(const AlertSettings& settings);
    /// Those that are switched off, or have been raised before, are dropped.
    void raise(Alerts alerts);
    /// Lets an alert be raised again, now that its cause has gone.
    void rearm(const QString& id);
    /// Each replaces one with its id.
    void addNews(const Alerts& news);
    void depart(const Departure& departure);
    /// All of them, or those with this id.
    void markSeen(const QString& id = {});
    void markNewsSeen();
    void clear();

    /// Waits for what is being saved.
    void finish();

signals:
    void changed();
    void raised(const signalbox::Alerts& alerts);
    void failed(const signalbox::Error& error);
    void resolved(const signalbox::Error& error);

private:
    void store();
    void edit(const std::function<void(AlertBook&)>& change);

    AlertBook book_;
    Alerts news_;
    std::optional<KeptFile> file_;
};

} // namespace signalbox
