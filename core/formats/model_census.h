#pragma once

// Counting a model's triangles without building them, so that one that is over the limit is refused
// before Assimp takes gigabytes for it. Most other faults are left for Assimp to describe.
#include "core/load/result.h"

class QFile;

namespace camber {

inline constexpr int modelNodeLimit = 2'000'000;

Result<> censusOfObj(QFile& file);
/// Text or binary. Counts each mesh once, however many nodes use it, and bounds the tree of nodes.
Result<> censusOfFbx(QFile& file);

[[nodiscard]] Error noTriangles();
[[nodiscard]] Error tooManyTriangles(Place place = {});
[[nodiscard]] Error damagedModel(const char* format, const std::string& detail, Place place = {});

} // namespace camber
