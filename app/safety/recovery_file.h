#pragma once

// A recovery copy is a scene file with absolute file names, and two more keys: whose it is, and the
// ids of its nodes. If the scene has a file, a second file beside the copy holds the baseline.
#include "core/formats/files/scene_files.h"
#include "core/formats/levels/baseline.h"

namespace camber {

struct RecoveryNote {
    QString title;
    QString file; ///< Empty if the scene was never saved.
};

struct RecoveredScene {
    RecoveryNote note;
    /// As it was last opened or saved, with its baseline. Empty if it never was.
    OpenedScene saved;
    /// Under the ids of `saved`.
    Scene unsaved;
};

[[nodiscard]] inline QString baselineFileOf(const QString& copy)
{
    return copy + ".baseline";
}

Result<> writeRecoveryCopy(Scene scene, const RecoveryNote& note, const QString& copy);
Result<> writeRecoveryBaseline(const Baseline& baseline, const QString& copy);
Result<RecoveredScene> readRecoveryCopy(const QString& copy);
/// Reads no more than the start of the file.
[[nodiscard]] RecoveryNote peekRecoveryNote(const QString& copy);

} // namespace camber
