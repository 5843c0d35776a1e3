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
[[nodiscard]] int hostCheckCommand(const QStringList& arguments);
[[nodiscard]] int powerCommand(const QStringList& arguments);
[[nodiscard]] int powerRecordCommand(const QStringList& arguments);
[[nodiscard]] int energyCommand(const QStringList& arguments);
[[nodiscard]] int cacheCommand(const QStringList& arguments);
[[nodiscard]] int checkCommand(const QStringList& arguments);
[[nodiscard]] int initCommand(const QStringList& arguments);
[[nodiscard]] int schemaCommand(const QStringList& arguments);
[[nodiscard]] int importCommand(const QStringList& arguments);
[[nodiscard]] int jobCommand(const QStringList& arguments);
[[nodiscard]] int jobSubmitCommand(const QStringList& arguments);
[[nodiscard]] int hostSecretCommand(const QStringList& arguments);
[[nodiscard]] int hostNodesCommand(const QStringList& arguments);
[[nodiscard]] int hostScaleCommand(const QStringList& arguments);
[[nodiscard]] int datasetCommand(const QStringList& arguments);
[[nodiscard]] int storageCommand(const QStringList& arguments);
[[nodiscard]] int boardCommand(const QStringList& arguments);

} // namespace signalbox
