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
    void reloadChanged();

    Document& m_document;
    BackgroundTasks& m_tasks;
    std::set<AssetKey> m_loading;
    std::map<AssetKey, FileStamp> m_stamps; ///< Each file as it was when it was read.
    FileWatcher m_watcher;
};

} // namespace camber
