#include "tests/ui/jobs/jobs_window.h"
#include "tests/ui/shell/visible_text.h"

#include "core/base/atomic_file.h"
#include "core/workspace/views.h"
#include "ui/shell/language.h"
#include "ui/widgets/pill.h"

#include <QDateTime>
#include <QDir>
#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTranslator>

#include <set>

namespace signalbox::testing {
namespace {

constexpr QSize kSmallScreen(960, 600);

/// Turns each Latin letter of every string into a Cyrillic one, so that what is left never went through tr().
class PseudoLanguage final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* comment, int /*n*/) const override {
        if (QByteArrayView(comment) == "date format" || QByteArrayView(source) == "QT_LAYOUT_DIRECTION")
            return {};
        static const QRegularExpression letter(QStringLiteral("%L?[n\\d](*SKIP)(*FAIL)|[A-Za-z]"));
        QString text = QString::fromUtf8(source);
        for (const QRegularExpressionMatch& match : letter.globalMatch(QString::fromUtf8(source)))
            text[match.capturedStart()] = QChar(u'а' + match.captured().toLower()[0].unicode() - u'a');
        return text;
    }
};

/// Installed before the others, it is asked only for what they lack.
class Untranslated final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*n*/) const override {
        const std::lock_guard lock(mutex_);
        contexts_[QString::fromUtf8(source)] = QString::fromUtf8(context);
        return {};
    }
    /// Each string with its context, since the last call.
    QHash<QString, QString> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(contexts_, {});
    }

private:
    mutable std::mutex mutex_;
    mutable QHash<QString, QString> contexts_;
};

/// Whether a text has a word that is no quotation, and no name from the data, a file or a product.
bool hasEnglishWord(QString text) {
    static const QRegularExpression names(QStringLiteral(
        R"(<[^>]*>|“[^”]*”|host\[:port\]|)"
        R"(\S*(\w[._/:=@-]\S|[/~$\d]|[a-z][A-Z]|[A-Z]{2})\S*|\b(Signalbox|Qt( Charts)?|Protocol Buffers|)"
        R"(libarchive|English|Português|Nederlands|local|none|normal|auto|slurm|docker|podman|apptainer|openssh|)"
        R"(Slurm|Docker|Podman|Apptainer|python|Python|loss|train|power|gpu|node|result|logs|Jan|Nov|Dec)\b)"));
    static const QRegularExpression word(QStringLiteral("[A-Za-z][a-z]{2}"));
    return text.remove(u'&').remove(names).contains(word);
}

/// The pairs of entries that have one access key, in this menu and those below it.
QStringList sharedKeysIn(const QList<QAction*>& menu) {
    QStringList pairs;
    QHash<QKeySequence, QString> taken;
    for (const QAction* entry : menu) {
        if (!entry->isVisible())
            continue;
        if (const QKeySequence key = QKeySequence::mnemonic(entry->text()); taken.contains(key))
            pairs.append(taken[key] + " | " + entry->text());
        else if (!key.isEmpty())
            taken.insert(key, entry->text());
        if (entry->menu())
            pairs.append(sharedKeysIn(entry->menu()->actions()));
    }
    return pairs;
}

} // namespace

/// Goes through every page, tab and dialog in each language, on the smallest screen.
/// `speaks:ru` runs one language, and SIGNALBOX_PICTURES names a folder for a picture of each stop.
class LanguagesTest : public QObject {
    Q_OBJECT

    struct Tour {
        QString language;
        std::set<QString> faults;
        std::map<QString, QString> texts; ///< With the place where each was first seen.
    };

    static void requireNone(const std::set<QString>& faults) {
        for (const QString& fault : faults)
            qInfo().noquote() << fault;
        if (!faults.empty())
            QFAIL(qUtf8Printable(*faults.begin()));
    }

    static void settle(const MainWindow& window) {
        AWAIT(window.isUpToDate());
        for (int round = 0; round < 4; ++round) // A change of size takes a round for each layout that it passes.
            QCoreApplication::processEvents();
    }

    /// `stop` names the page, and then the tab or the menu entry.
    static void look(const MainWindow& main, QWidget& window, const QString& stop, Tour& tour) {
        settle(main);
        // Qt lays its own dialogs out, and fills them with the names of files.
        const bool isQts = window.inherits("QFileDialog") || window.inherits("QColorDialog");
        for (const auto& [text, place] : isQts ? std::vector<Sighting>() : clippedIn(window, kSmallScreen))
            tour.faults.insert(QStringLiteral("%1, %2 (%3): clipped: %4").arg(tour.language, stop, place, text));
        for (const QString& pair : sharedKeysIn(main.menuBar()->actions()))
            tour.faults.insert(tour.language + ": one access key: " + pair);
        for (const QAction* entry : main.menuBar()->actions()) {
            if (entry->menu()->sizeHint().height() > kSmallScreen.height() - main.menuBar()->height())
                tour.faults.insert(tour.language + ": taller than the screen: " + entry->text());
        }
        for (const auto& [text, place] : textsIn(window))
            tour.texts.emplace(text, stop + " (" + (isQts ? "Qt" : place) + u')');
        if (const QString folder = qEnvironmentVariable("SIGNALBOX_PICTURES"); !folder.isEmpty())
            QVERIFY(QDir().mkpath(folder) && window.grab().save(folder + u'/' + tour.language + u'-' + stop + ".png"));
    }

    /// Looks at the window, and behind each of its tabs that has not been seen.
    static void explore(const MainWindow& main, QWidget& window, const QString& stop, Tour& tour,
                        QSet<const QObject*>& seen) {
        look(main, window, stop, tour);
        const QList<QPushButton*> buttons = window.findChildren<QPushButton*>();
        for (const QPointer<QPushButton>& tab : QList<QPointer<QPushButton>>(buttons.begin(), buttons.end())) {
            const bool opens =
                tab && tab->isCheckable() &&
                (tab->property("tab").toBool() || tab->property("link").toBool() || tab->objectName().endsWith(u"Tab"));
            if (!opens || !tab->isVisible() || tab->window() != &window || seen.contains(tab))
                continue;
            seen.insert(tab);
            if (tab->isChecked())
                continue;
            const QString name = tab->objectName().isEmpty() ? QString::number(seen.size()) : tab->objectName();
            tab->click();
            explore(main, window, stop.section(u'.', 0, 0) + u'.' + name, tour, seen);
        }
    }

    /// The entries that open something, and do nothing until they are told more.
    static QList<QPointer<QAction>> openersIn(const QList<QAction*>& actions) {
        QList<QPointer<QAction>> openers;
        for (QAction* action : actions) {
            if (action->menu() && action->isEnabled())
                openers << openersIn(action->menu()->actions());
            else if (action->isEnabled() &&
                     (action->text().contains(u'…') || action->parent()->inherits("signalbox::HelpMenu")))
                openers << action;
        }
        return openers;
    }

    /// The actions that show the pages, under the pages' English names.
    static std::vector<std::pair<QString, QAction*>> pagesOf(const MainWindow& window) {
        std::vector<std::pair<QString, QAction*>> pages;
        for (QAction* action : window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            if (action->shortcut() == QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + pages.size())))
                pages.emplace_back(action->objectName().remove("show"), action);
        }
        return pages;
    }

    static void visitPages(MainWindow& window, const QString& prefix, Tour& tour) {
        window.resize(kSmallScreen);
        window.show();
        QSet<const QObject*> seen;
        QCOMPARE_GE(pagesOf(window).size(), 8U);
        for (const auto& [name, show] : pagesOf(window)) {
            show->trigger();
            explore(window, window, prefix + name, tour, seen);
        }
    }

    static void visitDialogs(MainWindow& window, Tour& tour) {
        QSet<const QObject*> seen;
        for (const auto& [name, show] : pagesOf(window)) {
            show->trigger();
            settle(window);
            for (const QPointer<QAction>& opener : openersIn(window.menuBar()->actions())) {
                show->trigger();
                if (!opener || !opener->isEnabled() || seen.contains(opener))
                    continue;
                seen.insert(opener);
                const QString stop =
                    name + u'-' +
                    (opener->objectName().isEmpty() ? QString::number(seen.size()) : opener->objectName());
                opener->trigger();
                QWidgetList opened = QApplication::topLevelWidgets();
                opened.removeIf([&](const QWidget* other) { return !other->isVisible() || other == &window; });
                for (QWidget* dialog : opened) {
                    QSet<const QObject*> tabs;
                    explore(window, *dialog, stop, tour, tabs);
                    dialog->close();
                }
                if (opened.isEmpty()) {
                    look(window, window, stop, tour);
                    QTest::keyClick(window.focusWidget(), Qt::Key_Escape); // It may have opened a form.
                }
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
    }

    Tour tour(const QString& language) {
        Tour tour{language, {}, {}};
        {
            Settings none({}, Settings::Storage::None, {});
            Workspace nothingOpen(none, {});
            MainWindow firstStart(nothingOpen);
            visitPages(firstStart, "Empty", tour);
        }
        ui_->window().activateWindow();
        visitPages(ui_->window(), {}, tour);
        for (const char* tab : {"hostsTab", "datasetsTab"})
            ui_->find<QPushButton>(tab).click();
        visitDialogs(ui_->window(), tour);
        return tour;
    }

    /// `over` wins over the language's own translations.
    void switchTo(const QString& language, QTranslator* over = nullptr) {
        const QPointer<MainWindow> old = &ui_->window();
        if (!over && ui_->workspace().settings().state().language == language)
            return;
        ui_->workspace().settings().set(&WorkspaceState::language, language);
        if (over)
            QCoreApplication::installTranslator(over);
        untranslated_.take();
        AWAIT(!old);
    }

    ConfigFolders folders_{"name: net_1\nhandler: train:handler\nimage: none\nlaunch: {gpus: 0}\n"};
    LogFolder logs_;
    Untranslated untranslated_;
    std::unique_ptr<JobsWindow> ui_;

private slots:
    void initTestCase() {
        QCoreApplication::installTranslator(&untranslated_);
        for (const QString run : {"run_1", "run_2", "run_3"}) {
            logs_.write(eventFile("logs/" + run), scalarRecords("train/loss", 0, 600, kStartTime,
                                                                [](int64_t step) { return 1.5 / double(step + 1); }) +
                                                      scalarRecords("power/gpu/gpu0", 0, 600) +
                                                      scalarRecords("power/node/DCMI", 0, 600));
            // Old, or the header and the states would change their words while the test runs.
            QFile events(logs_.path(eventFile("logs/" + run)));
            QVERIFY(events.open(QIODevice::Append) &&
                    events.setFileTime(QDateTime::fromSecsSinceEpoch(qint64(kStartTime) + 600),
                                       QFile::FileModificationTime));
            logs_.write("logs/" + run + "/hparams.yaml", "base_lr: 0.00" + run.right(1).toStdString() + "\n");
        }
        logs_.write("ssh_config", "ProxyCommand false\n");
        qputenv("SIGNALBOX_SSH_CONFIG", logs_.path("ssh_config").toUtf8());
        logs_.write("set_1/labels.csv", "1,2\n");
        folders_.project.write("train.py", "def handler(context):\n    print(1)\n");
        ui_ = std::make_unique<JobsWindow>(folders_);
        Profile local = ui_->hosts().profile(kLocalId);
        local.workdir = logs_.path("work_1");
        ui_->hosts().save(local, &ui_->window(), [](const Result<QString>&) {});
        AWAIT(ui_->hosts().profile(kLocalId).workdir == local.workdir);
        ui_->chooseHost("This computer");
        QVERIFY(ui_->launch());
        AWAIT_EQUAL(ui_->states(), "Succeeded");
        ui_->trigger("addDataset");
        ui_->field("datasetId").setText("set_1");
        ui_->field("datasetLocation").setText(logs_.path("set_1"));
        ui_->find<QPushButton>("confirm").click();
        AWAIT(!ui_->window().findChild<QDialog*>());
        QVERIFY(ui_->open(logs_.path("logs")));
        ui_->workspace().runs().select("local:" + logs_.path("logs/run_1"));
        ui_->workspace().views().save("view_1");
        ui_->editor().changeTo(ui_->text() + "key_1: 1\n");
    }

    void cleanupTestCase() {
        switchTo("en");
        ui_.reset();
    }

    void showsNothingThatBypassedTr() {
        PseudoLanguage pseudo;
        switchTo("en", &pseudo);
        const Tour seen = tour("pseudo");
        std::set<QString> english;
        for (const auto& [text, place] : seen.texts) {
            const bool isSampleValue = text.startsWith(pseudo.translate("", "e.g. ", "", -1));
            if (!place.endsWith(u"(Qt)") && !place.contains(u"(ManualWindow/") && !isSampleValue &&
                hasEnglishWord(text))
                english.insert(place + ": not through tr(): " + text);
        }
        QCOMPARE_GT(seen.texts.size(), 400U);
        requireNone(english);
    }

    void speaks_data() {
        QTest::addColumn<QString>("language");
        // English comes last, so that each row starts with a switch.
        const QStringList codes = Language::codes().mid(1) + QStringList{"en"};
        for (const QString& code : codes)
            QTest::newRow(qPrintable(code)) << code;
    }

    void speaks() {
        QFETCH(QString, language);
        switchTo(language);
        Tour seen = tour(language);
        const QHash<QString, QString> lacking = untranslated_.take();
        for (const auto& [text, place] : seen.texts) {
            if (language != u"en" && lacking.contains(text) && hasEnglishWord(text))
                seen.faults.insert(
                    QStringLiteral("%1, %2: untranslated in %3: %4").arg(language, place, lacking[text], text));
        }
        requireNone(seen.faults);
    }

    void findsWhatIsClippedOrEnglish() {
        QWidget window;
        (new QPushButton("A long label", &window))->setFixedWidth(40);
        (new QLabel("Beyond", &window))->move(280, 50);
        (new QLabel("Fits", &window))->move(0, 50);
        QLineEdit field(&window);
        field.setPlaceholderText("A long placeholder");
        field.setGeometry(100, 0, 60, 24);
        QListWidget list(&window);
        list.addItem("A long cell of words");
        list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list.setGeometry(0, 130, 70, 60);
        Pill pill(&window);
        pill.setStatus("Painted", &Theme::ok);
        pill.setGeometry(0, 100, 200, 24);
        window.setFixedSize(300, 200);
        window.show();
        QCOMPARE(clippedIn(window, kSmallScreen).size(), 4U);
        QCOMPARE(clippedIn(window, {200, 200}).size(), 5U);
        QCOMPARE(textsIn(window).back().text, "Painted");
        QVERIFY(hasEnglishWord("Шаг 3 of run"));
        QMenu menu;
        for (const char* text : {"&Язык", "R&&D", "&Data", "Ле&я"})
            menu.addAction(text);
        QCOMPARE(sharedKeysIn(menu.actions()), QStringList{"&Язык | Ле&я"});
    }

    void wordsTheSystemsErrorsThroughTr() {
        PseudoLanguage pseudo;
        QCoreApplication::installTranslator(&pseudo);
        QVERIFY(!hasEnglishWord(Error::fromErrno(EROFS, {}).detail));
        const Result<void> saved =
            saveAtomically(logs_.path(QString(300, u'x')), [](QIODevice&) { return Result<void>(); });
        QVERIFY2(!hasEnglishWord(saved.error().detail), qUtf8Printable(saved.error().detail));
    }
};

SIGNALBOX_TEST(LanguagesTest);

} // namespace signalbox::testing

#include "languages_test.moc"
