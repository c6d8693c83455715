// The runtime's crowd as Camber exports it, played by Godot 4 itself, which $CAMBER_GODOT4 runs.
#include "core/formats/levels/godot/godot.h"
#include "core/scene/text/scene_text.h"
#include "tests/benchmarks/crowd_scene.h"
#include "tests/benchmarks/workload.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace camber::test {
namespace {

/// Prints the mean microseconds of a frame, after the first ten, and how far a follower went.
constexpr const char* frameTimer = R"(extends SceneTree
var frames := 0
var started := 0
var follower: Node3D
var start: Vector3

func _initialize() -> void:
	root.add_child(load("res://level.tscn").instantiate())
	follower = root.find_child("F500", true, false)

func _process(_delta: float) -> bool:
	frames += 1
	if frames == 10:
		started = Time.get_ticks_usec()
		start = follower.position
	if frames == 70:
		print("FRAME ", (Time.get_ticks_usec() - started) / 60.0, " ", start.distance_to(follower.position))
	return frames == 70
)";

QString godotProject()
{
    static const QTemporaryDir folder;
    const Scene scene = sceneFromText(crowdSceneText())->scene;
    SceneCache cache;
    cache.update(scene, {});
    const std::pair<const char*, std::string> files[] = {
        {"project.godot", "config_version=5\n"},
        {"time.gd", frameTimer},
        {"level.tscn", exportGodot4({scene, cache, Assets(), "/level.tscn"})->bytes}};
    for (const auto& [name, text] : files) {
        if (QFile file(folder.filePath(name)); file.open(QIODevice::WriteOnly))
            file.write(text.c_str());
    }
    return folder.path();
}

void timeGodotFrame(benchmark::State& state)
{
    static const QString project = godotProject();
    for ([[maybe_unused]] const auto round : state) {
        QProcess godot;
        godot.start(qEnvironmentVariable("CAMBER_GODOT4"),
                    {"--headless", "--fixed-fps", "60", "--path", project, "--script", "time.gd"});
        godot.waitForFinished(300'000);
        const QStringList words =
            QString(godot.readAllStandardOutput()).section("FRAME ", 1).simplified().split(' ');
        if (words.value(1).toDouble() < 5) {
            state.SkipWithError("Godot did not move the followers.");
            return;
        }
        state.SetIterationTime(words[0].toDouble() * 1e-6);
    }
}

[[maybe_unused]] const bool addedEngineWorkloads =
    qEnvironmentVariableIsSet("CAMBER_GODOT4")
    && addWorkloads({{.name = "runtime's scene in Godot 4",
                      .run = timeGodotFrame,
                      .unit = "runtime, 1000 followers",
                      .timesItself = true}});

} // namespace
} // namespace camber::test
