#include "app/commands.h"
#include "app/connections.h"
#include "app/gui_application.h"
#include "core/base/atomic_file.h"
#include "core/base/stored_file.h"
#include "core/workspace/attention.h"
#include "core/workspace/views.h"
#include "ui/shell/desktop.h"

#include <QEventLoop>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <limits>
#include <map>

namespace signalbox {
namespace {

class Screenshot {
    Q_DECLARE_TR_FUNCTIONS(Screenshot)

public:
    /// The status to exit with, unless there is a picture to take.
    std::optional<int> parse(const QStringList& arguments) {
        CommandLine line(
            "signalbox screenshot [LOCATION | FILE.yaml]... -o FILE.png [--page NAME] [--theme light|dark] "
            "[--language en|ru|ja|pt|nl] [--size WxH] [--view NAME] [--demo]");
        line.setDescription(
            tr("Saves the window once it has loaded. Without a LOCATION it shows what was open last time."));
        line.addOption({"o", "output"}, "FILE.png", tr("Where to save the picture."));
        line.addOption(
            {"page"}, "NAME",
            tr("The page to show: metrics, runs, power, config, jobs, data, alerts, or hosts, which connects to "
               "every saved host."));
        line.addOption({"theme"}, "light|dark", tr("The colours."));
        line.addOption({"language"}, Language::codes().join(u'|'), tr("The window's language."));
        line.addOption({"size"}, "WxH", tr("The window's size. The default is 1280x800."));
        line.addOption({"demo"}, {}, tr("Train the demo's models for a moment, and show them."));
        line.addOption({"view"}, "NAME", tr("Show one of your named views."));
        line.addLocations();
        const QStringList pages{"metrics", "runs", "power", "config",
                                "jobs",    "data", "hosts", "alerts"}; // In the order of Page.
        std::optional<int> status = line.parse(arguments);
        status = status ? status : line.requireChoice("page", pages);
        status = status ? status : line.requireChoice("theme", {"light", "dark"});
        status = status ? status : line.requireChoice("language", Language::codes());
        if (status)
            return status;
        output_ = line.value("output");
        if (!output_.endsWith(u".png", Qt::CaseInsensitive) && output_ != u"-")
            return line.refuse(tr("Name the picture with -o FILE.png."));
        if (line.isSet("size")) {
            const auto match = QRegularExpression(QStringLiteral(R"(^(\d+)[x×](\d+)$)")).match(line.value("size"));
            size_ = {match.captured(1).toInt(), match.captured(2).toInt()};
            if (size_.width() < 800 || size_.height() < 480 || size_.width() > 7680 || size_.height() > 4320)
                return line.refuse(tr("--size takes a size from 800x480 to 7680x4320."));
        }
        locations_ = line.typedLocations();
        if (line.isSet("page"))
            page_ = Page(pages.indexOf(line.value("page")));
        theme_ = line.value("theme");
        language_ = line.value("language");
        view_ = line.value("view");
        demo_ = line.isSet("demo");
        return std::nullopt;
    }

    [[noreturn]] void take() const {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const GuiApplication application;
        bool failed = false;
        const auto fail = [&](const Error& error) {
            complainOfError(error.message());
            failed = true;
        };
        QTemporaryDir scratch;
        Settings settings(Settings::defaultPath(),
                          locations_.empty() && !demo_ ? Settings::Storage::ReadOnly : Settings::Storage::None,
                          copyRecordsTo(scratch, fail) ? scratch.path() : QString());
        if (settings.loadProblem())
            complainOfWarning(settings.loadProblem()->message());
        settings.edit([this](WorkspaceState& state) {
            state.geometry.clear();
            if (!theme_.isEmpty())
                state.theme = theme_ == u"dark" ? ThemeChoice::Dark : ThemeChoice::Light;
            if (!language_.isEmpty())
                state.language = language_;
        });
        Desktop desktop(settings, hostSetup(AskIn::Terminal));
        Workspace& workspace = desktop.workspace();
        QObject::connect(&workspace, &Workspace::failed, fail);
        if (!view_.isEmpty()) {
            if (const Result<View> view = Views::stored(Settings::defaultDataFolder(), view_))
                workspace.views().apply(*view);
            else
                fail(view.error());
        }
        // One after the other, so that each run gets the same colour every time.
        for (const Location& location : locationsOf(locations_, workspace.hosts(), fail)) {
            desktop.window().open(location);
            waitUntil([&] {
                return !workspace.locations().isLoading() && !workspace.config().isBusy() &&
                       !workspace.views().isBusy();
            });
            if (!workspace.views().awaitingConsent().empty()) {
                fail({Error::Kind::Denied, location.path,
                      tr("This view names other computers. Open it in the window, which asks before it connects.")});
                workspace.views().answer(Views::Consent::LeaveThemOut);
            }
        }
        if (constexpr int kSteps = 4000; demo_)
            workspace.startDemo(kSteps);
        desktop.window().resize(size_);
        desktop.window().show();
        if (page_ == Page::Hosts) {
            for (const Profile& profile : workspace.hosts().profiles().all())
                workspace.hosts().monitor(profile.id).host()->connect();
        }
        desktop.window().showPage(page_.value_or(desktop.window().page()));
        waitUntil([&] { return !workspace.demoIsStarting() && !workspace.locations().isLoading(); });
        if (page_ && demo_) // Its start has led to the charts.
            desktop.window().showPage(*page_);
        // Logs that keep growing could keep the charts from ever being up to date.
        workspace.locations().blockSignals(true);
        waitUntil([&] { return workspace.attention().isSettled() && desktop.window().isUpToDate(); });

        const QImage image = desktop.window().grab().toImage();
        // A location that holds no logs still has a window worth a picture. One that cannot be read is a failure.
        for (size_t i = 0; i < workspace.locations().size(); ++i) {
            const LogSnapshot& logs = workspace.locations().logs(i);
            for (const Error& warning : logs.warnings)
                complainOfWarning(warning.message());
            if (logs.failure && logs.failure->kind == Error::Kind::Disconnected && !logs.runs.empty())
                complainOfWarning(logs.failure->message());
            else if (logs.failure)
                fail(*logs.failure);
        }
        const bool saved = writeOutput(output_, [&](QIODevice& file) {
            return image.save(&file, "PNG") ? Result<void>() : failure(cannotWrite({}, file));
        });
        workspace.finish();
        scratch.remove();
        exitAtOnce(saved && !failed ? Done : Failed);
    }

private:
    /// The window writes to its data folder, so it gets a copy of what the page lists. False if there is none.
    [[nodiscard]] bool copyRecordsTo(const QTemporaryDir& scratch,
                                     const std::function<void(const Error&)>& fail) const {
        const std::map<std::optional<Page>, QString> files{{Page::Runs, "/notes.json"},
                                                           {Page::Jobs, "/jobs.json"},
                                                           {Page::Data, "/datasets.json"},
                                                           {Page::Attention, "/attention.json"}};
        const auto file = files.find(page_);
        if (file == files.end() || !scratch.isValid())
            return false;
        const QString original = Settings::defaultDataFolder() + file->second;
        // Read here, so that a complaint names the original and not the copy. The page judges the version.
        const Result<QJsonObject> records = StoredFile(original, std::numeric_limits<int>::max()).read();
        if (!records && (page_ == Page::Runs || page_ == Page::Attention))
            fail(records.error());
        else if (!records)
            complainOfWarning(records.error().message());
        return records && QFile::copy(original, scratch.path() + file->second);
    }

    static void waitUntil(const std::function<bool()>& done) {
        QEventLoop loop;
        QTimer check;
        QObject::connect(&check, &QTimer::timeout, [&] {
            if (done())
                loop.quit();
        });
        check.start(5);
        loop.exec();
    }

    std::vector<TypedLocation> locations_;
    QString output_;
    QString view_;
    QString theme_;
    QString language_;
    QSize size_{1280, 800};
    bool demo_ = false;
    std::optional<Page> page_;
};

} // namespace

int screenshotCommand(const QStringList& arguments) {
    Screenshot screenshot;
    if (const auto status = screenshot.parse(arguments))
        return *status;
    screenshot.take();
}

} // namespace signalbox
