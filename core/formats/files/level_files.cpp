#include "core/formats/files/level_files.h"
#include "core/formats/common/linked_files.h"
#include "core/formats/files/format_table.h"
#include <QDirIterator>

namespace camber {
namespace {

Result<std::shared_ptr<const Scenery>> sceneryOfFile(const QString& file,
                                                     const std::stop_token& stop)
try {
    CAMBER_TRY_SET(std::string bytes, readLinkedFile(file.toStdString()));
    CAMBER_TRY_SET(const Format* format, formatToRead(file, bytes));
    if (!format->level)
        return Error{CAMBER_TR("Formats", "This is not a Godot, Tiled or LDtk level.")};
    return format->level->readScenery({std::move(bytes), file.toStdString()}, stop);
} catch (const std::bad_alloc&) {
    return Error{CAMBER_TR("Formats", "There is not enough memory to read this file.")};
}

bool isLevelToList(const QString& file)
{
    if (!hasSuffix(file, {"json"}))
        return hasSuffix(file, levelSuffixes());
    const Result<std::string> bytes = readLinkedFile(file.toStdString());
    return bytes && bytes->find("\"tiledversion\"") != std::string::npos
           && bytes->find("\"layers\"") != std::string::npos;
}

/// Sorted, and relative to the folder.
QStringList filesToList(const QDir& folder, const std::stop_token& stop)
{
    QStringList names;
    for (QDirIterator each(folder.absolutePath(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext() && !stop.stop_requested();) {
        // LDtk keeps its backups within the project.
        if (const QString name = folder.relativeFilePath(each.next());
            !hasSuffix(name, {"ldtk"}) || !name.contains("/backups/"))
            names << name;
    }
    names.sort();
    return names;
}

Result<int> pathsInLevel(const QString& file)
{
    Result<std::string> bytes = readLinkedFile(file.toStdString());
    const Result<const Format*> format = bytes ? formatToRead(file, *bytes) : bytes.error();
    const Result<LoadedScene> loaded =
        format ? (*format)->read({std::move(*bytes), file.toStdString()}) : format.error();
    if (!loaded)
        return loaded.error();
    int paths = 0;
    loaded->scene.forEach([&](const Node& node) { paths += node.as<Path>() ? 1 : 0; });
    return paths;
}

} // namespace

QStringList levelSuffixes()
{
    return {"tscn", "scn", "escn", "tmx", "tmj", "ldtk"};
}

Result<std::shared_ptr<const Scenery>> readLevelScenery(const QString& file,
                                                        const std::stop_token& stop)
{
    Result<std::shared_ptr<const Scenery>> scenery = sceneryOfFile(file, stop);
    if (!scenery && scenery.error().file.empty())
        scenery.error().file = file.toStdString();
    return scenery;
}

QStringList scenesAndLevelsIn(const QString& folder)
{
    QStringList files;
    for (const QString& name : filesToList(folder, {})) {
        if (const QString file = QDir(folder).filePath(name);
            hasSuffix(file, {"camber.json"}) || isLevelToList(file))
            files << file;
    }
    return files;
}

std::vector<ListedLevel> listLevels(const QString& folder, const std::stop_token& stop)
{
    const QDir top(folder);
    std::vector<ListedLevel> levels;
    for (const QString& name : filesToList(top, stop)) {
        if (const QString file = top.absoluteFilePath(name);
            !stop.stop_requested() && isLevelToList(file))
            levels.push_back({name, pathsInLevel(file)});
    }
    return levels;
}

} // namespace camber
