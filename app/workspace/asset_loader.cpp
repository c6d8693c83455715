#include "app/workspace/asset_loader.h"

#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/scene_files.h"

#include "core/scene/nodes/scenery.h"
#include <QFileInfo>

namespace camber {

AssetLoader::AssetLoader(Document& document, BackgroundTasks& tasks)
    : m_document(document), m_tasks(tasks), m_watcher([this] { return files(); })
{
    connect(&m_watcher, &FileWatcher::changed, this, &AssetLoader::reloadChanged);
    connect(&document, &Document::settled, this, &AssetLoader::loadMissing);
    loadMissing();
}

void AssetLoader::loadMissing()
{
    for (const AssetKey& key : assetKeysOf(m_document.scene())) {
        if (!m_document.assets().contains(key))
            load(key);
        else if (!m_stamps.contains(key))
            m_stamps[key] = stampsNow(key);
    }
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
            m_watcher.remindLater();
        else if (!key.file.empty() && m_stamps[key] != stampsNow(key))
            load(key);
    }
}

void AssetLoader::load(const AssetKey& key)
{
    if (!m_loading.insert(key).second)
        return;
    m_stamps[key] = stampsNow(key);
    const QString name = QFileInfo(QString::fromStdString(key.file)).fileName();
    const Error stopped{CAMBER_TR("Formats",
                                  "Loading was cancelled. Choose File > Reload Linked Files "
                                  "to try again."),
                        {},
                        key.file};
    m_tasks.start(
        name.isEmpty() ? tr("Generating hills") : tr("Loading %1").arg(name), this,
        [key, stop = m_tasks.stopToken()] { return loadAsset(key, stop); },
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
    // Those that were stamped before the reading stay, so that a change during it is noticed.
    FileStamps stamps = stampsNow(key);
    for (auto& [file, stamp] : stamps)
        stamp = m_stamps[key].try_emplace(file, stamp).first->second;
    m_stamps[key] = std::move(stamps);
}

FileStamps AssetLoader::stampsNow(const AssetKey& key) const
{
    QStringList names{QString::fromStdString(key.file)};
    if (const auto asset = m_document.assets().find(key);
        asset != m_document.assets().end() && asset->second.scenery) {
        for (const std::string& source : asset->second.scenery->sources)
            names << QString::fromStdString(source);
    }
    return stampsOf(names);
}

QStringList AssetLoader::files() const
{
    QStringList names;
    for (const auto& [key, stamps] : m_stamps) {
        for (const auto& [name, stamp] : stamps)
            names << name;
    }
    names.removeAll(QString());
    return names;
}

} // namespace camber
