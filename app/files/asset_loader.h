#pragma once

#include "app/files/background_tasks.h"
#include "undo/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <set>

namespace camber {

/// Enough to tell that a file has been written again.
using FileStamp = std::pair<QDateTime, qint64>;
[[nodiscard]] FileStamp stampOf(const QString& file);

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
    void watchFiles();
    void reloadChanged();

    Document& m_document;
    BackgroundTasks& m_tasks;
    std::set<AssetKey> m_loading;
    std::map<AssetKey, FileStamp> m_stamps; ///< Each file as it was when it was read.
    QFileSystemWatcher m_watcher;
    QTimer m_quiet; ///< Waits for a program to finish writing.
};

} // namespace camber
