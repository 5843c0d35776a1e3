#include "app/commands.h"

int signalbox::datasetCommand(const QStringList& /*arguments*/) {
    return 2;
}
