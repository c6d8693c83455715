#include "core/formats/levels/godot/godot.h"

#include "core/base/input_limits.h"
#include "core/formats/levels/godot/writing/level_writer.h"

namespace camber {
namespace {

using namespace godot;

/// A comment, because Godot drops those when it saves, and the file is then someone's own work.
constexpr std::string_view signature = "; Written by Camber.";

/// A copy with each node shown as in the game, or nothing if all of them already are.
std::optional<Scene> withoutEditorVisibility(const Scene& scene)
{
    std::optional<Scene> plain;
    scene.forEach([&](const Node& node) {
        if (node.editorVisibility != EditorVisibility::AsInGame)
            (plain ? *plain : plain.emplace(scene)).node(node.id).editorVisibility =
                EditorVisibility::AsInGame;
    });
    return plain;
}

Result<Exported> writeInto(const ExportSource& given, std::string bytes, bool blank)
{
    const std::optional<Scene> plain = blank ? std::nullopt : withoutEditorVisibility(given.scene);
    const ExportSource source{plain ? *plain : given.scene,
                              given.cache,
                              given.assets,
                              given.file,
                              given.options,
                              given.opened};
    const std::string start = bytes.substr(0, 64);
    CAMBER_TRY_SET(Level level, readLevel(std::move(bytes), source.file,
                                          source.opened ? source.opened : &source.scene));
    if (level.project.main().isBinary())
        return Error{CAMBER_TR("Godot", "This is one of Godot's binary files, which Camber does "
                                        "not write. In Godot, save it as .tscn or .tres.")};
    Writing writing{source, given.scene, level, blank, LevelEditor(level), SideFile(source.file)};
    const TextResource& file = level.project.main();
    Exported exported;
    CAMBER_TRY(file.isScene() ? writeScene(writing) : writeCurveFile(writing));
    if (!blank || (source.opened && source.options.node == NodeId::Root)) {
        CAMBER_TRY_SET(exported.companions, writing.side.replacement(source));
    }
    std::ranges::move(writing.builtScenes, std::back_inserter(exported.companions));
    if (Patch& patch = writing.editor.patch(); blank) {
        patch.edit(file.sections().front())
            .setAttribute("load_steps", std::to_string(patch.addedResources() + 1));
    }
    if (!source.opened && !source.scene.root().otherKeys.empty()) {
        writing.losses.add({CAMBER_TR("Godot", "The scene's own keys, such as \"%1\", are not "
                                               "written to a Godot file."),
                            source.scene.root().otherKeys.front().key});
    }
    exported.bytes = withByteOrderMarkOf(start, writing.editor.finish());
    exported.losses = writing.losses.messages();
    if (std::ssize(exported.bytes) > limits::textBytes) {
        return Error{{CAMBER_TR("Godot", "The file would be larger than the limit of %1 MiB."),
                      limits::textBytes >> 20}};
    }
    return exported;
}

/// An export writes into a level or a curve resource that is still blank.
Result<Exported> exportBlank(const ExportSource& source, bool godot3)
{
    const std::string format =
        std::string(godot3 ? "format=2]\n" : "format=3]\n").append(signature);
    std::string blank;
    if (suffixOf(source.file) == "tres") {
        CAMBER_TRY_SET(const NodeId path, pathForCurveFile(source));
        blank = "[gd_resource type=\"Curve" + std::to_string(source.scene.node(path).dimension())
                + "D\" " + format + "\n\n[resource]\n";
    } else {
        const char* root = source.scene.mainDimension() == 2 ? "Node2D"
                           : godot3                          ? "Spatial"
                                                             : "Node3D";
        blank = (godot3 ? "[gd_scene load_steps=1 " : "[gd_scene ") + format
                + "\n\n[node name=\"Level\" type=" + quote(root) + "]\n";
    }
    return writeInto(source, std::move(blank), true);
}

} // namespace

Result<LoadedScene> importGodot(const ImportSource& source)
{
    const Result<SideFile> side = SideFile::read(source.file, source.unwritten);
    CAMBER_TRY_SET(Level level,
                   readLevel(source.bytes, source.file, nullptr,
                             side ? side->mentionedPaths() : std::vector<std::string>()));
    LoadedScene loaded{std::move(level.scene), level.project.takeWarnings()};
    loaded.sources = level.project.sources();
    loaded.sources.push_back(sideFileOf(source.file));
    loaded.scene.forEach([&](const Node& node) {
        if (level.link(node.id).scenery)
            loaded.scenery.push_back(node.id);
    });
    if (side)
        side->applyTo(loaded);
    else
        loaded.warnings.push_back(side.error());
    return loaded;
}

Result<Exported> exportGodot4(const ExportSource& source)
{
    return exportBlank(source, false);
}

Result<Exported> exportGodot3(const ExportSource& source)
{
    return exportBlank(source, true);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature of LevelFormat::update.
Result<Exported> updateGodot(const ExportSource& source, std::string existingBytes)
{
    Result<Exported> exported = writeInto(source, existingBytes, false);
    if (!exported || exported->bytes == existingBytes)
        return exported;
    // The level is someone's own work, so it is never replaced by one that does not open.
    if (const Result<Level> again = readLevel(exported->bytes, source.file); !again) {
        return Error{
            {CAMBER_TR("Formats", "The level is left as it was, since with these changes it "
                                  "could not be opened again: %1"),
             again.error().message.english()}};
    }
    return exported;
}

bool writtenByCamber(std::string_view bytes)
{
    const std::size_t secondLine = bytes.find('\n');
    return secondLine != std::string_view::npos
           && bytes.substr(secondLine + 1).starts_with(signature);
}

} // namespace camber
