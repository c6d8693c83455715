#pragma once

// Writing a scene in any format, for `convert`, `export` and the editor. All of it is thread-safe.
#include "core/formats/files/format_table.h"
#include "core/formats/files/scene_files.h"

namespace camber {

struct ExportRules {
    /// The scene's own file, which is not written.
    QString sceneFile;
    /// An update may be of `sceneFile` all the same.
    bool mayUpdateItself = false;
    /// Replace a Godot scene that Camber did not write.
    bool force = false;
    /// The target is one that a scene remembers, and so may come from anyone: its suffix must be
    /// that of its format.
    bool remembered = false;
    /// What an update starts from if the target does not exist yet.
    QString original;
};

[[nodiscard]] const std::vector<ExportTarget>& exportTargetsOf(const Scene& scene);

/// The one that it names, or else that of its suffix.
Result<const Format*> formatOf(const ExportTarget& target);

/// What prepareExport() can refuse without reading or working out anything.
Result<> checkExport(const Scene& scene, const ExportTarget& target, const ExportRules& rules);
/// Checks a target and works out its bytes, but writes nothing. Its options are "node", "step",
/// "tolerance", "axes", "seconds" and "update"; one that has no effect is among the losses.
Result<Exported> prepareExport(const OpenedScene& opened, const ExportTarget& target,
                               const ExportRules& rules);
/// Writes each file atomically. One that has these bytes already is left alone, so that an engine
/// does not import it again.
Result<> writeExported(const QString& file, const Exported& exported);

/// Whether two names are one file, through links too. Neither need exist.
[[nodiscard]] bool isSameFile(const QString& a, const QString& b);

} // namespace camber
