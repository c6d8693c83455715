#include "viewport/tools/common/node_edits.h"

#include "core/scene/edits/carry_stretches.h"
#include "core/scene/edits/change_space.h"
#include "core/scene/edits/path_node_edits.h"
#include "viewport/tools/common/tool_settings.h"
#include <algorithm>
#include <array>

namespace camber {

namespace {

void scaleBuiltBranch(Edit& edit, NodeEditor& editor, NodeId id, double factor)
{
    if (factor == 1)
        return;
    const Node& node = edit.node(id);
    scaleBuilt(edit.node(id), factor);
    for (const NodeId child : node.as<Repeat>() ? node.children : std::vector<NodeId>()) {
        for (const char* key : {"position", "scale"})
            editor.changeVector(child, key,
                                [factor](const Vec3& value) { return Vec3(value * factor); });
    }
}

} // namespace

NodeEditor editorOf(Edit& edit)
{
    return {edit.scene(), [&edit](NodeId id) -> Node& { return edit.node(id); }};
}

void keepInWorld(Edit& edit, NodeEditor& editor, NodeId id, const Transform& change)
{
    const Scene& scene = edit.scene();
    for (Node& group : changeSpace(editor, id, change, !scene.isWaypoint(id))) {
        group.name = Tools::tr("Group").toStdString();
        edit.move(id, edit.add(scene.node(id).parent, std::move(group), scene.indexInParent(id)));
    }
}

std::vector<NodeId> addNotedCopies(Edit& edit, NodeId parent, const Scene& from,
                                   std::span<const NodeId> sources, NodeCopies& copies, int index)
{
    std::vector<NodeId> added = edit.addCopies(parent, from, sources, index);
    for (std::size_t i = 0; i < added.size(); ++i)
        noteCopies(copies, from, sources[i], edit.scene(), added[i]);
    return added;
}

void addWaypoints(Edit& edit, NodeId path, const std::function<void()>& add)
{
    const SourceCurve before(edit.scene(), path);
    std::unordered_map<NodeId, int> indices;
    for (int index = 0; const NodeId waypoint : edit.scene().waypointsOf(path))
        indices[waypoint] = index++;
    add();
    std::vector<int> origins;
    for (const NodeId waypoint : edit.scene().waypointsOf(path))
        origins.push_back(indices.try_emplace(waypoint, -1).first->second);
    NodeEditor editor = editorOf(edit);
    keepThroughNewPoints(editor, path, before, origins);
}

Color freshPathColor(const Scene& scene)
{
    // None is near the amber of what is selected.
    constexpr std::array colors{Color::rgb(0x61a6fa), Color::rgb(0xf778ba), Color::rgb(0x3fd6b4),
                                Color::rgb(0xb392f0), Color::rgb(0xb5d94a), Color::rgb(0xff7b72),
                                Color::rgb(0x56d4f0)};
    std::array<int, colors.size()> uses{};
    scene.forEach([&](const Node& node) {
        for (std::size_t i = 0; node.as<Path>() && i < colors.size(); ++i)
            uses[i] += node.as<Path>()->color == colors[i] ? 1 : 0;
    });
    return colors[std::ranges::min_element(uses) - uses.begin()];
}

void applyScale(Edit& edit, NodeId path)
{
    const Scene& scene = edit.scene();
    NodeEditor editor = editorOf(edit);
    const Transform scaling = applyPathScale(editor, path);
    const Node node = scene.node(path);
    for (const NodeId id : node.children) {
        const Node& child = scene.node(id);
        if (scene.isWaypoint(id) && child.as<Group>() && child.children.empty())
            editor.changeVector(id, "position", [&](const Vec3& at) { return Vec3(scaling * at); });
        else if (scene.pathAlong(id))
            scaleBuiltBranch(edit, editor, id,
                             evenStretchOf(scaling.linear(), node.dimension()).value_or(1));
        else if (!scene.followsPath(id) && child.dimension() == node.dimension())
            keepInWorld(edit, editor, id, scaling);
    }
}

} // namespace camber
