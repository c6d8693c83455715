#include "core/formats/godot/side_file.h"

#include "core/load/json.h"
#include "core/load/text_file.h"
#include "core/scene/node_names.h"
#include "core/scene/node_types.h"

#include <algorithm>
#include <utility>

namespace camber::godot {
namespace {

void copyBranch(const Scene& from, NodeId id, Scene& to, NodeId parent, const std::string& name)
{
    Node node = from.node(id);
    node.name = name;
    const NodeId added = to.add(parent, std::move(node));
    for (const NodeId child : from.node(id).children)
        copyBranch(from, child, to, added, from.node(child).name);
}

std::string parentPathIn(const Scene& scene, NodeId id)
{
    const NodeId parent = scene.node(id).parent;
    return parent == NodeId::Root ? "" : scene.pathOf(parent);
}

std::string parentPathOf(const Node& entry)
{
    const auto key = std::ranges::find(entry.otherKeys, "under", &OtherKey::key);
    const auto json = JsonDocument::parse(key == entry.otherKeys.end() ? "0" : key->json);
    return json && (*json)->root().kind() == JsonValue::Kind::String ? (*json)->root().string()
                                                                     : "";
}

bool isView(const Node& entry)
{
    return std::ranges::find(entry.otherKeys, "viewOnly", &OtherKey::key) != entry.otherKeys.end();
}

void copyView(const Node& from, Node& to)
{
    to.visible = from.visible;
    to.locked = from.locked;
    if (from.as<Backdrop>() && to.as<Backdrop>()) {
        to.as<Backdrop>()->clip = from.as<Backdrop>()->clip;
        to.as<Backdrop>()->clipHeight = from.as<Backdrop>()->clipHeight;
    }
}

} // namespace

bool isOnlyForEditing(const Scene& scene, const Node& node)
{
    const bool group = node.type == NodeType::Node3D || node.type == NodeType::Node2D;
    const bool aid = node.as<Terrain>() || node.as<Backdrop>() || node.as<Image>()
                     || (node.as<Shape>() && node.locked) || (group && !node.children.empty());
    return aid && !scene.isWaypoint(node.id) && std::ranges::all_of(node.children, [&](NodeId id) {
               return isOnlyForEditing(scene, scene.node(id));
           });
}

bool sameView(const Node& a, const Node& b)
{
    Node changed = a;
    copyView(b, changed);
    return changed == a;
}

SideFile::SideFile(const std::string& level) : m_name(level + ".camber") {}

Result<SideFile> SideFile::read(const std::string& level)
{
    SideFile side(level);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(pathFromUtf8(side.m_name), ignored))
        return side;
    Result<std::string> bytes = readFileBytes(pathFromUtf8(side.m_name));
    Result<LoadedScene> loaded =
        bytes ? sceneFromText(std::move(*bytes), folderOfFile(level)) : bytes.error();
    if (!loaded)
        return Error{loaded.error().message, loaded.error().place, side.m_name};
    side.m_entries = std::move(loaded->scene);
    return side;
}

NodeId SideFile::addEntry(const std::string& parentPath, int dimension, bool view)
{
    Node entry = typeInfo(dimension == 3 ? NodeType::Node3D : NodeType::Node2D).defaults;
    entry.name = std::to_string(m_entries.root().children.size() + 1);
    entry.otherKeys.push_back({"under", quoteJson(parentPath)});
    if (view)
        entry.otherKeys.push_back({"viewOnly", "true"});
    return m_entries.add(NodeId::Root, std::move(entry));
}

void SideFile::add(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    copyBranch(scene, id, m_entries, addEntry(parentPathIn(scene, id), node.dimension(), false),
               node.name);
}

void SideFile::addView(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    Node view = typeInfo(node).defaults;
    view.name = node.name;
    copyView(node, view);
    m_entries.add(addEntry(parentPathIn(scene, id), node.dimension(), true), std::move(view));
}

void SideFile::setSettings(const Node& root)
{
    m_entries.node(NodeId::Root).data = root.data;
    m_entries.node(NodeId::Root).otherKeys = root.otherKeys;
}

void SideFile::addMissing(const SideFile& other)
{
    // In the other's order, so that a file with nothing new in it stays the same.
    const Scene own = std::exchange(m_entries, Scene());
    setSettings(other.m_entries.root());
    struct Source {
        const Scene* entries;
        NodeId id;
    };
    std::vector<Source> sources;
    std::map<std::string, std::size_t> indexes;
    for (const Scene* entries : {&other.m_entries, &own}) {
        for (const NodeId entry : entries->root().children) {
            for (const NodeId id : entries->node(entry).children) {
                const auto [known, added] = indexes.try_emplace(parentPathOf(entries->node(entry))
                                                                    + '/' + entries->node(id).name,
                                                                sources.size());
                (added ? sources.emplace_back() : sources[known->second]) = {entries, id};
            }
        }
    }
    for (const auto& [entries, id] : sources) {
        const Node& node = entries->node(id);
        const Node& entry = entries->node(node.parent);
        copyBranch(*entries, id, m_entries,
                   addEntry(parentPathOf(entry), node.dimension(), isView(entry)), node.name);
    }
}

void SideFile::applyTo(LoadedScene& loaded) const
{
    Scene& scene = loaded.scene;
    scene.node(NodeId::Root).data = m_entries.root().data;
    scene.node(NodeId::Root).otherKeys = m_entries.root().otherKeys;
    // First all that is looked up, since a finder does not outlast the adding of nodes.
    std::vector<std::pair<const Node*, std::optional<NodeId>>> additions;
    NodeFinder finder(scene);
    for (const NodeId entryId : m_entries.root().children) {
        const Node& entry = m_entries.node(entryId);
        const std::string under = parentPathOf(entry);
        if (!isView(entry)) {
            additions.emplace_back(&entry, under.empty() ? NodeId::Root : finder.find(under));
            continue;
        }
        for (const NodeId id : entry.children) {
            const Node& node = m_entries.node(id);
            if (const std::optional<NodeId> shown = finder.find(under + '/' + node.name))
                copyView(node, scene.node(*shown));
        }
    }
    std::map<NodeId, SiblingNames> names;
    for (const auto& [entry, found] : additions) {
        const NodeId parent = found.value_or(NodeId::Root);
        SiblingNames& siblings = names.try_emplace(parent, scene, parent).first->second;
        for (const NodeId id : entry->children) {
            const Node& node = m_entries.node(id);
            copyBranch(m_entries, id, scene, parent, siblings.take(node.name));
            if (!found) {
                loaded.warnings.push_back(
                    {{CAMBER_TR("Godot", "\"%1\" is no longer in the level, so \"%2\", which was "
                                         "under it, is now at the top."),
                      parentPathOf(*entry), node.name},
                     {},
                     m_name});
            }
        }
    }
}

bool SideFile::empty() const
{
    return m_entries.root() == Scene().root();
}

Exported::Companion SideFile::companion() const
{
    return {m_name, sceneToText(m_entries, folderOfFile(m_name))};
}

} // namespace camber::godot
