#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace signalbox::testing {

/// A real Slurm cluster on loopback, as tests/testbed/README.md describes it. REQUIRE_TESTBED takes it too.
class SlurmTestbed {
public:
    /// The arguments of `slurm.sh start`, after its folder.
    explicit SlurmTestbed(const QStringList& arguments = {});
    ~SlurmTestbed();
    SlurmTestbed(const SlurmTestbed&) = delete;
    SlurmTestbed& operator=(const SlurmTestbed&) = delete;

    /// Why it is not running. Empty if it is.
    [[nodiscard]] QString problem() const { return problem_; }
    /// This machine cannot run it, and is not CI, where that is a failure.
    [[nodiscard]] bool maySkip() const { return maySkip_; }

    /// For an SshTestbed, whose sessions then are on a login node.
    [[nodiscard]] QString sshdLine() const { return "SetEnv SLURM_CONF=" + folder_.filePath(loginConfig_); }
    /// What one of Slurm's programs prints, run as the caller.
    [[nodiscard]] QString run(const QStringList& command) const;

private:
    QTemporaryDir folder_{"/tmp/slurm-XXXXXX"};
    QString loginConfig_;
    QString problem_;
    bool maySkip_ = false;
};

} // namespace signalbox::testing
