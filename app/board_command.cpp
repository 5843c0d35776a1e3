#include "app/commands.h"

int signalbox::boardCommand(const QStringList& /*arguments*/) {
    return 2;
}
