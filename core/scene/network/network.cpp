#include "core/scene/network/network.h"

#include "core/curve/api/bridge.h"
#include "core/curve/math/heap_sort.h"
#include "core/scene/network/joined_curve.h"
#include "core/scene/values/conventions.h"

#include <queue>

namespace camber {
namespace {

using detail::toTriple;

constexpr std::uint32_t noIndex = UINT32_MAX;

double distanceApart(const Vec3& a, const Vec3& b)
{
    return norm(toTriple(a) - toTriple(b));
}

bool keepsLengths(const Transform& toWorld)
{
    for (int i = 0; i < 9; ++i) {
        const double product = dot(toTriple(Vec3(toWorld.linear().col(i / 3))),
                                   toTriple(Vec3(toWorld.linear().col(i % 3))));
        if (std::abs(product - (i % 4 == 0 ? 1 : 0)) > 1e-12)
            return false;
    }
    return true;
}

/// On the curve itself, where BakedCurve3D::closestOffset() is on its polyline. One that is all but
/// on a point is exactly there.
double exactClosestOffset(const BakedCurve3D& baked, const Vec3& place)
{
    const double rough = baked.closestOffset(place);
    double offset = rough;
    double step = std::min(baked.interval(), baked.length() / 4) / 2;
    for (int i = 0; i < 36; ++i, step /= 2)
        offset += dot(toTriple(place) - toTriple(baked.sample(offset)),
                      toTriple(baked.sampleTangent(offset)))
                          > 0
                      ? step
                      : -step;
    offset = distanceApart(baked.sample(offset), place) < distanceApart(baked.sample(rough), place)
                 ? baked.wrapOffset(offset)
                 : rough;
    const double point = baked.offsetAtParameter(std::round(baked.parameterAtOffset(offset)));
    return std::abs(point - offset) < std::min(0.005 * baked.interval(), 1e-4 * baked.length())
               ? point
               : offset;
}

} // namespace

double Network::Track::distanceAt(double offset) const
{
    return scaled ? scaled->offsetAtParameter(baked->parameterAtOffset(offset)) : offset;
}

Network::Network(const Scene& scene, const PlacedScene& placed)
{
    std::unordered_map<NodeId, std::vector<std::pair<int, std::uint32_t>>> linked;
    for (const Junction& junction : findJunctions(scene)) {
        for (const PathPoint& point : junction.points)
            linked[point.path].emplace_back(point.index, vertexCount());
        m_places.push_back(junction.place);
    }
    scene.forEach([&](const Node& node) {
        if (!isInNetwork(scene, node) || !(placed.baked(node.id).length() > 0))
            return;
        heapSort(linked[node.id]);
        addTrack(scene, placed, node, linked[node.id]);
    });

    // A counting sort by the vertex that each leaves.
    m_firstExit.assign(m_places.size() + 2, 0);
    const auto isOpen = [&](Step step) {
        return step % 2 == 0 || !m_tracks[m_steps[step].track].oneWay;
    };
    for (Step step = 0; step < stepCount(); ++step)
        m_firstExit[endOf(step ^ 1) + 2] += isOpen(step) ? 1 : 0;
    for (std::size_t i = 1; i < m_firstExit.size(); ++i)
        m_firstExit[i] += m_firstExit[i - 1];
    m_exits.resize(m_firstExit.back());
    for (Step step = 0; step < stepCount(); ++step) {
        if (isOpen(step))
            m_exits[m_firstExit[endOf(step ^ 1) + 1]++] = step;
    }
}

void Network::addTrack(const Scene& scene, const PlacedScene& placed, const Node& node,
                       std::span<const std::pair<int, std::uint32_t>> linked)
{
    const Curve3D& curve = placed.curve(node.id);
    Track track{node.id,
                node.dimension(),
                node.as<Path>()->oneWay,
                &placed.baked(node.id),
                nullptr,
                restingToWorld(scene, node.id)};
    if (!placeWithin(track.toWorld, Vec3::Zero()))
        return;
    Curve3D inWorld;
    const bool scales = !keepsLengths(track.toWorld);
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D point = transformedPoint(curve.point(i), track.toWorld);
        track.bounds.extend(point.position)
            .extend(point.position + point.in)
            .extend(point.position + point.out);
        if (scales)
            inWorld.addPoint(point);
    }
    if (scales) {
        inWorld.setClosed(curve.closed());
        inWorld.setBakeInterval(
            track.baked->interval()
            * norm(toTriple(Vec3(track.toWorld.linear().cwiseAbs().rowwise().maxCoeff()))) / 2);
        track.scaled = std::make_unique<BakedCurve3D>(inWorld);
    }

    const auto index = static_cast<std::uint32_t>(m_tracks.size());
    const auto endVertex = [&](int point) {
        m_places.push_back(placeInWorld(track.toWorld, curve.point(point).position));
        return vertexCount() - 1;
    };
    const std::uint32_t first =
        !linked.empty() && linked.front().first == 0 ? linked.front().second : endVertex(0);
    std::pair<int, std::uint32_t> last{0, first};
    const auto goTo = [&](int point, std::uint32_t vertex) {
        const double length =
            track.measured().pointOffset(point) - track.measured().pointOffset(last.first);
        if (length > 0 || vertex != last.second) {
            m_steps.push_back({length, track.baked->pointOffset(point), vertex, index});
            m_steps.push_back({length, track.baked->pointOffset(last.first), last.second, index});
        }
        last = {point, vertex};
    };
    track.firstStep = stepCount();
    for (const auto& [point, vertex] : linked)
        goTo(point, vertex);
    if (last.first < curve.segmentCount())
        goTo(curve.segmentCount(), curve.closed() ? first : endVertex(curve.segmentCount()));
    track.endStep = stepCount();
    if (track.firstStep == track.endStep)
        return;
    m_trackOf[node.id] = index;
    m_tracks.push_back(std::move(track));
}

std::pair<Network::Step, Network::Step> Network::stepsOf(NodeId path) const
{
    const auto found = m_trackOf.find(path);
    return found == m_trackOf.end()
               ? std::pair<Step, Step>()
               : std::pair(m_tracks[found->second].firstStep, m_tracks[found->second].endStep);
}

Leg Network::legOf(Step step) const
{
    return {m_tracks[m_steps[step].track].id, m_steps[step ^ 1].offset, m_steps[step].offset};
}

std::span<const Network::Step> Network::exitsOf(std::uint32_t vertex) const
{
    return {m_exits.data() + m_firstExit[vertex], m_exits.data() + m_firstExit[vertex + 1]};
}

Vec3 Network::headingOf(Step step) const
{
    const Track& track = m_tracks[m_steps[step].track];
    const Leg leg = legOf(step);
    const Vec3 along =
        turnedBy(track.toWorld, track.baked->sampleTangent(leg.from + (leg.to - leg.from) * 1e-6));
    return detail::toVec<Vec3>(normalized(toTriple(along)) * (step % 2 == 0 ? 1 : -1));
}

NetworkPlace Network::nearestOn(const Track& track, const Vec3& world) const
{
    const double offset =
        track.scaled
            ? track.baked->offsetAtParameter(
                  track.scaled->parameterAtOffset(exactClosestOffset(*track.scaled, world)))
            : exactClosestOffset(*track.baked, placeWithin(track.toWorld, world).value_or(world));
    return {track.id, offset, placeInWorld(track.toWorld, track.baked->sample(offset))};
}

std::optional<NetworkPlace> Network::nearest(const Vec3& world, int dimension) const
{
    const auto reach = [&](const Track& track) {
        return track.dimension == dimension
                   ? distanceApart(world,
                                   world.cwiseMax(track.bounds.min()).cwiseMin(track.bounds.max()))
                   : HUGE_VAL;
    };
    // The nearest box first, so that few others need a search.
    const auto likeliest = std::ranges::min_element(m_tracks, {}, reach);
    if (likeliest == m_tracks.end() || !world.allFinite() || !(reach(*likeliest) < HUGE_VAL))
        return std::nullopt;
    NetworkPlace best = nearestOn(*likeliest, world);
    for (const Track& track : m_tracks) {
        if (&track == &*likeliest || reach(track) >= distanceApart(best.world, world))
            continue;
        if (const NetworkPlace place = nearestOn(track, world);
            distanceApart(place.world, world) < distanceApart(best.world, world))
            best = place;
    }
    return best;
}

Network::Step Network::stepAt(const NetworkPlace& place) const
{
    auto [step, end] = stepsOf(place.path);
    while (step + 2 < end && m_steps[step].offset < place.offset)
        step += 2;
    return step;
}

double Network::distanceAlong(Step step, double from, double to) const
{
    const Track& track = m_tracks[m_steps[step].track];
    const bool allowed = from == to || (step % 2 == 0 ? to > from : to < from && !track.oneWay);
    return allowed ? std::abs(track.distanceAt(to) - track.distanceAt(from)) : HUGE_VAL;
}

std::optional<Way> Network::shortest(const NetworkPlace& from, const NetworkPlace& to) const
{
    struct Visit {
        double distance = HUGE_VAL;
        Step by = noIndex;
        bool starts = false; ///< It is reached from `from`, by a part of that step.
        bool done = false;
    };
    using Entry = std::pair<double, std::uint32_t>;
    std::vector<Visit> visits(m_places.size());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](Step step, double distance, bool starts) {
        if (Visit& visit = visits[endOf(step)]; distance < visit.distance && !visit.done) {
            visit = {distance, step, starts};
            open.emplace(distance + 0.9999 * distanceApart(m_places[endOf(step)], to.world),
                         endOf(step));
        }
    };
    const Step first = stepAt(from);
    const Step last = stepAt(to);
    Way way{HUGE_VAL};
    for (const Step step : {first, first + 1}) {
        offer(step, distanceAlong(step, from.offset, m_steps[step].offset), true);
        way.length = std::min(
            way.length, first == last ? distanceAlong(step, from.offset, to.offset) : HUGE_VAL);
    }
    Step arrival = noIndex;
    while (!open.empty() && open.top().first < way.length) {
        const std::uint32_t vertex = open.top().second;
        open.pop();
        if (std::exchange(visits[vertex].done, true))
            continue;
        const double distance = visits[vertex].distance;
        for (const Step step : {last, last + 1}) {
            const double whole =
                endOf(step ^ 1) == vertex
                    ? distance + distanceAlong(step, m_steps[step ^ 1].offset, to.offset)
                    : HUGE_VAL;
            if (whole < way.length) {
                way.length = whole;
                arrival = step;
            }
        }
        for (const Step step : exitsOf(vertex))
            offer(step, distance + m_steps[step].length, false);
    }
    if (way.length == HUGE_VAL)
        return std::nullopt;

    const auto putFirst = [&](const Leg& leg) {
        if (!way.legs.empty() && way.legs.back().path == leg.path && way.legs.back().from == leg.to)
            way.legs.back().from = leg.from;
        else if (leg.from != leg.to)
            way.legs.push_back(leg);
    };
    putFirst({to.path, arrival == noIndex ? from.offset : legOf(arrival).from, to.offset});
    for (Step step = arrival; step != noIndex;) {
        const Visit& visit = visits[endOf(step ^ 1)];
        const Leg leg = legOf(visit.by);
        putFirst({leg.path, visit.starts ? from.offset : leg.from, leg.to});
        step = visit.starts ? noIndex : visit.by;
    }
    std::ranges::reverse(way.legs);
    return way;
}

std::optional<Way> Network::shortest(const Vec3& from, const Vec3& to, int dimension) const
{
    const std::optional<NetworkPlace> start = nearest(from, dimension);
    const std::optional<NetworkPlace> end = nearest(to, dimension);
    return start && end ? shortest(*start, *end) : std::nullopt;
}

} // namespace camber
