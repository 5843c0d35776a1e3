#pragma once

#include <QStringList>

// Each takes the arguments after its name, and returns the exit status.
namespace signalbox {

[[nodiscard]] int windowCommand(const QStringList& arguments);
[[nodiscard]] int demoCommand(const QStringList& arguments);
[[nodiscard]] int summaryCommand(const QStringList& arguments);
[[nodiscard]] int exportCommand(const QStringList& arguments);
[[nodiscard]] int plotCommand(const QStringList& arguments);
[[nodiscard]] int screenshotCommand(const QStringList& arguments);
[[nodiscard]] int hostCommand(const QStringList& arguments);
[[nodiscard]] int powerCommand(const QStringList& arguments);
[[nodiscard]] int energyCommand(const QStringList& arguments);
[[nodiscard]] int cacheCommand(const QStringList& arguments);
[[nodiscard]] int checkCommand(const QStringList& arguments);
[[nodiscard]] int initCommand(const QStringList& arguments);
[[nodiscard]] int schemaCommand(const QStringList& arguments);
[[nodiscard]] int importCommand(const QStringList& arguments);
[[nodiscard]] int jobCommand(const QStringList& arguments);
[[nodiscard]] int datasetCommand(const QStringList& arguments);
[[nodiscard]] int storageCommand(const QStringList& arguments);
[[nodiscard]] int boardCommand(const QStringList& arguments);

// Verbs that have a file of their own.
class CommandLine;
[[nodiscard]] int hostCheckCommand(CommandLine& line, const QStringList& arguments);
[[nodiscard]] int hostSecretCommand(CommandLine& line, const QStringList& arguments);
[[nodiscard]] int hostNodesCommand(CommandLine& line, const QStringList& arguments);
[[nodiscard]] int hostScaleCommand(CommandLine& line, const QStringList& arguments);
[[nodiscard]] int powerRecordCommand(CommandLine& line, const QStringList& arguments);
[[nodiscard]] int jobSubmitCommand(CommandLine& line, const QStringList& arguments);

} // namespace signalbox
