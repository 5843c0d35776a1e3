#pragma once

#include "core/base/result.h"
#include "core/secrets/prompter.h"

namespace signalbox {

/// Standard input without its line end. If that is a terminal, it asks `question` there and shows no typing.
[[nodiscard]] Result<QString> readSecret(const Question& question);

} // namespace signalbox
