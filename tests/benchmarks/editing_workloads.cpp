// The curve tool on a 10,000-point path that is wholly in a 1280 x 720 view, from the pointer event
// to the vertices that the renderer uploads.
#include "core/scene/nodes/node_types.h"
#include "tests/benchmarks/bench_curve.h"
#include "tests/benchmarks/drawn_view.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// The benchmark curve wound into a spiral, so that its points fill the view.
Scene spiralScene()
{
    std::vector<Vec3> positions;
    for (int i = 0; i < 10'000; ++i) {
        const std::array<double, 3> along = benchPoint(i);
        const double radius = std::sqrt(along[0] * 40) + 40;
        positions.emplace_back((radius + along[2]) * std::cos(radius / 20), along[1],
                               (radius + along[2]) * std::sin(radius / 20));
    }
    Node node = typeInfo(NodeType::Path3D).defaults;
    node.as<Path>()->curve = benchCurve(10'000);
    node.as<Path>()->curve.setSmoothPoints(positions, false);
    Scene made;
    made.add(NodeId::Root, node);
    return made;
}

DrawnView& longPath()
{
    static DrawnView path(spiralScene());
    return path;
}

void timeDrag(benchmark::State& state)
{
    longPath().timeDrag(state, 5000);
}

/// Each move lands on another point, and so needs a new picture; or on nothing, and so searches the
/// whole curve.
template <bool OnPoints>
void timeHover(benchmark::State& state)
{
    DrawnView& path = longPath();
    const std::array pixels{OnPoints ? path.pixelOf(2000) : Vec2(9, 9),
                            OnPoints ? path.pixelOf(7000) : Vec2(9, 700)};
    int move = 0;
    for ([[maybe_unused]] const auto round : state) {
        path.view.move(pixels[++move % 2], {});
        path.prepareBuffers();
    }
}

[[maybe_unused]] const bool addedEditingWorkloads = addWorkloads({
    {"drag a point of 10,000", timeDrag, 12},
    {"hover over 10,000 points", timeHover<true>, 3},
    {"hover beside 10,000 points", timeHover<false>, 3},
});

} // namespace
} // namespace camber::test
