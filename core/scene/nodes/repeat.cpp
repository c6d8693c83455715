#include "core/meshing/bend.h"
#include "core/meshing/scatter.h"
#include "core/scene/nodes/building.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/nodes/variants.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 5> repeatModeNames{"Place", "Span", "Bend", "Fill",
                                                          "Pillar"};
constexpr std::array repeatModeLabels{CAMBER_TR("Property", "Place"), CAMBER_TR("Property", "Span"),
                                      CAMBER_TR("Property", "Bend"), CAMBER_TR("Property", "Fill"),
                                      CAMBER_TR("Property", "Pillars")};
constexpr std::array<std::string_view, 3> alignmentNames{"Upright", "Banked", "Ground"};
constexpr std::array alignmentLabels{CAMBER_TR("Property", "Upright"),
                                     CAMBER_TR("Property", "Banked"),
                                     CAMBER_TR("Property", "On the ground")};
constexpr std::array flatAlignmentLabels{alignmentLabels[0],
                                         CAMBER_TR("Property", "Along the path")};
constexpr std::array<std::string_view, 3> choiceNames{"All", "InTurn", "Random"};
constexpr std::array choiceLabels{CAMBER_TR("Property", "All together"),
                                  CAMBER_TR("Property", "One in turn"),
                                  CAMBER_TR("Property", "One at random")};

const RepeatLayout& layoutOf(const Node& node)
{
    return node.as<Repeat>()->layout;
}

std::vector<std::vector<BentPart>> bentPartsOf(const std::vector<Geometry::Variant>& variants)
{
    std::vector<std::vector<BentPart>> all;
    for (const Geometry::Variant& variant : variants) {
        std::vector<BentPart>& parts = all.emplace_back();
        for (const Geometry::MeshPart& part : variant.meshes) {
            const std::optional<Rgba> color =
                part.hasMaterials ? std::nullopt : std::optional(rgbaOf(part.color));
            if (part.mesh->instances().empty())
                parts.push_back({part.mesh, part.toNode, color});
            for (const Mesh::Instance& instance : part.mesh->instances())
                parts.push_back({instance.mesh, part.toNode * instance.toGroup, color});
        }
    }
    return all;
}

/// 2D meshes, as the stamps that a 2D view draws.
CanvasRun canvasOf(const std::vector<Mesh::Instance>& instances)
{
    Canvas canvas;
    for (const Mesh::Instance& instance : instances) {
        const Mesh& mesh = *instance.mesh;
        for (const Mesh::Part& part : mesh.parts()) {
            const Eigen::Vector2f size =
                part.texture ? Eigen::Vector2f(part.texture->width(), part.texture->height())
                             : Eigen::Vector2f::Ones();
            Canvas::Stamp stamp{.picture = part.texture, .source = {Eigen::Vector2f::Zero(), size}};
            for (const Mesh::Triangle& triangle :
                 mesh.triangles().subspan(part.firstTriangle, part.triangleCount)) {
                for (const std::uint32_t index : triangle) {
                    const Mesh::Vertex& vertex = mesh.vertices()[index];
                    stamp.corners.push_back({{vertex.position[0], vertex.position[1]},
                                             size.cwiseProduct(Eigen::Vector2f(vertex.uv.data())),
                                             part.color});
                    stamp.bounds.extend(stamp.corners.back().position);
                }
            }
            canvas.uses.push_back(
                {Eigen::Vector2f::Zero(), static_cast<std::uint32_t>(canvas.stamps.size())});
            canvas.stamps.push_back(std::move(stamp));
        }
    }
    const auto count = static_cast<std::uint32_t>(canvas.uses.size());
    return {std::make_shared<const Canvas>(std::move(canvas)), 0, count};
}

/// What placing copies needs to know of the world around.
class RepeatSurroundings {
public:
    explicit RepeatSurroundings(const GeometrySource& source)
        : m_toWorld(source.site->toWorld), m_toNode(m_toWorld.inverse()),
          m_layout(layoutOf(source.node)), m_flat(source.node.dimension() == 2)
    {
        const bool pillars = m_layout.mode == RepeatMode::Pillar;
        if (!m_flat && m_toNode.matrix().allFinite()
            && (pillars || m_layout.alignment == RepeatAlignment::Ground))
            m_ground = source.site->ground(!pillars);
        if (m_layout.mode == RepeatMode::Fill || (m_layout.clearance > 0 && !m_layout.joinsUp()))
            m_roads = source.site->roads();
    }

    [[nodiscard]] std::optional<Vec3> drop(const Vec3& place) const
    {
        const Vec3 world = m_toWorld * place;
        const std::optional<double> floor = m_ground.floorAt(world + Vec3(0, 0.01, 0));
        return floor ? std::optional<Vec3>(m_toNode * Vec3(world.x(), *floor, world.z()))
                     : std::nullopt;
    }

    [[nodiscard]] bool isClear(const Vec3& place) const
    {
        const Vec3 world = m_toWorld * place;
        return m_roads.empty()
               || !nearestGround(m_roads, {world.x(), 0, world[m_flat ? 1 : 2]},
                                 m_layout.clearance + 1e-3);
    }

private:
    Transform m_toWorld;
    Transform m_toNode;
    const RepeatLayout& m_layout;
    bool m_flat;
    Ground m_ground;
    Ground m_roads;
};

/// Returns why not, if it would be too much.
std::optional<Message> addCopies(const GeometrySource& source, Geometry& geometry)
{
    const BuildSite& site = *source.site;
    const RepeatLayout& layout = layoutOf(source.node);
    const RepeatSurroundings around(source);
    const std::int64_t mostCopies = site.mostTriangles * limits::copies / limits::builtTriangles;
    RepeatJob job{.curve = site.curve,
                  .baked = site.baked,
                  .layout = layout,
                  .flat = source.node.dimension() == 2,
                  .drop = [&](const Vec3& place) { return around.drop(place); },
                  .isClear = [&](const Vec3& place) { return around.isClear(place); }};
    for (const Geometry::Variant& variant : geometry.variants)
        job.variants.push_back(variant.bounds);
    const bool fills = layout.mode == RepeatMode::Fill;
    auto courses = coursesOf(source, layout.alignment == RepeatAlignment::Banked
                                         && layout.mode != RepeatMode::Pillar);
    if (fills) {
        courses.assign(site.curve.closed() && site.baked.length() > 0 ? 1 : 0,
                       {courseOf(source), false});
        for (auto& each : courses)
            each.first.shift.y() = source.node.along()->vOffset;
    }

    std::vector<PlacedCopy> copies;
    std::vector<Mesh::Instance> bent;
    const auto tooManyTriangles = [](std::int64_t most) {
        return Message(
            CAMBER_TR("Problem",
                      "It is not built, because its copies would have over %1 triangles. "
                      "Raise its spacing, or repeat something simpler."),
            most);
    };
    for (const auto& [course, left] : courses) {
        job.course = course;
        job.turnedRound = left;
        job.mostCopies = mostCopies - std::ssize(copies);
        std::optional<std::vector<PlacedCopy>> placed =
            fills ? scatterCopies(job) : placeCopies(job);
        if (!placed) {
            return Message(CAMBER_TR("Problem",
                                     "It is not built, because it would make over %1 copies. "
                                     "Raise its spacing, or lower its count."),
                           mostCopies);
        }
        if (layout.mode == RepeatMode::Bend) {
            const auto meshes = bendCopies(job, *placed, bentPartsOf(geometry.variants),
                                           site.mostTriangles / std::ssize(courses));
            if (!meshes)
                return tooManyTriangles(site.mostTriangles);
            bent.insert(bent.end(), meshes->begin(), meshes->end());
        }
        if (copies.empty())
            copies = std::move(*placed);
        else
            copies.insert(copies.end(), placed->begin(), placed->end());
    }
    std::size_t triangles = 0;
    for (const PlacedCopy& copy : copies) {
        for (const Geometry::MeshPart& part : geometry.variants[copy.variant].meshes)
            triangles += part.mesh->triangleCount();
    }
    if (std::cmp_greater(triangles, limits::repeatedTriangles))
        return tooManyTriangles(limits::repeatedTriangles);

    geometry.copiesAreBent = layout.mode == RepeatMode::Bend;
    if (!bent.empty() && job.flat)
        geometry.canvas.push_back(canvasOf(bent));
    if (!bent.empty())
        geometry.meshes.push_back(
            {.mesh = std::make_shared<const Mesh>(std::move(bent)), .hasMaterials = true});
    geometry.copies = std::make_shared<const std::vector<PlacedCopy>>(std::move(copies));
    for (const PlacedCopy& copy : geometry.instancedCopies())
        geometry.body.extend(transformedBox(job.variants[copy.variant], copy.toNode));
    return std::nullopt;
}

void repeatGeometry(const GeometrySource& source, Geometry& geometry)
{
    const RepeatLayout& layout = layoutOf(source.node);
    geometry.isBuilt = true;
    geometry.isGround = layout.mode == RepeatMode::Bend && source.node.dimension() == 3;
    if (!source.site)
        return;
    geometry.variants = variantsOf(source, layout.choice != RepeatChoice::All,
                                   layout.posts && layout.mode == RepeatMode::Span);
    geometry.tooLarge = addCopies(source, geometry);
}

bool standsApart(const Node& node)
{
    return !layoutOf(node).joinsUp();
}

PropertyTable variationProperties()
{
    return {
        Property("choice", CAMBER_TR("Property", "Children"),
                 CAMBER_TR("Property", "Which of its children each copy has."),
                 field<&RepeatLayout::choice>())
            .oneOf(choiceNames, choiceLabels),
        Property("offsetVariation", CAMBER_TR("Property", "Vary place"),
                 CAMBER_TR("Property", "How far a copy may stray from its place."),
                 field<&RepeatLayout::offsetVariation>())
            .in(Unit::Length, nonNegative)
            .when([](const Node& node) {
                return standsApart(node) && layoutOf(node).mode != RepeatMode::Fill;
            }),
        Property("turnVariation", CAMBER_TR("Property", "Vary turn"),
                 CAMBER_TR("Property", "How far a copy may be turned, either way."),
                 field<&RepeatLayout::turnVariation>())
            .in(Unit::Angle, {0, radians(180) + 1e-3})
            .when(standsApart),
        Property("sizeVariation", CAMBER_TR("Property", "Vary size"),
                 CAMBER_TR("Property", "How much larger or smaller a copy may be: 0.2 is a fifth."),
                 field<&RepeatLayout::sizeVariation>())
            .within({0, 0.99})
            .when(standsApart),
        Property("seed", CAMBER_TR("Property", "Seed"),
                 CAMBER_TR("Property", "Each number gives different variations."),
                 field<&RepeatLayout::seed>())
            .within(nonNegative),
        Property("clearance", CAMBER_TR("Property", "Keep clear"),
                 CAMBER_TR("Property", "Leaves out copies that are nearer than this to a sweep or "
                                       "a river. Fill always keeps off them."),
                 field<&RepeatLayout::clearance>())
            .in(Unit::Length, nonNegative)
            .when(standsApart)};
}

} // namespace

NodeTypeInfo repeatType(int dimension)
{
    const std::size_t fewer = dimension == 2 ? 1 : 0;
    PropertyTable table{
        Property(
            "mode", CAMBER_TR("Property", "Mode"),
            CAMBER_TR(
                "Property",
                "Span stretches each copy from one place to the next, and Bend also curves it. "
                "Fill scatters copies inside a closed path. Pillars reach down to the ground."),
            field<&RepeatLayout::mode>())
            .oneOf(std::span(repeatModeNames).first(5 - fewer),
                   std::span(repeatModeLabels).first(5 - fewer)),
        Property("spacing", CAMBER_TR("Property", "Spacing"),
                 CAMBER_TR("Property", "The distance between copies, which is evened out to fit. "
                                       "For Fill it is the least."),
                 field<&RepeatLayout::spacing>())
            .in(Unit::Length, {.min = 1e-12})
            .when([](const Node& node) {
                return layoutOf(node).mode == RepeatMode::Fill
                       || (layoutOf(node).count == 0 && !layoutOf(node).atPoints);
            }),
        Property("count", CAMBER_TR("Property", "Count"),
                 CAMBER_TR("Property", "How many copies each side has. 0 goes by the spacing."),
                 field<&RepeatLayout::count>())
            .within(nonNegative)
            .when([](const Node& node) {
                return layoutOf(node).mode != RepeatMode::Fill && !layoutOf(node).atPoints;
            }),
        Property("atPoints", CAMBER_TR("Property", "At points"),
                 CAMBER_TR("Property", "Puts one at each of the path's points."),
                 field<&RepeatLayout::atPoints>())
            .when([](const Node& node) { return layoutOf(node).mode != RepeatMode::Fill; }),
        Property("posts", CAMBER_TR("Property", "Posts"),
                 CAMBER_TR("Property",
                           "Makes the first child a post, which stands at each end of a span."),
                 field<&RepeatLayout::posts>())
            .when([](const Node& node) { return layoutOf(node).mode == RepeatMode::Span; }),
        Property("alignment", CAMBER_TR("Property", "Stands"),
                 CAMBER_TR("Property", "How each copy is set down."),
                 field<&RepeatLayout::alignment>())
            .oneOf(std::span(alignmentNames).first(3 - fewer),
                   dimension == 3 ? std::span<const Text>(alignmentLabels) : flatAlignmentLabels)
            .when([](const Node& node) { return layoutOf(node).mode != RepeatMode::Pillar; })};
    for (const PropertyTable& rows :
         {besideProperties(dimension), stretchProperties(), variationProperties()})
        table.insert(table.end(), rows.begin(), rows.end());
    const Repeat flat{{.spacing = 64, .alignment = RepeatAlignment::Banked}};
    return {.label = CAMBER_TR("NodeType", "Repeat"),
            .description = CAMBER_TR("NodeType", "Copies of its children along its parent path."),
            .icon = "fence",
            .iconColor = Color::rgb(0x8fd0a8),
            .defaults = {.data = dimension == 3 ? Repeat() : flat},
            .properties = table,
            .geometry = whereDrawn(repeatGeometry),
            .stage = NodeTypeInfo::Stage::AfterGround};
}

} // namespace camber
