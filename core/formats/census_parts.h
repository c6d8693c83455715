#pragma once

// What the censuses of model_census.h have in common.
#include "core/formats/asset_file.h"

#include <utility>
#include <vector>

namespace camber {

inline constexpr qint64 censusBlockBytes = 1 << 20;

/// A polygon is one triangle for each corner after its second.
struct PolygonCounter {
    std::int64_t triangles = 0;
    std::int64_t corners = 0; ///< Of the polygon that is open.

    void addCorner(bool last)
    {
        triangles += ++corners > 2 ? 1 : 0;
        if (last)
            corners = 0;
    }
    [[nodiscard]] bool over() const { return triangles > triangleLimit; }
};

/// Calls `take` with each byte of a file, until it returns false. Returns whether it never did.
template <class Take>
bool scanBytes(QFile& file, const Take& take)
{
    for (QByteArray block; !(block = file.read(censusBlockBytes)).isEmpty();) {
        for (const char byte : std::as_const(block)) {
            if (!take(byte))
                return false;
        }
    }
    return true;
}

struct ModelNode {
    std::int64_t triangles = 0;
    std::vector<std::size_t> children; ///< Indices among all the nodes.
};

/// A node with several parents is read once for each, and Assimp recurses, so this refuses a loop,
/// a very deep tree, and one that expands too far or to too many triangles.
Result<> checkModelTree(const std::vector<ModelNode>& nodes, const std::vector<std::size_t>& tops);

} // namespace camber
