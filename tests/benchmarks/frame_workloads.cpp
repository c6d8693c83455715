// Whole frames of terrain at 1280 x 720, until the last pixel is drawn. They need a display.
#include "tests/benchmarks/ground_scenes.h"
#include "tests/benchmarks/workload.h"
#include "tests/gl/offscreen_view.h"
#include "viewport/tools/view/draw_list.h"

#include <QGuiApplication>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace camber::test {
namespace {

/// The peak is the whole process's, so it means most with `--filter frame`.
void printPeakMemory()
{
#ifdef Q_OS_LINUX
    rusage usage{};
    if (getrusage(RUSAGE_SELF, &usage) == 0)
        std::printf("Peak memory: %.0f MB\n", usage.ru_maxrss * 1024 / 1e6);
#endif
}

/// Never destroyed: Qt and the driver may be gone by the time that statics are.
OffscreenView* newView()
{
    static int argumentCount = 0;
    if (!QGuiApplication::instance()) {
        new QGuiApplication(argumentCount, nullptr);
        std::atexit(printPeakMemory);
    }
    return new OffscreenView;
}

/// One for each terrain, so that each keeps its textures while the workloads take turns.
template <int Side>
OffscreenView& viewFor()
{
    static OffscreenView* const view = newView();
    return *view;
}

enum class Viewpoint { Overview, Rider, Still };

template <int Side, Viewpoint From>
void timeFrame(benchmark::State& state)
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        static const int told = std::puts("Frames are not timed: there is no display.");
        benchmark::DoNotOptimize(told);
        state.SkipWithError("no display");
        return;
    }
#endif
    OffscreenView& view = viewFor<Side>();
    const Ground ground = benchGround(benchField<Side>());
    ViewCamera camera =
        From == Viewpoint::Rider
            ? lookingAt({0, 15, 0}, {10, *ground.heightAt(10, 200) + 3, 200}, {1280, 720})
            : lookingAt({0, 0, 20}, {300, 300, 480}, {1280, 720});
    view.draw(camera, ground, {}, RenderStyle::dark());
    for ([[maybe_unused]] const auto round : state) {
        // The renderer keeps the background for as long as the camera is still.
        camera.pose.position.x() += From == Viewpoint::Still ? 0 : 0.01;
        view.draw(camera, ground, {}, RenderStyle::dark());
    }
}

[[maybe_unused]] const bool addedFrameWorkloads = addWorkloads({
    {"frame, 257 terrain", timeFrame<257, Viewpoint::Overview>},
    {"frame, 4097 terrain", timeFrame<4097, Viewpoint::Overview>, 2, "frame, 257 terrain"},
    {"riding frame, 257 terrain", timeFrame<257, Viewpoint::Rider>},
    {"riding frame, 4097 terrain", timeFrame<4097, Viewpoint::Rider>, 2,
     "riding frame, 257 terrain"},
    {"still frame, 4097 terrain", timeFrame<4097, Viewpoint::Still>},
});

} // namespace
} // namespace camber::test
