#include "core/formats/levels/side_file.h"

#include "core/base/json.h"
#include "core/base/text_file.h"
#include "core/formats/common/decoding.h"
#include "core/formats/levels/view_properties.h"
#include "core/scene/node_names.h"
#include "core/scene/nodes/node_types.h"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

NodeId copyBranch(const Scene& from, NodeId id, Scene& to, NodeId parent, const std::string& name)
{
    Node node = from.node(id);
    node.name = name;
    const NodeId added = to.add(parent, std::move(node));
    for (const NodeId child : from.node(id).children)
        copyBranch(from, child, to, added, from.node(child).name);
    return added;
}

std::string parentPathIn(const Scene& scene, NodeId id)
{
    const NodeId parent = scene.node(id).parent;
    return parent == NodeId::Root ? "" : scene.pathOf(parent);
}

void copySettings(const Node& root, Scene& to)
{
    to.node(NodeId::Root).data = root.data;
    to.node(NodeId::Root).otherKeys = root.otherKeys;
}

std::vector<std::string> stringsIn(const std::string& json)
{
    std::vector<std::string> strings;
    if (const auto list = JsonDocument::parse(json); list && json.starts_with('[')) {
        for (const JsonValue each : (*list)->root())
            strings.push_back(each.kind() == JsonValue::Kind::String ? each.string() : "");
    }
    return strings;
}

void applyOverrides(const Node& view, const std::vector<std::string>& keys, Node& node)
{
    for (const std::string& key : keys) {
        const Property* from = findProperty(view, key);
        if (const Property* to = findProperty(node, key); from && to && isViewProperty(key))
            std::ignore = to->set(node, from->get(view));
        else if (key == "silence")
            node.silenced = view.silenced;
    }
}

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

bool isCargo(const Scene& scene, const Node& node)
{
    return (node.as<Image>() || (node.as<Backdrop>() && node.as<Backdrop>()->part.empty()))
           && scene.isCarried(node.id) && !scene.isTemplate(node.id);
}

bool isOnlyForEditing(const Scene& scene, const Node& node)
{
    const bool group = node.type == NodeType::Node3D || node.type == NodeType::Node2D;
    const bool builds = node.along() || scene.isTemplate(node.id) || isCargo(scene, node);
    const bool aid = typeInfo(node).asset || (node.as<Shape>() && node.locked)
                     || (group && !node.children.empty());
    return aid && !builds && !scene.isWaypoint(node.id)
           && std::ranges::all_of(
               node.children, [&](NodeId id) { return isOnlyForEditing(scene, scene.node(id)); });
}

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
    if (bytes)
        bytes = decodeText(std::move(*bytes));
    Result<LoadedScene> loaded =
        bytes ? sceneFromText(std::move(*bytes), folderOfFile(level)) : bytes.error();
    if (!loaded)
        return Error{loaded.error().message, loaded.error().place, side.m_name};
    side.m_nodes = std::move(loaded->scene);
    for (const NodeId id : side.m_nodes.root().children) {
        Node& group = side.m_nodes.node(id);
        Entry entry{.under = takeStringKey(group, "under").value_or(""),
                    .shownAs = takeStringKey(group, "shownAs"),
                    .viewOnly = takeKey(group, "viewOnly").has_value()};
        if (const std::optional<std::string> overrides = takeKey(group, "overrides"))
            entry.overrides = stringsIn(*overrides);
        for (const NodeId child : group.children)
            side.m_entries.emplace_back(entry).node = child;
    }
    return side;
}

void SideFile::addEntry(const Scene& from, Entry entry)
{
    entry.node = copyBranch(from, entry.node, m_nodes, NodeId::Root, from.node(entry.node).name);
    m_entries.push_back(std::move(entry));
}

std::string SideFile::pathOf(const Entry& entry) const
{
    return entry.under + '/' + m_nodes.node(entry.node).name;
}

void SideFile::add(const Scene& scene, NodeId id)
{
    addEntry(scene, {id, parentPathIn(scene, id)});
}

void SideFile::addView(const std::string& parentPath, const Node& node, const Node& plain)
{
    Node view = typeInfo(node).defaults;
    view.name = plain.name;
    std::vector<std::string> keys;
    for (const Property& property : typeInfo(node).properties) {
        if (isViewProperty(property.key) && property.get(node) != property.get(plain)) {
            property.access.set(view, property.access.get(node));
            keys.emplace_back(property.key);
        }
    }
    if (node.silenced != plain.silenced) {
        view.silenced = node.silenced;
        keys.emplace_back("silence");
    }
    if (!keys.empty() || node.name != plain.name) {
        m_entries.push_back({m_nodes.add(NodeId::Root, std::move(view)), parentPath, keys,
                             node.name != plain.name ? std::optional(node.name) : std::nullopt});
    }
}

Result<std::vector<Exported::Companion>> SideFile::replacement(const ExportSource& source)
{
    using Files = std::vector<Exported::Companion>;
    const bool whole = source.opened && source.options.node == NodeId::Root;
    const Result<SideFile> old = read(source.file);
    if (whole)
        copySettings(source.scene.root(), m_nodes);
    if (!old)
        return empty() ? Result<Files>(Files()) : old.error();
    if (!whole)
        addMissing(*old);
    Exported::Companion file = companion();
    return file.bytes == old->companion().bytes ? Files() : Files{std::move(file)};
}

void SideFile::moveWith(Exported& level, const std::string& from, const std::string& to)
{
    const auto own =
        std::ranges::find(level.companions, sideFileOf(from), &Exported::Companion::file);
    Result<std::string> side = own == level.companions.end()
                                   ? readFileBytes(pathFromUtf8(sideFileOf(from)))
                                   : std::move(own->bytes);
    if (own != level.companions.end())
        level.companions.erase(own);
    const Result<LoadedScene> loaded =
        side ? sceneFromText(std::move(*side), folderOfFile(from)) : side.error();
    if (loaded)
        level.companions.push_back({sideFileOf(to), sceneToText(loaded->scene, folderOfFile(to))});
}

void SideFile::addMissing(const SideFile& other)
{
    // In the other's order, so that a file with nothing new in it stays the same.
    const SideFile own = std::exchange(*this, other);
    std::map<std::string, std::size_t> indexes;
    for (const Entry& entry : m_entries)
        indexes.emplace(pathOf(entry), &entry - m_entries.data());
    for (const Entry& entry : own.m_entries) {
        addEntry(own.m_nodes, entry);
        if (const auto known = indexes.find(own.pathOf(entry)); known != indexes.end()) {
            m_entries[known->second] = std::move(m_entries.back());
            m_entries.pop_back();
        }
    }
}

std::vector<std::string> SideFile::mentionedPaths() const
{
    std::vector<std::string> paths;
    paths.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        paths.push_back(entry.overrides || entry.viewOnly ? pathOf(entry) : entry.under);
    return paths;
}

void SideFile::forEachAdded(const std::function<void(const Node&, std::string*)>& visit)
{
    for (Entry& entry : m_entries) {
        if (entry.overrides || entry.viewOnly)
            continue;
        visit(m_nodes.node(entry.node), &entry.under);
        m_nodes.forEach([&](const Node& node) { visit(node, nullptr); }, entry.node);
    }
}

void SideFile::applyViews(Scene& scene) const
{
    std::map<NodeId, std::string> names;
    NodeFinder finder(scene);
    for (const Entry& entry : m_entries) {
        std::optional<NodeId> shown = finder.find(pathOf(entry));
        // A group's own look is a child of the same name, for as long as the group holds a path.
        if (!shown && ('/' + entry.under).ends_with('/' + m_nodes.node(entry.node).name))
            shown = finder.find(entry.under);
        if (shown && entry.overrides)
            applyOverrides(m_nodes.node(entry.node), *entry.overrides, scene.node(*shown));
        else if (shown && entry.viewOnly)
            applyViewOnly(m_nodes.node(entry.node), scene.node(*shown));
        if (shown && entry.shownAs)
            names[*shown] = *entry.shownAs;
    }
    for (const auto& [id, name] : names)
        scene.node(id).name = scene.freeName(scene.node(id).parent, name, id);
}

void SideFile::applyTo(LoadedScene& loaded) const
{
    Scene& scene = loaded.scene;
    copySettings(m_nodes.root(), scene);
    applyViews(scene);
    // First all that is looked up, since a finder does not outlast the adding of nodes.
    std::vector<std::pair<const Entry*, std::optional<NodeId>>> additions;
    NodeFinder finder(scene);
    for (const Entry& entry : m_entries) {
        if (!entry.overrides && !entry.viewOnly)
            additions.emplace_back(&entry,
                                   entry.under.empty() ? NodeId::Root : finder.find(entry.under));
    }
    std::map<NodeId, SiblingNames> names;
    for (const auto& [entry, found] : additions) {
        const NodeId parent = found.value_or(NodeId::Root);
        SiblingNames& siblings = names.try_emplace(parent, scene, parent).first->second;
        const std::string& name = m_nodes.node(entry->node).name;
        copyBranch(m_nodes, entry->node, scene, parent, siblings.take(name));
        if (!found) {
            loaded.warnings.push_back(
                {{CAMBER_TR("Formats",
                            "\"%1\" is no longer in the level, so \"%2\", which was under "
                            "it, is now at the top."),
                  entry->under, name},
                 {},
                 m_name});
        }
    }
}

bool SideFile::empty() const
{
    const Node& root = m_nodes.root();
    return m_entries.empty() && root.otherKeys.empty()
           && *root.as<SceneSettings>() == SceneSettings();
}

Exported::Companion SideFile::companion() const
{
    Scene file;
    copySettings(m_nodes.root(), file);
    for (const Entry& entry : m_entries) {
        const Node& node = m_nodes.node(entry.node);
        Node group = typeInfo(node.dimension() == 3 ? NodeType::Node3D : NodeType::Node2D).defaults;
        group.name = std::to_string(file.root().children.size() + 1);
        group.otherKeys.push_back({"under", quoteJson(entry.under)});
        if (entry.overrides) {
            std::string keys;
            for (const std::string& key : *entry.overrides)
                keys += (keys.empty() ? "" : ", ") + quoteJson(key);
            group.otherKeys.push_back({"overrides", '[' + keys + ']'});
        }
        if (entry.shownAs)
            group.otherKeys.push_back({"shownAs", quoteJson(*entry.shownAs)});
        if (entry.viewOnly)
            group.otherKeys.push_back({"viewOnly", "true"});
        copyBranch(m_nodes, entry.node, file, file.add(NodeId::Root, std::move(group)), node.name);
    }
    return {m_name, sceneToText(file, folderOfFile(m_name))};
}

} // namespace camber
