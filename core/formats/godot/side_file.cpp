#include "core/formats/godot/side_file.h"

#include "core/formats/level_view.h"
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

const OtherKey* keyOf(const Node& entry, std::string_view key)
{
    const auto found = std::ranges::find(entry.otherKeys, key, &OtherKey::key);
    return found == entry.otherKeys.end() ? nullptr : &*found;
}

std::string textOf(const Node& entry, std::string_view key)
{
    const OtherKey* found = keyOf(entry, key);
    const auto json = JsonDocument::parse(found ? found->json : "0");
    return json && (*json)->root().kind() == JsonValue::Kind::String ? (*json)->root().string()
                                                                     : "";
}

std::string parentPathOf(const Node& entry)
{
    return textOf(entry, "under");
}

/// An entry that lists its "overrides" sets those properties of the level's node.
void applyOverrides(const Node& view, const OtherKey& overrides, Node& node)
{
    const auto list = JsonDocument::parse(overrides.json);
    if (!list || (*list)->root().kind() != JsonValue::Kind::Array)
        return;
    for (const JsonValue each : (*list)->root()) {
        const std::string key = each.kind() == JsonValue::Kind::String ? each.string() : "";
        const Property* from = findProperty(view, key);
        if (const Property* to = findProperty(node, key); from && to && isViewProperty(key))
            std::ignore = to->set(node, from->get(view));
        else if (key == "silence")
            node.silenced = view.silenced;
    }
}

/// One that is marked "viewOnly" says whether the node is hidden, locked or clipped.
void applyViewOnly(const Node& view, Node& node)
{
    node.showInEditor(view.visible);
    node.locked = view.locked;
    if (view.as<Backdrop>() && node.as<Backdrop>()) {
        node.as<Backdrop>()->clip = view.as<Backdrop>()->clip;
        node.as<Backdrop>()->clipHeight = view.as<Backdrop>()->clipHeight;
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

SideFile::SideFile(const std::string& level) : m_name(sideFileOf(level)) {}

Result<SideFile> SideFile::read(const std::string& level,
                                const std::map<std::string, std::string>& unwritten)
{
    SideFile side(level);
    const bool pending = unwritten.contains(side.m_name);
    std::error_code ignored;
    if (!pending && !std::filesystem::is_regular_file(pathFromUtf8(side.m_name), ignored))
        return side;
    Result<std::string> bytes =
        pending ? unwritten.at(side.m_name) : readFileBytes(pathFromUtf8(side.m_name));
    Result<LoadedScene> loaded =
        bytes ? sceneFromText(std::move(*bytes), folderOfFile(level)) : bytes.error();
    if (!loaded)
        return Error{loaded.error().message, loaded.error().place, side.m_name};
    side.m_entries = std::move(loaded->scene);
    return side;
}

NodeId SideFile::addEntry(const std::string& parentPath, int dimension)
{
    Node entry = typeInfo(dimension == 3 ? NodeType::Node3D : NodeType::Node2D).defaults;
    entry.name = std::to_string(m_entries.root().children.size() + 1);
    entry.otherKeys.push_back({"under", quoteJson(parentPath)});
    return m_entries.add(NodeId::Root, std::move(entry));
}

void SideFile::add(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    copyBranch(scene, id, m_entries, addEntry(parentPathIn(scene, id), node.dimension()),
               node.name);
}

void SideFile::addView(const std::string& parentPath, const Node& node, const Node& plain)
{
    Node view = typeInfo(node).defaults;
    view.name = plain.name;
    std::string keys;
    for (const Property& property : typeInfo(node).properties) {
        if (isViewProperty(property.key) && property.get(node) != property.get(plain)) {
            property.access.set(view, property.access.get(node));
            keys += ", " + quoteJson(property.key);
        }
    }
    if (node.silenced != plain.silenced) {
        view.silenced = node.silenced;
        keys += R"(, "silence")";
    }
    if (keys.empty() && node.name == plain.name)
        return;
    const NodeId entry = addEntry(parentPath, node.dimension());
    OtherKeys& own = m_entries.node(entry).otherKeys;
    own.push_back({"overrides", '[' + keys.erase(0, 2) + ']'});
    if (node.name != plain.name)
        own.push_back({"shownAs", quoteJson(node.name)});
    m_entries.add(entry, std::move(view));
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
        const NodeId copy = addEntry({}, node.dimension());
        m_entries.node(copy).otherKeys = entry.otherKeys;
        copyBranch(*entries, id, m_entries, copy, node.name);
    }
}

void SideFile::applyViews(Scene& scene) const
{
    std::map<NodeId, std::string> names;
    NodeFinder finder(scene);
    for (const NodeId entryId : m_entries.root().children) {
        const Node& entry = m_entries.node(entryId);
        for (const NodeId id : entry.children) {
            const Node& view = m_entries.node(id);
            const std::optional<NodeId> shown = finder.find(parentPathOf(entry) + '/' + view.name);
            if (const OtherKey* overrides = keyOf(entry, "overrides"); shown && overrides)
                applyOverrides(view, *overrides, scene.node(*shown));
            else if (shown && keyOf(entry, "viewOnly"))
                applyViewOnly(view, scene.node(*shown));
            if (shown && keyOf(entry, "shownAs"))
                names[*shown] = textOf(entry, "shownAs");
        }
    }
    for (const auto& [id, name] : names)
        scene.node(id).name = scene.freeName(scene.node(id).parent, name, id);
}

void SideFile::applyTo(LoadedScene& loaded) const
{
    Scene& scene = loaded.scene;
    scene.node(NodeId::Root).data = m_entries.root().data;
    scene.node(NodeId::Root).otherKeys = m_entries.root().otherKeys;
    applyViews(scene);
    // First all that is looked up, since a finder does not outlast the adding of nodes.
    std::vector<std::pair<const Node*, std::optional<NodeId>>> additions;
    NodeFinder finder(scene);
    for (const NodeId entryId : m_entries.root().children) {
        const Node& entry = m_entries.node(entryId);
        const std::string under = parentPathOf(entry);
        if (!keyOf(entry, "overrides") && !keyOf(entry, "viewOnly"))
            additions.emplace_back(&entry, under.empty() ? NodeId::Root : finder.find(under));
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
