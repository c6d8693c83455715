#include "core/ground/noise.h"
#include "core/scene/nodes/building.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 2> treeKindNames{"Pine", "Broadleaf"};
constexpr std::array treeKindLabels{CAMBER_TR("Property", "Pine"),
                                    CAMBER_TR("Property", "Broadleaf")};

/// Makes a tree of height 1 out of rough solids of revolution, with flat faces.
class TreeMesher {
public:
    /// `outline` is radii and heights from the bottom up, about `centre`.
    void add(std::initializer_list<Vec2> outline, std::uint32_t sides, const Vec3& centre,
             double size, Color color)
    {
        const auto first = static_cast<std::uint32_t>(m_triangles.size());
        for (int ring = 0; const Vec2& point : outline) {
            for (std::uint32_t side = 0; side < sides; ++side) {
                const auto here = static_cast<std::uint32_t>(m_vertices.size());
                const std::uint32_t next = here - side + (side + 1) % sides;
                const double rough =
                    (noise::hash(static_cast<int>(here), 0, 5) % 256 - 127.5) / 128 * point.x();
                const double angle =
                    radians(360) * (side + 0.5 * ring + 0.37 * double(m_parts.size())) / sides;
                const double radius = point.x() + 0.12 * rough;
                const Vec3 at = centre
                                + size
                                      * Vec3(radius * std::cos(angle), point.y() - 0.08 * rough,
                                             radius * std::sin(angle));
                m_vertices.push_back({{float(at.x()), float(at.y()), float(at.z())}});
                if (ring > 0 && outline.begin()[ring - 1].x() > 0)
                    m_triangles.push_back({here - sides, here, next - sides});
                if (ring > 0 && point.x() > 0)
                    m_triangles.push_back({next - sides, here, next});
            }
            ++ring;
        }
        m_parts.push_back({.firstTriangle = first,
                           .triangleCount = static_cast<std::uint32_t>(m_triangles.size()) - first,
                           .color = rgbaOf(color),
                           .shading = {.given = true, .oneSided = true}});
    }

    std::shared_ptr<const Mesh> finish()
    {
        return std::make_shared<const Mesh>(std::move(m_vertices), std::move(m_triangles),
                                            std::move(m_parts));
    }

private:
    std::vector<Mesh::Vertex> m_vertices;
    std::vector<Mesh::Triangle> m_triangles;
    std::vector<Mesh::Part> m_parts;
};

void treeGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Tree& tree = *source.node.as<Tree>();
    const Color dark = tree.color.mixed(Color::rgb(0x10281c), 0.22);
    const Color light = tree.color.mixed(Color::rgb(0xd8e8a0), 0.12);
    TreeMesher mesher;
    // The trunk starts below the origin, so that it reaches the ground on a slope.
    mesher.add({{0.04, -0.05}, {0.022, 0.5}}, 5, Vec3::Zero(), 1, Color::rgb(0x6b4f38));
    if (tree.kind == TreeKind::Pine) {
        for (const auto& [y, size, color] :
             {std::tuple{0.15, 0.5, dark}, {0.39, 0.41, tree.color}, {0.64, 0.36, light}})
            mesher.add({{0, 0.08}, {0.33 + size / 4 - y / 16, 0}, {0, 1}}, 8, {0, y, 0}, size,
                       color);
    } else {
        for (const auto& [centre, size, color] : {std::tuple{Vec3(0.17, 0.5, 0.05), 0.2, dark},
                                                  {Vec3(-0.13, 0.54, -0.12), 0.22, tree.color},
                                                  {Vec3(0, 0.7, 0.03), 0.3, light}})
            mesher.add({{0, -0.9}, {0.75, -0.6}, {1, 0}, {0.72, 0.66}, {0, 1}}, 7, centre, size,
                       color);
    }
    geometry.meshes.push_back(
        {.mesh = mesher.finish(),
         .toNode = makeTransform(Vec3::Zero(), Mat3::Identity(), Vec3::Constant(tree.height)),
         .hasMaterials = true});
    geometry.isBuilt = true;
}

} // namespace

NodeTypeInfo treeType(int /*dimension*/)
{
    const PropertyTable properties{
        Property("kind", CAMBER_TR("Property", "Kind"),
                 CAMBER_TR("Property", "The shape of its crown."), field<&Tree::kind>())
            .oneOf(treeKindNames, treeKindLabels),
        Property("height", CAMBER_TR("Property", "Height"),
                 CAMBER_TR("Property", "From its foot to its top."), field<&Tree::height>())
            .in(Unit::Length, nonNegative),
        Property("color", CAMBER_TR("Property", "Colour"),
                 CAMBER_TR("Property", "The colour of its leaves."), field<&Tree::color>())};
    return {.label = CAMBER_TR("NodeType", "Tree"),
            .description = CAMBER_TR("NodeType", "A simple tree that needs no model file."),
            .icon = "tree",
            .iconColor = Color::rgb(0x8fd0a8),
            .properties = properties,
            .geometry = whereDrawn(treeGeometry)};
}

} // namespace camber
