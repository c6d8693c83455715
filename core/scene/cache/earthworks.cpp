#include "core/scene/cache/earthworks.h"

#include "core/ground/height_field.h"

namespace camber {

void Earthworks::add(std::span<const RoadBed> ownRoads, const std::optional<RiverBed>& ownRiver,
                     const Transform& toWorld)
{
    for (const RoadBed& road : ownRoads) {
        for (RoadBed::Section& section : roads.emplace_back(road).sections)
            section = {toWorld * section.left, toWorld * section.right};
    }
    if (!ownRiver)
        return;
    std::vector<RiverBed::Section>& sections = rivers.emplace_back(*ownRiver).sections;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const std::vector<RiverBed::Section>& own = ownRiver->sections;
        const Vec3 along =
            own[std::min(i + 1, own.size() - 1)].position - own[i > 0 ? i - 1 : 0].position;
        const Vec3 across = along.cross(Vec3::UnitY());
        sections[i] = {
            toWorld * own[i].position,
            own[i].width
                * (toWorld.linear() * (across.isZero(0) ? Vec3::UnitX() : across.normalized()))
                      .norm(),
            own[i].depth * toWorld.linear().col(1).norm()};
    }
}

void ShapedTerrain::make()
{
    result = carve(grade(base, shape, toWorld, works->roads), shape, toWorld, works->rivers);
}

bool ShapedTerrain::hasInputsOf(const ShapedTerrain& other) const
{
    return base == other.base && shape.size == other.shape.size
           && shape.heightScale == other.shape.heightScale
           && shape.heightOffset == other.shape.heightOffset
           && toWorld.matrix() == other.toWorld.matrix()
           && (works == other.works || *works == *other.works);
}

bool ShapedTerrain::isSlow() const
{
    // Each cut across a road visits about as many samples as it is wide.
    double across = 0;
    for (const RoadBed& road : works->roads) {
        for (const RoadBed::Section& section : road.sections)
            across += (section.right - section.left).norm() + 2 * road.shoulder;
    }
    return across * base->columns() > 200'000 * shape.size.x()
           || (across > 0 && std::int64_t{base->columns()} * base->rows() > 1'100'000);
}

} // namespace camber
