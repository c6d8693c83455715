// Opening and saving large scenes as the editor does, through a real file.
#include "core/formats/files/scene_files.h"
#include "core/scene/nodes/node_types.h"
#include "tests/benchmarks/bench_curve.h"
#include "tests/benchmarks/workload.h"
#include "viewport/gl/overlay_batch.h"
#include "viewport/gl/render_view.h"
#include "viewport/tools/scene_view.h"

#include <QByteArrayList>
#include <QFile>
#include <QTemporaryDir>

namespace camber::test {
namespace {

QString scratchFile(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// One path, so that no second thread can share in baking it.
template <int Points>
const Scene& sceneOfOnePath()
{
    static const Scene scene = [] {
        Node node = typeInfo(NodeType::Path3D).defaults;
        node.name = "Road";
        node.as<Path>()->curve = benchCurve(Points);
        Scene made;
        made.add(NodeId::Root, node);
        return made;
    }();
    return scene;
}

/// Reads, parses, bakes and frames a file, up to the vertices of its first picture.
void timeOpeningFile(benchmark::State& state, const QString& file)
{
    for ([[maybe_unused]] const auto round : state) {
        Result<OpenedScene> opened = openSceneFile(file);
        if (!opened)
            qFatal("%s", opened.error().message.english().c_str());
        ToolSettings settings;
        Document document(std::move(opened->scene), {}, std::move(opened->cache));
        SceneView view(document, settings);
        view.resize({1280, 720});
        view.frameAll();
        const ViewContents& frame = view.frame();
        OverlayBatch batch;
        batch.fill(RenderView(frame.camera, {1280, 720}, {}), frame.list);
        benchmark::DoNotOptimize(batch.segments.data());
    }
}

template <int Points>
QString saveOnePath()
{
    QString file = scratchFile(QString::number(Points) + ".camber.json");
    if (const Result<> saved = saveSceneFile(sceneOfOnePath<Points>(), file); !saved)
        qFatal("%s", saved.error().message.english().c_str());
    return file;
}

template <int Points>
void timeOpeningScene(benchmark::State& state)
{
    static const QString file = saveOnePath<Points>();
    timeOpeningFile(state, file);
}

template <int Points>
void timeSavingScene(benchmark::State& state)
{
    sceneOfOnePath<Points>();
    for ([[maybe_unused]] const auto round : state)
        saveOnePath<Points>();
}

/// 240 paths of 1,000 points each, with six figures to a number as Godot saves them.
QString writeGodotCurves()
{
    constexpr int paths = 240;
    const Curve3D curve = benchCurve(1000);
    QByteArrayList points;
    QByteArrayList tilts;
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        for (const Vec3& vector : {point.in, point.out, point.position}) {
            for (const double number : vector)
                points << QByteArray::number(number);
        }
        tilts << QByteArray::number(point.tilt);
    }
    QByteArray text = "[gd_scene format=3]\n";
    QByteArray nodes = "[node name=\"Level\" type=\"Node3D\"]\n";
    for (int i = 0; i < paths; ++i) {
        const QByteArray id = '"' + QByteArray::number(i) + '"';
        text += "[sub_resource type=\"Curve3D\" id=" + id
                + "]\n_data = {\n\"points\": PackedVector3Array(" + points.join(", ")
                + "),\n\"tilts\": PackedFloat32Array(" + tilts.join(", ") + ")\n}\n";
        nodes += "[node name=" + id + " type=\"Path3D\" parent=\".\"]\ncurve = SubResource(" + id
                 + ")\n";
    }
    QFile file(scratchFile("curves.tscn"));
    if (!file.open(QIODevice::WriteOnly) || file.write(text + nodes) < 20'000'000)
        qFatal("The level could not be written.");
    return file.fileName();
}

void timeOpeningGodotCurves(benchmark::State& state)
{
    static const QString file = writeGodotCurves();
    timeOpeningFile(state, file);
}

[[maybe_unused]] const bool addedSceneWorkloads = addWorkloads({
    {"open a scene, 10,000 points", timeOpeningScene<10'000>},
    {"open a scene, 100,000 points", timeOpeningScene<100'000>, 3000},
    {"open a scene, 500,000 points", timeOpeningScene<500'000>, 60, "open a scene, 10,000 points"},
    {"save a scene, 10,000 points", timeSavingScene<10'000>},
    {"save a scene, 100,000 points", timeSavingScene<100'000>, 3000},
    {"save a scene, 500,000 points", timeSavingScene<500'000>, 60, "save a scene, 10,000 points"},
    {"open 20 MB of Godot curves", timeOpeningGodotCurves, 3000},
});

} // namespace
} // namespace camber::test
