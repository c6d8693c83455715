#pragma once

// The one surface that fills a place where roads meet. Y is up. kerb_line.h gives its outline, and
// draped_polygon.h its triangles. Its height is a blend of the roads' own, which is exact on their
// centre lines and across their mouths.
#include "core/ground/grade.h"
#include "core/meshing/draped_polygon.h"
#include "core/meshing/kerb_line.h"
#include "core/meshing/swept_mesh.h"

#include <variant>

namespace camber {

/// A road's cross-section, with the corners that its sweep has there.
struct RoadCut {
    Vec3 left;
    Vec3 right;
    std::optional<Vec3> middle;
    Vec3 down = Vec3::Zero();  ///< To its underside.
    Vec3 ahead = Vec3::Zero(); ///< Away from the junction, by one unit of distance along the road.

    [[nodiscard]] Vec3 centre() const { return (left + right) / 2; }
};

/// A road, from a linked point in one direction.
struct JunctionRoad {
    std::function<RoadCut(double distance)> cutAt;
    double reach = 0;      ///< The junction may take this much of it.
    bool hasMouth = true;  ///< Otherwise it takes all of that.
    double kerbRadius = 0; ///< 0 suits its width.
    double tolerance = 0.01;
    std::uint32_t path = 0; ///< Tells the roads of one path from the rest.
};

class JunctionSurface {
public:
    /// The index of a road that is not clear of the others within its reach, or -1 if none is to
    /// blame.
    using Failure = int;
    [[nodiscard]] static std::variant<JunctionSurface, Failure>
    make(std::span<const JunctionRoad> roads);

    /// How much of a road it takes.
    [[nodiscard]] double mouthOf(std::size_t road) const { return m_roads[road].mouth; }
    /// The top has the first material, and the sides and the underside the last. It is open at the
    /// mouths, as the roads are.
    [[nodiscard]] Mesh mesh(std::span<const SweepMaterial> materials,
                            const Transform& toMesh) const;
    /// Beds that are nowhere above it, and that cover it.
    [[nodiscard]] const std::vector<std::vector<RoadBed::Section>>& beds() const { return m_beds; }
    /// These two look down from above.
    [[nodiscard]] bool covers(const Vec3& place) const;
    [[nodiscard]] bool isOnOtherRoad(const Vec3& place, std::uint32_t path, double margin) const;

private:
    struct Road {
        std::uint32_t path = 0;
        std::vector<RoadCut> cuts; ///< At the stations of its plan.
        double mouth = 0;
        RoadCut atMouth;
        double taper = 0; ///< Its plan narrows to the other roads' width over this distance.
    };
    /// Of the outline.
    struct Corner {
        Vec3 down;
        enum class Kind { Kerb, MouthStart, MouthMiddle, MouthEnd } kind = Kind::Kerb;
    };

    void sample(std::span<const JunctionRoad> roads, double length);
    [[nodiscard]] bool traceKerbs(double radius, double least);
    [[nodiscard]] bool fill(std::span<const JunctionRoad> roads, double tolerance);
    void layBeds();
    /// The top's height, and the way down from it.
    [[nodiscard]] std::pair<double, Vec3> levelAt(const Vec2& place) const;
    [[nodiscard]] double heightAt(const Vec2& place) const { return levelAt(place).first; }

    std::vector<Road> m_roads;
    std::vector<RoadPlan> m_plans;   ///< Of those.
    std::vector<RoadPlan> m_further; ///< The same, well past their mouths.
    std::vector<KerbLine> m_kerbs;
    std::vector<Corner> m_corners;
    DrapedPolygon m_top;
    std::vector<std::vector<RoadBed::Section>> m_beds;
    double m_narrowest = 0; ///< A half width.
};

} // namespace camber
