#include "core/formats/levels/godot/mapping/node_tree.h"

#include "core/base/input_limits.h"
#include "core/formats/levels/godot/mapping/model_nodes.h"
#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/formats/levels/godot/mapping/placement.h"
#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber::godot {
namespace {

constexpr std::size_t mostTreeNodes = 1'000'000;
constexpr std::size_t mostInstanceDepth = 64;
/// Bounds the work of a few sections that are instanced very many times.
constexpr std::size_t mostProperties = 30'000'000;

/// Whether a section makes a node, rather than overriding one that an instance has.
bool defines(const Section& section)
{
    return section.hasTypeOrInstance() || !section.attribute("instance_placeholder").empty();
}

class TreeBuilder {
public:
    explicit TreeBuilder(Project& project) : m_project(project) {}

    Result<NodeTree> build(const TextResource& scene)
    {
        m_tree.push_back({.name = scene.first("node")->text("name")});
        CAMBER_TRY(apply(scene, 0));
        return std::move(m_tree);
    }

private:
    struct Model {
        std::string file; ///< Empty for a scene that was not read.
        ImportScale scale;
        std::vector<ModelNode> nodes; ///< Empty until the level names one.
    };

    /// A node of a model or of a scene that was not read. Its children are made as they are named.
    struct Inner {
        Model* model;
        int index; ///< Among the model's nodes, or -1.
    };

    /// Adds a scene's nodes and overrides to the tree, with its root at the node `top`.
    Result<> apply(const TextResource& file, int top)
    {
        m_open.push_back(&file);
        const std::vector<const Section*>& sections = nodesOf(file);
        for (const Section* section : sections) {
            CAMBER_TRY_SET(const int node,
                           section == sections.front() ? top : findOrAdd(*section, top));
            if (node < 0)
                continue;
            if (const double id = toNumber(section->attribute("unique_id")).value_or(0);
                id != 0 && defines(*section))
                m_byId.try_emplace({top, id}, node);
            CAMBER_TRY(addLayer(node, *section));
        }
        m_open.pop_back();
        return {};
    }

    const std::vector<const Section*>& nodesOf(const TextResource& file)
    {
        const auto [known, added] = m_nodesOf.try_emplace(&file);
        if (!added)
            return known->second;
        for (const Section& section : file.sections()) {
            if (section.tag == "node")
                known->second.push_back(&section);
        }
        return known->second;
    }

    Result<> addLayer(int node, const Section& section)
    {
        m_properties += 8 + section.properties.size() + section.attributes.size();
        if (m_properties > mostProperties || m_tree.size() > mostTreeNodes) {
            return section.error(
                {CAMBER_TR("Godot", "With its instances, the scene is too large: "
                                    "Camber reads at most %1 nodes and %2 properties."),
                 mostTreeNodes, mostProperties});
        }
        if (const std::string_view instance = section.attribute("instance");
            !instance.empty() && m_tree[node].name != builtNodeName)
            CAMBER_TRY(expand(node, section, instance));
        if (!section.attribute("instance_placeholder").empty())
            m_inner[node] = {&m_models[""], -1};
        if (m_tree[node].type.empty())
            m_tree[node].type = section.text("type");
        m_tree[node].layers.push_back(&section);
        return {};
    }

    Result<> expand(int node, const Section& section, std::string_view instance)
    {
        m_tree[node].instance = true;
        m_inner[node] = {&m_models[""], -1};
        const Section* external = section.file->referenced(instance);
        if (!external || external->tag != "ext_resource") {
            m_project.warn(section, CAMBER_TR("Godot", "This node is an instance of a scene that "
                                                       "the file does not list."));
            return {};
        }
        const std::string name = m_project.locate(*external);
        if (isModel(name)) {
            makeModel(node, name);
            return {};
        }
        const TextResource* file = m_project.load(*external);
        if (!file)
            return {};
        if (std::ranges::find(m_open, file) != m_open.end()) {
            m_project.warn(section, {CAMBER_TR("Godot", "\"%1\" holds an instance of itself, which "
                                                        "is left out."),
                                     external->text("path")});
            return {};
        }
        if (m_open.size() > mostInstanceDepth) {
            return section.file->errorAt(
                instance,
                {CAMBER_TR("Godot", "Instances nest at most %1 deep."), mostInstanceDepth});
        }
        m_inner.erase(node);
        return apply(*file, node);
    }

    void makeModel(int node, const std::string& file)
    {
        const auto [known, added] = m_models.try_emplace(file);
        Model& model = known->second;
        if (added)
            model = {file, importScaleOf(file)};
        m_inner[node] = {&model, 0};
        m_tree[node].model = file;
        if (model.scale.root != 1) {
            addImportedLayer(
                node, model,
                makeTransform(Vec3::Zero(), Mat3::Identity(), Vec3::Constant(model.scale.root)));
        }
    }

    void addImportedLayer(int node, const Model& model, const Transform& local)
    {
        // It takes about as much memory as this many properties.
        m_properties += 32;
        const std::string transform = placementSettings({local}, 3, {}).front().value;
        auto file = TextResource::parse("[gd_scene]\n[node]\ntransform = " + transform, model.file);
        if (file) {
            m_tree[node].layers.push_back(&(*file)->sections().back());
            m_tree[node].imported = std::move(*file);
        }
    }

    /// A child that there is already, or one within a model or a scene that was not read; or -1.
    int find(int parent, const std::string& name)
    {
        if (const auto known = m_byName.find(keyOf(parent, name)); known != m_byName.end())
            return known->second;
        const auto found = m_inner.find(parent);
        if (found == m_inner.end())
            return -1;
        const auto [model, index] = found->second;
        if (index == 0 && model->nodes.empty())
            model->nodes = readModelNodes(model->file);
        const int node = child(parent, name);
        const bool listed = index >= 0 && model->nodes[index].children.contains(name);
        m_inner[node] = {model, listed ? model->nodes[index].children.at(name) : -1};
        m_tree[node].unknown = !listed;
        m_tree[node].modelNode = m_inner[node].index;
        m_tree[node].onBone = listed && model->nodes[m_inner[node].index].onBone;
        if (listed)
            addImportedLayer(node, *model, model->nodes[m_inner[node].index].local);
        return node;
    }

    /// `top` is the root of the scene that gave the id.
    [[nodiscard]] int findById(int top, double id) const
    {
        const auto found = m_byId.find({top, id});
        return found == m_byId.end() ? -1 : found->second;
    }

    /// Finds a node's parent by its path, or else by the ids of the instances down to it; or -1.
    int parentOf(const Section& section, int top)
    {
        int parent = top;
        const std::string path = section.text("parent");
        for (std::size_t at = 0; at < path.size() && parent >= 0;) {
            if (m_tree[parent].depth >= limits::nesting)
                return parent;
            const std::size_t end = std::min(path.find('/', at), path.size());
            if (const std::string step = path.substr(at, end - at); step != "." && !step.empty())
                parent = find(parent, step);
            at = end + 1;
        }
        const auto ids = toNumbers(section.attribute("parent_id_path"));
        if (parent >= 0 || !ids || ids->empty())
            return parent;
        parent = top;
        for (const double id : *ids)
            parent = findById(parent, id);
        return parent;
    }

    /// Finds the node that a section overrides by name, or else by id in the nearest instance.
    int overridden(const Section& section, int parent, int top)
    {
        if (const int node = find(parent, section.text("name")); node >= 0)
            return node;
        while (parent != top && !m_tree[parent].instance)
            parent = m_tree[parent].parent;
        const int node = findById(parent, toNumber(section.attribute("unique_id")).value_or(0));
        if (node < 0) {
            m_project.warn(section, {CAMBER_TR("Godot", "\"%1\" is not in its scene any more, so "
                                                        "what is set for it here has no effect."),
                                     section.text("name")});
        }
        return node;
    }

    /// The node that a section is for, or -1 if that has vanished.
    Result<int> findOrAdd(const Section& section, int top)
    {
        if (section.attribute("parent").empty() || section.attribute("name").empty()) {
            return section.error(
                CAMBER_TR("Godot", "Every node but the first needs a name and a parent."));
        }
        std::string path = section.text("parent");
        int parent = parentOf(section, top);
        if (std::ranges::count(path, '/') >= limits::nesting
            || (parent >= 0 && m_tree[parent].depth >= limits::nesting)) {
            return section.error(
                {CAMBER_TR("Godot", "Nodes nest at most %1 deep."), limits::nesting});
        }
        if (!defines(section))
            return overridden(section, parent < 0 ? top : parent, top);
        std::string name = section.text("name");
        if (parent < 0) {
            m_project.warn(section, {CAMBER_TR("Godot", "\"%1\" is not there, so Godot puts its "
                                                        "child \"%2\" at the top of the scene."),
                                     path, name});
            name = godotName(path.erase(0, path.starts_with("./") ? 2 : 0)) + '#' + name;
            parent = top;
        }
        const int node = child(parent, name);
        if (m_tree[node].layers.empty()) {
            m_tree[node].unknown = false;
            return node;
        }
        const std::string other = uniqueName(
            name, [&](const std::string& each) { return m_byName.contains(keyOf(parent, each)); },
            m_lowestNumber);
        m_project.warn(section, {CAMBER_TR("Godot", "Another node is called \"%1\", so this one is "
                                                    "\"%2\"."),
                                 name, other});
        return child(parent, other);
    }

    int child(int parent, const std::string& name)
    {
        const auto [known, added] =
            m_byName.try_emplace(keyOf(parent, name), static_cast<int>(m_tree.size()));
        if (added) {
            m_properties += name.size() / 16;
            m_tree[parent].children.push_back(known->second);
            m_tree.push_back({.name = name, .parent = parent, .depth = m_tree[parent].depth + 1});
        }
        return known->second;
    }

    static std::string keyOf(int parent, const std::string& name)
    {
        return std::to_string(parent) + '/' + name;
    }

    Project& m_project;
    NodeTree m_tree;
    std::unordered_map<std::string, int> m_byName;
    std::map<std::pair<int, double>, int> m_byId;
    std::map<std::string, Model> m_models;
    std::map<int, Inner> m_inner;
    std::map<const TextResource*, std::vector<const Section*>> m_nodesOf;
    std::vector<const TextResource*> m_open;
    std::size_t m_properties = 0;
    int m_lowestNumber = 0;
};

} // namespace

Result<NodeTree> buildTree(Project& project, const TextResource& file)
{
    if (!file.first("node"))
        return file.errorAt(file.text(), CAMBER_TR("Godot", "The scene has no nodes."));
    return TreeBuilder(project).build(file);
}

bool isModel(std::string_view file)
{
    return isOneOf(suffixOf(file), {"glb", "gltf", "obj", "fbx"});
}

} // namespace camber::godot
