#include "core/power/sensor.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {
namespace {

/// Names are joined by "|". Each reads 100 W unless it ends in "=0" or "=na".
std::vector<Sensor> sensorsOf(const QString& names, const QString& source = "BMC") {
    std::vector<Sensor> sensors;
    for (const QString& name : names.split(u'|')) {
        sensors.push_back({Scope::Node, name.section(u'=', 0, 0), source, name.endsWith("=0") ? 0 : 100});
        if (name.endsWith("=na"))
            sensors.back().watts.reset();
    }
    return sensors;
}

QString chosen(const QString& names, const QString& picked = {}) {
    return nameOfSum(nodeSensorsAmong(sensorsOf(names), picked));
}

} // namespace

class SensorChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void prefersTotal() {
        const QString others = "Power Limit|CPU1 Power|Total CPU Power|Avg Power|Avg Sys Power|PS1 Input Power|";
        for (const char* total :
             {"Total Power", "Pwr Consumption", "System Level", "SYS_POWER", "Power Meter", "system", "DCMI"})
            QCOMPARE(chosen(others + total), total);
        QCOMPARE(chosen("Total Power|DCMI"), "DCMI");
        QCOMPARE(chosen("DCMI=0|Total Power=na|System Level|Pwr Consumption"), "System Level");
    }

    void sumsEachSupplyOnce() {
        QCOMPARE(chosen("PS1 Output Power|PS1 Input Power|PS2 Input Power|PS2 Output Power"),
                 "PS1 Input Power + PS2 Input Power");
        QCOMPARE(chosen("PSU2_POUT|PSU2_PIN|PSU1_PIN|PSU1_POUT|CPU1 Power"), "PSU1_PIN + PSU2_PIN");
        QCOMPARE(chosen("PS1_OUT_PWR|PS1_IN_PWR|PWR_PSU2"), "PS1_IN_PWR + PWR_PSU2");
        // A supply on standby may take over later.
        QCOMPARE(chosen("Total Power=na|Power Supply 1|Power Supply 2=0"), "Power Supply 1 + Power Supply 2");

        std::vector<Sensor> twice = sensorsOf("PS1 Input Power");
        std::ranges::copy(sensorsOf("Power Supply 1|Power Supply 2", "ipmitool"), std::back_inserter(twice));
        QCOMPARE(nameOfSum(nodeSensorsAmong(twice, {})), "PS1 Input Power");
    }

    void takesMeanLast() {
        QCOMPARE(chosen("Avg Power|Power Supply 1"), "Power Supply 1");
        QCOMPARE(chosen("CPU1 Power|Avg Power"), "Avg Power");
    }

    void takesNoPartForTheWhole() {
        QCOMPARE(chosen("CPU1 Power|Total Fan Power|Power Limit|System Power Cap|SYS_MIN_PWR|PS1 Input Power=0"), "");
        QVERIFY(nodeSensorsAmong({{Scope::Gpu, "Total Power", "nvidia-smi", 100}}, {}).empty());
    }

    void obeysThePick() {
        QCOMPARE(chosen("DCMI|In/Out=na", "In/Out"), "In_Out");
        QCOMPARE(chosen("DCMI", "Gone"), "");
    }

    void parsesTags() {
        QCOMPARE(PowerTag::parse("power/gpu/node1/0")->sensor, "node1/0");
        QCOMPARE(PowerTag::parse("power/memory/dram")->toString(), "power/memory/dram");
        for (const char* tag : {"power", "power/gpu", "power/gpu/", "power/rack/a", "my/power/gpu/0"})
            QVERIFY2(!PowerTag::parse(tag), tag);
    }
};

SIGNALBOX_TEST(SensorChoiceTest);

} // namespace signalbox::testing

#include "sensor_choice_test.moc"
