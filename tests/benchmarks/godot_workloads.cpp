// Opening a large Godot level: reading it, and baking its curves.
#include "core/formats/levels/godot/godot.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// 20 MB in three equal parts: tile data, 200 curves among other resources, and nodes.
const ImportSource& largeGodotLevel()
{
    static const ImportSource source = [] {
        constexpr std::size_t part = 7'000'000;
        constexpr int paths = 200;
        std::string text = "[gd_scene format=4]\n\n";
        for (int i = 0; text.size() < part; ++i) {
            text += "[sub_resource type=\"" + std::string(i < paths ? "Curve3D" : "ConvexShape")
                    + "\" id=\"" + std::to_string(i)
                    + "\"]\n_data = {\n\"points\": PackedVector3Array(";
            for (int point = 0; point < 100; ++point) {
                text += (point > 0 ? ", " : "")
                        + std::string("-0.71234, 0, 0.25, 0.71234, 0, -0.25, ")
                        + std::to_string(2.0 * point) + ", 1.5, " + std::to_string(point % 2 + i);
            }
            text += ")\n}\n\n";
        }
        text += "[node name=\"Level\" type=\"Node3D\"]\ntile_map_data = PackedByteArray(\""
                + std::string(part, 'A') + "\")\n";
        for (int i = 0; text.size() < 3 * part; ++i) {
            const char* type = i < paths ? "Path3D" : i % 10 == 0 ? "CSGBox3D" : "MeshInstance3D";
            text +=
                "\n[node name=\"Node" + std::to_string(i) + "\" type=\"" + type
                + "\" parent=\".\"]\ntransform = Transform3D(0.866025, 0, 0.5, 0, 1, 0, -0.5, 0, "
                  "0.866025, 12.5, 0, "
                + std::to_string(i) + ")\n";
            if (i < paths)
                text += "curve = SubResource(\"" + std::to_string(i) + "\")\n";
        }
        return ImportSource{text, "/level.tscn"};
    }();
    return source;
}

void timeOpeningGodotLevel(benchmark::State& state)
{
    const ImportSource& source = largeGodotLevel();
    for ([[maybe_unused]] const auto round : state) {
        const Result<LoadedScene> loaded = importGodot(source);
        if (!loaded || !loaded->scene.checkLimits()) {
            state.SkipWithError("The level was refused.");
            return;
        }
        SceneCache cache;
        cache.update(loaded->scene, {});
        benchmark::DoNotOptimize(cache);
    }
}

[[maybe_unused]] const bool addedGodotWorkloads =
    addWorkloads({{"open a 20 MB Godot level", timeOpeningGodotLevel, 3000}});

} // namespace
} // namespace camber::test
