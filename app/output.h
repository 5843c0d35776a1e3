#pragma once

#include "core/base/result.h"

#include <QIODevice>
#include <QStringList>

#include <functional>
#include <vector>

// What a command prints, and how it ends.
namespace signalbox {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// One line on standard error, after the program's name. Control characters from logs cannot steer the terminal.
void complain(const QString& message);
void complainOfWarning(const QString& message);
void complainOfError(const QString& message);
/// Complains, and returns the status to exit with.
[[nodiscard]] int failWith(const Error& error);
/// The status to exit with, after complaining of a failure. A text is printed.
[[nodiscard]] int conclude(const Result<void>& outcome);
[[nodiscard]] int conclude(const Result<int>& status);
[[nodiscard]] int conclude(const Result<QString>& text);

/// Writes a command's result to `path`, atomically, or to standard output if that is empty or "-". Complains on
/// failure.
[[nodiscard]] bool writeOutput(const QString& path, const std::function<Result<void>(QIODevice&)>& write);

/// Ends the process without freeing millions of points or waiting for a disk that hangs.
[[noreturn]] void exitAtOnce(int status);

/// Prints a command's result, and returns the status to exit with.
[[nodiscard]] int print(const QString& text);
/// How wide a terminal shows the text: Chinese, Japanese and Korean take two columns.
[[nodiscard]] qsizetype columnsOf(const QString& text);
/// A line for each row, with its cells aligned.
[[nodiscard]] QString inColumns(const std::vector<QStringList>& rows);

} // namespace signalbox
