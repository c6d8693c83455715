#include "core/scene/edits/meetings.h"

#include "core/curve/api/curve_tools.h"

#include <map>

namespace camber {
namespace {

/// A straight part of a path in the world, or with no length one of its ends.
struct PathChord {
    int path = 0; ///< An index.
    std::array<double, 2> at{};
    std::array<Vec3, 2> ends;
    double distance = 0; ///< Along the path, to its start.
    double reach = 0;
    Box box;
};

/// Paths as chords, for finding those that are near each other.
class ChordSet {
public:
    ChordSet(const Scene& scene, std::span<const NodeId> paths) : m_scene(scene), m_ids(paths)
    {
        for (const NodeId id : paths)
            add(id);
    }

    std::vector<Meeting> nearEnds(double reach, double height)
    {
        std::vector<PathChord> all = m_chords;
        for (PathChord& chord : all) {
            const Curve3D& curve = m_curves[chord.path];
            const double width = curve.point(static_cast<int>(chord.at[0])).width;
            chord.reach = std::max(reach * eyeUnits(dimensionOf(chord)),
                                   roadWidth(m_scene, m_ids[chord.path], width) / 2);
        }
        for (const PathChord& chord : m_chords) {
            for (const int end : {0, 1}) {
                if (const Curve3D& curve = m_curves[chord.path];
                    !curve.closed() && chord.at[end] == end * curve.segmentCount())
                    all.push_back({chord.path,
                                   {chord.at[end], chord.at[end]},
                                   {chord.ends[end], chord.ends[end]},
                                   end * m_lengths[chord.path]});
            }
        }
        std::map<std::tuple<int, double, int>, Meeting> nearest;
        forEachPair(all, height, [&](const PathChord& a, const PathChord& b) {
            const bool swaps = a.at[0] == a.at[1];
            const PathChord& chord = swaps ? b : a;
            const PathChord& end = swaps ? a : b;
            if (chord.at[0] == chord.at[1] || end.at[0] != end.at[1])
                return;
            const double part = nearestFraction(end.ends[0], chord.ends[0], chord.ends[1]);
            const double along = chord.distance + part * (chord.ends[1] - chord.ends[0]).norm();
            const double at = refinedParameter(
                m_curves[chord.path], std::lerp(chord.at[0], chord.at[1], part), end.ends[0]);
            const Meeting found = meetingAt(chord.path, at, end.path, end.at[0]);
            const Vec3 apart = flattened(found.place - end.ends[0], chord);
            if (apart.norm() > chord.reach || (found.place - end.ends[0] - apart).norm() > height
                || (chord.path == end.path
                    && std::abs(along - end.distance)
                           < 4 * chord.reach + 2 * (chord.ends[1] - chord.ends[0]).norm()))
                return;
            if (Meeting& best =
                    nearest.try_emplace({end.path, end.at[0], chord.path}, found).first->second;
                found.distance < best.distance)
                best = found;
        });
        std::vector<Meeting> meetings;
        meetings.reserve(nearest.size());
        for (const auto& each : nearest)
            meetings.push_back(each.second);
        return meetings;
    }

    /// One for each stretch over which two paths are together, unless it has one of `known`.
    std::vector<Meeting> crossings(std::span<const Meeting> known)
    {
        std::map<std::pair<int, int>, std::vector<Meeting>> hits;
        forEachPair(m_chords, sameHeight, [&](const PathChord& first, const PathChord& second) {
            const bool swaps =
                std::pair(second.path, second.at[0]) < std::pair(first.path, first.at[0]);
            if (const std::optional<Meeting> found =
                    swaps ? cross(second, first) : cross(first, second))
                hits[std::minmax(first.path, second.path)].push_back(*found);
        });
        std::multimap<std::pair<NodeId, NodeId>, const Meeting*> ends;
        for (const Meeting& end : known)
            ends.emplace(std::minmax(end.on.path, end.other.path), &end);
        std::vector<Meeting> meetings;
        for (auto& [paths, list] : hits) {
            const double unit = eyeUnits(m_scene.node(m_ids[paths.first]).dimension());
            const auto [firstEnd, lastEnd] =
                ends.equal_range(std::minmax(m_ids[paths.first], m_ids[paths.second]));
            std::ranges::sort(list, {}, [](const Meeting& each) { return each.on.at; });
            for (auto run = list.begin(); run != list.end();) {
                auto next = run + 1;
                while (next != list.end()
                       && ((next->place - next[-1].place).norm() < touchingDistance * unit
                           || meetingAt(paths.first, (next[-1].on.at + next->on.at) / 2,
                                        paths.second, (next[-1].other.at + next->other.at) / 2)
                                      .distance
                                  < touchingDistance * unit))
                    ++next;
                const bool hasEnd = std::any_of(firstEnd, lastEnd, [&](const auto& end) {
                    return std::any_of(run, next, [&](const Meeting& hit) {
                        return (hit.place - end.second->place).norm()
                               <= 4 * end.second->distance + touchingDistance * unit;
                    });
                });
                if (!hasEnd)
                    meetings.push_back(
                        *std::ranges::min_element(run, next, {}, &Meeting::distance));
                run = next;
            }
        }
        return meetings;
    }

private:
    [[nodiscard]] int dimensionOf(const PathChord& chord) const
    {
        return m_scene.node(m_ids[chord.path]).dimension();
    }

    [[nodiscard]] Vec3 flattened(Vec3 vector, const PathChord& chord) const
    {
        vector[4 - dimensionOf(chord)] = 0;
        return vector;
    }

    [[nodiscard]] Meeting meetingAt(int path, double at, int other, double otherAt) const
    {
        const Vec3 place = positionAtParameter(m_curves[path], at);
        return {{m_ids[path], at},
                {m_ids[other], otherAt},
                place,
                (positionAtParameter(m_curves[other], otherAt) - place).norm()};
    }

    void add(NodeId id)
    {
        const int index = static_cast<int>(m_curves.size());
        Curve3D& curve = m_curves.emplace_back(m_scene.node(id).as<Path>()->curve);
        const Transform toWorld = restingToWorld(m_scene, id);
        for (int i = 0; i < curve.pointCount(); ++i) {
            CurvePoint3D point = curve.point(i);
            point.position = toWorld * point.position;
            point.in = toWorld.linear() * point.in;
            point.out = toWorld.linear() * point.out;
            curve.setPoint(i, point);
        }
        const double tolerance = 0.02 * eyeUnits(m_scene.node(id).dimension());
        double length = 0;
        for (int i = 0; i < curve.segmentCount(); ++i) {
            const CurvePoint3D& from = curve.point(i);
            const CurvePoint3D& to = curve.point((i + 1) % curve.pointCount());
            // Wang's bound, from the second differences of the control points.
            const Vec3 middle = to.position + to.in - from.position - from.out;
            const double bow = 0.75 * std::max((middle - from.out).norm(), (middle + to.in).norm());
            const double count = std::clamp(std::ceil(std::sqrt(bow / tolerance)),
                                            curve.segmentCount() < 1000 ? 8.0 : 1.0, 128.0);
            for (int k = 0; k < count; ++k) {
                m_chords.push_back({index,
                                    {i + k / count, i + (k + 1) / count},
                                    {curve.sample(i, k / count), curve.sample(i, (k + 1) / count)},
                                    length,
                                    2 * tolerance});
                length += (m_chords.back().ends[1] - m_chords.back().ends[0]).norm();
            }
        }
        m_lengths.push_back(length);
    }

    /// Sweeps along X for those whose boxes meet, each grown by its reach.
    void forEachPair(std::vector<PathChord>& chords, double height,
                     const std::function<void(const PathChord&, const PathChord&)>& visit) const
    {
        for (PathChord& chord : chords) {
            const Vec3 margin =
                flattened(Vec3::Constant(chord.reach - height), chord) + Vec3::Constant(height);
            chord.box = Box(chord.ends[0].cwiseMin(chord.ends[1]) - margin,
                            chord.ends[0].cwiseMax(chord.ends[1]) + margin);
        }
        std::ranges::stable_sort(chords, {},
                                 [](const PathChord& chord) { return chord.box.min().x(); });
        for (auto a = chords.begin(); a != chords.end(); ++a) {
            for (auto b = a + 1; b != chords.end() && b->box.min().x() <= a->box.max().x(); ++b) {
                if (a->box.intersects(b->box) && dimensionOf(*a) == dimensionOf(*b))
                    visit(*a, *b);
            }
        }
    }

    [[nodiscard]] std::optional<Meeting> cross(const PathChord& a, const PathChord& b) const
    {
        const double gap = b.distance - a.distance - (a.ends[1] - a.ends[0]).norm();
        const double round =
            m_lengths[a.path] - b.distance - (b.ends[1] - b.ends[0]).norm() + a.distance;
        if (a.path == b.path
            && std::min(gap, m_curves[a.path].closed() ? round : gap) < 20 * a.reach)
            return std::nullopt;
        // Damped Gauss-Newton, which also finds where two that do not cross come closest.
        Vec2 at((a.at[0] + a.at[1]) / 2, (b.at[0] + b.at[1]) / 2);
        const auto apart = [&](const Vec2& places) {
            return flattened(positionAtParameter(m_curves[a.path], places[0])
                                 - positionAtParameter(m_curves[b.path], places[1]),
                             a);
        };
        for (int i = 0; i < 24 && apart(at).norm() > 1e-12; ++i) {
            Eigen::Matrix<double, 3, 2> slopes;
            for (const int k : {0, 1})
                slopes.col(k) =
                    (apart(at + 1e-6 * Vec2::Unit(k)) - apart(at - 1e-6 * Vec2::Unit(k))) / 2e-6;
            Eigen::Matrix2d normal = slopes.transpose() * slopes;
            normal.diagonal().array() += 1e-7 * normal.trace() + 1e-30;
            Vec2 step = normal.inverse() * (slopes.transpose() * apart(at));
            const auto stepped = [&] {
                return Vec2(
                    (at - step).cwiseMax(Vec2(a.at[0], b.at[0])).cwiseMin(Vec2(a.at[1], b.at[1])));
            };
            for (int halved = 0; halved < 20 && !(apart(stepped()).norm() < apart(at).norm());
                 ++halved)
                step /= 2;
            if (!(apart(stepped()).norm() < apart(at).norm()))
                break;
            at = stepped();
        }
        // Where one is held at the end of its chord, the steps of the other fall short.
        for (const int k : {0, 1}) {
            const std::array chords{&a, &b};
            Vec2 closer = at;
            closer[k] =
                refinedParameter(m_curves[chords[k]->path], at[k],
                                 positionAtParameter(m_curves[chords[1 - k]->path], at[1 - k]));
            at = apart(closer).norm() < apart(at).norm() ? closer : at;
        }
        const Meeting found = meetingAt(a.path, at[0], b.path, at[1]);
        return apart(at).norm() <= a.reach
                       && found.distance <= sameHeight * eyeUnits(dimensionOf(a))
                   ? std::optional(found)
                   : std::nullopt;
    }

    const Scene& m_scene;
    std::span<const NodeId> m_ids;
    std::vector<Curve3D> m_curves; ///< In the world.
    std::vector<double> m_lengths;
    std::vector<PathChord> m_chords;
};

} // namespace

double refinedParameter(const Curve3D& curve, double at, const Vec3& place)
{
    const auto distanceAt = [&](double other) {
        return (positionAtParameter(curve, other) - place).norm();
    };
    for (int i = 0; i < 8; ++i) {
        const double low = std::max(at - 1e-6, 0.0);
        const double high = std::min<double>(at + 1e-6, curve.segmentCount());
        const Vec3 slope =
            (positionAtParameter(curve, high) - positionAtParameter(curve, low)) / (high - low);
        const double step =
            (place - positionAtParameter(curve, at)).dot(slope) / slope.squaredNorm();
        const double next =
            std::clamp<double>(at + std::clamp(step, -0.05, 0.05), 0, curve.segmentCount());
        if (!std::isfinite(step) || !(distanceAt(next) <= distanceAt(at)))
            break;
        at = next;
    }
    return at;
}

double roadWidth(const Scene& scene, NodeId path, double pointWidth)
{
    double width = 0;
    for (const NodeId child : scene.node(path).children) {
        if (const Sweep* sweep = scene.node(child).as<Sweep>();
            sweep && sweep->isRoad(scene.node(child).dimension()))
            width = std::max(width, sweep->pointWidths ? pointWidth : sweep->size().x());
    }
    return width;
}

std::vector<Meeting> endsNearPaths(const Scene& scene, std::span<const NodeId> paths, double reach,
                                   double height)
{
    return ChordSet(scene, paths).nearEnds(reach, height);
}

std::vector<Meeting> findMeetings(const Scene& scene, std::span<const NodeId> paths)
{
    ChordSet chords(scene, paths);
    std::vector<Meeting> meetings = chords.nearEnds(touchingDistance, sameHeight);
    std::ranges::copy(chords.crossings(meetings), std::back_inserter(meetings));
    return meetings;
}

} // namespace camber
