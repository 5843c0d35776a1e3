#pragma once

#include "core/host/host.h"

#include <QCoreApplication>

namespace signalbox {

/// A compute process. A display server is none.
struct GpuProcess {
    int64_t id = 0;
    QString user; ///< Empty where the host hides it.
    QString name;
    std::optional<double> memory; ///< In bytes, like all memory here.

    bool operator==(const GpuProcess&) const = default;
};

/// One GPU at one moment. A figure that its driver does not give is missing, never zero.
struct Gpu {
    Q_DECLARE_TR_FUNCTIONS(Gpu)

public:
    int index = 0;
    QString uuid;
    QString model;
    std::optional<double> memoryTotal;
    std::optional<double> memoryUsed;
    std::optional<double> utilisation; ///< In percent.
    std::vector<GpuProcess> processes;
    bool isClaimed = false; ///< By a job of Signalbox, which may not have begun to compute yet.

    /// No job has claimed it, no process is listed, and none that is hidden, as in another container, shows in its
    /// memory.
    [[nodiscard]] bool isFree() const;

    // For people, with a dash for a missing figure.
    [[nodiscard]] QString memoryText() const;
    [[nodiscard]] QString utilisationText() const;
    /// Whose processes hold it: "ann (python ×2), bo (python)".
    [[nodiscard]] QString holders() const;

    bool operator==(const Gpu&) const = default;
};

enum class Availability {
    Free,       ///< More than a quarter of the GPUs are free.
    NearlyFull, ///< Some are.
    Full,       ///< None is, so a job would wait.
    NoGpus,
};

[[nodiscard]] Availability availabilityOf(int free, int all);

/// The GPUs of one host.
struct GpuReport {
    Q_DECLARE_TR_FUNCTIONS(GpuReport)

public:
    std::vector<Gpu> gpus;
    QString problem; ///< Why a tool that is there gave no GPUs.
    bool timedOut = false;

    /// Asks nvidia-smi and rocm-smi, in one command.
    [[nodiscard]] static Result<GpuReport> of(Host& host, const CancelToken& cancel);

    [[nodiscard]] int freeCount() const;
    [[nodiscard]] bool allAlike() const;
    [[nodiscard]] Availability availability() const;
    [[nodiscard]] QString availabilityWord() const;
    [[nodiscard]] static QString wordFor(Availability availability);
    /// Without its maker.
    [[nodiscard]] static QString shortModel(QString model);
    /// "8 × H100 · 4 free".
    [[nodiscard]] QString summary() const;

    bool operator==(const GpuReport&) const = default;
};

} // namespace signalbox
