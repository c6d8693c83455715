#pragma once

// The levels of other editors, on disk. All of it is thread-safe.
#include "core/scene/nodes/scenery.h"
#include <QStringList>
#include <stop_token>

namespace camber {

/// In lower case and without the dot.
[[nodiscard]] QStringList levelSuffixes();

Result<std::shared_ptr<const Scenery>> readLevelScenery(const QString& file,
                                                        const std::stop_token& stop = {});

struct ListedLevel {
    QString file; ///< Relative to the folder.
    Result<int> paths;
};
/// The scenes and the levels in and below a folder, sorted, from the folder's own name. It leaves
/// out hidden folders and backups.
[[nodiscard]] QStringList scenesAndLevelsIn(const QString& folder);

/// The levels in and below a folder, by name, leaving out hidden folders and backups.
[[nodiscard]] std::vector<ListedLevel> listLevels(const QString& folder,
                                                  const std::stop_token& stop = {});

} // namespace camber
