#include "core/formats/lists/point_lists.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// 100,000 rows of a winding road, `step` apart: pairs, or all the columns of a baked 3D export.
ImportSource longTable(double step, bool baked)
{
    ImportSource source{.file = "/road.csv"};
    std::string& text = source.bytes;
    text = baked
               ? "node,distance,time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,speed,fov\n"
               : "x;y\n";
    const auto add = [&](double value) { text += formatNumber(std::round(value * 1e9) / 1e9); };
    for (int i = 0; i < 100'000; ++i) {
        const double side = 40 * step * std::sin(i / 70.0);
        if (baked) {
            text += "Road";
            for (const double value :
                 {i * step, i / 60.0, i * step, side / 9, side, std::cos(i / 70.0), 0.0,
                  std::sin(i / 70.0), 0.0, std::cos(side), std::sin(side), 5.0, 1.25}) {
                text += ',';
                add(value);
            }
        } else {
            add(i * step);
            text += ';';
            add(side);
        }
        text += '\n';
    }
    if (!baked)
        std::ranges::replace(text, '.', ',');
    return source;
}

/// All that opening does once the bytes are read.
template <int Step, bool Baked>
void timeOpenTable(benchmark::State& state)
{
    static const ImportSource source = longTable(Step, Baked);
    for ([[maybe_unused]] const auto round : state) {
        const Result<LoadedScene> loaded = importCsv(source);
        if (!loaded || !loaded->scene.checkLimits()) {
            state.SkipWithError("The table was refused.");
            break;
        }
        SceneCache cache;
        cache.update(loaded->scene, {});
        benchmark::DoNotOptimize(cache);
    }
}

[[maybe_unused]] const bool addedImportWorkloads = addWorkloads({
    {"open CSV, 100,000 pairs", timeOpenTable<5000, false>, 3000},
    {"open CSV, 100,000 baked rows", timeOpenTable<1, true>, 3000},
});

} // namespace
} // namespace camber::test
