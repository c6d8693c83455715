// Opening large levels with their looks, and editing a path in them.
#include "core/formats/files/scene_files.h"
#include "core/scene/nodes/scenery.h"
#include "tests/benchmarks/workload.h"
#include "tests/support/scratch.h"
#include "viewport/tools/scene_view.h"
#include <QImage>

namespace camber::test {
namespace {

/// 1,000 by 1,000 tiles, of which a quarter are walls, and one path.
const QString& largeTileMap()
{
    static const ScratchFiles files;
    static const QString file = [] {
        QImage sheet(64, 16, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        sheet.save(files.path("tiles.png"));
        QByteArray cells;
        for (int i = 0; i < 1'000'000; ++i)
            cells += QByteArray::number(1 + (i * 7 + i / 1000) % 4) + ',';
        return files.write(
            "large.tmx",
            R"(<map width="1000" height="1000" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile></tileset><layer name="Floor" width="1000" height="1000"><data encoding="csv">)"
                + cells.chopped(1)
                + R"(</data></layer><objectgroup><object><polyline points="0,0 8000,8000 9000,500"/></object></objectgroup></map>)");
    }();
    return file;
}

/// 50,000 nodes with one mesh, and one path.
const QString& manyInstances()
{
    static const ScratchFiles files;
    static const QString file = [] {
        QByteArray text = R"x([gd_scene format=3]
[sub_resource type="SphereMesh" id="m"]
[sub_resource type="Curve3D" id="c"]
_data = {"points": PackedVector3Array(0,0,0,0,0,0,0,2,0, 0,0,0,0,0,0,250,2,200, 0,0,0,0,0,0,400,2,0)}
[node name="Level" type="Node3D"]
[node name="Rail" type="Path3D" parent="."]
curve = SubResource("c")
)x";
        for (int i = 0; i < 50'000; ++i) {
            text += QString("[node name=\"Rock%1\" type=\"MeshInstance3D\" parent=\".\"]\nmesh = "
                            "SubResource(\"m\")\ntransform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, "
                            "1, %2, 0, %3)\n")
                        .arg(i)
                        .arg(i % 250 * 2)
                        .arg(i / 250 * 2)
                        .toUtf8();
        }
        return files.write("many.tscn", text);
    }();
    return file;
}

template <const QString& (*File)()>
void timeOpeningLevel(benchmark::State& state)
{
    const QString& file = File();
    for ([[maybe_unused]] const auto round : state) {
        Result<OpenedScene> opened = openSceneFile(file);
        if (!opened || opened->assets.empty() || !opened->assets.begin()->second.scenery)
            state.SkipWithError("The level did not load.");
        benchmark::DoNotOptimize(opened);
    }
}

/// From the pointer event to the list of what to draw.
template <const QString& (*File)(), LevelLooks Looks>
void timeDragInLevel(benchmark::State& state)
{
    static const OpenedScene opened = *openSceneFile(File(), {}, {}, Looks);
    ToolSettings settings{.snapToGround = false};
    Document document(opened.scene, opened.assets);
    SceneView view(document, settings);
    view.resize({1280, 720});
    view.frameSelection();
    const Vec2 start = view.camera().project(view.tool().target()->worldPoint(1)).value();
    view.press(Qt::LeftButton, start, {});
    int move = 0;
    for ([[maybe_unused]] const auto round : state) {
        ++move;
        view.move(start + Vec2(6 + move % 7, move % 5), {});
        benchmark::DoNotOptimize(&view.frame());
    }
    if (!document.editing())
        state.SkipWithError("the drag did not start");
    view.interrupt();
}

[[maybe_unused]] const bool addedLevelWorkloads = addWorkloads({
    {"level: open 1,000,000 tiles", timeOpeningLevel<largeTileMap>, 3000},
    {"level: open 50,000 instances", timeOpeningLevel<manyInstances>, 6000},
    {"level: drag without the tiles", timeDragInLevel<largeTileMap, LevelLooks::LeaveOut>},
    {"level: drag over the tiles", timeDragInLevel<largeTileMap, LevelLooks::Load>, 0.5},
    {"level: drag without the instances", timeDragInLevel<manyInstances, LevelLooks::LeaveOut>},
    {"level: drag over the instances", timeDragInLevel<manyInstances, LevelLooks::Load>, 0.5},
});

} // namespace

} // namespace camber::test
