#include "viewport/tools/commands/timing_commands.h"

#include "core/scene/scene_limits.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/common/tool_settings.h"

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
    std::unordered_set<std::string> names;
    for (const Marker& marker : curve.markers())
        names.insert(marker.name);
    int lowest = 0;
    const auto taken = [&](const std::string& name) { return names.contains(name); };
    const auto index = static_cast<int>(curve.markers().size());
    curve.addMarker(
        {.name = uniqueName(Tools::tr("Marker").toStdString() + '1', taken, lowest), .at = at});
    edit.select({.nodes = {path.id()}, .marker = index});
    return index;
}

void addMarker(Document& document)
{
    Edit edit(document, Tools::tr("Add Marker"));
    const std::optional<CurveTarget> path = CurveTarget::selected(document);
    if (!path || path->curve().segmentCount() == 0)
        return;
    const std::vector<int> points = path->selectedPoints();
    for (const int point : points)
        addMarker(edit, *path, point);
    if (points.empty())
        addMarker(edit, *path, middleOfWidestGap(*path));
    edit.commit();
}

void setMarker(Document& document, const QString& stepName, NodeId path, int index,
               const Marker& marker)
{
    Edit edit(document, stepName);
    const Scene& scene = document.scene();
    const std::string old = edit.path(path).curve.markers()[index].name;
    edit.path(path).curve.setMarker(index, marker);
    // Keys that are tied to it follow its name.
    scene.forEach([&](const Node& node) {
        if (!node.as<Animation>() || old == marker.name)
            return;
        for (Track& track : edit.node(node.id).as<Animation>()->tracks) {
            for (TrackKey& key : track.keys) {
                const std::optional<NodeId> follower =
                    key.marker == old ? scene.find(key.follower, node.id) : std::nullopt;
                if (!key.follower.empty() && follower && scene.node(*follower).parent == path)
                    key.marker = marker.name;
            }
        }
    });
    edit.commit();
}

void deleteMarker(Document& document, NodeId path, int index)
{
    Edit edit(document, Tools::tr("Delete Marker"));
    edit.path(path).curve.removeMarker(index);
    edit.select({{path}});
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

Result<std::string> markerData(const Scene& scene, NodeId path, const QString& typed)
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
    const std::size_t depth = 3 + 2 * (1 + std::ranges::count(scene.pathOf(path), '/'));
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
