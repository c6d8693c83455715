#pragma once

#include "core/formats/baked/axes.h"

namespace camber {

/// One copy that a repeat makes, in the world and in an export's axes and units.
struct ListedCopy {
    std::string_view child; ///< Empty if it is of all the children.
    double distance = 0;    ///< Along the path, in the path's own units times the export's.
    Transform transform;
};

/// The repeats of an export that the game shows.
[[nodiscard]] std::vector<const Node*> repeatsWithin(const ExportSource& source);
[[nodiscard]] std::vector<ListedCopy> listCopies(const ExportSource& source, const Node& repeat);

} // namespace camber
