#include "core/workspace/views.h"

#include "core/base/atomic_file.h"
#include "core/base/in_background.h"
#include "core/base/names.h"
#include "core/base/small_file.h"
#include "core/workspace/workspace.h"

#include <QFileInfo>
#include <QJsonArray>

namespace signalbox {
namespace {

StoredFile viewListIn(const QString& folder) {
    return {folder + "/views.json", View::kVersion,
            R"({"views": [{"name!": "", "locations": [{"*": ""}], "layout": {}}]})"};
}

Error noSuchView(const QString& name) {
    return {Error::Kind::NotFound, name, Views::tr("There is no view with this name.")};
}

void exchangeView(std::vector<View>& views, const QString& removed, const std::optional<View>& added) {
    std::erase_if(views, [&](const View& view) { return view.name == removed || (added && view.name == added->name); });
    if (added)
        views.push_back(*added);
    std::ranges::sort(views, {}, [](const View& view) { return naturalKey(view.name); });
}

/// Of two that have one name, because two windows saved them at once, the first counts.
std::vector<View> viewsIn(const QJsonObject& stored) {
    std::map<QString, View> byName;
    for (const auto& entry : stored["views"].toArray()) {
        if (const View view = View::fromJson(entry.toObject()); !view.name.isEmpty())
            byName.emplace(naturalKey(view.name), view);
    }
    std::vector<View> views;
    views.reserve(byName.size());
    for (auto& [key, view] : byName)
        views.push_back(std::move(view));
    return views;
}

QJsonObject listOfViews(const std::vector<View>& views) {
    QJsonArray list;
    for (const View& view : views)
        list.append(view.toJson());
    return {{"views", list}};
}

Result<View> readViewFile(const QString& path, const Profiles& profiles) {
    return readSmallFile(path, View::kMaxFileBytes).and_then([&](const QByteArray& bytes) {
        return View::fromFile(bytes, path, profiles);
    });
}

} // namespace

Views::Views(Workspace& workspace) : workspace_(workspace) {
    const QString& folder = workspace.settings().dataFolder();
    if (folder.isEmpty())
        return;
    const auto tidy = [](const QJsonObject& json) { return listOfViews(viewsIn(json)); };
    KeptFile& file = file_.emplace(viewListIn(folder), tidy, KeptFile::Others::Follow);
    all_ = viewsIn(file.loaded());
    loadProblem_ = file.loadProblem();
    connect(&file, &KeptFile::failed, this, &Views::failed);
    connect(&file, &KeptFile::resolved, this, &Views::resolved);
    connect(&file, &KeptFile::changedElsewhere, this, [this](const QJsonObject& json) {
        all_ = viewsIn(json);
        emit changed();
    });
}

Result<View> Views::stored(const QString& folder, const QString& name) {
    return viewListIn(folder).read().and_then([&](const QJsonObject& json) -> Result<View> {
        const std::vector<View> views = viewsIn(json);
        const auto found = std::ranges::find(views, name, &View::name);
        return found == views.end() ? Result<View>(failure(noSuchView(name))) : *found;
    });
}

const View* Views::named(const QString& name) const {
    const auto found = std::ranges::find(all_, name, &View::name);
    return found == all_.end() ? nullptr : &*found;
}

View Views::present(const QString& name) const {
    return View::of(name, workspace_.settings().state(), workspace_.locations());
}

void Views::store(const QString& removed, const std::optional<View>& added) {
    exchangeView(all_, removed, added);
    emit changed();
    if (file_)
        file_->save([views = all_] { return listOfViews(views); });
}

void Views::save(const QString& name) {
    current_ = name;
    store({}, present(name));
    emit done(tr("Saved the view “%1”.").arg(name));
}

void Views::rename(const QString& name, const QString& newName) {
    if (!named(name))
        return;
    View view = *named(name);
    view.name = newName;
    if (current_ == name)
        current_ = newName;
    store(name, view);
}

void Views::remove(const QString& name) {
    if (current_ == name)
        current_.clear();
    store(name, std::nullopt);
}

void Views::switchTo(const QString& name) {
    if (const View* view = named(name))
        apply(*view);
    else
        emit failed(noSuchView(name));
}

void Views::goBack() {
    if (const std::optional<View> view = std::exchange(previous_, std::nullopt))
        apply(*view);
}

void Views::apply(const View& view) {
    const View before = present(named(current_) ? current_ : QString());
    OpenLocations& open = workspace_.locations();
    // What both have stays open, and is not read again.
    std::vector<Location> missing = view.locations;
    const std::vector<Location> opened = open.all();
    for (size_t i = 0; i < opened.size(); ++i) {
        const auto isSame = [&](const Location& one) {
            return one.samePlace(before.locations[i]) && one.name == opened[i].name;
        };
        if (std::erase_if(missing, isSame) == 0)
            open.close(opened[i]);
    }
    workspace_.settings().edit([&](WorkspaceState& state) { state = view.appliedTo(state); });
    for (Location& location : missing) {
        if (!location.isLocal())
            location.hostName = location.isStorage() ? "s3" : workspace_.hosts().profile(location.host).name;
        open.add(location);
    }
    workspace_.runs().search(QString(workspace_.settings().state().runSearch));
    previous_ = before;
    current_ = view.name;
    emit switched();
    emit changed();
    emit open.opened();
}

void Views::saveFile(const QString& path) {
    const View view = present(QFileInfo(path).completeBaseName());
    workspace_.saveFile(path, [view, profiles = workspace_.hosts().profiles()](QIODevice& file) {
        return writeAll(file, view.toFile(profiles));
    });
}

void Views::openFile(const Location& file) {
    if (!file.isLocal()) {
        emit failed({Error::Kind::Unsupported, file.fullPath(), tr("Copy this view to this computer to open it.")});
        return;
    }
    ++reading_;
    inBackground(
        reader_, this,
        [path = file.path, profiles = workspace_.hosts().profiles()] { return readViewFile(path, profiles); },
        [this](const Result<View>& view) {
            --reading_;
            if (!view) {
                emit failed(view.error());
                return;
            }
            offered_ = *view;
            if (awaitingConsent().empty())
                answer(Consent::Connect);
            else
                emit changed();
        });
}

std::vector<Location> Views::awaitingConsent() const {
    const OpenLocations& open = workspace_.locations();
    const std::vector<Location> opened = offered_ ? present({}).locations : std::vector<Location>();
    std::vector<Location> asked = offered_ ? offered_->locations : std::vector<Location>();
    std::erase_if(asked, [&](const Location& location) {
        for (size_t i = 0; i < open.size(); ++i) {
            if (opened[i].samePlace(location) && opened[i].name == location.name)
                return true;
        }
        return location.isLocal();
    });
    return asked;
}

void Views::answer(Consent consent) {
    const std::vector<Location> asked = awaitingConsent();
    std::optional<View> view = std::exchange(offered_, std::nullopt);
    if (!view || consent == Consent::Cancel) {
        emit changed();
        return;
    }
    // The list does not get them either, since switching to a view asks nothing.
    if (consent == Consent::LeaveThemOut)
        std::erase_if(view->locations, [&](const Location& one) { return std::ranges::count(asked, one) > 0; });
    const QString name = view->name;
    for (int number = 2; named(view->name) && named(view->name)->toJson() != view->toJson(); ++number)
        view->name = name.left(View::kMaxName - 6) + u' ' + QString::number(number);
    store({}, view);
    apply(*view);
}

void Views::finish() {
    if (file_)
        file_->finish();
}

} // namespace signalbox
