// Save As: a level under another name.
#include "core/base/text_file.h"
#include "core/formats/levels/godot/godot.h"
#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/text/patch.h"
#include "core/formats/levels/godot/writing/built_scene.h"
#include "core/formats/levels/side_file.h"

namespace camber {
namespace {

/// A node's JSON, with its file names relative to another folder. Empty if it stays as it is.
std::string movedNodeText(const std::string& json, const std::string& from, const std::string& to)
{
    const Result<LoadedScene> loaded =
        sceneFromText(R"({"format": "camber", "version": 1, "nodes": [)" + json + "]}", from);
    if (!loaded || loaded->scene.nodeCount() == 0)
        return "";
    const std::string moved = firstNodeToText(loaded->scene, to);
    return moved == firstNodeToText(loaded->scene, from) ? "" : moved;
}

void moveFileNames(const godot::TextResource& file, godot::Patch& patch, const std::string& to)
{
    using namespace godot;
    for (const Section& section : file.sections()) {
        const std::string path = section.tag == "ext_resource" ? section.text("path") : "";
        if (!path.empty() && path.find("://") == std::string::npos) {
            patch.edit(section).setAttribute(
                "path", quote(relativeFileName(resolveFileName(path, file.folder()), to)));
        }
        const Fields fields({&section});
        const Field metadata = findMetadata(fields);
        const std::string moved =
            metadata ? movedNodeText(toText(metadata.value).value_or(""), file.folder(), to) : "";
        if (!moved.empty()) {
            const Setting setting = metadataSetting(moved, fields, file.dialect());
            patch.edit(section).set(setting.key, setting.value);
        }
    }
}

/// Gives a copy of a level scenes of its own for what its paths build.
Result<> moveBuiltScenes(const godot::TextResource& file, godot::Patch& patch, Exported& level,
                         const std::string& to)
{
    using namespace godot;
    const std::string from = builtFolderOf(file.name());
    for (auto& [name, bytes] : level.companions) {
        if (folderOfFile(name) != from)
            continue;
        CAMBER_TRY_SET(const auto built, TextResource::parse(bytes, name));
        Patch moved(*built);
        moveFileNames(*built, moved, builtFolderOf(to));
        bytes = moved.text();
        const std::string before = '/' + relativeFileName(name, file.folder());
        name = builtFolderOf(to) + name.substr(from.size());
        for (const Section& section : file.sections()) {
            if (section.tag != "ext_resource" || !('/' + section.text("path")).ends_with(before))
                continue;
            patch.edit(section).setAttribute("path",
                                             quote(relativeFileName(name, folderOfFile(to))));
            patch.edit(section).setAttribute("uid", "");
        }
    }
    return {};
}

} // namespace

Result<Exported> copyGodot(Exported level, const std::string& from, const std::string& to)
{
    using namespace godot;
    CAMBER_TRY_SET(const auto file, TextResource::parse(level.bytes, from));
    Patch patch(*file);
    // A uid names one file. Godot gives the copy its own.
    patch.edit(file->sections().front()).setAttribute("uid", "");
    if (folderOfFile(from) != folderOfFile(to))
        moveFileNames(*file, patch, folderOfFile(to));
    CAMBER_TRY(moveBuiltScenes(*file, patch, level, to));
    level.bytes = withByteOrderMarkOf(level.bytes, patch.text());

    SideFile::moveWith(level, from, to);
    return level;
}

} // namespace camber
