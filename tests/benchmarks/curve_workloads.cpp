// The curve library on the benchmark curve. Godot's figures are those of the curve code of Godot
// 4.4.1 (g++ -O2, no scene tree, median of 21) on the same workloads, in yardsticks of the same
// run.
#include "tests/benchmarks/bench_curve.h"
#include "tests/benchmarks/workload.h"
#include "tests/proofs/fixtures.h"

#include <nanoflann.hpp>

namespace camber::test {
namespace {

/// Enough that the samples they touch do not fit in a core's own cache, and that no branch
/// predictor learns them.
constexpr std::size_t placeCount = 1 << 16;

struct Course {
    Curve3D curve;
    BakedCurve3D baked;
    std::vector<double> offsets;
    std::vector<Vec3> near; ///< (2, 3, -1) from the curve at each offset.
    std::vector<Vec3> far;  ///< 500 m from it, in any direction across it.

    explicit Course(int pointCount) : curve(benchCurve(pointCount)), baked(curve)
    {
        Dice dice(1);
        for (std::size_t i = 0; i < placeCount; ++i) {
            offsets.push_back(dice.between(0, baked.length()));
            const Vec3 position = baked.sample(offsets.back());
            const double angle = dice.between(0, 6.283);
            near.emplace_back(position + Vec3(2, 3, -1));
            far.emplace_back(position + 500 * Vec3(0, std::sin(angle), std::cos(angle)));
        }
    }
};

template <int PointCount = 1000>
const Course& course()
{
    static const Course made(PointCount);
    return made;
}

template <class Query>
void timeAtRandomPlaces(benchmark::State& state, const Query& query)
{
    std::size_t i = 0;
    for ([[maybe_unused]] const auto round : state) {
        auto answer = query(i++ % placeCount);
        benchmark::DoNotOptimize(answer);
    }
}

void timeYardstick(benchmark::State& state)
{
    constexpr int pieces = 50'000;
    const Course& on = course();
    std::vector<float> points;
    for (int i = 0; i <= pieces; ++i) {
        for (const double coordinate : on.baked.sample(on.baked.length() * i / pieces))
            points.push_back(static_cast<float>(coordinate));
    }
    timeAtRandomPlaces(state, [&](std::size_t i) {
        const Eigen::Vector3f point = on.near[i].cast<float>();
        return yardstickScan(points.data(), pieces, point.x(), point.y(), point.z());
    });
}

/// Everything is baked again, in memory that the last round used.
template <int PointCount>
void timeBake(benchmark::State& state)
{
    const Curve3D& curve = course<PointCount>().curve;
    BakedCurve3D baked(curve);
    timeAtRandomPlaces(state, [&](std::size_t) {
        baked.update(Curve3D());
        baked.update(curve);
        return baked.length();
    });
}

/// Includes whatever the allocator and the kernel take to supply the memory.
void timeFirstBake(benchmark::State& state)
{
    timeAtRandomPlaces(state, [](std::size_t) { return BakedCurve3D(course().curve).length(); });
}

template <int PointCount>
void timeMove(benchmark::State& state)
{
    static Curve3D curve = course<PointCount>().curve;
    static BakedCurve3D baked(curve);
    const Vec3 home = course<PointCount>().curve.point(500).position;
    timeAtRandomPlaces(state, [&](std::size_t i) {
        curve.setPointPosition(500, home + Vec3(0, i % 2 == 0 ? 1 : 0, 0));
        baked.update(curve);
        return baked.length();
    });
}

template <int PointCount>
void timePosition(benchmark::State& state)
{
    const Course& on = course<PointCount>();
    timeAtRandomPlaces(state, [&](std::size_t i) { return on.baked.sample(on.offsets[i]); });
}

template <int PointCount>
void timePose(benchmark::State& state)
{
    const Course& on = course<PointCount>();
    timeAtRandomPlaces(state,
                       [&](std::size_t i) { return on.baked.sampleWithRotation(on.offsets[i]); });
}

template <bool Batch>
void timeFollowers(benchmark::State& state)
{
    const Course& on = course();
    const TravelSettings travel = {.speed = 7};
    const FollowerSettings3D settings = {.rotationMode = RotationMode::Oriented};
    std::vector<FollowerState> states(1000);
    std::vector<Pose3D> poses(states.size());
    for (std::size_t i = 0; i < states.size(); ++i)
        states[i].progress = on.offsets[i];
    timeAtRandomPlaces(state, [&](std::size_t) {
        for (std::size_t i = 0; i < states.size(); ++i) {
            advance(states[i], on.baked, travel, 1.0 / 60);
            if (!Batch)
                poses[i] = followerPose(on.baked, states[i].progress, settings);
        }
        if (Batch)
            followerPoses(on.baked, states, poses, settings);
        return poses.data();
    });
}

using Places = std::vector<Vec3> Course::*;

template <Places From, int PointCount = 1000>
void timeIndex(benchmark::State& state)
{
    const Course& on = course<PointCount>();
    timeAtRandomPlaces(state, [&](std::size_t i) { return on.baked.closestOffset((on.*From)[i]); });
}

template <Places From>
void timeHinted(benchmark::State& state)
{
    const Course& on = course();
    timeAtRandomPlaces(state, [&](std::size_t i) {
        return on.baked.closestOffset((on.*From)[i], on.offsets[i], 2);
    });
}

using SampleRows = Eigen::Matrix<double, Eigen::Dynamic, 3, Eigen::RowMajor>;

const SampleRows& sampleRows()
{
    static const SampleRows rows = [] {
        const BakedCurve3D& baked = course().baked;
        SampleRows made(baked.sampleCount(), 3);
        for (int i = 0; i < baked.sampleCount(); ++i)
            made.row(i) = baked.sampleAt(i).position;
        return made;
    }();
    return rows;
}

template <Places From>
void timeScan(benchmark::State& state)
{
    const SampleRows& rows = sampleRows();
    timeAtRandomPlaces(state, [&](std::size_t place) {
        const Vec3& point = (course().*From)[place];
        std::pair<double, double> best = {1e300, 0};
        for (int i = 0; i + 1 < rows.rows(); ++i) {
            const Vec3 along = rows.row(i + 1) - rows.row(i);
            const Vec3 toPoint = point - rows.row(i).transpose();
            const double fraction = std::clamp(toPoint.dot(along) / along.squaredNorm(), 0.0, 1.0);
            if (const double squared = (toPoint - along * fraction).squaredNorm();
                squared < best.first)
                best = {squared, i + fraction};
        }
        return best.second;
    });
}

/// It finds only the nearest sample, which is less work than the nearest place between samples.
template <Places From>
void timeKdTree(benchmark::State& state)
{
    static const nanoflann::KDTreeEigenMatrixAdaptor<SampleRows, 3, nanoflann::metric_L2_Simple>
        tree(3, sampleRows());
    const Course& on = course();
    timeAtRandomPlaces(state, [&](std::size_t i) {
        Eigen::Index nearest = 0;
        double squaredDistance = 0;
        tree.query((on.*From)[i].data(), 1, &nearest, &squaredDistance);
        return nearest;
    });
}

Workload againstGodot(const char* name, void (*run)(benchmark::State&), double godot,
                      double leastLead)
{
    return {.name = name, .run = run, .limit = godot / leastLead, .godot = godot};
}

[[maybe_unused]] const bool addedCurveWorkloads = addWorkloads({
    {"yardstick", timeYardstick},
    againstGodot("bake", timeBake<1000>, 102, 14),
    {.name = "bake, in new memory", .run = timeFirstBake, .godot = 102},
    againstGodot("move one point", timeMove<1000>, 86, 3000),
    againstGodot("closest", timeIndex<&Course::near>, 1.95, 1000),
    againstGodot("position", timePosition<1000>, 0.00052, 4),
    againstGodot("pose", timePose<1000>, 0.0018, 6),
    againstGodot("1000 followers", timeFollowers<false>, 2.87, 8),
    againstGodot("1000 followers, batch", timeFollowers<true>, 2.87, 8),
    {"closest, hinted", timeHinted<&Course::near>},
    {"closest, k-d tree", timeKdTree<&Course::near>},
    {"closest, scan", timeScan<&Course::near>},
    {"far closest", timeIndex<&Course::far>},
    {"far closest, hinted", timeHinted<&Course::far>},
    {"far closest, k-d tree", timeKdTree<&Course::far>},
    {"far closest, scan", timeScan<&Course::far>},
    {"bake, 10 times the points", timeBake<10'000>, 12, "bake"},
    {"move one point, 10 times the points", timeMove<10'000>, 1.1, "move one point"},
    {"closest, 10 times the points", timeIndex<&Course::near, 10'000>, 4, "closest"},
    {"position, 10 times the points", timePosition<10'000>, 4, "position"},
    {"pose, 10 times the points", timePose<10'000>, 4, "pose"},
});

} // namespace
} // namespace camber::test
