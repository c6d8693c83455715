#include "undo/edit.h"

#include "core/curve/editing/handles.h"
#include "core/scene/edits/carry_markers.h"
#include "core/scene/references.h"
#include "undo/node_delta.h"

#include "core/scene/edits/carry_stretches.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/edits/rounded_corners.h"
#include "core/scene/links.h"
#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace camber {

/// The one undo command: the touched nodes and the selection, before and after.
class EditCommand final : public QUndoCommand {
public:
    struct State {
        State(const NodeStates& states, const NodeStates& base, Selection selected)
            : selection(std::move(selected))
        {
            for (const auto& [id, node] : states)
                nodes.emplace_back(id, node, base.at(id));
        }

        std::vector<NodeDelta> nodes;
        Selection selection;
    };

    EditCommand(Document& document, const QString& name, State before, State after)
        : QUndoCommand(name), m_document(document), m_before(std::move(before)),
          m_after(std::move(after))
    {
    }

    void undo() override { apply(m_before, false); }
    void redo() override { apply(m_after, true); }

private:
    void apply(const State& state, bool done)
    {
        // The stack redoes a command as it takes it, when the scene has the changes already.
        if (std::exchange(m_done, done) != done) {
            for (const NodeDelta& node : state.nodes)
                node.applyTo(m_document.m_scene);
        }
        m_document.publish(state.selection);
    }

    bool m_done = true;
    Document& m_document;
    State m_before;
    State m_after;
};

namespace {

/// Makes stored references follow the nodes that an edit has renamed or moved.
void keepReferences(Edit& edit, const NodeStates& before)
{
    const Scene& scene = edit.scene();
    const bool renamed = std::ranges::any_of(before, [&](const auto& entry) {
        const auto& [id, old] = entry;
        return old && scene.contains(id)
               && (old->name != scene.node(id).name || old->parent != scene.node(id).parent);
    });
    std::vector<NodeId> referrers = renamed ? referringNodes(scene) : std::vector<NodeId>();
    std::erase_if(referrers, [&](NodeId id) { return before.contains(id) && !before.at(id); });
    if (referrers.empty())
        return;
    Scene old = scene;
    for (const auto& [id, node] : before)
        old.put(id, node);
    NodeFinder then(old);
    NodeFinder now(scene);
    for (const NodeId id : referrers)
        followRenames(edit.node(id), then, now);
}

/// Whether a node that an edit has touched may have changed a path, or where one is.
bool bearsOnNetwork(const Scene& scene, NodeId id, const std::optional<Node>& before)
{
    if (!scene.contains(id))
        return before.has_value();
    const Node& node = scene.node(id);
    return node.as<Path>()
           || (!node.as<Follower>() && !node.along()
               && (!node.children.empty() || scene.node(node.parent).as<Path>()));
}

/// Keeps points on their cells, and with `corners`, rounded corners round.
void keepShapes(Edit& edit, const NodeStates& touched, bool corners)
{
    for (const auto& [id, before] : touched) {
        if (!edit.scene().contains(id) || !edit.scene().node(id).as<Path>())
            continue;
        keepOnCells(edit.path(id));
        if (corners && before && before->as<Path>() && !edit.path(id).route)
            keepCornersRound(before->as<Path>()->curve, edit.path(id).curve);
    }
}

} // namespace

Edit::Edit(Document& document, QString name) : m_document(document), m_name(std::move(name))
{
    m_document.cancelEdit();
    m_document.m_openEdit = this;
    m_selectionBefore = m_document.selection();
    m_links = m_keptLinks = LinkKeeper(m_document.cache().junctions());
    m_routes.emplace(scene(), m_document.cache());
}

Edit::~Edit()
{
    cancel();
}

Node& Edit::node(NodeId id)
{
    assert(isOpen());
    Node& node = m_document.m_scene.node(id);
    m_before.try_emplace(id, node);
    return node;
}

NodeId Edit::add(NodeId parent, Node added, int index)
{
    added.name = scene().freeName(node(parent).id, added.name);
    const WaypointMarkerKeeper keeper(m_document.m_scene, parent);
    const NodeId id = m_document.m_scene.add(parent, std::move(added), index);
    m_before[id] = std::nullopt;
    return id;
}

std::vector<NodeId> Edit::addCopies(NodeId parent, const Scene& from,
                                    std::span<const NodeId> sources, int index)
{
    std::vector<NodeId>& siblings = node(parent).children;
    SiblingNames names(scene(), parent);
    const WaypointMarkerKeeper keeper(m_document.m_scene, parent);
    std::vector<NodeId> tops;
    tops.reserve(sources.size());
    for (const NodeId source : sources) {
        std::unordered_map<NodeId, NodeId> copies{{from.node(source).parent, parent}};
        const auto copy = [&](const Node& original) {
            const NodeId id = m_document.m_scene.add(copies.at(original.parent), original);
            copies[original.id] = id;
            m_before[id] = std::nullopt;
        };
        copy(from.node(source));
        from.forEach(copy, source);
        // Below the top, names are already unique.
        Node& top = m_document.m_scene.node(tops.emplace_back(copies.at(source)));
        top.name = names.take(top.name);
    }
    if (index >= 0)
        std::rotate(siblings.begin() + index, siblings.end() - std::ssize(tops), siblings.end());
    return tops;
}

void Edit::removeAll(std::span<const NodeId> ids)
{
    detach(ids);
    std::vector<NodeId> doomed(ids.begin(), ids.end());
    for (const NodeId id : ids)
        scene().forEach([&](const Node& below) { doomed.push_back(below.id); }, id);
    for (const NodeId each : doomed)
        m_document.m_scene.put(node(each).id, std::nullopt);
}

void Edit::moveAll(std::span<const NodeId> ids, NodeId parent, int index)
{
    detach(ids, parent);
    std::vector<NodeId>& siblings = node(parent).children;
    const WaypointMarkerKeeper keeper(m_document.m_scene, parent);
    const std::unordered_set<NodeId> moving(ids.begin(), ids.end());
    std::erase_if(siblings, [&](NodeId id) { return moving.contains(id); });
    SiblingNames names(scene(), parent);
    for (const NodeId id : ids) {
        assert(!scene().isWithin(parent, id));
        Node& moved = node(id);
        moved.name = names.take(moved.name);
        moved.parent = parent;
    }
    siblings.insert(index < 0 ? siblings.end() : siblings.begin() + index, ids.begin(), ids.end());
}

void Edit::detach(std::span<const NodeId> ids, std::optional<NodeId> spared)
{
    std::unordered_map<NodeId, std::unordered_set<NodeId>> byParent;
    for (const NodeId id : ids)
        byParent[scene().node(id).parent].insert(id);
    for (const auto& family : byParent) {
        if (family.first == spared)
            continue;
        std::vector<NodeId>& siblings = node(family.first).children;
        const WaypointMarkerKeeper keeper(m_document.m_scene, family.first);
        std::erase_if(siblings, [&](NodeId id) { return family.second.contains(id); });
    }
}

void Edit::replaceAll(const Scene& other)
{
    leaveStretches();
    m_routes.reset();
    NodeStates changes;
    const auto compare = [&](const Node& each) {
        if (!other.contains(each.id))
            changes[each.id] = std::nullopt;
        else if (!scene().contains(each.id) || scene().node(each.id) != other.node(each.id))
            changes[each.id] = other.node(each.id);
    };
    compare(other.root());
    other.forEach(compare);
    scene().forEach(compare);
    for (const auto& [id, state] : changes)
        m_before.try_emplace(id, scene().contains(id) ? std::optional(node(id)) : std::nullopt);
    m_document.put(changes);
}

void Edit::setOrder(NodeId parent, std::vector<NodeId> children)
{
    assert(std::ranges::is_permutation(children, scene().node(parent).children));
    const WaypointMarkerKeeper keeper(m_document.m_scene, parent);
    node(parent).children = std::move(children);
}

void Edit::carryStretches()
{
    const auto wasBefore = [&](NodeId id) {
        const auto found = m_before.find(id);
        return found == m_before.end() ? &scene().node(id)
               : found->second         ? &*found->second
                                       : nullptr;
    };
    std::set<NodeId> paths;
    for (const auto& [id, before] : m_before) {
        if (before && scene().contains(id) && m_carriesStretches)
            paths.insert(scene().isWaypoint(id) ? scene().node(id).parent : id);
    }
    for (const NodeId path : paths) {
        const Node* old = wasBefore(path);
        const std::vector<NodeId> built = old && old->as<Path>() && scene().node(path).as<Path>()
                                              ? nodesAlong(scene(), path)
                                              : std::vector<NodeId>();
        if (built.empty())
            continue;
        Scene then;
        then.put(path, *old);
        for (const NodeId child : old->children)
            then.put(child, *wasBefore(child));
        const StretchCarrier carrier(then.curveOf(path), scene().curveOf(path));
        for (const NodeId id : built) {
            const Node* before = wasBefore(id);
            const AlongPath now = *scene().node(id).along();
            // One that this edit has added, moved or set is left as it is.
            if (!before || before->parent != scene().node(id).parent
                || (now != *before->along()
                    && !(m_carried.contains(id) && now == m_carried.at(id))))
                continue;
            if (const AlongPath carried = m_carried[id] = carrier(*before->along()); carried != now)
                *node(id).along() = carried;
        }
    }
}

void Edit::shareCurves()
{
    const auto isPath = [&](const auto& entry) {
        return scene().contains(entry.first) && scene().node(entry.first).template as<Path>();
    };
    if (std::ranges::none_of(m_before, isPath))
        return;
    const auto wasReshaped = [&](NodeId id) {
        const auto before = m_before.find(id);
        const Path* old =
            before != m_before.end() && before->second ? before->second->as<Path>() : nullptr;
        const Path& now = *scene().node(id).as<Path>();
        return old && old->source == now.source
               && now.curve != (m_shared.contains(id) ? m_shared.at(id) : old->curve);
    };
    for (const std::vector<NodeId>& group : linkedPaths(scene())) {
        const auto reshaped = std::ranges::find_if(group, wasReshaped);
        shareCurve(scene(), reshaped != group.end() ? *reshaped : group.front(), group,
                   [this](NodeId id) -> Node& { return node(id); });
        for (const NodeId id : group) {
            if (m_before.contains(id))
                m_shared[id] = scene().node(id).as<Path>()->curve;
        }
    }
}

void Edit::settle()
{
    const NodeAccess edit = [this](NodeId id) -> Node& { return node(id); };
    keepShapes(*this, m_before, m_routes.has_value());
    shareCurves();
    const bool reshapes = m_routes && std::ranges::any_of(m_before, [&](const auto& entry) {
                              return bearsOnNetwork(scene(), entry.first, entry.second);
                          });
    if (reshapes) {
        for (const auto& [id, before] : m_before) {
            if (before && before->as<Path>() && scene().contains(id) && scene().node(id).as<Path>())
                keepSideRoads(before->as<Path>()->curve, path(id).curve);
        }
        m_links.keep(scene(), [this](NodeId id) { return m_before.contains(id); }, edit);
        keepShapes(*this, m_before, true);
        shareCurves();
    }
    if (reshapes && !routesOf(scene()).empty()) {
        m_document.m_cache.updatePaths(scene());
        m_routes->keep(scene(), m_document.m_cache, edit);
    }
    carryStretches();
}

NodeStates Edit::currentStates() const
{
    NodeStates states;
    for (const auto& [id, before] : m_before)
        states[id] = scene().contains(id) ? std::optional(scene().node(id)) : std::nullopt;
    return states;
}

void Edit::rewind()
{
    assert(isOpen());
    m_document.put(m_before);
    m_document.put(m_kept);
    m_shared.clear();
    m_links = m_keptLinks;
}

void Edit::show()
{
    assert(isOpen());
    settle();
    m_document.publish(std::exchange(m_selection, std::nullopt).value_or(m_document.selection()));
}

bool Edit::commit()
{
    if (!isOpen())
        return false;
    const Selection selection = m_selection.value_or(m_document.selection());
    settle();
    keepReferences(*this, m_before);
    if (!m_before.empty())
        retimeTiedKeys(scene(), [this](NodeId id) -> Node& { return node(id); });
    NodeStates after = currentStates();
    if (after == m_before) {
        m_selectionBefore = selection;
        cancel();
        return false;
    }
    Result<> allowed = scene().checkLimits();
    if (allowed && m_document.m_rule)
        allowed = m_document.m_rule(m_before);
    if (!allowed) {
        cancel();
        emit m_document.refused(allowed.error());
        return false;
    }
    m_document.m_openEdit = nullptr;
    m_document.m_history.push(new EditCommand(
        m_document, m_name, {m_before, after, m_selectionBefore}, {after, m_before, selection}));
    return true;
}

void Edit::cancel()
{
    if (!isOpen())
        return;
    m_document.m_openEdit = nullptr;
    m_document.put(m_before);
    m_document.publish(m_selectionBefore);
    emit m_document.settled();
}

} // namespace camber
