#include "undo/node_delta.h"

namespace camber {
namespace {

/// The settings of a curve, with no points or channels. Its markers are those of `from`.
Curve3D withoutPoints(const Curve3D& from)
{
    Curve3D cleared = from;
    cleared.clearPoints();
    setMarkers(cleared, from.markers());
    return {std::as_const(cleared)}; // A copy, which has no memory set aside for points.
}

} // namespace

NodeDelta::Point::Point(const Path& path, int index) : point(path.curve.point(index))
{
    if (!path.pointKeys.empty())
        keys = path.pointKeys[index];
    for (const Channel& channel : path.curve.channels()) {
        if (const std::optional<double> value = path.curve.pointChannel(index, channel.name))
            channels.emplace_back(channel.name, *value);
    }
}

NodeDelta::NodeDelta(NodeId id, const std::optional<Node>& state, const std::optional<Node>& base)
    : m_id(id), m_state(state)
{
    if (!state || !base || !state->as<Path>() || !base->as<Path>())
        return;
    const Path& path = *state->as<Path>();
    const Path& other = *base->as<Path>();
    const int count = m_pointCount.emplace(path.curve.pointCount());
    m_shift = other.curve.pointCount() - count;
    const auto same = [&](int index, int inBase) {
        return inBase >= 0 && inBase < other.curve.pointCount()
               && Point(path, index) == Point(other, inBase);
    };
    while (m_sameHead < count && same(m_sameHead, m_sameHead))
        ++m_sameHead;
    for (int i = m_sameHead; i < count; ++i) {
        if (!same(i, indexInBase(i)))
            m_changed.emplace_back(i, Point(path, i));
    }
    m_hasPointKeys = !path.pointKeys.empty();
    m_state->as<Path>()->curve = withoutPoints(path.curve);
    m_state->as<Path>()->pointKeys = std::vector<OtherKeys>();
}

void NodeDelta::applyTo(Scene& scene) const
{
    std::optional<Node> node = m_state;
    if (m_pointCount) {
        const Path& base = *scene.node(m_id).as<Path>();
        Path& path = *node->as<Path>();
        path.curve.clearMarkers(); // Or each new point would move them.
        auto changed = m_changed.begin();
        for (int i = 0; i < *m_pointCount; ++i) {
            Point point = changed != m_changed.end() && changed->first == i
                              ? changed++->second
                              : Point(base, indexInBase(i));
            path.curve.addPoint(point.point);
            for (const auto& [name, value] : point.channels)
                path.curve.setPointChannel(i, name, value);
            if (m_hasPointKeys)
                path.pointKeys.push_back(std::move(point.keys));
        }
        setMarkers(path.curve, m_state->as<Path>()->curve.markers());
    }
    scene.put(m_id, std::move(node));
}

} // namespace camber
