#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace signalbox {

/// One file's warnings: the first few in full, and a count of the rest.
class Warnings {
    Q_DECLARE_TR_FUNCTIONS(Warnings)

public:
    void add(const QString& warning);
    [[nodiscard]] QStringList list() const;

    /// Bytes from a file, made short and safe to quote in a warning.
    [[nodiscard]] static QString excerpt(std::string_view text);

private:
    QStringList first_;
    qint64 more_ = 0;
};

} // namespace signalbox
