#include "tests/core/loaded_logs.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>
#include <QTest>

#include <cmath>
#include <string>

namespace signalbox::testing {
namespace {

void addColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<QString>("warning");
}

void row(const char* name, const QByteArray& text, const char* expected, const char* warning = "") {
    QTest::newRow(name) << text << QString::fromUtf8(expected) << QString::fromUtf8(warning);
}

/// Reads the row's file at once, and then as it grows byte by byte.
void checkRow() {
    QFETCH(QByteArray, text);
    QFETCH(QString, expected);
    QFETCH(QString, warning);
    const LogText whole = loadFile("metrics.csv", text.toStdString());
    QCOMPARE(whole.everything(), expected);
    if (warning.isEmpty())
        QCOMPARE(whole.warnings(), "");
    VERIFY_CONTAINS(whole.warnings(), warning);

    LogFolder folder;
    LoadedLogs grown(folder);
    for (const char byte : text) {
        folder.append("metrics.csv", {&byte, 1});
        grown.refresh();
    }
    QCOMPARE(grown.everything(), expected);
    QCOMPARE(grown.snapshot().warnings.size(), whole.snapshot().warnings.size());
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding).encode(text);
}

} // namespace

class CsvTablesTest : public QObject {
    Q_OBJECT

private slots:
    void choosesStepColumn_data() {
        addColumns();
        row("step", "epoch,global_step,step,x\n1,2,3,4\n", "epoch: 3=1|global_step: 3=2|x: 3=4");
        row("global_step", "_step,global_step\n1,2\n", "_step: 2=1");
        row("_step", "training_iteration,_step\n1,2\n", "training_iteration: 2=1");
        row("training_iteration", "time/total_timesteps,training_iteration\n1,2\n", "time/total_timesteps: 2=1");
        row("time/total_timesteps", "epoch,time/total_timesteps\n1,2\n", "epoch: 2=1");
        row("epoch", "x,Epoch\n1,2\n", "x: 2=1");
        row("row number", "x,y\n5,6\n7,8\n", "x: 0=5 1=7|y: 0=6 1=8");
        row("one column", "loss\n0.5\n0.25\n", "loss: 0=0.5 1=0.25");
        row("whole numbers written as floats", "step,x\n1.0,5\n1e3,6\n", "x: 1=5 1000=6");
        row("fractional epochs", "epoch,x\n1,5\n1.5,6\n", "epoch: 0=1 1=1.5|x: 0=5 1=6",
            "“epoch” is not used as the step");
        row("missing step", "step,x\n1,5\n,6\n3,7\n", "x: 1=5 3=7", "Line 3 has no step");
        row("summary row", "step,x\n1,5\nmean,5\n", "x: 1=5", "its step “mean” is not a whole number");
    }
    void choosesStepColumn() { checkRow(); }

    void readsWhatTrainersWrite_data() {
        addColumns();
        row("Lightning", "epoch,step,train,val\n0,4,0.5,\n0,6,,0.75\n", "epoch: 4=0 6=0|train: 4=0.5|val: 6=0.75");
        row("Keras", "epoch,loss,val_loss\r\n0,0.5,NA\r\n1,0.25,1e-3\r\n", "loss: 0=0.5 1=0.25|val_loss: 1=0.001");
        row("Ultralytics", "   epoch,   train/loss\n       1,      0.5\n", "train/loss: 1=0.5");
        row("pandas index", ",step,x\n0,10,1\n", "x: 10=1");
        row("NumPy comment", "# step,x\n1.0e+00,2.5e+00\n", "x: 1=2.5");
        row("not finite", "step,x\n1,nan\n2,inf\n3,-Infinity\n4,1e999\n", "x: 1=nan 2=inf 3=-inf 4=inf");
        row("beyond doubles", "step,x\n1,-1E+999\n2,1e-999\n3,5e-324\n", "x: 1=-inf 2=0 3=4.94065645841247e-324");
        row("text column", "step,phase,x\n1,train,2\n", "x: 1=2");
        row("repeated header", "epoch,x\n0,1\nepoch,x\n0,2\n", "x: 0=1 0=2");
        row("repeated header with other columns", "epoch,x\n0,1\nepoch,y,x\n1,5,2\n", "x: 0=1 1=2|y: 1=5");
        row("repeated header without steps", "x,y\n1,2\nx,y\n3,4\n", "x: 0=1 1=3|y: 0=2 1=4");
        row("short row", "step,x,y\n1,2\n", "x: 1=2");
        row("only a header so far", "step,x\n", "");
        row("empty", "", "");
    }
    void readsWhatTrainersWrite() { checkRow(); }

    void readsFilesAsPeopleSaveThem_data() {
        addColumns();
        const char* usual = "loss: 1=0.5 2=0.25";
        const QString wide = "step\t学習🚀\r\n1\t0.5\r\n2\t0.25\r\n";
        const char* fromWide = "学習🚀: 1=0.5 2=0.25";
        row("BOM", "\ufeffstep,loss\n1,0.5\n2,0.25\n", usual);
        row("BOM twice", "\ufeff\ufeffstep,loss\n1,0.5\n2,0.25\n", usual);
        row("two files with a BOM joined", "\ufeffstep,loss\n1,0.5\n\ufeffstep,loss\n2,0.25\n", usual);
        row("UTF-16LE", encoded(u'\ufeff' + wide, QStringConverter::Utf16LE), fromWide);
        row("UTF-16BE", encoded(u'\ufeff' + wide, QStringConverter::Utf16BE), fromWide);
        row("UTF-16LE without a BOM", encoded(wide, QStringConverter::Utf16LE), fromWide);
        row("UTF-16BE without a BOM", encoded(wide, QStringConverter::Utf16BE), fromWide);
        row("UTF-32LE", encoded(u'\ufeff' + wide, QStringConverter::Utf32LE), fromWide);
        row("UTF-32BE", encoded(u'\ufeff' + wide, QStringConverter::Utf32BE), fromWide);
        row("Latin-1", "step,pr\351cision\n1,2\n", "précision: 1=2", "not UTF-8");
        row("CRLF", "step,loss\r\n1,0.5\r\n2,0.25\r\n", usual);
        row("CR", "step,loss\r1,0.5\r2,0.25\r", usual);
        row("CR CR LF", "step,loss\r\r\n1,0.5\r\r\n2,0.25\r\r\n", usual);
        row("no final line end", "step,loss\n1,0.5\n2,0.25", usual);
        row("semicolons and decimal commas", "step;loss\n1;0,5\n2;0,25\n", usual);
        row("semicolons and three decimals", "step;x\n1;1,250\n", "x: 1=1.25");
        row("semicolons and thousands", "step;x\n1;1.234,5\n", "x: 1=1234.5");
        row("Excel's separator line", "sep=;\nstep;loss\n1;0,5\n2;0,25\n", usual);
        row("tabs", "step\tloss\n1\t0.5\n2\t0.25\n", usual);
        row("title rows", "My experiment,\nSaved on,2024\n\nstep,loss\n1,0.5\n2,0.25\n", usual);
        row("title above a table without steps", "My experiment\nx,y\n1,2\n", "x: 0=1|y: 0=2");
        row("title with a number above a table without steps", "Run 7,,\nx,y,z\n1,2,3\n", "x: 0=1|y: 0=2|z: 0=3");
        row("row of units", "step,loss\n#,nats\n1,0.5\n2,0.25\n", usual);
        row("empty rows", "\n,\nstep,loss\n\n1,0.5\n,\n  \n2,0.25\n\n", usual);
        row("empty columns", ",step,loss,,\n,1,0.5,,\n,2,0.25,,\n", usual);
        row("comments", "# seed, 3\nstep,loss\n1,0.5\n# resumed\n2,0.25\n", usual);
        row("quoted cells", "\"step\",\"a, \"\"b\"\"\"\n\"1\",\"0,5\"\n", "a, \"b\": 1=0.5");
        row("line end in a quoted cell", "step,note,loss\n1,\"a\n\n9,b\",0.5\n2,,0.25\n", usual);
        row("line end in a quoted name", "step,\"val\nloss\"\n1,2\n", "val\nloss: 1=2");
        row("line end in a quoted name, with semicolons", "step;\"val\nloss\"\n1;2,5\n", "val\nloss: 1=2.5");
        row("typographic minus and spaces", "step,x\n1,−2\n2,\u00a03\u00a0\n3,1\u202f000\n", "x: 1=-2 2=3 3=1000");
    }
    void readsFilesAsPeopleSaveThem() { checkRow(); }

    void saysWhatItCannotRead_data() {
        addColumns();
        row("comma that may be either", "step,x\n1,\"1,234\"\n2,5\n", "x: 2=5", "could be a decimal or thousands");
        row("thousands in the step", "step,x\n400,1\n\"1,200\",2\n", "x: 400=1 1200=2", "");
        row("percentages", "step,x,y\n1,85%,1\n2,90%,2\n", "y: 1=1 2=2",
            "Line 2, column “x”: “85%” is not a number. Cells left out: 2.");
        row("tensors", "step,x\n1,tensor(0.5)\n", "", "“tensor(0.5)” is not a number");
        row("text among numbers", "step,x\n1,2\n2,oops\n", "x: 1=2", "Line 3, column “x”: “oops”");
        row("more metrics under an old header", "epoch,x\n0,2\n0,3,4\n1,5,6\n",
            "column 2: 0=3 1=5|column 3: 0=4 1=6|x: 0=2",
            "Line 3 has 3 cells where the header has 2. The header does not say");
        row("too many cells and no steps", "x,y\n1,2\n3,4,5\n",
            "column 1: 1=3|column 2: 1=4|column 3: 1=5|x: 0=1|y: 0=2", "“column 1” to “column 3”");
        row("too many cells to find the step", "x,step\n2,1\n0,5,2\n", "x: 1=2",
            "Line 3 has 3 cells where the header has 2, and was skipped");
        row("same name twice", "step,x,x\n1,2,3\n", "x: 1=2|x (3): 1=3", "names the column “x” twice");
        row("quote never closed", "step,x\n1,2\n2,\"3\n3,4\n", "x: 1=2",
            "The quotation mark that opens on line 3 is never closed");
        row("no header", "1,2\n3,4\n", "", "It has no header");
        row("spaces as separators", "step loss\n1 0.5\n2 0.25\n", "", "Columns must be separated by");
        row("a workbook under a wrong name", "PK\x03\x04,x\n1,2\n", "", "It is not a text file: line 1");
        row("only steps", "step\n1\n2\n", "", "no column of numbers");
        row("zero bytes", QByteArray("step,x\n1,2\n") + QByteArray(9, '\0') + "\n3,4\n", "x: 1=2 3=4",
            "Line 3 holds NUL bytes");
    }
    void saysWhatItCannotRead() { checkRow(); }

    void leavesWallTimeEmptyUnlessTableHasOne() {
        QVERIFY(std::isnan(loadFile("metrics.csv", "step,x\n1,2\n").series("x")->first().wallTime));
        for (const char* text : {"step,wall_time,x\n1,1700000000.5,2\n", "Wall time,Step,x\n1700000000.5,1,2\n",
                                 "step,timestamp,x\n1,1700000000500,2\n"}) {
            const LogText logs = loadFile("metrics.csv", text);
            QCOMPARE(logs.tags(), "x");
            QCOMPARE(logs.series("x")->first().wallTime, 1700000000.5);
        }
    }

    void followsRewrittenTable_data() {
        addColumns();
        row("with a new column", "step,x,y\n1,2,\n2,3,\n3,4,9\n", "x: 1=2 2=3 3=4|y: 3=9");
        row("with a new row", "step,x\n1,2\n2,3\n3,4\n", "x: 1=2 2=3 3=4");
        row("longer, with other values", "step,x\n1,7\n2,3\n3,4\n", "x: 1=7 2=3 3=4");
        row("at the same size", "step,x\n1,7\n2,8\n", "x: 1=7 2=8");
        row("shorter", "step,x\n5,6\n", "x: 5=6");
    }
    void followsRewrittenTable() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        LogFolder folder;
        folder.write("metrics.csv", "step,x\n1,2\n2,3\n");
        LoadedLogs logs(folder);
        folder.write("metrics.csv", text.toStdString());
        logs.refresh();
        QCOMPARE(logs.everything(), expected);
    }

    void readsDatasetNameAgainWhenItBecomesLog() {
        LogFolder folder;
        folder.write("history.csv", "name,price\ncup,2\n");
        LoadedLogs logs(folder);
        folder.write("history.csv", "epoch,val_loss\n1,0.5\n2,0.25\n");
        logs.refresh();
        QCOMPARE(logs.everything(), "val_loss: 1=0.5 2=0.25");
    }

    void retriesZerosAtTheEnd() {
        LogFolder folder;
        folder.write("metrics.csv", "step,x\n1,2\n" + std::string(4, '\0'));
        LoadedLogs logs(folder);
        QCOMPARE(logs.warnings(), "");
        folder.overwriteUnnoticed("metrics.csv", 11, "2,3\n");
        logs.refresh();
        QCOMPARE(logs.everything(), "x: 1=2 2=3");
    }
};

SIGNALBOX_TEST(CsvTablesTest);

} // namespace signalbox::testing

#include "csv_tables_test.moc"
