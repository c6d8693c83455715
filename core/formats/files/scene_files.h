#pragma once

// Scenes and their assets, to and from disk. All of it is thread-safe.
#include "core/formats/common/exchange.h"

#include <QString>

#include <stop_token>

namespace camber {

struct Baseline;
struct Format;

/// A scene with its files loaded and its curves baked. A file that did not load is an Asset with an
/// error, and not a failure: the scene still opens and saves.
struct OpenedScene {
    Scene scene;
    Assets assets;
    SceneCache cache;
    std::vector<Error> warnings;
    /// What the file was. Null for a heightmap, a mesh or a picture.
    const Format* format = nullptr;
    /// Of a scene or a level, which are saved back to their files.
    std::shared_ptr<const Baseline> baseline;
};

/// The editor loads what levels look like later, so that their paths can be edited meanwhile.
enum class LevelLooks { Load, LeaveOut };

/// Takes any format that Camber reads, and a scene among the program's resources, whose name starts
/// with ":/".
Result<OpenedScene> openSceneFile(const QString& file, const ImportOptions& options = {},
                                  const std::stop_token& stop = {},
                                  LevelLooks looks = LevelLooks::Load);
/// Always in Camber's own format. See export_files.h for the others.
Result<> saveSceneFile(const Scene& scene, const QString& file);
/// Loads the assets that are missing, and brings the cache up to date.
void completeScene(OpenedScene& opened, const std::stop_token& stop = {},
                   LevelLooks looks = LevelLooks::Load);

/// Absolute, and with links resolved, since ".." in a file name is taken by its spelling.
[[nodiscard]] QString realFileName(const QString& file);
/// A node by its path, or by its name if only one has it.
Result<NodeId> findNode(const Scene& scene, const QString& name);

} // namespace camber
