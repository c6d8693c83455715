#include "core/scene/edits/scene_merge.h"

#include "core/scene/node_names.h"
#include "core/scene/nodes/node_types.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace camber {
namespace {

/// Whether two nodes hold the same, whatever their names and places in the tree.
bool sameContents(const Node& a, const Node& b)
{
    const auto contents = [](const Node& node) {
        return std::tie(node.type, node.position, node.rotation, node.scale, node.visible,
                        node.editorVisibility, node.locked, node.script, node.silenced,
                        node.channels, node.data, node.otherKeys, node.otherProperties);
    };
    return contents(a) == contents(b);
}

bool sameButForChildren(const Node& a, const Node& b)
{
    return a.name == b.name && a.parent == b.parent && sameContents(a, b);
}

class NodeMatcher {
public:
    NodeMatcher(const Scene& scene, std::initializer_list<const Scene*> others)
        : m_scene(scene), m_others(others), m_first(**others.begin())
    {
    }

    IdMap match()
    {
        pair(NodeId::Root, NodeId::Root);
        matchChildren(m_scene.root());
        matchMoved();
        return std::move(m_ids);
    }

private:
    bool pair(NodeId own, NodeId other)
    {
        return !m_ids.contains(own) && m_taken.insert(other).second
               && m_ids.emplace(own, other).second;
    }

    void matchChildren(const Node& parent)
    {
        const NodeId counterpart = m_ids.at(parent.id);
        std::unordered_map<std::string_view, NodeId> byName;
        for (const NodeId id : parent.children)
            byName.emplace(m_scene.node(id).name, id);
        for (const Scene* other : m_others) {
            if (!other->contains(counterpart))
                continue;
            for (const NodeId id : other->node(counterpart).children) {
                if (const auto found = byName.find(other->node(id).name); found != byName.end())
                    pair(found->second, id);
            }
        }
        if (m_first.contains(counterpart))
            matchRenamed(parent, m_first.node(counterpart));
        for (const NodeId id : parent.children) {
            if (m_ids.contains(id) && !m_scene.node(id).children.empty())
                matchChildren(m_scene.node(id));
        }
    }

    void matchRenamed(const Node& parent, const Node& counterpart)
    {
        constexpr std::size_t mostCompared = 100;
        std::vector<NodeId> gone = counterpart.children;
        std::erase_if(gone, [&](NodeId id) { return m_taken.contains(id); });
        if (gone.size() > mostCompared)
            return;
        for (const NodeId own : parent.children) {
            for (const NodeId id : gone) {
                if (!m_ids.contains(own) && sameContents(m_scene.node(own), m_first.node(id))
                    && m_scene.node(own).children.size() == m_first.node(id).children.size())
                    pair(own, id);
            }
        }
    }

    void matchMoved()
    {
        std::multimap<std::pair<std::string_view, NodeType>, NodeId> gone;
        m_first.forEach([&](const Node& node) {
            if (!m_taken.contains(node.id))
                gone.emplace(std::pair(std::string_view(node.name), node.type), node.id);
        });
        m_scene.forEach([&](const Node& node) {
            const auto [first, last] = gone.equal_range({node.name, node.type});
            if (first != last && std::next(first) == last && pair(node.id, first->second))
                matchChildren(node);
        });
    }

    const Scene& m_scene;
    std::vector<const Scene*> m_others;
    const Scene& m_first;
    IdMap m_ids;
    std::unordered_set<NodeId> m_taken;
};

/// Merges what two sides did to one node, apart from its place in the tree.
class NodeMerge {
public:
    NodeMerge(const Node& myBefore, const Node& mine, const Node& theirBefore, const Node& theirs)
        : m_sides{&myBefore, &mine, &theirBefore, &theirs}, m_result(mine)
    {
        m_result.name = pick(&Node::name);
        if (sameContents(theirBefore, theirs) || sameContents(mine, theirs))
            return;
        if (std::ranges::all_of(m_sides,
                                [&](const Node* each) { return each->type == mine.type; })) {
            mergeParts();
        } else if (sameContents(myBefore, mine)) {
            const Node placed = std::exchange(m_result, theirs);
            std::tie(m_result.name, m_result.parent, m_result.children) =
                std::tie(placed.name, placed.parent, placed.children);
        } else {
            m_conflict = true;
        }
    }

    [[nodiscard]] const Node& result() const { return m_result; }
    [[nodiscard]] bool conflict() const { return m_conflict; }

private:
    /// Their value of one part if they alone changed it, and otherwise mine.
    template <class Part>
    auto pick(const Part& part) -> std::remove_cvref_t<std::invoke_result_t<Part, const Node&>>
    {
        const auto& [myBefore, mine, theirBefore, theirs] = m_sides;
        const auto same = [&](const Node* a, const Node* b) {
            return std::invoke(part, *a) == std::invoke(part, *b);
        };
        if (!same(theirBefore, theirs) && !same(mine, theirs)) {
            if (same(myBefore, mine))
                return std::invoke(part, *theirs);
            m_conflict = true;
        }
        return std::invoke(part, *mine);
    }

    void mergeParts()
    {
        m_result.silenced = pick(&Node::silenced);
        m_result.channels = pick(&Node::channels);
        m_result.otherKeys = pick(&Node::otherKeys);
        m_result.otherProperties = pick(&Node::otherProperties);
        if (m_result.as<SceneSettings>())
            return mergeExports();
        if (m_result.as<Path>())
            mergeShape();
        if (auto* animation = m_result.as<Animation>())
            animation->tracks = pick([](const Node& node) { return node.as<Animation>()->tracks; });
        for (const Property& property : typeInfo(m_result).properties) {
            if (!property.ofPathLength)
                property.access.set(m_result, pick(property.access.get));
        }
    }

    /// The curve's flags are properties, and are set after this.
    void mergeShape()
    {
        const auto curve = [](const Node& node) -> const Curve3D& {
            return node.as<Path>()->curve;
        };
        const auto shape = [&](const Node& node) {
            std::vector<CurvePoint3D> points(curve(node).pointCount());
            for (int i = 0; i < std::ssize(points); ++i)
                points[i] = curve(node).point(i);
            return std::tuple(points, curve(node).markers(), curve(node).channels(),
                              node.as<Path>()->pointKeys);
        };
        Path& path = *m_result.as<Path>();
        const int count = path.curve.pointCount();
        if (std::ranges::any_of(
                m_sides, [&](const Node* each) { return curve(*each).pointCount() != count; })) {
            if (pick(shape) != shape(m_result)) {
                path.curve = curve(*m_sides.back());
                path.pointKeys = m_sides.back()->as<Path>()->pointKeys;
            }
            return;
        }
        if (pick([&](const Node& node) { return curve(node).channels(); }) != path.curve.channels())
            path.curve = curve(*m_sides.back());
        for (int i = 0; i < count; ++i)
            path.curve.setPoint(i, mergedPoint(i));
        setMarkers(path.curve, pick([&](const Node& node) { return curve(node).markers(); }));
        path.pointKeys = pick([](const Node& node) { return node.as<Path>()->pointKeys; });
    }

    CurvePoint3D mergedPoint(int index)
    {
        const auto pointOf = [index](const Node& node) {
            return node.as<Path>()->curve.point(index);
        };
        // A point's mode changes when a neighbour is moved in a level editor, and is no conflict.
        CurvePoint3D point = pick([&](const Node& node) {
            CurvePoint3D shape = pointOf(node);
            shape.mode = HandleMode::Free;
            return shape;
        });
        const bool mine = pointOf(*m_sides[0]).mode != pointOf(*m_sides[1]).mode
                          || pointOf(*m_sides[2]).mode == pointOf(*m_sides[3]).mode;
        point.mode = pointOf(*m_sides[mine ? 1 : 3]).mode;
        return point;
    }

    void mergeExports()
    {
        m_result.as<SceneSettings>()->mapOrigin =
            pick([](const Node& node) { return node.as<SceneSettings>()->mapOrigin; });
        std::vector<ExportTarget>& exports = m_result.as<SceneSettings>()->exports;
        exports.clear();
        std::set<std::string> seen;
        for (const Node* side : {m_sides[1], m_sides[3]}) {
            for (const ExportTarget& target : side->as<SceneSettings>()->exports) {
                const auto toThatFile = [&](const Node& node) {
                    std::vector<ExportTarget> all = node.as<SceneSettings>()->exports;
                    std::erase_if(all, [&](const auto& each) { return each.file != target.file; });
                    return all;
                };
                if (seen.insert(target.file).second)
                    std::ranges::copy(pick(toThatFile), std::back_inserter(exports));
            }
        }
    }

    /// Mine before and after, then theirs before and after.
    std::array<const Node*, 4> m_sides;
    Node m_result;
    bool m_conflict = false;
};

/// Whether the children that a node has both before and after a change are in another order.
bool isReordered(const SceneChange& change, NodeId parent)
{
    if (!change.before.contains(parent) || !change.after.contains(parent))
        return false;
    const auto shared = [&](const Scene& own, const Scene& other) {
        std::vector<NodeId> ids = own.node(parent).children;
        std::erase_if(
            ids, [&](NodeId id) { return !other.contains(id) || other.node(id).parent != parent; });
        return ids;
    };
    return shared(change.before, change.after) != shared(change.after, change.before);
}

/// Nodes' parents are set as it goes, and their lists of children at the end.
class SceneMerge {
public:
    SceneMerge(const SceneChange& mine, const SceneChange& theirs)
        : m_mine(mine), m_theirs(theirs), m_result(mine.after)
    {
    }

    MergedScene merge()
    {
        take(m_theirs.after.root());
        m_theirs.after.forEach([&](const Node& node) { take(node); });
        dropDeleted(m_theirs.before.root());
        for (const NodeId parent : m_parents) {
            if (m_result.contains(parent))
                arrangeChildren(parent);
        }
        return {std::move(m_result), {m_conflicts.begin(), m_conflicts.end()}};
    }

private:
    void conflictAt(const Scene& scene, NodeId id)
    {
        m_conflicts.insert(id == NodeId::Root ? "" : scene.pathOf(id));
    }

    void take(const Node& theirs)
    {
        const NodeId id = theirs.id;
        const Node* before = m_theirs.before.contains(id) ? &m_theirs.before.node(id) : nullptr;
        if (before && before->children != theirs.children)
            m_parents.insert(id);
        if (before && sameButForChildren(*before, theirs))
            return;
        const bool known = m_mine.before.contains(id);
        if (m_result.contains(id) && known && before) {
            mergeNode(*before, theirs);
        } else if (m_result.contains(id) && !known) {
            if (!sameButForChildren(m_result.node(id), theirs))
                conflictAt(m_mine.after, id);
        } else if (known) {
            if (before)
                conflictAt(m_theirs.after, id);
        } else if (!before && m_result.contains(theirs.parent)) {
            Node added = theirs;
            added.children.clear();
            m_result.put(id, std::move(added));
            m_parents.insert(theirs.parent);
        } else if (!before && m_mine.before.contains(theirs.parent)) {
            conflictAt(m_theirs.after, id);
        }
    }

    void mergeNode(const Node& before, const Node& theirs)
    {
        const Node& myBefore = m_mine.before.node(theirs.id);
        Node& node = m_result.node(theirs.id);
        const NodeMerge merged(myBefore, node, before, theirs);
        node = merged.result();
        bool conflict = merged.conflict();
        m_parents.insert(node.parent);
        if (theirs.parent != before.parent && theirs.parent != node.parent) {
            if (node.parent == myBefore.parent && m_result.contains(theirs.parent)
                && !m_result.isWithin(theirs.parent, node.id))
                m_parents.insert(node.parent = theirs.parent);
            else
                conflict = true;
        }
        if (conflict)
            conflictAt(m_mine.after, node.id);
    }

    [[nodiscard]] bool isChild(NodeId id, NodeId parent) const
    {
        return m_result.contains(id) && m_result.node(id).parent == parent;
    }

    void dropDeleted(const Node& before)
    {
        for (const NodeId child : before.children)
            dropDeleted(m_theirs.before.node(child));
        const NodeId id = before.id;
        if (m_theirs.after.contains(id) || !m_result.contains(id) || !m_mine.before.contains(id))
            return;
        const Node& node = m_result.node(id);
        if (!sameButForChildren(node, m_mine.before.node(id))
            || std::ranges::any_of(node.children, [&](NodeId each) { return isChild(each, id); }))
            return conflictAt(m_mine.after, id);
        m_parents.insert(node.parent);
        m_result.put(id, std::nullopt);
    }

    /// One side gives the order, and the other's newcomers follow the siblings that they follow
    /// there.
    void arrangeChildren(NodeId parent)
    {
        std::array<std::vector<NodeId>, 2> lists{m_result.node(parent).children};
        if (m_theirs.after.contains(parent))
            lists[1] = m_theirs.after.node(parent).children;
        for (std::vector<NodeId>& list : lists)
            std::erase_if(list, [&](NodeId id) { return !isChild(id, parent); });
        if (isReordered(m_theirs, parent) && !isReordered(m_mine, parent))
            std::swap(lists[0], lists[1]);
        const std::unordered_set<NodeId> leading(lists[0].begin(), lists[0].end());
        std::unordered_map<NodeId, std::vector<NodeId>> following;
        NodeId last = parent;
        for (const NodeId id : lists[1]) {
            if (leading.contains(id))
                last = id;
            else
                following[last].push_back(id);
        }
        std::vector<NodeId>& children = m_result.node(parent).children = following[parent];
        for (const NodeId id : lists[0]) {
            children.push_back(id);
            std::ranges::copy(following[id], std::back_inserter(children));
        }
        keepNamesUnique(parent);
    }

    void keepNamesUnique(NodeId parent)
    {
        SiblingNames free(m_result, parent);
        std::unordered_set<std::string> seen;
        for (const NodeId id : m_result.node(parent).children) {
            if (std::string& name = m_result.node(id).name; !seen.insert(name).second) {
                conflictAt(m_result, id);
                name = free.take(name);
            }
        }
    }

    const SceneChange& m_mine;
    const SceneChange& m_theirs;
    Scene m_result;
    std::set<NodeId> m_parents; ///< Those whose children have changed.
    std::set<std::string> m_conflicts;
};

} // namespace

IdMap matchNodes(const Scene& scene, std::initializer_list<const Scene*> others)
{
    return NodeMatcher(scene, others).match();
}

Scene withIds(const Scene& scene, IdMap& ids, Scene& idSource)
{
    scene.forEach([&](const Node& node) {
        if (!ids.contains(node.id))
            ids[node.id] = idSource.newId();
    });
    Scene result;
    const auto put = [&](const Node& node) {
        Node copy = node;
        copy.id = ids.at(node.id);
        copy.parent = ids.at(node.parent);
        for (NodeId& child : copy.children)
            child = ids.at(child);
        result.put(ids.at(node.id), std::move(copy));
    };
    put(scene.root());
    scene.forEach(put);
    return result;
}

bool sameNodes(const Scene& a, const Scene& b)
{
    bool same = a.root() == b.root();
    a.forEach(
        [&](const Node& node) { same = same && b.contains(node.id) && b.node(node.id) == node; });
    return same;
}

MergedScene mergeScenes(const SceneChange& mine, const SceneChange& theirs)
{
    return SceneMerge(mine, theirs).merge();
}

} // namespace camber
