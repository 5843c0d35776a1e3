#include "tests/ui/test_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace signalbox::testing {

class FigureTest : public QObject {
    Q_OBJECT

    LogFolder logs_;
    LogFolder out_;
    std::unique_ptr<TestWindow> ui_;

    void choose(const QString& button, int entry) {
        ui_->find<QPushButton>(button).menu()->actions().at(entry)->trigger();
    }
    void saveAs(const QString& typed, const QString& file) {
        ui_->find<QPushButton>("confirm").click();
        ui_->choosePath(out_.path(typed));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(out_.path(file)), 40'000);
    }

private slots:
    void initTestCase() {
        logs_.write(eventFile("metered"), scalarRecords("power/gpu/gpu0", 0, 3600, kStartTime, [](int64_t) {
                                              return 2000;
                                          }) + scalarRecords("loss", 0, 3600));
    }
    void init() {
        ui_ = std::make_unique<TestWindow>();
        QVERIFY(ui_->open(logs_.path()));
    }
    void cleanup() { ui_.reset(); }

    void exportsLossAgainstEnergyWithUnitsAndEveryPoint() {
        ui_->trigger("xEnergy");
        QVERIFY(ui_->settle());
        ui_->trigger("saveFigure");
        QTRY_VERIFY_WITH_TIMEOUT(!ui_->find<QLabel>("figurePreview").pixmap().isNull(), 40'000);
        saveAs("energy", "energy.pdf");
        QVERIFY(!out_.read("energy.pdf").contains("/Subtype /Image"));
        QProcess reader;
        reader.start("pdftotext", {out_.path("energy.pdf"), "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext, of poppler-utils, is needed.");
        const QString text = QString::fromUtf8(reader.readAll()).simplified();
        QVERIFY2(text.contains("Energy, GPUs (kWh)") && text.contains("metered") && text.contains("loss"),
                 qPrintable(text));

        ui_->trigger("saveData");
        ui_->choosePath(out_.path("energy.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(out_.path("energy.csv")), 40'000);
        const QList<QByteArray> rows = out_.read("energy.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 3602);
        QCOMPARE(rows.first(), "run,tag,step,wall_time,value,gpu_wh");
        QCOMPARE(rows.last(), "metered,loss,3600,1700003600.0,3600.0,2000.0");
    }

    void savesAnImageOfTheChosenSizeAndRefusesAnImpossibleOne() {
        ui_->trigger("saveFigure");
        choose("figureFormat", 2);
        choose("figureUnit", 0);
        QCOMPARE(ui_->find<QLineEdit>("figureWidth").text(), "1890");
        for (const char* wrong : {"", "wide", "10", "90000"}) {
            ui_->find<QLineEdit>("figureWidth").setText(wrong);
            QVERIFY2(!ui_->find<QPushButton>("confirm").isEnabled(), wrong);
        }
        ui_->find<QLineEdit>("figureWidth").setText("1001");
        ui_->find<QLineEdit>("figureHeight").setText("777");
        saveAs("chart", "chart.png");
        const QImage image(out_.path("chart.png"));
        QCOMPARE(image.size(), QSize(1001, 777));
        QVERIFY(pixelsOf(image, Theme::light().runColour(0)) > 1000);
    }

    void followsTheSuffixThatWasTyped() {
        ui_->trigger("saveFigure");
        ui_->find<QLineEdit>("figureTitle").setText("<b> & more");
        saveAs("chart.svg", "chart.svg");
        QVERIFY(out_.read("chart.svg").contains(">&lt;b&gt; &amp; more</text>"));
    }
};

SIGNALBOX_TEST(FigureTest);

} // namespace signalbox::testing

#include "figure_test.moc"
