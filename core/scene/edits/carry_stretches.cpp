#include "core/scene/edits/carry_stretches.h"

#include "core/curve/api/curve_tools.h"
#include "core/scene/edits/carry_markers.h"

#include <map>
#include <numeric>

namespace camber {
namespace {

/// Only lengths are needed, and those take no samples.
BakedCurve3D measured(Curve3D curve)
{
    curve.setUpVectorEnabled(false);
    curve.setBakeInterval(std::max(curve.bakeInterval(), 1.0));
    return BakedCurve3D(curve);
}

} // namespace

std::vector<NodeId> nodesAlong(const Scene& scene, NodeId path)
{
    std::vector<NodeId> found;
    for (const NodeId child : scene.node(path).children) {
        if (scene.pathAlong(child) != path)
            continue;
        found.push_back(child);
        std::ranges::copy_if(scene.node(child).children, std::back_inserter(found),
                             [&](NodeId id) { return scene.pathAlong(id) == path; });
    }
    return found;
}

StretchCarrier::StretchCarrier(Curve3D before, Curve3D after)
    : m_before(std::move(before)), m_after(std::move(after))
{
    // A point is known by its position.
    const auto keyOf = [](const Vec3& at) { return std::array{at.x(), at.y(), at.z()}; };
    const int count = m_before.pointCount();
    std::multimap<std::array<double, 3>, int> known;
    for (int i = 0; i < count; ++i)
        known.emplace(keyOf(m_before.point(i).position), i);
    int moved = 0;
    for (int i = 0; i < m_after.pointCount(); ++i) {
        const Vec3& position = m_after.point(i).position;
        const auto found = known.lower_bound(keyOf(position));
        const bool matches = found != known.end() && found->first == keyOf(position);
        m_origins.push_back(matches ? found->second : -1);
        moved += matches && found->second != i ? 1 : 0;
        if (matches)
            known.erase(found);
    }
    // With as many points as before, they have only been reordered if all of them are known.
    if (m_after.pointCount() == count && (moved == 0 || !known.empty()))
        std::iota(m_origins.begin(), m_origins.end(), 0);
    int forwards = 0;
    for (std::size_t i = 1; i < m_origins.size(); ++i) {
        if (const int step = m_origins[i] - m_origins[i - 1];
            m_origins[i] >= 0 && m_origins[i - 1] >= 0 && std::abs(step) == 1)
            forwards += step;
    }
    m_reversed = forwards < 0;
}

AlongPath StretchCarrier::operator()(AlongPath along) const
{
    if (m_reversed && along.side != PathSide::Both)
        along.side = along.side == PathSide::Left ? PathSide::Right : PathSide::Left;
    if (along.isWhole() || m_before.segmentCount() == 0 || m_after.segmentCount() == 0)
        return along;
    const BakedCurve3D before = measured(m_before);
    const BakedCurve3D after = measured(m_after);
    const PlaceCarrier places(m_before, m_after, m_origins);
    const auto carried = [&](double offset) {
        const double now = after.offsetAtParameter(
            places(before.parameterAtOffset(std::min(offset, before.length()))));
        // What differs only by rounding stays as it was typed.
        return std::abs(now - offset) < 1e-6 * after.length() ? offset : now;
    };
    // The ends of an open path stay its ends, however it grows.
    const bool open = !m_before.closed();
    double from = along.from == 0 && open ? (m_reversed ? after.length() : 0) : carried(along.from);
    double to = along.to == 0 && open ? (m_reversed ? 0 : after.length())
                                      : carried(along.to > 0 ? along.to : before.length());
    if (m_reversed)
        std::swap(from, to);
    const double end = after.length() * (1 - 1e-9);
    along.from = from >= end && m_after.closed() ? 0 : from;
    along.to = to >= end ? 0 : m_after.closed() ? to : std::max(to, 1e-9);
    return along;
}

std::optional<AlongPath> stretchWithin(AlongPath along, double length, double start, double end)
{
    const double from = std::max(along.from, start);
    const double to = std::min(along.to > 0 ? along.to : length, end);
    if (to - from < 1e-6 * length)
        return std::nullopt;
    along.from = from - start;
    along.to = to < end ? to - start : 0;
    return along;
}

void scaleBuilt(Node& node, double factor)
{
    node.along()->hOffset *= factor;
    node.along()->vOffset *= factor;
    if (Sweep* sweep = node.as<Sweep>()) {
        std::tie(sweep->width, sweep->height) =
            std::pair(sweep->size().x() * factor, sweep->size().y() * factor);
        sweep->textureLength *= factor;
    } else if (Repeat* repeat = node.as<Repeat>()) {
        repeat->layout.spacing *= factor;
        repeat->layout.offsetVariation *= factor;
    }
}

} // namespace camber
