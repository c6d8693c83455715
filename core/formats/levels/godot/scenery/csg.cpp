#include "core/formats/levels/godot/scenery/csg.h"
#include "core/formats/levels/godot/scenery/booleans.h"
#include "core/formats/levels/godot/scenery/extrusion.h"
#include "core/formats/levels/godot/scenery/primitives.h"
#include <QStringList>

namespace camber::godot {
namespace {

/// What one tree of CSG nodes may cost: about two seconds.
constexpr std::int64_t csgWork = 600'000'000;

/// A CSG node. It needs nothing of the level's files, so it can be worked out again later.
struct CsgNode {
    Transform toParent = Transform::Identity();
    Boolean operation = Boolean::Union;
    std::optional<Brush> own; ///< A combiner has none.
    std::optional<Extrusion> swept;
    std::size_t path = 0; ///< Which of the followed paths it is swept along.
    std::vector<CsgNode> children;

    /// In its own space.
    [[nodiscard]] Brush brush(std::span<const FollowedPath> paths, std::int64_t& work) const
    {
        std::optional<Brush> result = swept ? brushOf({swept->surface(&paths[path])}, false) : own;
        for (const CsgNode& child : children) {
            Brush next = child.brush(paths, work);
            transformBrush(next, child.toParent);
            if (result)
                combine(*result, std::move(next), child.operation, work);
            else
                result = std::move(next);
        }
        return result ? std::move(*result) : Brush();
    }
};

class CsgReader {
public:
    CsgReader(SceneryJob& job, Meshes& meshes)
        : m_job(job), m_tree(job.level.tree), m_meshes(meshes)
    {
    }

    std::vector<FollowedPath> paths;

    CsgNode read(int index, const MaterialPointer& forAll)
    {
        const TreeNode& node = m_tree[index];
        const Values values(node.layers);
        const MaterialPointer material =
            forAll ? forAll : m_meshes.materials().find(values["material"]);
        Fields fields(node.layers);
        CsgNode made{readPlacement(fields, 3).matrix,
                     static_cast<Boolean>(values.integer("operation", 0, 0, 2))};
        const bool polygon = node.type.starts_with("CSGPolygon");
        if (const Extrusion extrusion(values, material); polygon && !extrusion.needsPath()) {
            made.own = brushOf({extrusion.surface(nullptr)}, false);
        } else if (polygon
                   && followPath(index, idIn(values["path_node"].value, "NodePath").value_or(""))) {
            made.swept = extrusion;
            made.path = paths.size() - 1;
        } else if (MeshSurfaces surfaces = surfacesOfShape(node.type, values); !surfaces.empty()) {
            for (MeshSurface& surface : surfaces)
                surface.material = material ? material : surface.material;
            made.own = brushOf(surfaces, values.flag("smooth_faces", true));
        }
        for (const int child : node.children) {
            if (isCsg(m_tree[child]) && Values(m_tree[child].layers).flag("visible", true)
                && m_meshes.admit(made.own ? 4 * made.own->size() : 0))
                made.children.push_back(read(child, forAll));
        }
        return made;
    }

private:
    MeshSurfaces surfacesOfShape(std::string_view type, const Values& node)
    {
        const double unit = node.isGodot3() ? 2 : 1;
        const double radius = node.number("radius", unit / 2);
        const int sides = node.integer("sides", 8, 3, 256);
        if (type == "CSGBox")
            return {boxSurface(
                {node.number("width", 2), node.number("height", 2), node.number("depth", 2)})};
        if (type == "CSGBox3D")
            return {boxSurface(node.vec3("size", Vec3::Ones()))};
        if (type.starts_with("CSGSphere"))
            return {sphereSurface({radius, radius}, node.integer("radial_segments", 12, 4, 256),
                                  node.integer("rings", 6, 2, 256))};
        if (type.starts_with("CSGCylinder"))
            return {cylinderSurface({.topRadius = node.flag("cone") ? 0 : radius,
                                     .bottomRadius = radius,
                                     .height = node.number("height", 2 / unit),
                                     .sides = sides,
                                     .phase = radians(90)})};
        if (type.starts_with("CSGTorus")) {
            const int bands = node.integer("ring_sides", 6, 3, 256);
            return {torusSurface(node.number("inner_radius", unit == 1 ? 0.5 : 2),
                                 node.number("outer_radius", unit == 1 ? 1 : 3), sides, bands,
                                 radians(90))};
        }
        const MeshSurfaces* mesh = m_meshes.surfaces(node["mesh"]);
        return mesh ? *mesh : MeshSurfaces();
    }

    /// Adds the Path3D that a NodePath leads to, if there is one.
    bool followPath(int node, const std::string& nodePath)
    {
        for (const QString& step : QString::fromStdString(nodePath).split('/')) {
            const auto isNamed = [&, name = step.toStdString()](int child) {
                return m_tree[child].name == name;
            };
            const std::vector<int>& children = m_tree[node].children;
            const auto child = std::ranges::find_if(children, isNamed);
            node = step == "."               ? node
                   : step == ".."            ? m_tree[node].parent
                   : child == children.end() ? -1
                                             : *child;
            if (node < 0)
                return false;
        }
        const Level& level = m_job.level;
        const auto link = std::ranges::find(level.links, node, &Link::source);
        const auto id = static_cast<NodeId>(link - level.links.begin());
        if (link == level.links.end() || !level.scene.node(id).as<Path>())
            return false;
        paths.push_back({level.scene.pathOf(id), level.scene.curveOf(id),
                         m_job.placed.toWorld[node] * inverseOf(link->residual)});
        return true;
    }

    SceneryJob& m_job;
    const NodeTree& m_tree;
    Meshes& m_meshes;
};

} // namespace

void addCsg(SceneryJob& job, Meshes& meshes, int root)
{
    CsgReader reader(job, meshes);
    const TreeNode& node = job.level.tree[root];
    const auto tree = std::make_shared<const CsgNode>(
        reader.read(root, meshes.materials().find(Values(node.layers)["material_override"])));
    std::int64_t work = csgWork;
    const std::shared_ptr<const Mesh> mesh =
        meshOfSurfaces(surfacesOf(tree->brush(reader.paths, work)));
    if (work < 0)
        job.level.project.warn(
            *node.layers.back(),
            {CAMBER_TR("Godot",
                       "The CSG under \"%1\" would take too long, so some of it is not cut."),
             node.name});
    if (!job.builder.spend((csgWork - work) / 200)
        || !meshes.admit(mesh ? 2 * mesh->triangleCount() : 0))
        return;
    job.builder.addMesh(root, SceneryBuilder::Counts::Shape,
                        {mesh, job.placed.toWorld[root], job.level.roles[root].look.solid});
    if (!reader.paths.empty()) {
        job.builder.piece(root).swept = {std::move(reader.paths), job.placed.toWorld[root],
                                         [tree](std::span<const FollowedPath> paths) {
                                             std::int64_t left = csgWork;
                                             return meshOfSurfaces(
                                                 surfacesOf(tree->brush(paths, left)));
                                         }};
    }
}

} // namespace camber::godot
