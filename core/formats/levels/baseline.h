#pragma once

// A scene or a level that is edited in place keeps a baseline: what it and its files were when they
// last agreed. That tells the user's changes from other people's, and it is what gives a node its
// identity in the file, since the baseline has the same node ids as the scene that is edited.
#include "core/scene/edits/scene_merge.h"
#include "core/scene/text/scene_text.h"

#include <QDateTime>

#include <set>

namespace camber {

/// Enough to tell that a file has been written again, or has come or gone.
using FileStamp = std::pair<QDateTime, qint64>;
using FileStamps = std::map<QString, FileStamp>;
[[nodiscard]] FileStamp stampOf(const QString& file);
[[nodiscard]] FileStamps stampsOf(const QStringList& files);

struct Baseline {
    Baseline() = default;
    /// Of a file that has just been read.
    Baseline(const QString& name, std::string contents, const LoadedScene& loaded);

    QString file; ///< With links resolved.
    std::string bytes;
    Scene scene;
    /// What the files gave, under ids of its own, if that may differ from `scene`: a level rounds
    /// numbers, and keeps the nodes that Camber may not delete.
    std::optional<Scene> read;
    std::set<NodeId> scenery; ///< See view_properties.h.
    /// Of `file`, and of the others that nodes were read from.
    FileStamps stamps;

    [[nodiscard]] QStringList files() const;
    /// Refuses a change to scenery that could not be saved. `now` is null if the node was deleted.
    Result<> checkEdit(const Node& before, const Node* now) const;
};

/// A scene brought up to date with its files.
struct CaughtUp {
    /// With the user's changes and other people's.
    MergedScene merged;
    /// For `merged`, which differs from it by the user's changes alone.
    Baseline baseline;
    /// What the files hold, under the ids of `merged`.
    Scene onDisk;
    /// Whether any node had been changed on disk.
    bool changed = false;
};

/// `now` is what has just been read from the files of `before`.
[[nodiscard]] CaughtUp catchUp(const Scene& edited, const Baseline& before, Baseline now);

} // namespace camber
