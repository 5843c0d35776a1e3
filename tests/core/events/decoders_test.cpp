#include "core/events/crc32c.h"
#include "core/events/event_writer.h"
#include "core/events/record_reader.h"
#include "core/events/scalar_shape.h"
#include "core/events/wire_decoder.h"
#include "tests/core/oracles.h"
#include "tests/core/property.h"
#include "tests/support/event_records.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <functional>
#include <string>

namespace signalbox::testing {
namespace {

/// Up to `most` fields, in any order and with repeats.
std::string pickFields(int most, const std::function<std::string()>& field) {
    std::string fields;
    for (int count = pick(0, most); count > 0; --count)
        fields += oneIn(60) ? integerField(pick(1, 40), 1) : field();
    return fields;
}

std::string pickTensorField() {
    switch (pick(0, 5)) {
    case 0: return integerField(1, pickFrom({1, 2, 3, 7, 9, 10, 14, 19}));
    case 1: return bytesField(2, oneIn(4) ? bytesField(2, integerField(1, pick(0, 2))) : "");
    case 2: return bytesField(4, pickBytes(pickFrom({4, 8, 2, 1, 0})));
    case 3: return bytesField(5, pickBytes(pickFrom({4, 8, 0})));
    case 4: return floatField(5, 2);
    default: return integerField(pickFrom({7, 10, 11, 13}), pick(-1, 300));
    }
}

std::string pickMetadataField() {
    if (oneIn(3))
        return oneIn(2) ? bytesField(pick(2, 3), "text") : integerField(4, 1);
    return bytesField(1, pickFields(2, [] { return bytesField(pick(1, 2), pickFrom({"scalars", "text", ""})); }));
}

std::string pickValueField() {
    switch (pick(0, 5)) {
    case 0: return bytesField(pickFrom({1, 7}), pickFrom({"loss", "", "\xff"}));
    case 1: return floatField(2, float(pick(-9, 9)));
    case 2:
        return bytesField(8,
                          integerField(1, 1) + bytesField(pick(4, 5), pickBytes(4)) + pickFields(1, pickTensorField));
    case 3: return bytesField(8, pickFields(4, pickTensorField));
    case 4: return bytesField(9, pickFields(2, pickMetadataField));
    default: return bytesField(pick(4, 6), pickBytes(pick(0, 200)));
    }
}

std::string pickEventField() {
    switch (pick(0, 6)) {
    case 0: return doubleField(1, kStartTime + pick(0, 9));
    case 1: return integerField(2, int64_t(uint64_t(pick(0, 9)) << pick(0, 62)));
    case 2: return bytesField(pickFrom({3, 4, 7, 8, 9}), integerField(1, 1));
    default: return bytesField(5, pickFields(2, [] { return bytesField(1, pickFields(3, pickValueField)); }));
    }
}

std::string mutated(std::string bytes) {
    const auto at = size_t(pick(0, int(bytes.size())));
    const auto removed = size_t(pickFrom({1, 0, 1000}));
    return bytes.replace(at, removed, pickBytes(pick(0, 1)));
}

} // namespace

class DecodersTest : public QObject {
    Q_OBJECT

private slots:
    void wireDecoderTakesTheUsualEvents() {
        for (const std::string& record :
             {scalarRecord("loss", 3, kStartTime, 1), summaryRecord(0, kStartTime, doubleValue("x", 1)),
              summaryRecord(1, kStartTime, imageValue("x", 300) + simpleValue("y", 2))}) {
            const size_t size = record.size() - RecordReader::kHeaderBytes - RecordReader::kFooterBytes;
            QCOMPARE(compareDecoders(record.substr(RecordReader::kHeaderBytes, size)), Agreement::Same);
        }
    }

    void scalarShapeRecognisesTheNextEventOfItsTag() {
        const auto payload = [](std::string_view tag, int64_t step, float value, bool tensor) {
            const std::string values =
                tensor ? tensorValue(tag, integerField(1, 1) + bytesField(4, rawBytes(value)), "scalars")
                       : simpleValue(tag, value);
            return doubleField(1, kStartTime + double(step)) + integerField(2, step) + bytesField(5, values);
        };
        for (const bool tensor : {false, true}) {
            for (const std::string& tag : {std::string("x"), std::string("train/loss"), std::string(200, 't')}) {
                const std::string first = payload(tag, 1, 0.5F, tensor);
                Event event;
                QVERIFY(decodeFromWire(first, event));
                ScalarShape shape;
                shape.learn(first, event);
                const auto match = shape.match(payload(tag, 300, 7, tensor));
                QVERIFY(match && match->step == 300 && match->value == 7 && match->wallTime == kStartTime + 300);
                for (int bits = 0; bits < 56; ++bits) {
                    for (const int64_t step : {int64_t(1) << bits, (int64_t(2) << bits) - 1})
                        QCOMPARE(shape.match(payload(tag, step, 7, tensor)).value_or(ScalarShape::Match()).step, step);
                }
                QVERIFY(!shape.match(payload(tag, int64_t(1) << 56, 7, tensor)));
                QVERIFY(!shape.match(payload(tag, -1, 7, tensor)));
                QVERIFY(!shape.match(payload("y" + tag.substr(1), 300, 7, tensor)));
                QCOMPARE(compareDecoders(first), Agreement::Same);
            }
        }
    }

    void wireDecoderAgreesWithProtobuf() {
        int compared = 0;
        QVERIFY(holds([&] {
            for (int round = 0; round < 5; ++round) {
                const std::string payload = pickFields(4, pickEventField);
                const Agreement agreement = compareDecoders(payload);
                expect(agreement != Agreement::Different, "the same event");
                compared += agreement == Agreement::Same && !payload.empty() ? 1 : 0;
                for (int mutation = 0; mutation < 5; ++mutation)
                    expect(compareDecoders(mutated(payload)) != Agreement::Different,
                           "the same event after a mutation");
            }
        }));
        QVERIFY2(compared > 100, "The wire decoder left nearly all events to protobuf, so this proves nothing.");
    }

    void checksumsHaveKnownValues() {
        QCOMPARE(portableCrc32c("123456789"), 0xe3069283U);
        QCOMPARE(crc32c(std::string(32, '\0')), 0x8a9136aaU);
        // The header of the version record that starts TensorFlow's files.
        QCOMPARE(maskedCrc32c(rawBytes(uint64_t(24))), 0x224b7fa3U);
    }

    void hardwareChecksumEqualsPortableOne() {
        QVERIFY(holds([] {
            const auto misalignment = pick(0, 7);
            const std::string bytes = pickBytes(misalignment + pickFrom({0, 1530, 3066, 9000}) + pick(0, 40));
            const std::string_view view = std::string_view(bytes).substr(size_t(misalignment));
            expect(crc32c(view) == portableCrc32c(view), "equal checksums");
        }));
    }
};

SIGNALBOX_TEST(DecodersTest);

} // namespace signalbox::testing

#include "decoders_test.moc"
