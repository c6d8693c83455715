#include "core/scene/nodes/building.h"
#include "core/scene/nodes/property_access.h"

namespace camber {
namespace {

/// Sections through every control point, close enough to look smooth, and a few thousand at most.
RiverBed bedAlong(const Path& path, const BakedCurve3D& baked)
{
    RiverBed bed{.closed = path.curve.closed(), .bankWidth = path.bankWidth};
    const auto add = [&](double offset) {
        bed.sections.push_back(
            {baked.sample(offset), std::abs(baked.sampleWidth(offset)), baked.sampleDepth(offset)});
    };
    for (int i = 0; i < path.curve.segmentCount(); ++i) {
        const double from = baked.pointOffset(i);
        const double to =
            i + 1 < path.curve.pointCount() ? baked.pointOffset(i + 1) : baked.length();
        const double step = std::max({baked.interval(), baked.length() / 4000, (to - from) / 48});
        const int count = static_cast<int>(std::ceil((to - from) / step));
        for (int k = 0; k < count; ++k)
            add(std::lerp(from, to, double(k) / count));
    }
    add(baked.length());
    return bed;
}

void riverGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Path& path = *source.node.as<Path>();
    const BakedCurve3D& baked = source.site->baked;
    geometry.color = path.color;
    geometry.sheet = Geometry::Sheet::Water;
    if (path.carve && baked.length() > 0)
        geometry.riverBed = bedAlong(path, baked);
    const SweepShape ribbon{
        ribbonSection(1), courseOf(source), {1, 0}, std::max(0.01, 1e-6 * baked.length())};
    addSwept(*source.site,
             {{.shape = ribbon, .materials = {{rgbaOf(path.color)}}, .fitsTextureToLoop = false}},
             geometry);
}

} // namespace

NodeTypeInfo riverType(int dimension)
{
    const std::initializer_list<Property> own{
        Property(
            "carve", CAMBER_TR("Property", "Carve"),
            CAMBER_TR("Property",
                      "Cuts the river's bed into the terrain. The heightmap file is not changed."),
            field<&Path::carve>()),
        Property("bankWidth", CAMBER_TR("Property", "Bank width"),
                 CAMBER_TR("Property", "How far the carved banks take to meet the terrain."),
                 field<&Path::bankWidth>())
            .in(Unit::Length, nonNegative)};
    PropertyTable properties = pathProperties(dimension, own);
    std::ranges::copy(junctionProperties(), std::back_inserter(properties));
    return {.label = CAMBER_TR("NodeType", "River"),
            .description = CAMBER_TR("NodeType", "A ribbon of water that can carve its bed."),
            .icon = "river",
            .properties = properties,
            .geometry = whereDrawn(riverGeometry),
            .hasWidth = true};
}

} // namespace camber
