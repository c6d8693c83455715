#pragma once

// A recovery copy is a scene file with absolute file names, and one more key that says whose it is.
#include "app/files/asset_loader.h"
#include "core/formats/files/scene_files.h"

namespace camber {

struct RecoveryNote {
    QString title;
    QString file;    ///< Empty if the scene was never saved.
    FileStamp stamp; ///< Of `file`, as the editor last knew it.
};

struct RecoveredScene {
    RecoveryNote note;
    OpenedScene unsaved;
    /// What `note.file` holds now, if it can be read.
    std::optional<OpenedScene> saved;
};

Result<> writeRecoveryCopy(Scene scene, const RecoveryNote& note, const QString& copy);
Result<RecoveredScene> readRecoveryCopy(const QString& copy);
/// Reads no more than the start of the file.
[[nodiscard]] RecoveryNote peekRecoveryNote(const QString& copy);

} // namespace camber
