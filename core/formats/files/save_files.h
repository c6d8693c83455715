#pragma once

// Saving a scene or a level that is being edited. All of it is thread-safe.
#include "core/formats/files/scene_files.h"
#include "core/formats/levels/baseline.h"

namespace camber {

struct PreparedSave {
    Exported exported;
    /// Once it is written. Its scene is the one that was saved, with other people's changes.
    Baseline baseline;
    /// The old baseline's scene with the changes that are not the user's, if there are any.
    std::optional<Scene> theirs;
    bool hasOthersChanges = false; ///< And not only the new name of a level's copy.

    // Writing it would lose someone else's work if either of these is set, so the user is asked.
    std::vector<std::string> conflicts; ///< As in MergedScene.
    std::optional<Error> unreadable;    ///< Why the file on disk could not be merged.

    /// The files that it was worked out from. If one has changed since, it is out of date.
    FileStamps inputs;
};

[[nodiscard]] bool isLevelFile(const QString& file);

/// What a scene or a level is on disk now.
Result<Baseline> readBaseline(const QString& file);

/// Reads what is on disk now, and puts the user's changes on top of that. It writes nothing.
/// Under a new name, a level is copied whole. A level that exists is updated, never replaced.
Result<PreparedSave> prepareSave(OpenedScene edited, const QString& file);
/// Also stamps the baseline.
Result<> writeSave(PreparedSave& save, const QString& file);

} // namespace camber
