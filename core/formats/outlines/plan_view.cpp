#include "core/formats/outlines/plan_view.h"

#include "core/formats/outlines/name_list.h"
#include "core/scene/nodes/node_types.h"

namespace camber {
namespace {

bool isGroup(const Node& node)
{
    return node.id != NodeId::Root
           && (node.type == NodeType::Node2D || node.type == NodeType::Node3D);
}

PlanPath planPathOf(const ExportSource& source, const Node& node)
{
    const Curve3D& own = source.cache.curve(node.id);
    const Transform& toWorld = source.cache.toWorld(node.id);
    const int down = node.dimension() == 2 ? 1 : 2;
    const auto flat = [&](const Vec3& v) { return Vec3(v.x() + 0.0, v[down] + 0.0, 0); };
    PlanPath path{.node = &node, .visible = source.cache.placement(node.id).visibleInGame};
    path.curve.setClosed(own.closed());
    path.curve.setBakeInterval(own.bakeInterval());
    for (int i = 0; i < own.pointCount(); ++i) {
        const CurvePoint3D& point = own.point(i);
        path.curve.addPoint({.position = flat(toWorld * point.position),
                             .in = flat(toWorld.linear() * point.in),
                             .out = flat(toWorld.linear() * point.out)});
    }
    for (NodeId id = node.parent; id != NodeId::Root; id = source.scene.node(id).parent) {
        if (isGroup(source.scene.node(id)))
            path.groups.insert(path.groups.begin(), &source.scene.node(id));
    }
    return path;
}

/// The nodes that lose each kind of thing.
struct PlanLosses {
    NameList heights, tilt, rivers, markers, channels, metadata, hidden, tooShort, others;

    void notePath(const Node& node, const Curve3D& curve)
    {
        if (node.dimension() == 3)
            heights.add(node.name);
        bool tilted = false;
        for (int i = 0; i < curve.pointCount(); ++i)
            tilted = tilted || curve.point(i).tilt != 0;
        if (tilted)
            tilt.add(node.name);
        if (typeInfo(node).hasWidth)
            rivers.add(node.name);
        if (!curve.markers().empty())
            markers.add(node.name);
        if (!curve.channels().empty())
            channels.add(node.name);
        for (const OtherKeys& keys : node.as<Path>()->pointKeys) {
            if (!keys.empty())
                metadata.add(node.name);
        }
    }

    [[nodiscard]] std::vector<Message> messages() const
    {
        std::vector<Message> result;
        const auto say = [&](const NameList& names, Text text) {
            if (!names.empty())
                result.emplace_back(text, names.text());
        };
        say(heights, CAMBER_TR("Formats", "Written as a plan view, with X and Z as X and Y and one "
                                          "unit a metre, so heights are lost: %1."));
        say(tilt, CAMBER_TR("Formats", "The format cannot hold the tilt of %1."));
        say(rivers, CAMBER_TR("Formats", "The format cannot hold the width and depth of %1."));
        say(markers, CAMBER_TR("Formats", "The format cannot hold the markers of %1."));
        say(channels, CAMBER_TR("Formats", "The format cannot hold the channels of %1."));
        say(metadata, CAMBER_TR("Formats", "The format cannot hold all the metadata of %1."));
        say(hidden, CAMBER_TR("Formats", "The format cannot hide a path, so these will show: %1."));
        say(tooShort, CAMBER_TR("Formats", "Left out, having fewer than two points: %1."));
        say(others, CAMBER_TR("Formats", "The format cannot hold these nodes: %1."));
        return result;
    }
};

} // namespace

PlanView planViewOf(const ExportSource& source, const PlanAbilities& abilities)
{
    PlanView view;
    PlanLosses losses;
    const NodeId named = source.options.node;
    const NodeId top = named != NodeId::Root && source.scene.followsPath(named)
                           ? source.scene.node(named).parent
                           : named;
    const auto visit = [&](const Node& node) {
        const bool follows = abilities.followers && source.scene.followsPath(node.id);
        if (!node.as<Path>() && !follows) {
            // The topmost of a level's backdrops stands for them all.
            if (!isGroup(node) && !(showsLevel(node) && showsLevel(source.scene.node(node.parent))))
                losses.others.add(node.name);
            return;
        }
        const std::string metadata = metadataOf(node);
        if (!metadata.empty() && !(abilities.metadata && abilities.metadata(metadata)))
            losses.metadata.add(node.name);
        if (follows)
            return;
        const Curve3D& curve = source.cache.curve(node.id);
        if (curve.pointCount() < 2 && !abilities.singlePoints) {
            losses.tooShort.add(node.name);
            return;
        }
        losses.notePath(node, curve);
        view.paths.push_back(planPathOf(source, node));
        if (!view.paths.back().visible && !abilities.visibility)
            losses.hidden.add(node.name);
    };
    if (top != NodeId::Root)
        visit(source.scene.node(top));
    source.scene.forEach(visit, top);
    view.losses = losses.messages();
    if (view.paths.empty())
        view.losses.emplace_back(CAMBER_TR("Formats", "There is no path to write."));
    return view;
}

std::string metadataOf(const Node& node)
{
    const auto found = std::ranges::find(node.otherKeys, "metadata", &OtherKey::key);
    return found == node.otherKeys.end() ? std::string() : found->json;
}

Box controlBounds(const Curve3D& curve)
{
    Box box;
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        box.extend(point.position);
        if (i > 0 || curve.closed())
            box.extend(Vec3(point.position + point.in));
        if (i + 1 < curve.pointCount() || curve.closed())
            box.extend(Vec3(point.position + point.out));
    }
    return box;
}

} // namespace camber
