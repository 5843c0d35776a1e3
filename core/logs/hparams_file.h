#pragma once

#include "core/logs/log_parser.h"

#include <QCoreApplication>

namespace signalbox {

/// Reads a file of hyperparameters, which is written anew each time. It is data only: a YAML tag makes no object.
/// Nested names are joined with dots. A value is a double, a bool, a QString, or invalid for null.
class HparamsFile final : public LogParser {
    Q_DECLARE_TR_FUNCTIONS(HparamsFile)

public:
    /// `format` is HparamsYaml, HparamsJson or JobConfig.
    explicit HparamsFile(LogFormat format) : format_(format) {}

    [[nodiscard]] int64_t resumeOffset() const override { return 0; }
    bool feed(int64_t offset, std::string_view bytes) override;
    Next endPass(bool complete) override;
    [[nodiscard]] std::vector<Probe> probes() const override { return {}; }
    [[nodiscard]] FileContent content() override { return content_; }

private:
    void read(const QByteArray& bytes);

    LogFormat format_;
    QByteArray bytes_;
    FileContent content_;
};

} // namespace signalbox
