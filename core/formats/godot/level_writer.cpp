#include "core/formats/godot/level_writer.h"

#include "core/formats/godot/curves.h"
#include "core/formats/godot/node_writer.h"
#include "core/formats/godot/notes.h"
#include "core/load/text_file.h"

#include <algorithm>
#include <unordered_set>

namespace camber::godot {
namespace {

/// Pairs the scene's nodes with the level's, and deals with those that only one of them has.
class SceneWalk {
public:
    explicit SceneWalk(Writing& writing)
        : m_writing(writing), m_scene(writing.source.scene), m_level(writing.level),
          m_only(writing.source.options.node), m_writer(writing)
    {
    }

    Result<> write()
    {
        Written top{NodeId::Root, m_writing.editor.node(0), m_level.top};
        return writeChildren(m_scene.root(), top);
    }

private:
    /// The level's nodes that a scene's children may be.
    [[nodiscard]] std::vector<NodeId> candidatesUnder(const Written& parent) const
    {
        if (!parent.old)
            return {};
        std::vector<NodeId> candidates = m_level.scene.node(*parent.old).children;
        // Godot has one root, so what is beside it in Camber is under it there.
        if (parent.old == NodeId::Root && m_level.keptRoot != NodeId::Root) {
            const std::vector<NodeId>& below = m_level.scene.node(m_level.keptRoot).children;
            candidates.insert(candidates.end(), below.begin(), below.end());
        }
        return candidates;
    }

    /// For each child, the level's node with its name, or else the one that it was renamed from.
    std::vector<std::optional<NodeId>> match(const Node& parent,
                                             const std::vector<NodeId>& candidates)
    {
        std::unordered_map<std::string_view, NodeId> byName;
        for (const NodeId id : candidates)
            byName.emplace(m_level.scene.node(id).name, id);
        const auto take = [&](const std::string& name) -> std::optional<NodeId> {
            const auto found = byName.find(name);
            if (found == byName.end() || !m_taken.insert(found->second).second)
                return std::nullopt;
            return found->second;
        };
        std::vector<std::optional<NodeId>> matches;
        matches.reserve(parent.children.size());
        for (const NodeId child : parent.children)
            matches.push_back(take(m_scene.node(child).name));
        for (std::size_t i = 0; i < matches.size() && m_writing.origins; ++i) {
            const Node& node = m_scene.node(parent.children[i]);
            const std::string* name = matches[i] ? nullptr : m_writing.origins->nameOf(node);
            if (name && byName.contains(*name))
                matches[i] = take(*name);
            else if (const Node* earlier = name ? renamedEarlier(node, candidates) : nullptr)
                matches[i] = take(earlier->name);
        }
        return matches;
    }

    /// An earlier save may have given a node a name that it has since lost again.
    [[nodiscard]] const Node* renamedEarlier(const Node& node,
                                             const std::vector<NodeId>& candidates) const
    {
        const Node* found = nullptr;
        for (const NodeId id : candidates) {
            const Node& each = m_level.scene.node(id);
            if (m_taken.contains(id) || each.type != node.type || !m_level.link(id).noted
                || m_writing.origins->hadChild(node.parent, each.name))
                continue;
            if (found)
                return nullptr;
            found = &each;
        }
        return found;
    }

    Result<> writeChildren(const Node& parent, Written& written)
    {
        const std::vector<std::optional<NodeId>> matches = match(parent, candidatesUnder(written));
        const bool besideRoot = parent.id == NodeId::Root && m_level.keptRoot != NodeId::Root;
        const Frame beside = besideRoot ? frameOfKeptRoot(matches) : written.frame;
        const Frame own = written.frame;
        for (std::size_t i = 0; i < matches.size(); ++i) {
            const Node& node = m_scene.node(parent.children[i]);
            if (!m_scene.isWithin(node.id, m_only) && !m_scene.isWithin(m_only, node.id))
                continue;
            written.frame = matches[i] == m_level.keptRoot ? own : beside;
            if (Result<> result = writeNode(node, matches[i], written); !result)
                return result;
        }
        if (!written.old || !m_scene.isWithin(parent.id, m_only))
            return {};
        for (const NodeId id : m_level.scene.node(*written.old).children) {
            if (!m_taken.contains(id))
                dealWithMissing(m_level.scene.node(id), parent, written);
        }
        return {};
    }

    [[nodiscard]] Frame frameOfKeptRoot(const std::vector<std::optional<NodeId>>& matches) const
    {
        const Link& link = m_level.link(m_level.keptRoot);
        const auto found = std::ranges::find(matches, std::optional(m_level.keptRoot));
        Frame frame = m_level.top;
        frame.residual = link.local;
        if (found != matches.end()) {
            const NodeId root = m_scene.root().children[found - matches.begin()];
            frame.residual = m_scene.node(root).transform() * link.residual;
        }
        return frame;
    }

    Result<> writeNode(const Node& node, std::optional<NodeId> old, Written& parent)
    {
        const bool inLevel = old
                             && (m_level.link(*old).scenery || m_level.link(*old).noted
                                 || node.type == plainTypeOf(node));
        if (!inLevel && !m_writing.blank && isOnlyForEditing(m_scene, node)) {
            m_writing.side.add(m_scene, node.id);
            return {};
        }
        Written own{old};
        if (!old)
            m_writer.add(node, parent, own);
        else if (!m_scene.isWithin(node.id, m_only))
            m_writer.passOver(node, own);
        else if (Result<> updated = m_writer.update(node, parent, own); !updated)
            return updated;
        return writeChildren(node, own);
    }

    void dealWithMissing(const Node& old, const Node& parent, Written& written)
    {
        const Link& link = m_level.link(old.id);
        const std::optional<Origins>& origins = m_writing.origins;
        const bool deleted = origins ? link.noted || origins->hadChild(parent.id, old.name)
                                     : parent.type == NodeType::WaypointPath3D && link.noted
                                           && m_level.scene.isWaypoint(old.id);
        if (deleted && !link.scenery && m_writing.editor.remove(link.source)) {
            // It may be one that this scene added, or one that another did.
            if (origins && !origins->hadChild(parent.id, old.name)) {
                m_writing.losses.add(CAMBER_TR("Godot",
                                               "These were added since the level was opened "
                                               "but are not in the scene, and were removed: %1."),
                                     m_level.scene.pathOf(old.id));
            }
            return;
        }
        if (m_level.scene.followsPath(old.id) && parent.as<Path>())
            m_writer.retime(old, parent, written);
        if (deleted) {
            m_writing.losses.add(CAMBER_TR("Godot", "These stay in the level, because they are "
                                                    "inherited, are referred to, or hold more than "
                                                    "Camber shows. Delete them in Godot: %1."),
                                 m_level.scene.pathOf(old.id));
            return;
        }
        const auto report = [&](const Node& each) {
            if (each.as<Path>() && !m_taken.contains(each.id)) {
                m_writing.losses.add(CAMBER_TR("Godot", "These paths of the level are not in the "
                                                        "scene, and were left as they are: %1."),
                                     m_level.scene.pathOf(each.id));
            }
        };
        report(old);
        m_level.scene.forEach(report, old.id);
    }

    Writing& m_writing;
    const Scene& m_scene;
    const Level& m_level;
    NodeId m_only;
    NodeWriter m_writer;
    std::unordered_set<NodeId> m_taken;
};

/// A curve resource holds one path. In place, the rest of the scene goes to the side file.
void setAside(Writing& writing, NodeId path, NodeId parent)
{
    const Scene& scene = writing.source.scene;
    for (const NodeId id : scene.node(parent).children) {
        if (scene.isWithin(path, id)) {
            setAside(writing, path, id);
        } else if (scene.isWithin(id, writing.source.options.node) && !scene.isWaypoint(id)) {
            if (writing.origins)
                writing.side.add(scene, id);
            if (!writing.origins || !isOnlyForEditing(scene, scene.node(id))) {
                writing.losses.add(CAMBER_TR("Godot", "A curve resource holds one path, so Godot "
                                                      "does not get these: %1."),
                                   scene.pathOf(id));
            }
        }
    }
}

} // namespace

Result<> writeScene(Writing& writing)
{
    return SceneWalk(writing).write();
}

Result<NodeId> pathForCurveFile(const ExportSource& source)
{
    const Scene& scene = source.scene;
    if (scene.node(source.options.node).as<Path>())
        return source.options.node;
    const std::string stem = utf8FromPath(pathFromUtf8(source.file).stem());
    const std::optional<Origins> origins = Origins::of(scene, source.file);
    std::optional<NodeId> found;
    scene.forEach(
        [&](const Node& node) {
            const std::string* was = origins ? origins->nameOf(node) : nullptr;
            if (node.as<Path>() && (!found || (was ? *was : node.name) == stem))
                found = node.id;
        },
        source.options.node);
    if (!found)
        return Error{CAMBER_TR("Godot", "A curve resource needs a path, and the scene has none.")};
    return *found;
}

Result<> writeCurveFile(Writing& writing)
{
    const Result<NodeId> id = pathForCurveFile(writing.source);
    if (!id)
        return id.error();
    const Scene& scene = writing.source.scene;
    const Node& old = writing.level.scene.node(writing.level.scene.root().children.front());
    Node node = detachedCopy(scene.node(*id));
    if (node.dimension() != old.dimension()) {
        return Error{{CAMBER_TR("Godot", "\"%1\" is a %2D path, but the resource is a Curve%3D."),
                      scene.pathOf(*id), node.dimension(), old.dimension()}};
    }
    setAside(writing, *id, NodeId::Root);
    node.name = old.name;
    if (node.type == NodeType::WaypointPath3D) {
        node.type = NodeType::Path3D;
        node.as<Path>()->curve = writing.source.cache.curve(*id);
        node.as<Path>()->smooth = Path().smooth;
    }
    if (!writing.blank && node == detachedCopy(old))
        return {};

    LevelEditor& editor = writing.editor;
    const TextResource& file = writing.level.project.main();
    const Context context{editor.dialect()};
    const auto settingsFor = [&](const Node& path) {
        return curveResource(path.as<Path>()->curve, path.dimension(), Transform::Identity(),
                             context.dialect)
            .settings;
    };
    Target resource = editor.resource(*file.first("resource"));
    const Settings now = settingsFor(node);
    const Settings before = settingsFor(old);
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (now[i].value != before[i].value || now[i].key == "closed")
            editor.set(resource, now[i]);
    }
    Scene alone;
    const std::string json =
        notesOf(alone, alone.add(NodeId::Root, node), context,
                {.folder = file.folder(),
                 .godotName = old.name,
                 .sparing = !writing.blank && !writing.level.link(old.id).noted,
                 .curveOnly = true});
    editor.set(resource, notesSetting(json, resource.fields, context.dialect));
    writing.losses.addFor(scene, *id, context);
    if (!isIdentity(writing.source.cache.toWorld(*id))) {
        writing.losses.add(CAMBER_TR("Godot",
                                     "A curve resource has no transform, so Godot gets the "
                                     "points as they are within the path: %1."),
                           scene.pathOf(*id));
    }
    return {};
}

} // namespace camber::godot
