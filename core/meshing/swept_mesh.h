#pragma once

#include "core/ground/mesh.h"
#include "core/meshing/rings.h"

namespace camber {

struct SweepMaterial {
    Rgba color = {255, 255, 255, 255};
    std::shared_ptr<const Picture> texture; ///< May be null.

    bool operator==(const SweepMaterial&) const = default;
};

struct SweepSettings {
    SweepShape shape;
    std::vector<SweepMaterial> materials{1}; ///< An edge with a higher number has the last.
    /// The distance over which V grows by 1. Round a loop it is stretched to fit.
    double textureLength = 1;
    bool fitsTextureToLoop = true;

    bool operator==(const SweepSettings&) const = default;
};

/// A cross-section swept along a curve. It is made in chunks, so that an edit of the curve remeshes
/// only those near it. A chunk's own V is the distance from its start, and its instance maps that
/// to the whole sweep's.
struct SweptMesh {
    /// The outermost places of a ring, at the height of the section's bed.
    struct Edges {
        double offset = 0;
        Vec3 left;
        Vec3 right;
        bool continues = true; ///< To the next.
        bool facesUp = true;   ///< It is not steep, or upside down as in a loop.
    };
    struct Chunk {
        std::vector<double> fingerprint;
        std::shared_ptr<const Mesh> mesh;
        std::vector<Edges> edges; ///< Their offsets are from the chunk's start.
    };

    SweepSettings settings;
    std::vector<std::pair<double, std::shared_ptr<const Chunk>>> chunks; ///< Each with its offset.
    std::vector<Mesh::Instance> instances;
    std::int64_t triangleCount = 0;

    /// From start to end.
    [[nodiscard]] std::vector<Edges> edges() const;
};

/// Nothing if it would have more than `mostTriangles`. It shares what it can with `before`.
[[nodiscard]] std::optional<SweptMesh> sweep(const Curve3D& curve, const BakedCurve3D& baked,
                                             SweepSettings settings, std::int64_t mostTriangles,
                                             const SweptMesh* before = nullptr);

} // namespace camber
