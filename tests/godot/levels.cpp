#include "tests/godot/levels.h"

#include "core/base/text_file.h"

#include <QDir>
#include <QFileInfo>

namespace camber::test {
namespace {

template <class T>
T required(Result<T> result)
{
    if (!result) {
        qFatal("Refused at line %d: %s", result.error().place.line,
               result.error().message.english().c_str());
    }
    return std::move(*result);
}

} // namespace

std::string GodotFolder::path(const std::string& name) const
{
    return m_folder.filePath(shown(name)).toStdString();
}

std::string GodotFolder::write(const std::string& name, const std::string& bytes) const
{
    QFile file(shown(path(name)));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0)
        qFatal("Cannot write %s", name.c_str());
    return path(name);
}

std::string GodotFolder::write(const std::string& name, const Exported& exported) const
{
    for (const Exported::Companion& companion : exported.companions)
        write(QDir(m_folder.path()).relativeFilePath(shown(companion.file)).toStdString(),
              companion.bytes);
    write(name, exported.bytes);
    return exported.bytes;
}

std::string bytesOf(const std::string& file)
{
    return required(readFileBytes(pathFromUtf8(file)));
}

std::string savedByGodot(const std::string& name)
{
    return bytesOf(sourceFile("tests/data/godot/" + shown(name)).toStdString());
}

LoadedScene imported(const std::string& bytes, const std::string& file)
{
    return required(importGodot({bytes, file}));
}

LoadedScene opened(const std::string& file)
{
    return imported(bytesOf(file), file);
}

Exported exported(const Scene& scene, int version, const std::string& file, NodeId node)
{
    return required((version == 4 ? exportGodot4 : exportGodot3)(
        {scene, cacheOf(scene), {}, file, {.node = node}}));
}

Result<Exported> tryUpdate(const Scene& scene, const std::string& bytes, const std::string& file)
{
    return updateGodot({scene, cacheOf(scene), {}, file}, bytes);
}

Exported updated(const Scene& scene, const std::string& bytes, const std::string& file)
{
    return required(tryUpdate(scene, bytes, file));
}

Exported saved(const Scene& before, const Scene& scene, const std::string& bytes,
               const std::string& file)
{
    return required(updateGodot({scene, cacheOf(scene), {}, file, {}, &before}, bytes));
}

QString refusalOf(const std::string& bytes)
{
    const Result<LoadedScene> loaded = importGodot({bytes, nowhere});
    return loaded ? QString()
                  : QString::number(loaded.error().place.line) + ": "
                        + shown(loaded.error().message.english());
}

QString said(const LoadedScene& loaded)
{
    QString text;
    for (const Error& warning : loaded.warnings)
        text += shown(warning.message.english()) + '\n';
    return text;
}

QString said(const Exported& result)
{
    QString text;
    for (const Message& loss : result.losses)
        text += shown(loss.english()) + '\n';
    return text;
}

Scene reopened(const Scene& scene)
{
    return required(sceneFromText(sceneToText(scene))).scene;
}

SceneCache cacheOf(const Scene& scene)
{
    SceneCache cache;
    cache.update(scene, {});
    return cache;
}

Node& nodeAt(Scene& scene, std::string_view path)
{
    if (!scene.find(path))
        qFatal("No %s in %s", std::string(path).c_str(), sceneToText(scene).c_str());
    return scene.node(idOf(scene, path));
}

Curve3D& curveAt(Scene& scene, std::string_view path)
{
    return nodeAt(scene, path).as<Path>()->curve;
}

Vec3 worldPoint(const Scene& scene, std::string_view path, int point)
{
    const NodeId id = idOf(scene, path);
    return cacheOf(scene).toWorld(id) * scene.curveOf(id).point(point).position;
}

void removeNode(Scene& scene, std::string_view path)
{
    const NodeId id = idOf(scene, path);
    std::erase(scene.node(scene.node(id).parent).children, id);
    scene.put(id, std::nullopt);
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    const std::size_t at = text.find(from);
    if (at == std::string::npos)
        qFatal("No %s in %s", std::string(from).c_str(), text.c_str());
    return text.replace(at, from.size(), to);
}

} // namespace camber::test
