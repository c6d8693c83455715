#include "core/formats/levels/godot/mapping/model_nodes.h"

#include "core/base/ascii.h"
#include "core/base/input_limits.h"
#include "core/base/text_file.h"
#include "core/formats/assets/models/gltf_file.h"
#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/scene/values/conventions.h"

#include <QFile>

#include <algorithm>

namespace camber::godot {
namespace {

/// A name without an import hint, if it has that one: "Wall2" from "Wall-col2" or "Wall$col2".
std::optional<std::string> withoutHint(const std::string& name, const std::string& hint)
{
    const std::size_t end = name.find_last_not_of("0123456789_ ") + 1;
    const std::string stem = lowerAscii(name.substr(0, end));
    std::size_t at = stem.find('$' + hint);
    if (at == std::string::npos && (stem.ends_with('-' + hint) || stem.ends_with('_' + hint)))
        at = end - hint.size() - 1;
    if (at == std::string::npos)
        return std::nullopt;
    return std::string(name).erase(at, hint.size() + 1);
}

class ModelBuilder {
public:
    ModelBuilder(GltfFile& gltf, const std::string& file)
        : m_gltf(gltf), m_settings(pathFromUtf8(file + ".import")),
          m_scale(importScaleOf(file).content(0, 0)),
          m_hints(m_settings.flag("nodes/use_name_suffixes", true)
                  && m_settings.flag("nodes/use_node_type_suffixes", true)),
          m_sources(gltf.table("nodes"))
    {
    }

    std::vector<ModelNode> build()
    {
        for (const GltfValue& skin : m_gltf.table("skins")) {
            for (const std::size_t joint : skin["joints"].indicesBelow(m_sources.size()))
                m_joints[joint] = true;
        }
        nameNodes();
        const bool singleRoot =
            std::ranges::any_of(m_gltf.table("extensionsUsed"), [](const GltfValue& name) {
                return name.text() == "GODOT_single_root";
            });
        for (const std::size_t top : singleRoot ? m_gltf.nodes()[0].children : m_gltf.tops())
            add(top, 0, 0);
        return std::move(m_made);
    }

private:
    /// Names are unique in the whole file, in the order of its list of nodes, and bones come last.
    void nameNodes()
    {
        std::map<std::string, int> taken{{"Skeleton3D", 1}};
        const auto claim = [&](const std::string& wanted) {
            const auto [known, added] = taken.try_emplace(godotName(wanted), 1);
            std::string name = known->first;
            while (!added && !taken.try_emplace(name, 1).second)
                name = known->first + std::to_string(++known->second);
            return name;
        };
        // Godot 4.0 and 4.1, whose settings have no version, number every node that has no name.
        const bool early =
            m_settings.number("gltf/naming_version", m_settings.empty() ? 2 : 0) == 0;
        for (const bool bones : {false, true}) {
            for (std::size_t i = 0; i < m_sources.size(); ++i) {
                if (m_joints[i] != bones)
                    continue;
                std::string name = m_sources[i]["name"].text();
                if (name.empty()) {
                    name = m_sources[i]["mesh"]      ? "Mesh"
                           : !m_sources[i]["camera"] ? "Node"
                           : early                   ? "Camera3D"
                                                     : "Camera";
                    name = early ? claim(name) : name;
                }
                m_names[i] = bones ? godotName(name) : claim(name);
            }
        }
    }

    int make(int parent, const std::string& name, const Transform& local = Transform::Identity())
    {
        const auto [known, added] =
            m_made[parent].children.try_emplace(name, static_cast<int>(m_made.size()));
        const int index = known->second;
        if (added)
            m_made.push_back({local});
        return index;
    }

    /// `pose` is that of the bone above it, if it is a bone and has one.
    void add(std::size_t source, int parent, int depth,
             const Transform& pose = Transform::Identity())
    {
        if (m_added[source] || depth >= limits::nesting)
            return;
        m_added[source] = true;
        const GltfValue& node = m_sources[source];
        Transform local = m_gltf.nodes()[source].toParent;
        if (!(local.matrix().array().abs() <= limits::coordinate).all())
            local.setIdentity();
        local.translation() *= m_scale;
        const std::vector<std::size_t>& children = m_gltf.nodes()[source].children;
        if (m_joints[source]) {
            // Bones are not nodes. What hangs on one is under an attachment that has its name.
            for (const std::size_t child : children) {
                if (m_joints[child]) {
                    add(child, parent, depth + 1, pose * local);
                    continue;
                }
                const int attachment =
                    make(make(parent, "Skeleton3D"), m_names[source], pose * local);
                m_made[attachment].onBone = true;
                add(child, attachment, depth + 1);
            }
            make(parent, "Skeleton3D");
            return;
        }
        const bool mesh = static_cast<bool>(node["mesh"]);
        const int made = mesh && node["skin"] && children.empty()
                             ? make(make(parent, "Skeleton3D"), m_names[source])
                             : makeHinted(parent, m_names[source], local, mesh);
        describe(m_made[made], source);
        for (const std::size_t child : children)
            add(child, made, depth + 1);
    }

    void describe(ModelNode& made, std::size_t source) const
    {
        const GltfValue mesh = m_sources[source]["mesh"].in("meshes");
        const auto hinted = [&](const char* hint) {
            return m_hints
                   && (withoutHint(m_names[source], hint)
                       || withoutHint(mesh["name"].text(), hint));
        };
        made.source = mesh ? static_cast<int>(source) : -1;
        made.unseen =
            hinted("colonly") || hinted("convcolonly") || hinted("navmesh") || hinted("occonly");
        made.dropped = hinted("noimp");
        for (const GltfValue& primitive : mesh["primitives"].list())
            made.materials.push_back(primitive["material"].in("materials")["name"].text());
    }

    /// A hint in a node's name gives it a body or another type, and is taken off.
    int makeHinted(int parent, const std::string& name, const Transform& local, bool mesh)
    {
        for (const std::string hint :
             {"colonly", "convcolonly", "col", "convcol", "navmesh", "occ", "vehicle", "wheel"}) {
            const bool wraps = hint == "vehicle" || hint == "wheel";
            const std::optional<std::string> plain =
                m_hints && (mesh || wraps) ? withoutHint(name, hint) : std::nullopt;
            if (!plain || plain->empty() || m_made[parent].children.contains(*plain))
                continue;
            const int made = make(parent, *plain, local);
            if (wraps || hint.ends_with("col"))
                make(made, wraps ? *plain : "StaticBody3D");
            return made;
        }
        return make(parent, name, local);
    }

    GltfFile& m_gltf;
    ConfigFile m_settings;
    double m_scale;
    bool m_hints;
    const std::vector<GltfValue>& m_sources;
    std::vector<bool> m_joints = std::vector<bool>(m_sources.size());
    std::vector<bool> m_added = std::vector<bool>(m_sources.size());
    std::vector<std::string> m_names = std::vector<std::string>(m_sources.size());
    std::vector<ModelNode> m_made = std::vector<ModelNode>(1);
};

} // namespace

std::vector<ModelNode> readModelNodes(const std::string& file)
{
    QFile model(QString::fromStdString(file));
    if (isOneOf(suffixOf(file), {"gltf", "glb"}) && model.open(QIODevice::ReadOnly)) {
        GltfFile gltf(model, GltfFile::Use::NodesOnly);
        if (!gltf.error() && !gltf.nodes().empty() && !gltf.table("scenes").empty()) {
            std::vector<ModelNode> nodes = ModelBuilder(gltf, file).build();
            if (!gltf.error())
                return nodes;
        }
    }
    return std::vector<ModelNode>(1);
}

ImportScale importScaleOf(const std::string& file)
{
    const ConfigFile settings(pathFromUtf8(file + ".import"));
    const double scale = tidy(settings.number("nodes/root_scale", 1));
    const bool applied = settings.flag("nodes/apply_root_scale", false);
    return {makeTransform(settings.vector("offset_mesh", Vec3::Zero()), Mat3::Identity(),
                          settings.vector("scale_mesh", Vec3::Constant(applied ? scale : 1))),
            applied ? 1 : scale};
}

} // namespace camber::godot
