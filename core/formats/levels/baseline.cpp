#include "core/formats/levels/baseline.h"

#include "core/formats/levels/view_properties.h"

#include <QFileInfo>

namespace camber {

FileStamp stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

FileStamps stampsOf(const QStringList& files)
{
    FileStamps stamps;
    for (const QString& file : files)
        stamps[file] = stampOf(file);
    return stamps;
}

Baseline::Baseline(const QString& name, std::string contents, const LoadedScene& loaded)
    : file(name), bytes(std::move(contents)), scene(loaded.scene),
      scenery(loaded.scenery.begin(), loaded.scenery.end()), stamps(stampsOf({name}))
{
    for (const std::string& source : loaded.sources)
        stamps.merge(stampsOf({QString::fromStdString(source)}));
}

QStringList Baseline::files() const
{
    QStringList names;
    for (const auto& [name, stamp] : stamps)
        names << name;
    return names;
}

Result<> Baseline::checkEdit(const Node& before, const Node* now) const
{
    if (!scenery.contains(before.id))
        return {};
    if (now && now->type == before.type) {
        Node rest = withViewOf(*now, before);
        rest.children = before.children;
        if (rest == before)
            return {};
    }
    return Error{
        {CAMBER_TR("Formats", "\"%1\" belongs to the level. Here it can be "
                              "hidden or dimmed; move, rename or delete it in the level's editor."),
         before.name}};
}

CaughtUp catchUp(const Scene& edited, const Baseline& before, Baseline now)
{
    Scene mine = edited;
    Scene read;
    if (before.read) {
        IdMap ids = matchNodes(*before.read, {&before.scene});
        read = withIds(*before.read, ids, mine);
    }
    const Scene& then = before.read ? read : before.scene;
    IdMap ids = matchNodes(now.scene, {&then, &before.scene, &edited});
    CaughtUp result{.onDisk = withIds(now.scene, ids, mine)};
    const SceneChange theirs{then, result.onDisk};
    result.changed = !sameNodes(then, result.onDisk);
    result.merged = mergeScenes({before.scene, mine}, theirs);

    std::set<NodeId> scenery;
    for (const NodeId id : now.scenery)
        scenery.insert(ids.at(id));
    now.scenery = std::move(scenery);
    now.read = std::exchange(now.scene, mergeScenes({before.scene, before.scene}, theirs).scene);
    result.baseline = std::move(now);
    return result;
}

} // namespace camber
