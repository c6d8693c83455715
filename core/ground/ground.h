#pragma once

#include "core/base/space.h"

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace camber {

class HeightField;
class Mesh;

/// A height field is centred on its node, with columns along +X and rows along +Z, at a height of
/// `heightOffset + heightScale * sample`.
struct TerrainShape {
    Vec2 size = {1, 1};
    double heightScale = 1;
    double heightOffset = 0;
};

/// Takes (column, stored value, row) to world space.
[[nodiscard]] Transform gridToWorld(const HeightField& field, const TerrainShape& shape,
                                    const Transform& toWorld);

/// The smallest axis-aligned box around a transformed box.
[[nodiscard]] Box transformedBox(const Box& box, const Transform& transform);

struct GroundHit {
    Vec3 position = Vec3::Zero();
    Vec3 normal = Vec3::UnitY(); ///< The triangle's, of unit length, on the side the ray came from.
    double distance = 0;
    std::uint32_t owner = 0;
};

/// Every terrain and backdrop mesh, as one surface to query and draw. Copies share the geometry.
///
/// Queries agree with the triangles at full detail under any transform, singular ones included.
/// Triangles are two-sided. Queries are thread-safe and never allocate.
class Ground {
public:
    struct Terrain {
        std::shared_ptr<const HeightField> field;
        Transform gridToWorld;
        Box bounds;
        std::uint32_t owner = 0;
    };

    struct Backdrop {
        std::shared_ptr<const Mesh> mesh;
        Transform toWorld;
        double clipHeight = 0;
        Box bounds;
        std::uint32_t owner = 0;
        bool dimmed = false;
    };

    /// Keeps the memory.
    void clear();
    /// `owner` is the caller's name for it. Adds nothing if there is nothing to hit, or if the
    /// placement is not finite.
    void addTerrain(std::shared_ptr<const HeightField> field, const TerrainShape& shape,
                    const Transform& toWorld, std::uint32_t owner);
    /// Likewise. Above the world Y of `clipHeight` the mesh is neither drawn nor hit.
    void addMesh(std::shared_ptr<const Mesh> mesh, const Transform& toWorld, double clipHeight,
                 std::uint32_t owner, bool dimmed = false);
    void removeMeshes(std::uint32_t owner);

    [[nodiscard]] bool empty() const { return m_terrains.empty() && m_backdrops.empty(); }
    [[nodiscard]] std::span<const Terrain> terrains() const { return m_terrains; }
    [[nodiscard]] std::span<const Backdrop> backdrops() const { return m_backdrops; }
    /// Of all of it, or of one owner's. Empty if there is no such ground.
    [[nodiscard]] Box bounds(std::optional<std::uint32_t> owner = std::nullopt) const;

    [[nodiscard]] std::optional<GroundHit> raycast(const Ray& ray,
                                                   double maxDistance = HUGE_VAL) const;
    /// The topmost surface.
    [[nodiscard]] std::optional<double> heightAt(double x, double z) const;
    /// The nearest surface at or below the point, or failing that the nearest above.
    [[nodiscard]] std::optional<double> floorAt(const Vec3& point) const;

private:
    /// The first hit between two distances, which may be negative.
    [[nodiscard]] std::optional<GroundHit> firstHit(const Ray& ray, double from, double to) const;

    std::vector<Terrain> m_terrains;
    std::vector<Backdrop> m_backdrops;
};

/// The place on the ground that is nearest to `point`, if it is nearer than `maxDistance`. It
/// agrees with the triangles at full detail under any transform, and costs less the smaller
/// `maxDistance` is. The normal faces the point. Thread-safe, and never allocates.
[[nodiscard]] std::optional<GroundHit> nearestGround(const Ground& ground, const Vec3& point,
                                                     double maxDistance);

} // namespace camber
