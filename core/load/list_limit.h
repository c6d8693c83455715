#pragma once

#include "core/load/input_limits.h"
#include "core/load/message.h"

namespace camber {

/// The refusal of a file or an edit that is past limits::listItems.
[[nodiscard]] inline Message tooManyListItems()
{
    return {CAMBER_TR("Load", "A scene holds at most %1 markers, tracks, keys, silenced rules and "
                              "export targets in all."),
            limits::listItems};
}

} // namespace camber
