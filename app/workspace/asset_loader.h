#pragma once

#include "app/workspace/background_tasks.h"
#include "app/workspace/file_watcher.h"
#include "undo/document.h"

#include <set>

namespace camber {

/// Keeps a document's assets loaded: those that an edit asks for, and again when a file changes.
class AssetLoader : public QObject {
    Q_OBJECT

public:
    AssetLoader(Document& document, BackgroundTasks& tasks);

    void reloadAll();

private:
    void loadMissing();
    void load(const AssetKey& key);
    void store(const AssetKey& key, Asset asset);
    [[nodiscard]] QStringList files() const;
    /// Of its file, and of those that a level was read from.
    [[nodiscard]] FileStamps stampsNow(const AssetKey& key) const;
    void reloadChanged();

    Document& m_document;
    BackgroundTasks& m_tasks;
    std::set<AssetKey> m_loading;
    std::map<AssetKey, FileStamps> m_stamps; ///< The files of each, as they were when it was read.
    FileWatcher m_watcher;
};

} // namespace camber
