#include "core/formats/levels/godot/writing/level_writer.h"

#include "core/base/ascii.h"
#include "core/base/text_file.h"
#include "core/formats/levels/godot/mapping/curves.h"
#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/writing/built_scene.h"
#include "core/formats/levels/godot/writing/node_pairs.h"
#include "core/formats/levels/godot/writing/node_writer.h"
#include "core/formats/levels/view_properties.h"

#include <unordered_set>

namespace camber::godot {
namespace {

/// Writes the scene's nodes, and deals with those that only the level has.
class SceneWalk {
public:
    explicit SceneWalk(Writing& writing)
        : m_writing(writing), m_scene(writing.source.scene), m_opened(writing.source.opened),
          m_level(writing.level), m_only(writing.source.options.node),
          m_pairs(m_scene, m_opened, m_level), m_motion(writing), m_writer(writing, m_motion)
    {
    }

    Result<> write()
    {
        // Moves, renames and deletions free their names first, so that other nodes can take them.
        Result<> planned;
        m_scene.forEach([&](const Node& node) {
            if (planned)
                planned = planPlace(node);
        });
        CAMBER_TRY(planned);
        removeDeleted(m_level.scene.root());
        Written top{NodeId::Root, m_writing.editor.node(0), m_level.top};
        return writeChildren(m_scene.root(), top);
    }

private:
    [[nodiscard]] bool hasMoved(const Node& node, NodeId old) const
    {
        if (!m_opened || m_level.link(old).scenery)
            return false;
        const std::optional<NodeId> parent = m_pairs.inLevel(node.parent);
        const NodeId before = m_level.scene.node(old).parent;
        return parent != before && !(parent == NodeId::Root && before == m_level.keptRoot);
    }

    Result<> planPlace(const Node& node)
    {
        const std::optional<NodeId> old = m_pairs.inLevel(node.id);
        if (!old || m_level.link(*old).scenery)
            return {};
        LevelEditor& editor = m_writing.editor;
        const int source = m_level.link(*old).source;
        if (!hasMoved(node, *old)) {
            if (node.name != m_level.scene.node(*old).name && editor.canRename(source))
                editor.freeName(source);
        } else if (editor.canMove(source)) {
            editor.detach(source);
        } else {
            return Error{
                {CAMBER_TR("Godot", "\"%1\" cannot be given another parent, because it is "
                                    "the root, is inherited, or is referred to by its path. Put it "
                                    "back where it was, as \"%2\", and move it in Godot."),
                 m_scene.pathOf(node.id), m_level.scene.pathOf(*old)}};
        }
        return {};
    }

    /// `settled` means that the children were removed or kept together with `parent`.
    void removeDeleted(const Node& parent, bool settled = false)
    {
        for (const NodeId id : parent.children) {
            const Node& old = m_level.scene.node(id);
            const Link& link = m_level.link(id);
            if (settled || !m_pairs.wasDeleted(id)) {
                removeDeleted(old, settled && !m_pairs.isPaired(id));
            } else if (!link.scenery && m_writing.editor.remove(link.source)) {
                m_removed.insert(id);
                removeDeleted(old, true);
            } else {
                m_writing.losses.add(CAMBER_TR("Godot",
                                               "These stay in the level, because they are "
                                               "inherited, are referred to, or hold more than "
                                               "Camber shows. Delete them in Godot: %1."),
                                     m_level.scene.pathOf(id));
                removeDeleted(old, old.as<Path>() || old.as<Follower>());
            }
        }
    }

    Result<> writeChildren(const Node& parent, Written& written)
    {
        const bool besideRoot = parent.id == NodeId::Root && m_level.keptRoot != NodeId::Root;
        const ParentSpace beside = besideRoot ? frameOfKeptRoot() : written.frame;
        const ParentSpace own = written.frame;
        for (const NodeId id : parent.children) {
            if (!m_scene.isWithin(id, m_only) && !m_scene.isWithin(m_only, id))
                continue;
            const std::optional<NodeId> old = m_pairs.inLevel(id);
            written.frame = old == m_level.keptRoot ? own : beside;
            CAMBER_TRY(writeNode(m_scene.node(id), old, written));
        }
        if (!written.old || !m_scene.isWithin(parent.id, m_only))
            return {};
        for (const NodeId id : m_level.scene.node(*written.old).children) {
            if (!m_pairs.isPaired(id) && !m_removed.contains(id))
                dealWithMissing(m_level.scene.node(id), parent, written);
        }
        return {};
    }

    [[nodiscard]] ParentSpace frameOfKeptRoot() const
    {
        const Link& link = m_level.link(m_level.keptRoot);
        ParentSpace frame = m_level.top;
        frame.residual = link.local;
        for (const NodeId id : m_scene.root().children) {
            if (m_pairs.inLevel(id) == m_level.keptRoot)
                frame.residual = m_scene.node(id).transform() * link.residual;
        }
        return frame;
    }

    Result<> writeNode(const Node& node, std::optional<NodeId> old, Written& parent)
    {
        if (m_pairs.isInMissingScene(node.id)) {
            reportUnwritten(node);
            m_scene.forEach([&](const Node& below) { reportUnwritten(below); }, node.id);
            return {};
        }
        const bool inLevel = old
                             && (m_level.link(*old).scenery || m_level.link(*old).hasMetadata
                                 || node.type == plainTypeOf(node));
        if (!inLevel && !m_writing.blank && isOnlyForEditing(m_scene, node)) {
            m_writing.side.add(m_writing.edited, node.id);
            return {};
        }
        if (old && hasMoved(node, *old)) {
            m_writing.editor.move(m_level.link(*old).source, parent.target);
            if (node.name == m_level.scene.node(*old).name)
                m_writing.editor.rename(m_level.link(*old).source, node.name);
        }
        Written own{old};
        if (!old)
            m_writer.add(node, parent, own);
        else if (!m_scene.isWithin(node.id, m_only))
            m_writer.passOver(node, own);
        else
            CAMBER_TRY(m_writer.update(forGodot(node, *old), parent, own));
        if (m_opened && !m_writing.blank)
            keepView(m_writing.edited.node(node.id), old ? forGodot(node, *old) : node);
        if ((m_writing.source.cache.geometry(node.id).isBuilt || isCargo(m_scene, node))
            && m_scene.isWithin(node.id, m_only) && !m_scene.isTemplate(node.id))
            writeBuilt(node, own);
        return writeChildren(node, own);
    }

    /// What a node builds goes in a scene of its own, so that the level stays small.
    void writeBuilt(const Node& node, const Written& own)
    {
        LevelEditor& editor = m_writing.editor;
        if (editor.dialect().godot3)
            return m_writing.lose(
                CAMBER_TR(
                    "Godot",
                    "Only Godot 4 gets meshes and copies. For Godot 3, export these as glTF: %1."),
                node);
        if (!editor.owns(own.target)) {
            if (!own.old || detachedCopy(node) != detachedCopy(m_level.scene.node(*own.old))
                || parentChanged(node, *own.old))
                m_writing.lose(CAMBER_TR("Godot",
                                         "These belong to another scene, and keep the meshes that "
                                         "they have there. Edit them in that scene: %1."),
                               node);
            return;
        }
        std::string stem = own.target.path;
        std::ranges::replace(stem, '/', '.');
        std::ranges::replace_if(
            stem,
            [](char c) { return std::string_view("\\<>|?*").find(c) != std::string_view::npos; },
            '_');
        // A long name keeps its end, which starts at a whole character.
        while (stem.size() > 120 || (stem.front() & 0xc0) == 0x80)
            stem.erase(0, 1);
        while (!m_builtNames.insert(lowerAscii(stem)).second)
            stem += '_';
        const std::string folder = builtFolderOf(m_writing.source.file);
        const std::string file = folder + '/' + stem + ".tscn";
        std::string text = builtSceneText(m_writing.source, node, inverseOf(own.frame.residual),
                                          m_level.project, folder);
        editor.setBuiltScene(
            own.target,
            text.empty() ? "" : relativeFileName(file, folderOfFile(m_writing.source.file)));
        if (!text.empty())
            m_writing.builtScenes.push_back({file, std::move(text)});
    }

    [[nodiscard]] bool parentChanged(const Node& node, NodeId old) const
    {
        const Node& before = m_level.scene.node(m_level.scene.node(old).parent);
        return m_scene.node(node.parent).data != before.data;
    }

    /// A node as Godot is to have it, without any change to how the level's scenery is shown.
    [[nodiscard]] Node forGodot(const Node& node, NodeId old) const
    {
        const Node& before = m_level.scene.node(old);
        return m_level.link(old).scenery && node.type == before.type ? withViewOf(node, before)
                                                                     : node;
    }

    void keepView(const Node& node, const Node& written)
    {
        m_writing.side.addView(node.parent == NodeId::Root ? "" : m_scene.pathOf(node.parent), node,
                               written);
        if (node.visible != written.visible) {
            m_writing.lose(CAMBER_TR("Godot", "The level's own nodes are hidden or "
                                              "shown only in Camber, not in the game: %1."),
                           node);
        }
    }

    void reportUnwritten(const Node& node)
    {
        if (!m_opened->contains(node.id)
            || detachedCopy(m_opened->node(node.id)) != detachedCopy(node)) {
            m_writing.lose(CAMBER_TR("Godot", "These are within a scene that was not found, so "
                                              "their changes were not saved: %1."),
                           node);
        }
    }

    void dealWithMissing(const Node& old, const Node& parent, Written& written)
    {
        const Link& link = m_level.link(old.id);
        // A waypoint path's children are its points, so any scene that has the path has them all.
        if (!m_opened && parent.type == NodeType::WaypointPath3D && link.hasMetadata
            && m_level.scene.isWaypoint(old.id) && m_writing.editor.remove(link.source))
            return;
        if (m_level.scene.followsPath(old.id) && parent.as<Path>())
            m_motion.retime(old, parent, written);
        if (m_opened)
            return;
        const auto report = [&](const Node& each) {
            if (each.as<Path>() && !m_pairs.isPaired(each.id)) {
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
    const Scene* m_opened;
    const Level& m_level;
    NodeId m_only;
    NodePairs m_pairs;
    MotionWriter m_motion;
    NodeWriter m_writer;
    std::unordered_set<NodeId> m_removed;
    std::unordered_set<std::string> m_builtNames;
};

/// A curve resource holds one path. In place, the rest of the scene goes to the side file.
void addRestToSideFile(Writing& writing, NodeId path, NodeId parent)
{
    const Scene& scene = writing.source.scene;
    for (const NodeId id : scene.node(parent).children) {
        if (scene.isWithin(path, id)) {
            addRestToSideFile(writing, path, id);
        } else if (scene.isWithin(id, writing.source.options.node) && !scene.isWaypoint(id)) {
            if (writing.source.opened)
                writing.side.add(writing.edited, id);
            if (!writing.source.opened || !isOnlyForEditing(scene, scene.node(id))) {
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
    // In place, it is the one that the file gave, which comes before those of the side file.
    if (source.opened && source.opened->nodeCount() > 0) {
        const NodeId own = source.opened->root().children.front();
        if (scene.contains(own) && scene.node(own).as<Path>())
            return own;
    }
    std::optional<NodeId> found;
    scene.forEach(
        [&](const Node& node) {
            if (node.as<Path>() && (!found || node.name == stem))
                found = node.id;
        },
        source.options.node);
    if (!found)
        return Error{CAMBER_TR("Godot", "A curve resource needs a path, and the scene has none.")};
    return *found;
}

Result<> writeCurveFile(Writing& writing)
{
    CAMBER_TRY_SET(const NodeId id, pathForCurveFile(writing.source));
    const Scene& scene = writing.source.scene;
    const Node& old = writing.level.scene.node(writing.level.scene.root().children.front());
    Node node = detachedCopy(scene.node(id));
    if (node.dimension() != old.dimension()) {
        return Error{{CAMBER_TR("Godot", "\"%1\" is a %2D path, but the resource is a Curve%3D."),
                      scene.pathOf(id), node.dimension(), old.dimension()}};
    }
    addRestToSideFile(writing, id, NodeId::Root);
    node.name = old.name;
    if (writing.source.opened)
        writing.side.addView("", writing.edited.node(id), node);
    if (node.type == NodeType::WaypointPath3D) {
        node.type = NodeType::Path3D;
        node.as<Path>()->curve = writing.source.cache.curve(id);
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
        metadataFor(alone, alone.add(NodeId::Root, node), context,
                    {.folder = file.folder(),
                     .godotName = old.name,
                     .minimal = !writing.blank && !writing.level.link(old.id).hasMetadata,
                     .curveOnly = true});
    editor.set(resource, metadataSetting(json, resource.fields, context.dialect));
    writing.losses.addFor(scene, id, context);
    if (!isIdentity(writing.source.cache.toWorld(id))) {
        writing.losses.add(CAMBER_TR("Godot",
                                     "A curve resource has no transform, so Godot gets the "
                                     "points as they are within the path: %1."),
                           scene.pathOf(id));
    }
    return {};
}

} // namespace camber::godot
