#include "app/commands.h"

int signalbox::storageCommand(const QStringList& /*arguments*/) {
    return 2;
}
