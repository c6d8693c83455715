#pragma once

// What every importer and exporter takes and gives. None of them writes a file.
#include "core/scene/cache/scene_cache.h"
#include "core/scene/text/scene_text.h"

namespace camber {

/// Where a list of pairs of numbers lies: in a 2D scene, or on the ground of a 3D one.
enum class ImportPlane { XY, XZ };

enum class ExportAxes { Camber, Unity, Unreal, Blender };

struct ImportOptions {
    /// For lists of points. Without it, a loop is recognised.
    std::optional<bool> closed;
    ImportPlane plane = ImportPlane::XY;
    /// What each column of a list holds, as --columns takes it. Empty goes by the header.
    std::string columns;
    /// Whose axes the file is in.
    ExportAxes axes = ExportAxes::Camber;
    /// That of the scene that it is added to. Without one, a map's first point is the origin.
    std::optional<Vec2> mapOrigin;
};

struct ImportSource {
    std::string bytes; ///< As on disk, in any encoding.
    std::string file;  ///< Absolute, in UTF-8.
    ImportOptions options;
    /// By absolute name, the bytes of files beside it that are still to be written.
    std::map<std::string, std::string> unwritten;
};

/// The warnings say what was skipped, renamed or assumed. The caller fills in an error's file if it
/// is empty, and checks the scene's limits.
using Importer = Result<LoadedScene> (*)(const ImportSource& source);

struct ExportOptions {
    /// Only this node and what is below it.
    NodeId node = NodeId::Root;
    /// The distance between baked samples; 0 is each path's bake interval.
    double step = 0;
    /// How far a polyline may be from its curve; 0 is the format's default.
    double tolerance = 0;
    ExportAxes axes = ExportAxes::Camber;
    /// How long a baked animation is; 0 is until the slowest follower or track has come round.
    double seconds = 0;
    /// Whether terrains are written as meshes.
    bool terrain = false;
    /// One whose pose and lens are written for each frame, or Root.
    NodeId camera = NodeId::Root;
    /// Of those; 0 is 30.
    double framesPerSecond = 0;
};

struct ExportSource {
    const Scene& scene;
    const SceneCache& cache;
    const Assets& assets;
    std::string file; ///< Where it will be written: absolute, in UTF-8.
    ExportOptions options;
    /// For saving a level in place: the nodes that it had, under the ids that they have in `scene`.
    /// Only this tells a node that the user renamed or deleted from one that the scene never held.
    const Scene* opened = nullptr;
};

struct Exported {
    /// Another file that belongs with it.
    struct Companion {
        std::string file; ///< Absolute.
        std::string bytes;
    };

    std::string bytes;
    std::vector<Companion> companions;
    /// What the format could not hold.
    std::vector<Message> losses;
};

using Exporter = Result<Exported> (*)(const ExportSource& source);

} // namespace camber
