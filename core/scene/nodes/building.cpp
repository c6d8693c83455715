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

/// Whether something that is built at an offset would stand in the way of a junction's traffic.
bool standsInOpening(const GeometrySource& source, const Course& course, const RoadOpening& opening,
                     const Transform& toJunction, double offset)
{
    const CourseFrame frame = frameOn(source.site->baked, course, offset);
    const double aside = std::abs(frame.shift.x()) / opening.half;
    const Vec3 place = toJunction * frame.origin();
    const Vec3 edge =
        toJunction
        * Vec3(frame.centre + frame.right * std::copysign(1.03 * opening.half, frame.shift.x()));
    // Near an edge, it goes only as far as the kerb runs straight on.
    if (aside > 0.75 && aside < 1.5)
        return opening.surface->covers(edge);
    return (aside > 1 && opening.surface->covers(place))
           || opening.surface->isOnOtherRoad(place, static_cast<std::uint32_t>(source.node.parent),
                                             (edge - toJunction * frame.centre).norm() / 4);
}

std::vector<Course> clearOfJunctions(const GeometrySource& source, const Course& course)
{
    const BuildSite& site = *source.site;
    std::vector<std::pair<double, double>> gaps;
    for (const RoadOpening& opening : site.openings) {
        if (opening.road == source.node.id)
            gaps.emplace_back(opening.from, opening.to);
    }
    if (!gaps.empty())
        return course.without(site.baked, gaps, true);
    // Rails may cross a junction, and pillars hold it up.
    const Sweep* sweep = source.node.as<Sweep>();
    const bool passes = sweep ? sweep->profile != SweepProfile::Wall && course.shift.x() == 0
                                    && course.shiftByWidth == 0
                              : source.node.as<Repeat>()->layout.mode == RepeatMode::Pillar;
    const Transform toJunction = toJunctionSpace(site.toWorld, source.node.dimension());
    for (const RoadOpening& opening : passes ? std::span<const RoadOpening>() : site.openings) {
        const double margin = std::min(2 * std::abs(course.shift.x()), 10 * opening.half);
        const double steps = std::min(
            std::ceil((opening.to - opening.from + 2 * margin) / opening.half * 16), 500.0);
        const double step = (opening.to - opening.from + 2 * margin) / steps;
        for (int i = 0; i < steps && std::abs(course.shift.y()) < opening.half; ++i) {
            const double offset = opening.from - margin + (i + 0.5) * step;
            if (!standsInOpening(source, course, opening, toJunction, offset))
                continue;
            if (gaps.empty() || offset < gaps.back().first || offset - step > gaps.back().second)
                gaps.emplace_back(offset - step, offset);
            gaps.back().second = std::max(gaps.back().second, offset + step);
        }
    }
    return course.without(site.baked, gaps, false);
}

} // namespace

Transform toJunctionSpace(const Transform& toWorld, int dimension)
{
    Transform upright = Transform::Identity();
    if (dimension == 2)
        upright.linear() << 1, 0, 0, 0, 0, -1, 0, 1, 0;
    return upright * toWorld;
}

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
    return courseOf(source.site->baked, source.site->toWorld, source.node.dimension());
}

Course courseOf(const BakedCurve3D& baked, const Transform& toWorld, int dimension)
{
    Course course;
    course.setRange(baked, 0, 0);
    if (dimension == 2) {
        // Y is down, so this keeps the right on the right as it is seen.
        course.up = -Vec3::UnitZ();
        course.banked = false;
    } else if (const Vec3 up = toWorld.linear().inverse().col(1); up.allFinite() && !up.isZero(0)) {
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
        if (!(course.length() > 0 && (both || left == (along.side == PathSide::Left))))
            continue;
        for (const Course& piece : clearOfJunctions(source, course))
            courses.emplace_back(piece, left);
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
    for (const auto& [revision, mesh] : geometry.junctions)
        instances.push_back({mesh});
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
