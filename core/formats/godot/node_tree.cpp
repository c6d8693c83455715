#include "core/formats/godot/node_tree.h"

#include "core/load/conventions.h"
#include "core/load/input_limits.h"

#include <algorithm>

namespace camber::godot {
namespace {

constexpr std::size_t mostTreeNodes = 1'000'000;
constexpr std::size_t mostInstanceDepth = 64;
/// Bounds the work of a few sections that are instanced very many times.
constexpr std::size_t mostProperties = 30'000'000;

class TreeBuilder {
public:
    explicit TreeBuilder(Project& project) : m_project(project) {}

    Result<NodeTree> build()
    {
        m_tree.emplace_back();
        if (const Result<> applied = apply(m_project.main(), 0); !applied)
            return applied.error();
        return std::move(m_tree);
    }

private:
    /// Lays a scene over the node `top`.
    Result<> apply(const TextResource& file, int top)
    {
        m_open.push_back(&file);
        bool root = true;
        for (const Section* section : nodesOf(file)) {
            Result<int> node = root ? top : findOrAdd(*section, top);
            if (root && m_open.size() == 1)
                m_tree[top].name = section->text("name");
            root = false;
            if (!node)
                return node.error();
            if (Result<> added = addLayer(*node, *section); !added)
                return added;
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
            return section.file->errorAt(
                section.tag,
                {CAMBER_TR("Godot", "With its instances, the scene is too large: "
                                    "Camber reads at most %1 nodes and %2 properties."),
                 mostTreeNodes, mostProperties});
        }
        if (const std::string_view instance = section.attribute("instance"); !instance.empty()) {
            if (Result<> expanded = expand(node, section, instance); !expanded)
                return expanded;
        }
        if (m_tree[node].type.empty())
            m_tree[node].type = section.text("type");
        m_tree[node].layers.push_back(&section);
        return {};
    }

    Result<> expand(int node, const Section& section, std::string_view instance)
    {
        m_tree[node].instance = true;
        const Section* external = section.file->referenced(instance);
        if (!external || external->tag != "ext_resource") {
            m_project.warn(section, CAMBER_TR("Godot", "This node is an instance of a scene that "
                                                       "the file does not list."));
            return {};
        }
        const std::string name = m_project.locate(*external);
        if (isModel(name)) {
            m_tree[node].model = name;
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
        return apply(*file, node);
    }

    Result<int> findOrAdd(const Section& section, int top)
    {
        if (section.attribute("parent").empty() || section.attribute("name").empty()) {
            return section.file->errorAt(
                section.tag,
                CAMBER_TR("Godot", "Every node but the first needs a name and a parent."));
        }
        int parent = top;
        const std::string path = section.text("parent");
        for (std::size_t at = 0; at < path.size() && m_tree[parent].depth < limits::nesting;) {
            const std::size_t end = std::min(path.find('/', at), path.size());
            // What lies within a model or a missing scene is known only by such paths.
            if (const std::string step = path.substr(at, end - at); step != "." && !step.empty())
                parent = child(parent, step);
            at = end + 1;
        }
        if (m_tree[parent].depth >= limits::nesting) {
            return section.file->errorAt(
                section.tag, {CAMBER_TR("Godot", "Nodes nest at most %1 deep."), limits::nesting});
        }
        const std::string name = section.text("name");
        const int node = child(parent, name);
        const bool defines =
            !section.attribute("type").empty() || !section.attribute("instance").empty();
        if (!defines || m_tree[node].layers.empty())
            return node;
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
    std::map<const TextResource*, std::vector<const Section*>> m_nodesOf;
    std::vector<const TextResource*> m_open;
    std::size_t m_properties = 0;
    int m_lowestNumber = 0;
};

} // namespace

Result<NodeTree> buildTree(Project& project)
{
    const TextResource& file = project.main();
    if (!file.first("node"))
        return file.errorAt(file.text(), CAMBER_TR("Godot", "The scene has no nodes."));
    return TreeBuilder(project).build();
}

bool isModel(std::string_view file)
{
    const std::string suffix = suffixOf(file);
    return suffix == "glb" || suffix == "gltf" || suffix == "obj" || suffix == "fbx";
}

} // namespace camber::godot
