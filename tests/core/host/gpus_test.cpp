#include "core/host/gpu_tools.h"
#include "core/host/local_host.h"
#include "core/host/node_script.h"
#include "tests/core/test_paths.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>
#include <QUuid>

namespace signalbox::testing {
namespace {

constexpr const char* kNvidiaGpus = R"(index, uuid, name, memory.total [MiB], memory.used [MiB], utilization.gpu [%]
0, GPU-a, NVIDIA H100, 81920 MiB, 40960 MiB, 97 %
1, GPU-b, NVIDIA H100, 81920 MiB, 0 MiB, 0 %
2, GPU-c, NVIDIA H100, [Insufficient Permissions], [N/A], [N/A]
3, GPU-d, NVIDIA H100, 81920 MiB, 61440 MiB, 0 %
)";
constexpr const char* kNvidiaProcesses = R"(gpu_uuid, pid, used_gpu_memory [MiB], process_name
GPU-a, 11, 1024 MiB, /opt/env/bin/python
GPU-a, 12, [N/A], python
GPU-a, 13, 1 MiB, ./a, b
GPU-gone, 14, 1 MiB, [Not Found]
)";

QStringList spelled(const std::vector<Gpu>& gpus) {
    QStringList lines;
    for (const Gpu& gpu : gpus)
        lines.append(
            QStringList{QString::number(gpu.index), gpu.model, gpu.memoryText(), gpu.utilisationText(), gpu.holders()}
                .join(u'|'));
    return lines;
}

/// What this computer reports when its only tools are sh, those that the query needs, and this nvidia-smi.
GpuReport reportWith(const std::string& script) {
    LogFolder bin;
    for (const char* tool : {"sh", "tr", "sed", "stat"})
        bin.link(tool, QStandardPaths::findExecutable(tool));
    bin.write("nvidia-smi", "#!/bin/sh\n" + script);
    bin.write("rocm-smi", "#!/bin/sh\n");
    for (const char* tool : {"nvidia-smi", "rocm-smi"})
        QFile::setPermissions(bin.path(tool), QFile::ReadOwner | QFile::ExeOwner);
    const auto restore = qScopeGuard([former = qgetenv("PATH")] { qputenv("PATH", former); });
    qputenv("PATH", bin.path().toUtf8());
    LocalHost host;
    return GpuReport::of(host, {}).value();
}

} // namespace

class GpusTest : public QObject {
    Q_OBJECT

private slots:
    void readsNvidia() {
        const QStringList expected{"0|NVIDIA H100|40.0 / 80.0 GiB|97%|unknown user (a, b), unknown user (python ×2)",
                                   "1|NVIDIA H100|0.0 / 80.0 GiB|0%|Free", "2|NVIDIA H100|– / – GiB|–|Free",
                                   "3|NVIDIA H100|60.0 / 80.0 GiB|0%|Held by a hidden process"};
        const GpuReport report{
            readNvidiaSmi("WARNING: infoROM is corrupted\n" + QString(kNvidiaGpus), kNvidiaProcesses), {}};
        QCOMPARE(spelled(report.gpus), expected);
        QCOMPARE(report.summary(), "4 × H100 · 2 free");
    }

    void readsRocm() {
        const QString gpus = R"json(WARNING: A device is in a low-power state.
            {"card10": {"Card series": "Chip [Instinct MI100]", "GPU use (%)": "50",
                        "VRAM Total Memory (B)": "34359738368", "VRAM Total Used Memory (B)": "1073741824"},
             "card2": {"Card Series": "N/A", "Card Model": "0x1234", "GPU use (%)": "N/A"}, "system": {}}
            End of the log.)json";
        const QString processes = "== GPUs Indexed by PID ==\nPID 7 is using 1 DRM device(s):\n10 \n"
                                  "PID 8 is using 0 DRM device(s)\n====\n";
        QCOMPARE(spelled(readRocmSmi(gpus, processes)),
                 (QStringList{"2|0x1234|– / – GiB|–|Free", "10|Instinct MI100|1.0 / 32.0 GiB|50%|unknown user"}));
    }

    void findsNoGpusInOtherOutput() {
        for (const char* text : {"", "No devices were found", "uuid", "}{", "{\"card0\"", "[]"})
            QVERIFY2(readNvidiaSmi(text, text).empty() && readRocmSmi(text, text).empty(), text);
    }

    void readsSamples() {
        const QDir folder(QString(samplesFolder()) + "/power");
        if (!folder.exists())
            QSKIP("There are no samples on this machine.");
        for (const char* name : {"nvidia-smi/h100-load-query-gpu.csv", "nvidia-smi/h100-mig-load-query-gpu.csv",
                                 "nvidia-smi/l40s-load-query-gpu.csv", "nvidia-smi/rtx2080s-load-query-gpu.csv",
                                 "rocm-smi/mi100_rocm602.json", "rocm-smi/rx6700xt_rocm612.json"}) {
            QFile file(folder.filePath(name));
            QVERIFY2(file.open(QIODevice::ReadOnly), name);
            const std::vector<Gpu> gpus = (name[0] == 'n' ? readNvidiaSmi : readRocmSmi)(file.readAll(), {});
            QVERIFY2(!gpus.empty() && !gpus[0].model.isEmpty() && gpus[0].memoryTotal > 1 << 30, name);
        }
    }

    void gradesAvailability() {
        const auto graded = [](size_t free, size_t all) {
            GpuReport report{std::vector<Gpu>(all), {}};
            for (size_t i = free; i < all; ++i)
                report.gpus[i].processes.resize(1);
            return report.availabilityWord();
        };
        QCOMPARE(graded(0, 0), "No GPUs");
        QCOMPARE(graded(0, 8), "Full");
        QCOMPARE(graded(2, 8), "Nearly full");
        QCOMPARE(graded(3, 8), "Free");
        QCOMPARE(graded(1, 1), "Free");
    }

    void namesOwnersOfProcesses() {
        const std::string processes = "gpu_uuid, pid, used_gpu_memory [MiB], process_name\nGPU-b, " +
                                      std::to_string(QCoreApplication::applicationPid()) + ", 1 MiB, [Not Found]";
        const GpuReport report = reportWith(std::string("case $1 in --query-gpu*) echo '") + kNvidiaGpus +
                                            "' ;; *) echo '" + processes + "' ;; esac");
        QCOMPARE(report.problem, "");
        QCOMPARE(report.gpus.size(), 4U);
        QCOMPARE(report.gpus[1].processes.at(0).name, "core_tests");
        QCOMPARE(report.gpus[1].processes.at(0).user, QFileInfo("/proc/self/stat").owner());
    }

    void countsAClaimedGpuAsTaken() {
        // Claims are known to the whole machine, so the GPU is this process's own.
        const QString uuid = "GPU-" + QUuid::createUuid().toString(QUuid::WithoutBraces);
        const std::string smi = "echo '" + QString(kNvidiaGpus).replace("GPU-b", uuid).toStdString() + "'";
        QCOMPARE(reportWith(smi).gpus.at(1).holders(), "Free");
        const QString claim = QString::fromStdString(nodeProgram({"power_tools", "power_sources", "job_machine"})) +
                              "held = sys.modules['__main__'].claim('gpu " + uuid + "'); print(); input()";
        QProcess job;
        job.start("python3", {"-u", "-c", claim});
        QVERIFY(job.waitForReadyRead(60'000));
        const GpuReport report = reportWith(smi);
        job.write("\n");
        QVERIFY(job.waitForFinished(60'000));
        QCOMPARE(report.gpus.at(1).holders(), "Claimed by a job");
        QCOMPARE(report.summary(), "4 × H100 · 1 free");
        QCOMPARE(reportWith(smi).gpus.at(1).holders(), "Free");
    }

    void saysWhyDriverGaveNothing() {
        const GpuReport report = reportWith("echo 'Failed to initialize NVML: Driver mismatch'; echo more; exit 18");
        QCOMPARE(report.problem, "nvidia-smi: Failed to initialize NVML: Driver mismatch");
        QCOMPARE(report.summary(), "GPUs unknown");
        QCOMPARE(reportWith("exit 1").problem, "nvidia-smi: The GPU driver does not answer.");
    }
};

SIGNALBOX_TEST(GpusTest);

} // namespace signalbox::testing

#include "gpus_test.moc"
