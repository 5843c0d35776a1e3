#include "core/events/event_writer.h"
#include "core/events/record_reader.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <limits>
#include <string>

namespace signalbox::testing {
namespace {

std::string record(std::string_view values, int64_t step = 1) {
    return summaryRecord(step, kStartTime, values);
}

std::string scalarsMetadata() {
    return bytesField(9, bytesField(1, bytesField(1, "scalars")));
}

} // namespace

class EventValuesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryNumericType_data() {
        QTest::addColumn<QByteArray>("tensor");
        QTest::addColumn<double>("expected");
        // `element` is the number as its own field holds it, and `wireType` is that field's when it is not packed.
        const auto rows = [](const char* name, int dtype, const std::string& raw, int field, unsigned wireType,
                             const std::string& element, double expected) {
            const auto row = [&](const char* form, const std::string& fields) {
                QTest::addRow("%s, %s", name, form) << QByteArray::fromStdString(fields) << expected;
            };
            const std::string type = integerField(1, dtype);
            row("raw", type + bytesField(2, "") + bytesField(4, raw));
            row("packed", type + bytesField(field, element));
            row("unpacked", type + varint(unsigned(field) << 3 | wireType) + element);
            row("type last", bytesField(4, raw) + type);
            row("shape [1]", type + bytesField(2, bytesField(2, integerField(1, 1))) + bytesField(4, raw));
        };
        rows("float", 1, rawBytes(0.1F), 5, 5, rawBytes(0.1F), 0.1F);
        rows("double", 2, rawBytes(0.1), 6, 1, rawBytes(0.1), 0.1);
        rows("int32", 3, rawBytes(int32_t(-70'000)), 7, 0, varint(uint64_t(-70'000)), -70'000);
        rows("uint8", 4, rawBytes(uint8_t(200)), 7, 0, varint(200), 200);
        rows("int16", 5, rawBytes(int16_t(-300)), 7, 0, varint(uint64_t(-300)), -300);
        rows("int8", 6, rawBytes(int8_t(-3)), 7, 0, varint(uint64_t(-3)), -3);
        rows("int64", 9, rawBytes(int64_t(-5'000'000'001)), 10, 0, varint(uint64_t(-5'000'000'001)), -5'000'000'001.0);
        rows("bool", 10, rawBytes(true), 11, 0, varint(1), 1);
        rows("bfloat16", 14, rawBytes(uint16_t(0xc020)), 13, 0, varint(0xc020), -2.5);
        rows("uint16", 17, rawBytes(uint16_t(60'000)), 7, 0, varint(60'000), 60'000);
        rows("half", 19, rawBytes(uint16_t(0x3e00)), 13, 0, varint(0x3e00), 1.5);
        rows("subnormal half", 19, rawBytes(uint16_t(1)), 13, 0, varint(1), 0x1p-24);
        rows("infinite half", 19, rawBytes(uint16_t(0xfc00)), 13, 0, varint(0xfc00), -kInfinity);
        rows("uint32", 22, rawBytes(uint32_t(4'000'000'000)), 16, 0, varint(4'000'000'000), 4e9);
        rows("uint64", 23, rawBytes(uint64_t(1) << 63), 17, 0, varint(uint64_t(1) << 63), 0x1p63);
    }
    void readsEveryNumericType() {
        QFETCH(QByteArray, tensor);
        QFETCH(double, expected);
        const SeriesPtr series =
            loadFile(eventFile(), record(tensorValue("x", tensor.toStdString(), "scalars"))).series("x");
        QVERIFY(series);
        QCOMPARE(series->size(), 1U);
        QVERIFY2(series->first().value == expected, qPrintable(QString::number(series->first().value, 'g', 17)));
    }

    void takesNoScalarFromOtherValues_data() {
        QTest::addColumn<QByteArray>("value");
        const auto row = [](const char* name, const std::string& value) {
            QTest::newRow(name) << QByteArray::fromStdString(value);
        };
        const std::string floats = integerField(1, 1);
        row("two elements", tensorValue("x", floats + floatField(5, 1) + floatField(5, 2), "scalars"));
        row("two raw elements", tensorValue("x", floats + bytesField(4, rawBytes(1.0)), "scalars"));
        row("one value that fills shape [3]",
            tensorValue("x", floats + bytesField(2, bytesField(2, integerField(1, 3))) + floatField(5, 1), "scalars"));
        row("string", tensorValue("x", integerField(1, 7) + bytesField(8, "1"), "scalars"));
        row("another plugin", doubleValue("x", 1, "histograms"));
        row("no plugin anywhere", doubleValue("x", 1, ""));
        row("image", imageValue("x", 100));
    }
    void takesNoScalarFromOtherValues() {
        QFETCH(QByteArray, value);
        const LogText logs = loadFile(eventFile(), record(value.toStdString() + simpleValue("loss", 2)));
        QCOMPARE(logs.everything(), "loss: 1=2");
        QCOMPARE(logs.warnings(), "");
    }

    void readsFieldsInAnyOrder() {
        std::array<size_t, 3> order{0, 1, 2};
        do {
            const auto joined = [&](const std::array<std::string, 3>& fields) {
                return fields[order[0]] + fields[order[1]] + fields[order[2]];
            };
            const std::string tensor = joined({integerField(1, 1), bytesField(2, ""), bytesField(5, rawBytes(2.5F))});
            const std::string value = joined({bytesField(1, "x"), bytesField(8, tensor), scalarsMetadata()});
            const LogText logs =
                loadFile(eventFile(), framedRecord(joined({doubleField(1, kStartTime), integerField(2, 7),
                                                           bytesField(5, bytesField(1, value))})));
            QCOMPARE(logs.everything(), "x: 7=2.5");
            QCOMPARE(logs.series("x")->first().wallTime, kStartTime);
        } while (std::ranges::next_permutation(order).found);
    }

    void skipsUnknownFields() {
        const std::string value = bytesField(1, "x") + integerField(99, 1) + floatField(2, 3);
        const std::string event = integerField(2, 1) + bytesField(10, "writer") + bytesField(5, bytesField(1, value));
        QCOMPARE(loadFile(eventFile(), framedRecord(event)).everything(), "x: 1=3");
    }

    void keepsExtremeStepsExact() {
        using Limits = std::numeric_limits<int64_t>;
        const std::string value = simpleValue("x", 1);
        QCOMPARE(loadFile(eventFile(), record(value, Limits::max()) + record(value, -1) + record(value, Limits::min()))
                     .points("x"),
                 "9223372036854775807=1 -1=1 -9223372036854775808=1");
    }

    void takesNodeNameForTag() {
        QCOMPARE(loadFile(eventFile(), record(bytesField(1, bytesField(7, "old") + floatField(2, 3)))).everything(),
                 "old: 1=3");
    }

    void takesPluginFromTagsFirstValue() {
        const LogText logs =
            loadFile(eventFile(), record(doubleValue("x", 1) + doubleValue("curve", 1, "pr_curves"), 1) +
                                      record(doubleValue("x", 2, "") + doubleValue("curve", 2, ""), 2));
        QCOMPARE(logs.everything(), "x: 1=1 2=2");
    }

    void takesPluginFromAnotherFileOfTheRun() {
        LogFolder folder;
        folder.write(eventFile({}, 2), record(doubleValue("x", 2, ""), 2));
        LoadedLogs logs(folder);
        folder.write(eventFile({}, 1), record(doubleValue("x", 1), 1));
        logs.refresh();
        QCOMPARE(logs.everything(), "x: 1=1 2=2");
    }

    void findsScalarsAmongLargeMedia() {
        const std::string histogram = bytesField(1, bytesField(1, "weights") + bytesField(5, std::string(50'000, 'h')));
        const std::string graph = framedRecord(doubleField(1, kStartTime) + bytesField(4, std::string(300'000, 'g')));
        const LogText logs =
            loadFile(eventFile(), graph + record(simpleValue("a", 1) + imageValue("input", 1 << 20) +
                                                 simpleValue("b", 2) + histogram + simpleValue("c", 3)));
        QCOMPARE(logs.everything(), "a: 1=1|b: 1=2|c: 1=3");
        QCOMPARE(logs.warnings(), "");
    }

    void readsHyperparameters() {
        const auto entry = [](const char* name, const std::string& setting) {
            return bytesField(1, bytesField(1, name) + bytesField(2, setting));
        };
        const std::string content =
            bytesField(3, entry("lr", doubleField(2, 0.01)) + entry("optimiser", bytesField(3, "adam")) +
                              entry("amp", integerField(4, 0)));
        const LogText logs =
            loadFile(eventFile(), record(tensorValue("_hparams_/session_start_info",
                                                     integerField(1, 1) + floatField(5, 0), "hparams", content)));
        QVERIFY(logs.run());
        QCOMPARE(logs.run()->hparams, (QVariantMap{{"lr", 0.01}, {"optimiser", "adam"}, {"amp", false}}));
        QCOMPARE(logs.tags(), "");
    }

    void keepsTagsApartThatAreNotUtf8() {
        const LogText logs = loadFile(eventFile(), record(simpleValue("caf\xe9", 1) + simpleValue("caf\xe8", 2)));
        QCOMPARE(logs.everything(), "cafè: 1=2|café: 1=1");
        VERIFY_CONTAINS(logs.warnings(), "not UTF-8");
    }

    void flagsRunWhileItsLossIsNotFinite() {
        QVERIFY(loadFile(eventFile(), valueRecords("train/Loss", {1, kNaN})).run()->lossIsBroken);
        QVERIFY(!loadFile(eventFile(), valueRecords("train/Loss", {kNaN, 1})).run()->lossIsBroken);
        QVERIFY(!loadFile(eventFile(), valueRecords("grad_norm", {1, kInfinity})).run()->lossIsBroken);
    }

    void readsBackWhatEventWriterWrote() {
        const LogFolder folder;
        auto writer = EventWriter::create(folder.path("run"), kStartTime);
        QVERIFY(writer);
        writer->add("学習", 3, kStartTime + 1, 0.5F);
        writer->add("学習", 4, kStartTime + 2, 0);
        QVERIFY(writer->flush());
        const LoadedLogs logs(folder);
        QCOMPARE(logs.everything("run"), "学習: 3=0.5 4=0");
        QCOMPARE(logs.run("run")->startTime, kStartTime + 1);
        QVERIFY(!EventWriter::create(folder.path("run"), kStartTime));
    }
};

SIGNALBOX_TEST(EventValuesTest);

} // namespace signalbox::testing

#include "event_values_test.moc"
