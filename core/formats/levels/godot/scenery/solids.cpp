#include "core/formats/levels/godot/scenery/csg.h"
#include "core/formats/levels/godot/scenery/primitives.h"

namespace camber::godot {
namespace {

/// One of the 24 turns that take a cube to itself, in the order of GridMap's `orientation`: six
/// ways to face, each turned by four quarters about Z.
Mat3 cellTurn(std::uint32_t orientation)
{
    const auto quarters = [](std::uint32_t count, int axis) -> Mat3 {
        return Eigen::AngleAxisd(radians(90) * count, Vec3::Unit(axis))
            .toRotationMatrix()
            .array()
            .round();
    };
    const std::uint32_t facing = orientation / 4 % 6;
    return facing < 4    ? quarters(orientation, 2) * quarters(facing, 0)
           : facing == 4 ? quarters(orientation, 2) * quarters(1, 1)
                         : Mat3(quarters(orientation + 2, 2) * quarters(3, 1));
}

class SolidReader {
public:
    explicit SolidReader(SceneryJob& job)
        : m_job(job), m_project(job.level.project), m_tree(job.level.tree),
          m_meshes(m_project, job.builder, job.textures)
    {
    }

    void read()
    {
        for (m_node = 0; m_node < std::ssize(m_tree) && m_job.builder.spend(1); ++m_node) {
            if (const NodeRole& role = m_job.level.roles[m_node];
                role.look.adds && role.dimension == 3)
                readNode(m_tree[m_node], role.look);
        }
    }

private:
    using Counts = SceneryBuilder::Counts;

    void readNode(const TreeNode& node, const NodeLook& look)
    {
        const Values values(node.layers);
        if (look.kind == NodeLook::Kind::Missing)
            add(m_meshes.placeholder(), Values());
        else if (look.kind == NodeLook::Kind::Collision)
            addCollisionShape(values["shape"]);
        else if (!node.model.empty())
            addModel(m_meshes.model(node.model));
        else if (isCsg(node))
            addCsg(m_job, m_meshes, m_node);
        else if (node.type == "GridMap")
            addGridMap(values);
        else if (node.type.starts_with("MultiMesh"))
            addMultiMesh(values);
        else
            add(m_meshes.surfaces(values["mesh"]), values);
    }

    void add(const MeshSurfaces* surfaces, const Values& node,
             const Transform& toNode = Transform::Identity())
    {
        place(m_meshes.mesh(surfaces, node), toNode,
              surfaces == m_meshes.placeholder() ? Counts::Aid : Counts::Shape);
    }

    void place(const std::shared_ptr<const Mesh>& mesh, const Transform& toNode, Counts counts)
    {
        m_job.builder.addMesh(
            m_node, counts,
            {mesh, m_job.placed.toWorld[m_node] * toNode, m_job.level.roles[m_node].look.solid});
    }

    void addCollisionShape(Field shape)
    {
        const MeshSurfaces* surfaces = m_meshes.surfaces(shape);
        const Section* resource = m_project.resource(shape);
        if (!resource || resourceType(*resource).starts_with("HeightMap"))
            return add(surfaces, Values());
        const auto [known, added] = m_shapes.try_emplace(surfaces);
        if (added)
            known->second = meshOfSurfaces(*surfaces, {&m_veil, 1});
        place(known->second, Transform::Identity(), Counts::Aid);
    }

    void addMultiMesh(const Values& node)
    {
        const Values many(m_project, node["multimesh"]);
        const std::shared_ptr<const Mesh> mesh =
            m_meshes.mesh(m_meshes.surfaces(many["mesh"]), node);
        const std::vector<double> numbers =
            many.numbers(many.isGodot3() ? "transform_array" : "buffer");
        const std::size_t stride = many.isGodot3() ? 12
                                                   : 12 + (many.flag("use_colors") ? 4 : 0)
                                                         + (many.flag("use_custom_data") ? 4 : 0);
        const auto shown =
            static_cast<std::size_t>(many.integer("visible_instance_count", -1, -1, 1 << 30));
        for (std::size_t i = 0;
             many.integer("transform_format") == 1 && i < std::min(shown, numbers.size() / stride);
             ++i) {
            Transform placement;
            placement.matrix() = Eigen::Matrix<double, 3, 4, Eigen::RowMajor>(&numbers[i * stride]);
            if (many.isGodot3()) {
                placement.linear() = Mat3(&numbers[i * stride]).transpose();
                placement.translation() = Vec3(&numbers[i * stride + 9]);
            }
            place(mesh, placement, Counts::Shape);
        }
    }

    void addGridMap(const Values& node)
    {
        const Values library(m_project, node["mesh_library"]);
        const Vec3 size = node.vec3("cell_size", Vec3::Constant(2));
        const auto half = [&](const char* key) { return node.flag(key, true) ? 0.5 : 0; };
        const Vec3 centre(half("cell_center_x"), half("cell_center_y"), half("cell_center_z"));
        const std::vector<double> cells =
            toNumbers(memberOf(node["data"].value, "cells")).value_or(std::vector<double>());
        // By item and orientation: the mesh, and where it is in its cell.
        std::map<std::uint32_t, Mesh::Instance> items;
        for (std::size_t i = 2; i < cells.size(); i += 3) {
            const std::uint32_t kind = bitsOf(cells[i]) & 0x1F'FFFF;
            const auto [known, added] = items.try_emplace(kind);
            if (const std::string item = added ? "item/" + std::to_string(kind & 0xFFFF) : "";
                added) {
                const MeshSurfaces* surfaces = library.section()
                                                   ? m_meshes.surfaces(library[item + "/mesh"])
                                                   : m_meshes.placeholder();
                known->second = {m_meshes.mesh(surfaces),
                                 Transform(cellTurn(kind >> 16) * node.number("cell_scale", 1))
                                     * library.transform(item + "/mesh_transform")};
            }
            const std::uint32_t xy = bitsOf(cells[i - 2]);
            const Vec3 cell(std::int16_t(xy), std::int16_t(xy >> 16),
                            std::int16_t(bitsOf(cells[i - 1])));
            place(known->second.mesh,
                  Eigen::Translation3d((cell + centre).cwiseProduct(size)) * known->second.toGroup,
                  Counts::Tile);
        }
        const Transform& toWorld = m_job.placed.toWorld[m_node];
        const Vec3 origin = toWorld * Vec3((centre.array() - 0.5) * size.array());
        const Mat3 steps = toWorld.linear() * size.asDiagonal();
        m_job.builder.offerGrid(
            {3,
             {origin.x(), origin.z()},
             Eigen::Matrix2d{{steps(0, 0), steps(0, 2)}, {steps(2, 0), steps(2, 2)}},
             steps.col(0).norm()},
            cells.size() / 3);
    }

    /// What a level has changed about one mesh of a model.
    struct Override {
        Transform change = Transform::Identity();
        bool shown = true;
        int node = -1; ///< Of the tree.
    };

    void addModel(const ImportedModel& model)
    {
        if (model.missing)
            return add(m_meshes.placeholder(), Values());
        std::map<int, Override> overrides;
        findOverrides(model, 0, Transform::Identity(), Transform::Identity(), {.node = m_node},
                      overrides);
        for (const auto& [source, surfaces] : model.surfaces) {
            const Override& own = overrides[source];
            const Values values = own.node < 0 ? Values() : Values(m_tree[own.node].layers);
            if (own.shown)
                add(values["mesh"] ? m_meshes.surfaces(values["mesh"]) : &surfaces, values,
                    values["mesh"]
                        ? inverseOf(m_job.placed.toWorld[m_node]) * m_job.placed.toWorld[own.node]
                        : own.change * model.content);
        }
    }

    /// `rest` and `moved` take a model's node to its root, without the overrides and with them.
    void findOverrides(const ImportedModel& model, int index, const Transform& rest,
                       const Transform& moved, const Override& above,
                       std::map<int, Override>& overrides)
    {
        for (const auto& [name, child] : model.nodes[index].children) {
            const ModelNode& imported = model.nodes[child];
            Override own{above.change, above.shown && !imported.dropped};
            for (const int named :
                 above.node < 0 ? std::vector<int>() : m_tree[above.node].children)
                own.node = m_tree[named].modelNode == child && m_tree[named].name == name
                               ? named
                               : own.node;
            Transform local = imported.local;
            if (own.node >= 0) {
                Fields fields(m_tree[own.node].layers);
                local = readPlacement(fields, 3).matrix;
                own.shown = own.shown && fields.flag("visible", true);
                own.change = moved * local * inverseOf(rest * imported.local);
            }
            overrides[imported.source] = {own.change, own.shown && !imported.unseen, own.node};
            m_job.builder.spend(1);
            findOverrides(model, child, rest * imported.local, moved * local, own, overrides);
        }
    }

    SceneryJob& m_job;
    Project& m_project;
    const NodeTree& m_tree;
    Meshes m_meshes;
    MaterialPointer m_veil = plainMaterial({80, 165, 185, 130});
    std::map<const MeshSurfaces*, std::shared_ptr<const Mesh>> m_shapes;
    int m_node = 0;
};

} // namespace

void readSolids(SceneryJob& job)
{
    SolidReader(job).read();
}

} // namespace camber::godot
