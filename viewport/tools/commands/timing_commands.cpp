#include "viewport/tools/commands/timing_commands.h"

#include "core/scene/scene_limits.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/common/tool_settings.h"

#include "core/scene/edits/rounded_corners.h"
#include <unordered_set>

namespace camber::commands {
namespace {

double middleOfWidestGap(const CurveTarget& path)
{
    std::vector<double> offsets{0, path.baked().length()};
    for (int i = 0; i < std::ssize(path.curve().markers()); ++i)
        offsets.push_back(path.baked().markerOffset(i));
    std::ranges::sort(offsets);
    std::size_t widest = 1;
    for (std::size_t i = 2; i < offsets.size(); ++i) {
        if (offsets[i] - offsets[i - 1] > offsets[widest] - offsets[widest - 1])
            widest = i;
    }
    return path.baked().parameterAtOffset((offsets[widest - 1] + offsets[widest]) / 2);
}

std::string freeMarkerName(const Curve3D& curve, const std::string& wanted)
{
    std::unordered_set<std::string> names;
    for (const Marker& marker : curve.markers())
        names.insert(marker.name);
    int lowest = 0;
    return uniqueName(
        wanted, [&](const std::string& name) { return names.contains(name); }, lowest);
}

/// Keys that are tied to a marker follow its name.
void renameInKeys(Edit& edit, NodeId path, const std::string& old, const std::string& name)
{
    const Scene& scene = edit.scene();
    scene.forEach([&](const Node& node) {
        if (!node.as<Animation>())
            return;
        for (Track& track : edit.node(node.id).as<Animation>()->tracks) {
            for (TrackKey& key : track.keys) {
                const std::optional<NodeId> follower =
                    key.marker == old ? scene.find(key.follower, node.id) : std::nullopt;
                if (!key.follower.empty() && follower && scene.node(*follower).parent == path)
                    key.marker = name;
            }
        }
    });
}

/// The field of view of a camera that rides the path, so that a new channel changes nothing yet.
double riddenFov(const Scene& scene, NodeId path)
{
    std::optional<double> fov;
    scene.forEach(
        [&](const Node& node) {
            if (!fov && node.type == NodeType::Camera3D && scene.isCarried(node.id))
                fov = node.as<Camera>()->fov;
        },
        path);
    return fov.value_or(Camera{}.fov);
}

/// Gives the channel's values to `newName`, if there is one.
void moveChannel(Edit& edit, const CurveTarget& path, const std::string& name,
                 const std::optional<std::string>& newName)
{
    const ChannelSetter setter(edit, path);
    for (int point = path.curve().pointCount(); point-- > 0;) {
        if (path.curve().pointChannel(point, name))
            setter.set(point, name, std::nullopt);
    }
    for (int point = 0; newName && point < path.curve().pointCount(); ++point) {
        if (const std::optional<double> value = path.curve().pointChannel(point, name))
            setter.set(point, *newName, value);
    }
}

} // namespace

int addMarker(Edit& edit, const CurveTarget& path, double at)
{
    Curve3D& curve = edit.path(path.id()).curve;
    const auto index = static_cast<int>(curve.markers().size());
    curve.addMarker(
        {.name = freeMarkerName(curve, Tools::tr("Marker").toStdString() + '1'), .at = at});
    edit.select({.nodes = {path.id()}, .marker = index});
    return index;
}

void addMarker(Document& document)
{
    Edit edit(document, Tools::tr("Add Marker"));
    const std::optional<CurveTarget> path = CurveTarget::selected(document);
    if (!path || path->curve().segmentCount() == 0)
        return;
    std::vector<int> added;
    const std::vector<int> points = path->selectedPoints();
    for (const int point : points) {
        // A rounded corner gets one, in the middle of its arc.
        const std::optional<RoundedCorner> corner = roundedCornerWith(path->curve(), point);
        if (!corner || !std::ranges::binary_search(points, corner->segment)
            || !std::ranges::binary_search(points,
                                           neighbourOf(path->curve(), corner->segment, Side::Out)))
            added.push_back(addMarker(edit, *path, point));
        else if (point == corner->segment)
            added.push_back(addMarker(edit, *path, point + 0.5));
    }
    if (points.empty())
        added.push_back(addMarker(edit, *path, middleOfWidestGap(*path)));
    for (const auto& [id, others] : document.selection().otherPoints) {
        for (const int point : others)
            addMarker(edit, {document, id}, point);
    }
    edit.select(Selection::ofMarkers(path->id(), added));
    edit.commit();
}

void changeMarkers(Document& document, const QString& stepName, NodeId path,
                   std::span<const int> indices, const std::function<void(Marker&, int)>& change)
{
    Edit edit(document, stepName);
    for (const int index : indices) {
        Marker marker = edit.path(path).curve.markers()[index];
        const std::string old = marker.name;
        change(marker, index);
        edit.path(path).curve.setMarker(index, marker);
        if (marker.name != old)
            renameInKeys(edit, path, old, marker.name);
    }
    edit.commit();
}

void deleteMarkers(Document& document, NodeId path, std::vector<int> indices)
{
    Edit edit(document,
              indices.size() == 1 ? Tools::tr("Delete Marker") : Tools::tr("Delete Markers"));
    std::ranges::sort(indices, std::greater());
    for (const int index : indices)
        edit.path(path).curve.removeMarker(index);
    edit.select({{path}});
    edit.commit();
}

void duplicateMarkers(Document& document)
{
    Edit edit(document, Tools::tr("Duplicate"));
    const CurveTarget path(document, *document.selection().current());
    std::vector<int> copies;
    for (const int index : path.selectedMarkers()) {
        Curve3D& curve = edit.path(path.id()).curve;
        Marker marker = curve.markers()[index];
        marker.name = freeMarkerName(curve, marker.name);
        copies.push_back(static_cast<int>(curve.markers().size()));
        curve.addMarker(marker);
    }
    edit.select(Selection::ofMarkers(path.id(), copies));
    edit.commit();
}

void easeEnds(Document& document, NodeId follower)
{
    Edit edit(document, Tools::tr("Ease Start and Stop"));
    Follower& own = *edit.node(follower).as<Follower>();
    const double length = document.cache().followedLength(document.scene(), follower);
    if (own.speed == 0)
        own.speed = length / (own.duration > 0 ? own.duration : 10);
    own.maxAcceleration = own.maxBraking = length > 0 ? own.speed * own.speed * 4 / length : 0;
    edit.commit();
}

Result<std::string> typedJson(const Scene& scene, NodeId path, const QString& typed,
                              std::size_t deeper)
{
    const std::string text = typed.trimmed().toStdString();
    if (text.empty())
        return text;
    const auto parsed = JsonDocument::parse(text);
    if (!parsed && text.front() != '{' && text.front() != '[')
        return quoteJson(text);
    if (!parsed)
        return parsed.error();
    // In the scene's file it lies deeper, and must still be within the limit there.
    const std::size_t depth = 3 + deeper + 2 * (1 + std::ranges::count(scene.pathOf(path), '/'));
    if (const auto nested =
            JsonDocument::parse(std::string(depth, '[') + text + std::string(depth, ']'));
        !nested)
        return nested.error();
    return (*parsed)->root().text();
}

ChannelSetter::ChannelSetter(Edit& edit, const CurveTarget& path)
    : m_edit(edit), m_path(path),
      m_waypoints(path.hasHandles() ? std::vector<NodeId>() : edit.scene().waypointsOf(path.id()))
{
}

void ChannelSetter::set(int point, const std::string& name, std::optional<double> value) const
{
    if (value)
        value = std::clamp(*value, -limits::coordinate, limits::coordinate);
    if (m_path.hasHandles())
        m_edit.path(m_path.id()).curve.setPointChannel(point, name, value);
    else
        m_edit.node(m_waypoints[point]).setChannel(name, value);
}

QString channelNameRefusal(const CurveTarget& path, const std::string& name)
{
    const std::vector<Channel>& channels = path.curve().channels();
    if (name.empty())
        return Tools::tr("A channel needs a name.");
    if (std::ranges::count(channels, name, &Channel::name) > 0)
        return Tools::tr("This path already has a channel of that name.");
    return {};
}

void addChannel(Document& document, NodeId path, const std::string& name)
{
    Edit edit(document, Tools::tr("Add Channel"));
    const CurveTarget target(document, path);
    if (!channelNameRefusal(target, name).isEmpty()
        || std::ssize(target.curve().channels()) >= channelLimit)
        return;
    const double value = name == "fov" ? riddenFov(document.scene(), path) : 0;
    const std::vector<int> points = target.selectedPoints();
    const ChannelSetter setter(edit, target);
    for (int point = 0; point < target.curve().pointCount(); ++point) {
        if (points.empty() || std::ranges::binary_search(points, point))
            setter.set(point, name, value);
    }
    edit.commit();
}

void renameChannel(Document& document, NodeId path, const std::string& name,
                   const std::string& newName)
{
    Edit edit(document, Tools::tr("Rename Channel"));
    if (channelNameRefusal({document, path}, newName).isEmpty())
        moveChannel(edit, {document, path}, name, newName);
    edit.commit();
}

void removeChannel(Document& document, NodeId path, const std::string& name)
{
    Edit edit(document, Tools::tr("Remove Channel"));
    moveChannel(edit, {document, path}, name, std::nullopt);
    edit.commit();
}

} // namespace camber::commands
