#include "core/scene/nodes/building.h"
#include "core/scene/nodes/property_access.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 3> sideNames{"Right", "Left", "Both"};
constexpr std::array sideLabels{CAMBER_TR("Property", "Right"), CAMBER_TR("Property", "Left"),
                                CAMBER_TR("Property", "Both")};

bool runsAlong(const Node& node)
{
    return !node.as<Repeat>() || node.as<Repeat>()->layout.mode != RepeatMode::Fill;
}

} // namespace

PropertyTable stretchProperties()
{
    return {Property("from", CAMBER_TR("Property", "From"),
                     CAMBER_TR("Property", "How far along the path it starts."),
                     field<&AlongPath::from>())
                .in(Unit::Length, nonNegative)
                .when(runsAlong),
            Property("to", CAMBER_TR("Property", "To"),
                     CAMBER_TR("Property", "How far along the path it ends. 0 is the path's end."),
                     field<&AlongPath::to>())
                .in(Unit::Length, nonNegative)
                .when(runsAlong)};
}

PropertyTable besideProperties(int dimension)
{
    PropertyTable table{
        Property("side", CAMBER_TR("Property", "Side"),
                 CAMBER_TR("Property", "Which side of the path the offset goes to."),
                 field<&AlongPath::side>())
            .oneOf(sideNames, sideLabels)
            .when(runsAlong),
        Property("hOffset", CAMBER_TR("Property", "Side offset"),
                 CAMBER_TR("Property", "How far beside the path it is."),
                 field<&AlongPath::hOffset>())
            .in(Unit::Length)
            .when(runsAlong)};
    if (dimension == 3) {
        append(
            table,
            {Property(
                 "fromEdge", CAMBER_TR("Property", "From edge"),
                 CAMBER_TR("Property",
                           "Measures the side offset from the edge that the points' widths give."),
                 field<&AlongPath::fromEdge>())
                 .when(runsAlong),
             Property("vOffset", CAMBER_TR("Property", "Lift"),
                      CAMBER_TR("Property", "How far above the path it is."),
                      field<&AlongPath::vOffset>())
                 .in(Unit::Length)});
    }
    return table;
}

Course courseOf(const GeometrySource& source)
{
    Course course;
    course.setRange(source.site->baked, 0, 0);
    if (source.node.dimension() == 2) {
        // Y is down, so this keeps the right on the right as it is seen.
        course.up = -Vec3::UnitZ();
        course.banked = false;
    } else if (const Vec3 up = source.site->toWorld.linear().inverse().col(1);
               up.allFinite() && !up.isZero(0)) {
        course.up = up.normalized();
    }
    return course;
}

std::vector<std::pair<Course, bool>> coursesOf(const GeometrySource& source, bool banked)
{
    const AlongPath& along = *source.node.along();
    Course course = courseOf(source);
    course.setRange(source.site->baked, along.from, along.to);
    course.banked = course.banked && banked;
    // On the centre line, two would be in one place.
    const bool both = along.side == PathSide::Both && (along.hOffset != 0 || along.fromEdge);
    std::vector<std::pair<Course, bool>> courses;
    for (const bool left : {false, true}) {
        const double sign = left ? -1 : 1;
        course.shift = {sign * along.hOffset, along.vOffset};
        course.shiftByWidth = along.fromEdge ? sign / 2 : 0;
        if (course.length() > 0 && (both || left == (along.side == PathSide::Left)))
            courses.emplace_back(course, left);
    }
    return courses;
}

void addSwept(const BuildSite& site, std::vector<SweepSettings> sides, Geometry& geometry)
{
    const std::vector<SweptMesh> before = std::exchange(geometry.swept, {});
    std::vector<Mesh::Instance> instances;
    std::int64_t room = site.mostTriangles;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        std::optional<SweptMesh> made = sweep(site.curve, site.baked, std::move(sides[i]), room,
                                              i < before.size() ? &before[i] : nullptr);
        if (!made) {
            geometry.swept.clear();
            geometry.tooLarge = {
                CAMBER_TR("Problem", "It is not built, because it would have over %1 triangles. "
                                     "Raise its tolerance, or shorten the path."),
                site.mostTriangles};
            return;
        }
        room -= made->triangleCount;
        instances.insert(instances.end(), made->instances.begin(), made->instances.end());
        geometry.swept.push_back(std::move(*made));
    }
    if (!instances.empty())
        geometry.meshes.push_back(
            {.mesh = std::make_shared<const Mesh>(std::move(instances)), .hasMaterials = true});
}

CrossSection ribbonSection(double width)
{
    CrossSection section;
    section.add({{{-width / 2, 0}}, {{width / 2, 0}}}, false, width);
    return section;
}

} // namespace camber
