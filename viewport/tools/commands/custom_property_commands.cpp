#include "viewport/tools/commands/custom_property_commands.h"

#include "undo/edit.h"

#include <algorithm>

namespace camber::commands {

namespace {

bool isBareWaypoint(const Scene& scene, NodeId id)
{
    return scene.isWaypoint(id) && scene.node(id).type == NodeType::Node3D;
}

} // namespace

const OtherKeys* shownKeys(const Document& document, Holders holders)
{
    static const OtherKeys none;
    const Selection& selection = document.selection();
    if (!selection.current())
        return nullptr;
    const Node& node = document.scene().node(*selection.current());
    if (isBareWaypoint(document.scene(), node.id))
        return &(holders == Holders::Points ? node : document.scene().node(node.parent)).otherKeys;
    if (holders == Holders::Nodes)
        return &node.otherKeys;
    if (selection.points.empty())
        return nullptr;
    const std::vector<OtherKeys>& keys = node.as<Path>()->pointKeys;
    return keys.empty() ? &none : &keys[selection.points.front()];
}

OtherKeys& keysOfPoint(Edit& edit, NodeId path, int point)
{
    if (edit.scene().node(path).type == NodeType::WaypointPath3D)
        return edit.node(edit.scene().waypointsOf(path)[point]).otherKeys;
    edit.path(path).pointKeys.resize(edit.path(path).curve.pointCount());
    return edit.path(path).pointKeys[point];
}

void changeKeysOf(Document& document, const QString& stepName, Holders holders,
                  const std::function<void(OtherKeys&)>& change)
{
    Edit edit(document, stepName);
    const Scene& scene = document.scene();
    for (const NodeId id : document.selection().nodes) {
        if (isBareWaypoint(scene, id))
            change(edit.node(holders == Holders::Points ? id : scene.node(id).parent).otherKeys);
        else if (holders == Holders::Nodes)
            change(edit.node(id).otherKeys);
    }
    for (const auto& [id, points] : document.selection().allPoints()) {
        for (const int point : holders == Holders::Points ? points : std::vector<int>())
            change(keysOfPoint(edit, id, point));
        // As a file without any is read.
        if (std::ranges::all_of(edit.path(id).pointKeys, &OtherKeys::empty))
            edit.path(id).pointKeys.clear();
    }
    edit.commit();
}

} // namespace camber::commands
