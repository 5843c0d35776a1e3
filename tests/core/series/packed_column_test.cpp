#include "core/series/packed_column.h"
#include "tests/core/property.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <bit>
#include <random>
#include <vector>

namespace signalbox::testing {
namespace {

/// Checks that all patterns read back, and returns the bytes that they took.
size_t packedBytes(const std::vector<uint64_t>& patterns, bool& readsBack) {
    const auto get = [&](size_t i) { return patterns[i]; };
    PackedColumn column(patterns.size(), get);
    std::vector<std::byte> room(column.bytes(patterns.size()));
    column.fill(room.data(), patterns.size(), get);
    readsBack = true;
    for (size_t i = 0; i < patterns.size(); ++i)
        readsBack = readsBack && column[i] == patterns[i];
    return room.size();
}

} // namespace

class PackedColumnTest : public QObject {
    Q_OBJECT

private slots:
    void losesNoBit() {
        QVERIFY(holds([] {
            std::mt19937_64 random(pickSeed());
            const auto bits = [&](int count) { return count == 0 ? 0 : random() >> (64 - count); };
            const uint64_t start = pickFrom({uint64_t(0), ~uint64_t(0), uint64_t(1) << 63, uint64_t(random())});
            const uint64_t slope = bits(pick(0, 64));
            const int noise = pick(0, 64);
            std::vector<uint64_t> patterns(size_t(pickFrom({1, 2, 3, 100, 1024})));
            for (size_t i = 0; i < patterns.size(); ++i)
                patterns[i] = start + slope * i + bits(noise);
            bool readsBack = false;
            expect(packedBytes(patterns, readsBack) <= 8 * patterns.size(), "no more room than unpacked");
            expect(readsBack, "the same patterns");
        }));
    }

    void takesNoRoomForEvenStepsAndThreeBytesForAJitteringClock() {
        std::vector<uint64_t> steps;
        std::vector<uint64_t> times;
        double time = 1.7e9;
        for (int64_t step = -500; steps.size() < 1024; step += 50) {
            steps.push_back(uint64_t(step));
            times.push_back(std::bit_cast<uint64_t>(time += 0.1 + double(steps.size() * 7919 % 1000) * 2e-5));
        }
        bool readsBack = false;
        QCOMPARE(packedBytes(steps, readsBack), 0U);
        QVERIFY(readsBack);
        QCOMPARE(packedBytes(times, readsBack), 3 * 1023 + 8U);
        QVERIFY(readsBack);
    }
};

SIGNALBOX_TEST(PackedColumnTest);

} // namespace signalbox::testing

#include "packed_column_test.moc"
