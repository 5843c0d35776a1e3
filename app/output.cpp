#include "app/output.h"

#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"

#include <QCoreApplication>
#include <QFile>
#include <QHash>

#include <algorithm>
#include <cstdio>

#include <unistd.h>

namespace signalbox {

void complain(const QString& message) {
    std::fprintf(stderr, "signalbox: %s\n", qUtf8Printable(printable(message)));
}

void complainOfError(const QString& message) {
    complain(QCoreApplication::translate("CommandLine", "error: %1").arg(message));
}

void complainOfWarning(const QString& message) {
    complain(QCoreApplication::translate("CommandLine", "warning: %1").arg(message));
}

int failWith(const Error& error) {
    complainOfError(error.message());
    return Failed;
}

int conclude(const Result<void>& outcome) {
    return outcome ? Done : failWith(outcome.error());
}

int conclude(const Result<int>& status) {
    return status ? *status : failWith(status.error());
}

int conclude(const Result<QString>& text) {
    return text ? print(*text) : failWith(text.error());
}

bool writeOutput(const QString& path, const std::function<Result<void>(QIODevice&)>& write) {
    Result<void> written;
    if (QFile out; path.isEmpty() || path == u"-")
        written = out.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered) ? write(out)
                                                                                        : failure(cannotWrite({}, out));
    else
        written = saveAtomically(path, write);
    if (!written) {
        const QString subject = written.error().subject.isEmpty() ? QStringLiteral("stdout") : written.error().subject;
        complainOfError(subject + ": " + written.error().detail);
    }
    return written.has_value();
}

void exitAtOnce(int status) {
    std::_Exit(std::fflush(nullptr) == 0 ? status : Failed);
}

int print(const QString& text) {
    return writeOutput({}, [&](QIODevice& out) { return writeAll(out, text.toUtf8()); }) ? Done : Failed;
}

qsizetype columnsOf(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2e80 && c.unicode() < 0xd800; });
}

QString inColumns(const std::vector<QStringList>& rows) {
    QHash<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(row[i]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += printable(row[i]) + QString(widths[i] - columnsOf(row[i]) + 2, u' ');
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

} // namespace signalbox
