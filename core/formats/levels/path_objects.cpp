#include "core/formats/levels/path_objects.h"
#include "core/formats/levels/object_record.h"
#include "core/formats/levels/side_file.h"
#include "core/formats/outlines/name_list.h"
#include "core/formats/outlines/plan_view.h"
#include "core/scene/edits/scene_merge.h"
#include <ranges>

namespace camber {
namespace {

/// In pixels. A level has four decimals, and an isometric one magnifies their rounding.
constexpr double samePointWithin = 1e-3;

/// A level with its side file applied.
struct WholeLevel {
    PlainLevel plain;
    LoadedScene loaded; ///< The nodes of `plain` have the same ids here.
    std::map<NodeId, std::string> keys;
    /// A path with a record and no key is in a file that could not be read.
    std::map<NodeId, ObjectRecord> records;
};

void removeBranch(Scene& scene, NodeId id)
{
    for (const NodeId child : std::vector(scene.node(id).children))
        removeBranch(scene, child);
    std::erase(scene.node(scene.node(id).parent).children, id);
    scene.put(id, std::nullopt);
}

Transform placeInWorld(const Scene& scene, NodeId id)
{
    return id == NodeId::Root || scene.node(id).dimension() != 2
               ? Transform::Identity()
               : placeInWorld(scene, scene.node(id).parent) * scene.node(id).transform();
}

Curve3D curveInWorld(const Scene& scene, const Node& node)
{
    const Curve3D& own = node.as<Path>()->curve;
    const Transform toWorld = placeInWorld(scene, node.id);
    Curve3D curve;
    curve.setClosed(own.closed());
    for (int i = 0; i < own.pointCount(); ++i) {
        const CurvePoint3D& point = own.point(i);
        curve.addPoint({.position = toWorld * point.position,
                        .in = toWorld.linear() * point.in,
                        .out = toWorld.linear() * point.out});
    }
    return curve;
}

bool isSameShape(const Curve3D& a, const Curve3D& b)
{
    bool same = a.closed() == b.closed() && a.pointCount() == b.pointCount();
    for (int i = 0; same && i < a.pointCount(); ++i) {
        const CurvePoint3D& p = a.point(i);
        const CurvePoint3D& q = b.point(i);
        same = std::max(
                   {(p.position - q.position).norm(), (p.in - q.in).norm(), (p.out - q.out).norm()})
               <= samePointWithin;
    }
    return same;
}

/// Whether the level's own path says all that there is to say about `node`.
bool isPlainPath(Node node, const Node& plain)
{
    Path& path = *node.as<Path>();
    const Curve3D& level = plain.as<Path>()->curve;
    if (!isSameShape(path.curve, level))
        return false;
    for (int i = 0; i < level.pointCount(); ++i) {
        CurvePoint3D point = path.curve.point(i);
        point.position = level.point(i).position;
        path.curve.setPoint(i, point);
    }
    path.tiledId = plain.as<Path>()->tiledId;
    std::tie(node.id, node.parent) = std::tie(plain.id, plain.parent);
    return node == plain;
}

/// Puts the side file's paths in the places of the level's own.
void applySideFile(WholeLevel& level, SideFile side)
{
    const Scene& plain = level.plain.loaded.scene;
    Scene& scene = level.loaded.scene;
    side.forEachAdded([&](const Node& node, std::string* under) {
        const std::optional<ObjectRecord> record = ObjectRecord::carriedBy(node);
        const auto own = record ? level.plain.paths.find(record->key) : level.plain.paths.end();
        if (own == level.plain.paths.end() || level.keys.erase(own->second) == 0)
            return;
        if (under && *under == record->parent)
            *under = ObjectRecord::of({}, plain, plain.node(own->second)).parent;
        removeBranch(scene, own->second);
    });
    side.applyTo(level.loaded);

    std::vector<std::pair<NodeId, ObjectRecord>> recorded;
    scene.forEach([&](const Node& node) {
        if (std::optional<ObjectRecord> record = ObjectRecord::carriedBy(node))
            recorded.emplace_back(node.id, std::move(*record));
    });
    std::map<NodeId, NodeId> standsFor;
    std::set<std::string> claimed;
    // Backwards, since of two entries for one path the later is the newer.
    for (const auto& [id, record] : std::views::reverse(recorded)) {
        Node& node = scene.node(id);
        ObjectRecord::detachFrom(node);
        const auto own = level.plain.paths.find(record.key);
        if (own != level.plain.paths.end() && claimed.insert(record.key).second) {
            const Node& now = plain.node(own->second);
            record.adoptChanges(node, placeInWorld(scene, node.parent), now);
            if (now.name != record.name)
                node.name = scene.freeName(node.parent, now.name, id);
            level.keys[id] = record.key;
            level.records[id] = record;
            standsFor[id] = now.id;
        } else if (own == level.plain.paths.end() && level.plain.incomplete) {
            level.records[id] = record;
        } else {
            removeBranch(scene, id);
        }
    }
    std::set<NodeId> parents;
    for (const auto& [id, own] : standsFor) {
        if (scene.contains(id))
            parents.insert(scene.node(id).parent);
    }
    // The level's nodes have rising ids, but for its backdrops, which stay first.
    for (const NodeId parent : parents) {
        std::ranges::stable_sort(scene.node(parent).children, {}, [&](NodeId id) {
            return standsFor.contains(id)                             ? standsFor.at(id)
                   : plain.contains(id) && showsLevel(plain.node(id)) ? NodeId::Root
                                                                      : id;
        });
    }
}

Result<WholeLevel> readWholeLevel(const PathObjectFormat& format, const ImportSource& source)
{
    WholeLevel level;
    CAMBER_TRY_SET(level.plain, format.read(source));
    level.loaded = level.plain.loaded;
    level.loaded.sources.push_back(sideFileOf(source.file));
    for (const auto& [key, id] : level.plain.paths)
        level.keys[id] = key;
    if (Result<SideFile> side = SideFile::read(source.file, source.unwritten))
        applySideFile(level, std::move(*side));
    else
        level.loaded.warnings.push_back(side.error());
    return level;
}

class ObjectUpdate {
public:
    ObjectUpdate(const PathObjectFormat& format, const ExportSource& source,
                 const WholeLevel& level)
        : m_format(format), m_source(source), m_scene(source.scene), m_level(level),
          m_scenery(level.loaded.scenery.begin(), level.loaded.scenery.end())
    {
    }

    Result<Exported> write(ImportSource file)
    {
        pairNodes();
        std::vector<PathChange> changes = findChanges();
        Exported exported{file.bytes};
        if (!changes.empty()) {
            CAMBER_TRY_SET(exported, m_format.patch(file, changes));
        }
        for (const PathChange& change : changes) {
            if (change.node)
                m_keys[change.node->id] = change.key;
        }
        file.bytes = exported.bytes;
        for (const auto& [name, bytes] : exported.companions)
            file.unwritten[name] = bytes;
        // The level is someone's own work, so it is never replaced by one that does not open.
        const Result<PlainLevel> after = changes.empty() ? m_level.plain : m_format.read(file);
        if (!after) {
            return Error{{CAMBER_TR("Formats", "The level is left as it was, since with these "
                                               "changes it could not be opened again: %1"),
                          after.error().message.english()}};
        }
        CAMBER_TRY(addSideFile(*after, exported));
        if (!m_leftOut.empty()) {
            exported.losses.emplace_back(
                CAMBER_TR("Formats", "The level cannot hold these paths, so they are only in its "
                                     "side file, which the game does not read: %1."),
                m_leftOut.text());
        }
        return exported;
    }

private:
    void pairNodes()
    {
        const Scene& current = m_level.loaded.scene;
        // A scene that was not opened from the level has only Tiled's ids and its names to go by.
        std::map<int, NodeId> byId;
        if (!m_source.opened) {
            current.forEach([&](const Node& node) {
                if (node.as<Path>() && node.as<Path>()->tiledId > 0)
                    byId.emplace(node.as<Path>()->tiledId, node.id);
            });
        }
        IdMap ids = matchNodes(current, {m_source.opened ? m_source.opened : &m_scene});
        for (const auto& [own, theirs] : ids) {
            if (m_scene.contains(theirs) && m_scene.node(theirs).type == current.node(own).type)
                m_inLevel[theirs] = own;
            else if (m_source.opened && m_level.keys.contains(own)
                     && m_source.opened->isWithin(theirs, m_source.options.node))
                m_deleted.insert(m_level.keys.at(own));
        }
        m_scene.forEach([&](const Node& node) {
            const auto same = node.as<Path>() && !m_inLevel.contains(node.id)
                                  ? byId.find(node.as<Path>()->tiledId)
                                  : byId.end();
            if (same != byId.end() && ids.emplace(same->second, node.id).second)
                m_inLevel[node.id] = same->second;
        });
    }

    /// That of the nearest group above a node of the scene, or else -1.
    [[nodiscard]] int layerOf(const Node& node) const
    {
        for (NodeId id = node.parent; id != NodeId::Root; id = m_scene.node(id).parent) {
            if (m_inLevel.contains(id) && m_level.plain.layers.contains(m_inLevel.at(id)))
                return m_level.plain.layers.at(m_inLevel.at(id));
        }
        return -1;
    }

    [[nodiscard]] PathChange changeTo(const Node& node, const Node& old) const
    {
        PathChange change{.key = m_level.keys.at(old.id),
                          .node = &node,
                          .shape = curveInWorld(m_scene, node),
                          .name = node.name != old.name,
                          .visible = node.visible != old.visible,
                          .metadata = metadataOf(node) != metadataOf(old)};
        if (isSameShape(*change.shape, curveInWorld(m_level.loaded.scene, old)))
            change.shape.reset();
        if (m_source.opened
            && (!m_inLevel.contains(node.parent) || m_inLevel.at(node.parent) != old.parent))
            change.layer = layerOf(node);
        return change;
    }

    std::vector<PathChange> findChanges()
    {
        std::vector<PathChange> changes;
        changes.reserve(m_deleted.size());
        for (const std::string& key : m_deleted)
            changes.push_back({key});
        m_scene.forEach([&](const Node& node) {
            const NodeId old = m_inLevel.contains(node.id) ? m_inLevel.at(node.id) : NodeId::Root;
            if (m_level.keys.contains(old))
                m_keys[node.id] = m_level.keys.at(old);
            if (node.type != NodeType::Path2D
                || (m_level.records.contains(old) && !m_level.keys.contains(old))
                || !m_scene.isWithin(node.id, m_source.options.node))
                return;
            PathChange change =
                m_level.keys.contains(old)
                    ? changeTo(node, m_level.loaded.scene.node(old))
                    : PathChange{"",   &node, layerOf(node), curveInWorld(m_scene, node),
                                 true, true,  true};
            if (change.layer || change.shape || change.name || change.visible || change.metadata)
                changes.push_back(std::move(change));
        });
        return changes;
    }

    /// Adds what the level does not say about the children of `parent`.
    void keepRest(const Node& parent, const Scene& recorded, const PlainLevel& after,
                  SideFile& side) const
    {
        const Scene& plain = after.loaded.scene;
        const std::string path = parent.id == NodeId::Root ? "" : m_scene.pathOf(parent.id);
        const std::optional<NodeId> plainParent = path.empty() ? NodeId::Root : plain.find(path);
        for (const NodeId id : parent.children) {
            const Node& node = m_scene.node(id);
            const auto own =
                m_keys.contains(id) ? after.paths.find(m_keys.at(id)) : after.paths.end();
            if (!m_scene.isWithin(id, m_source.options.node)
                && !m_scene.isWithin(m_source.options.node, id))
                continue;
            const bool wasScenery = m_inLevel.contains(id) && m_scenery.contains(m_inLevel.at(id));
            const std::optional<NodeId> namesake =
                plainParent && (wasScenery || node.type == NodeType::Node2D)
                    ? plain.find("./" + node.name, *plainParent)
                    : std::nullopt;
            if (namesake && plain.node(*namesake).type == node.type
                && (wasScenery || node.transform().matrix().isIdentity())) {
                side.addView(path, node, plain.node(*namesake));
                keepRest(node, recorded, after, side);
            } else if (own == after.paths.end() || plain.node(own->second).parent != plainParent
                       || !isPlainPath(node, plain.node(own->second))) {
                side.add(recorded, id);
            }
        }
    }

    Result<> addSideFile(const PlainLevel& after, Exported& exported)
    {
        const Scene& plain = after.loaded.scene;
        Scene recorded = m_scene;
        m_scene.forEach([&](const Node& node) {
            const auto own =
                m_keys.contains(node.id) ? after.paths.find(m_keys.at(node.id)) : after.paths.end();
            const auto old = m_inLevel.contains(node.id)
                                 ? m_level.records.find(m_inLevel.at(node.id))
                                 : m_level.records.end();
            if (own != after.paths.end()) {
                ObjectRecord record = ObjectRecord::of(own->first, plain, plain.node(own->second));
                if (old != m_level.records.end() && old->second.hasPoints(record.points))
                    record.points = old->second.points;
                record.attachTo(recorded.node(node.id));
                recorded.node(node.id).as<Path>()->tiledId = 0;
            } else if (old != m_level.records.end() && !m_level.keys.contains(old->first)) {
                old->second.attachTo(recorded.node(node.id));
            } else if (node.as<Path>() && m_scene.isWithin(node.id, m_source.options.node)) {
                m_leftOut.add(node.name);
            }
        });
        SideFile side(m_source.file);
        keepRest(m_scene.root(), recorded, after, side);
        CAMBER_TRY_SET(std::vector<Exported::Companion> files, side.replacement(m_source));
        std::ranges::move(files, std::back_inserter(exported.companions));
        return {};
    }

    const PathObjectFormat& m_format;
    const ExportSource& m_source;
    const Scene& m_scene;
    const WholeLevel& m_level;
    std::set<NodeId> m_scenery;
    IdMap m_inLevel; ///< From the scene's nodes to the level's.
    std::set<std::string> m_deleted;
    std::map<NodeId, std::string> m_keys; ///< Of the scene's paths.
    NameList m_leftOut;
};

} // namespace

Result<LoadedScene> openPathObjects(const PathObjectFormat& format, const ImportSource& source)
{
    CAMBER_TRY_SET(WholeLevel level, readWholeLevel(format, source));
    return std::move(level.loaded);
}

Result<Exported> updatePathObjects(const PathObjectFormat& format, const ExportSource& source,
                                   std::string bytes)
{
    ImportSource file{std::move(bytes), source.file};
    CAMBER_TRY_SET(const WholeLevel level, readWholeLevel(format, file));
    return ObjectUpdate(format, source, level).write(std::move(file));
}

} // namespace camber
