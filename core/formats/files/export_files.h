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
    /// Replace a level, a model or a drawing that Camber did not write.
    bool force = false;
    /// The target is one that a scene remembers, and so may come from anyone: its suffix must be
    /// that of its format, and it replaces only a file that Camber wrote, or one of `agreed`.
    bool remembered = false;
    QStringList agreed;
};

[[nodiscard]] const std::vector<ExportTarget>& exportTargetsOf(const Scene& scene);

/// The one that it names, or else that of its suffix.
Result<const Format*> formatOf(const ExportTarget& target);

/// What prepareExport() can refuse without working out the export.
Result<> checkExport(const Scene& scene, const ExportTarget& target, const ExportRules& rules);
/// Whether a target would replace a file that Camber did not write, but may if the user agrees.
[[nodiscard]] bool needsAgreement(const ExportTarget& target);
/// Checks a target and works out its bytes, but writes nothing. Its options are "node", "step",
/// "tolerance", "axes", "seconds", "camera", "fps", "terrain" and "update"; one that has no effect
/// is among the losses.
Result<Exported> prepareExport(const OpenedScene& opened, const ExportTarget& target,
                               const ExportRules& rules);
/// Writes each file atomically. One that has these bytes already is left alone, so that an engine
/// does not import it again.
Result<> writeExported(const QString& file, const Exported& exported);

/// The same for a target that a scene remembers, which may then be written again.
Result<> writeRemembered(const QString& file, const Exported& exported);

/// Those of an export's files that are missing, or have other bytes.
[[nodiscard]] QStringList staleFiles(const QString& file, const Exported& exported);

/// Whether two names are one file, through links too. Neither need exist.
[[nodiscard]] bool isSameFile(const QString& a, const QString& b);

} // namespace camber
