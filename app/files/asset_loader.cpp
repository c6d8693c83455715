#include "app/files/asset_loader.h"

#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/scene_files.h"

#include <QFileInfo>

namespace camber {

FileStamp stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

AssetLoader::AssetLoader(Document& document, BackgroundTasks& tasks)
    : m_document(document), m_tasks(tasks)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_quiet, &QTimer::timeout, this, &AssetLoader::reloadChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet,
            qOverload<>(&QTimer::start));
    connect(&document, &Document::settled, this, &AssetLoader::loadMissing);
    loadMissing();
}

void AssetLoader::loadMissing()
{
    const std::size_t known = m_stamps.size();
    for (const AssetKey& key : assetKeysOf(m_document.scene())) {
        if (!m_document.assets().contains(key))
            load(key);
        else if (!m_stamps.contains(key))
            m_stamps[key] = stampOf(QString::fromStdString(key.file));
    }
    if (m_stamps.size() != known)
        watchFiles();
}

void AssetLoader::reloadAll()
{
    for (const AssetKey& key : assetKeysOf(m_document.scene()))
        load(key);
}

void AssetLoader::reloadChanged()
{
    for (const AssetKey& key : assetKeysOf(m_document.scene())) {
        if (m_loading.contains(key))
            m_quiet.start();
        else if (!key.file.empty() && m_stamps[key] != stampOf(QString::fromStdString(key.file)))
            load(key);
    }
    watchFiles();
}

void AssetLoader::load(const AssetKey& key)
{
    if (!m_loading.insert(key).second)
        return;
    m_stamps[key] = stampOf(QString::fromStdString(key.file));
    const QString name = QFileInfo(QString::fromStdString(key.file)).fileName();
    const Error stopped{CAMBER_TR("Formats",
                                  "Loading was cancelled. Choose File > Reload Linked Files "
                                  "to try again."),
                        {},
                        key.file};
    m_tasks.start(
        name.isEmpty() ? tr("Generating hills") : tr("Loading %1").arg(name), this,
        [key] { return loadAsset(key); },
        [this, key](Asset asset) { store(key, std::move(asset)); },
        [this, key, stopped] { store(key, {.error = stopped}); });
}

void AssetLoader::store(const AssetKey& key, Asset asset)
{
    m_loading.erase(key);
    Assets assets = m_document.assets();
    assets[key] = std::move(asset);
    // What the scene no longer uses goes now. Undo would load it again.
    const std::vector<AssetKey> used = assetKeysOf(m_document.scene());
    std::erase_if(
        assets, [&](const auto& entry) { return !std::ranges::binary_search(used, entry.first); });
    m_document.setAssets(std::move(assets));
}

void AssetLoader::watchFiles()
{
    // Folders too: a program that saves by renaming replaces the file that was being watched.
    for (const auto& [key, stamp] : m_stamps) {
        const QFileInfo file(QString::fromStdString(key.file));
        for (const QString& path : {file.filePath(), file.path()}) {
            if (!key.file.empty() && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

} // namespace camber
