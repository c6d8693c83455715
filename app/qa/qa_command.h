#pragma once

#include "app/cli/command.h"

namespace camber {

[[nodiscard]] Command qaCommand();

} // namespace camber
