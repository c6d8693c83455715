// The readers of scenes and of other programs' paths.
#include "app/safety/recovery_file.h"
#include "core/analysis/problems.h"
#include "core/base/input_limits.h"
#include "core/formats/baked/gltf.h"
#include "core/formats/drawings/svg.h"
#include "core/formats/files/format_table.h"
#include "core/formats/levels/godot/godot.h"
#include "core/scene/nodes/node_types.h"
#include "core/sim/simulation.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scenes.h"
#include "viewport/tools/commands/node_commands.h"

#include "core/scene/nodes/scenery.h"
#include <camber/load.h>

namespace camber::fuzz {
namespace {

void checkPaste(const std::string& text)
{
    static const Scene host = test::sceneOf(R"({"type": "Path3D", "name": "Rail",
        "properties": {"scale": [2, 1, 1], "bakeInterval": 1e7},
        "points": [{}, {"position": [4, 0, 0]}], "markers": [{"name": "gate", "at": 0.5}]})");
    Document document(host);
    document.select({.nodes = {host.root().children.front()}, .points = {0}});
    accepted(commands::paste(document, text), "what opens can be pasted");
    checkScene(document.scene());
    document.undo();
    requireSame(sceneToText(document.scene()), sceneToText(host), "a paste can be undone");
}

/// The same few hills for every terrain, in place of its file.
Assets standInAssets(const Scene& scene)
{
    static constexpr std::array<float, 9> heights{0, 0.5, 0, 0.25, 1, 0, 0, 0, 0.5};
    Assets assets;
    for (const AssetKey& key : assetKeysOf(scene)) {
        if (key.kind == AssetKind::Heightmap)
            assets[key].heights =
                std::make_shared<HeightField>(3, 3, std::span<const float>(heights));
    }
    return assets;
}

/// Formats that hold world positions may then be past the limit for coordinates.
bool reachesFar(const Scene& scene, const SceneCache& cache)
{
    bool isFar = false;
    scene.forEach([&](const Node& node) {
        const int count = node.as<Path>() ? cache.baked(node.id).sampleCount() : 0;
        for (int i = 0; i < count && !isFar; ++i) {
            const Vec3 world = cache.toWorld(node.id) * cache.baked(node.id).sampleAt(i).position;
            isFar = world.norm() > limits::coordinate / 2;
        }
    });
    return isFar;
}

/// What Camber writes in a format, it reads.
void checkExport(const Scene& scene, const Format& format)
{
    if (!format.write || !isLight(scene))
        return;
    const Assets assets = standInAssets(scene);
    SceneCache cache;
    cache.update(scene, assets);
    const std::string file = Bundle::file("export." + format.suffixes.front().toStdString());
    const Result<Exported> exported = format.write({scene, cache, assets, file, {.seconds = 0.1}});
    // A list with no points in it is refused.
    bool hasPoints = (format.options & Format::Points) == 0 && format.name != "pathnode";
    scene.forEach([&](const Node& node) {
        hasPoints = hasPoints
                    || (node.as<Path>() && cache.curve(node.id).pointCount() > 1
                        && (node.dimension() == 2 || format.name != "pathnode"));
    });
    if (!exported || !hasPoints || reachesFar(scene, cache) || (!format.read && !format.level))
        return;
    const std::string promise = std::string(format.name) + " that Camber wrote can be read";
    const Format* reader =
        accepted(formatToRead(QString::fromStdString(file), exported->bytes), promise);
    accepted(reader->read({exported->bytes, file}), promise);
}

/// A scene that opens can be checked and played.
void checkUse(Scene scene)
{
    // Checking would look for their files.
    scene.forEach([&](const Node& node) { scene.node(node.id).script.clear(); });
    const Assets assets = standInAssets(scene);
    SceneCache cache;
    cache.update(scene, assets);
    std::ignore = findProblems(scene, cache, assets);
    Simulation simulation(std::move(scene), assets);
    simulation.step();
    simulation.step();
    for (const SceneCache::Placement& placement : simulation.cache().placements())
        require(placement.toWorld.matrix().allFinite(), "playing leaves places finite");
}

/// A game and the editor read a file with different code.
void checkGameAgrees(const LoadedPaths& paths, const Scene& scene)
{
    if (paths.error)
        throw Broken("a game reads what the editor does: " + paths.error->text());
    std::size_t count = 0;
    scene.forEach([&](const Node& node) { count += node.as<Path>() ? 1 : 0; });
    require(count == paths.paths3D.size() + paths.paths2D.size(), "a game finds every path");
    for (const LoadedPath3D& path : paths.paths3D) {
        const std::optional<NodeId> id = scene.find(path.node);
        require(id && scene.curveOf(*id) == path.curve, "a game has the editor's curves");
    }
}

/// Moves, renames, removes and adds, as `choice` picks.
void editLevel(Scene& scene, std::size_t choice)
{
    std::vector<NodeId> ids;
    scene.forEach([&](const Node& node) { ids.push_back(node.id); });
    for (const NodeId id : ids) {
        Node& node = scene.node(id);
        const std::size_t kind = choice++ % 5;
        if (Path* path = node.as<Path>(); path && kind < 3 && path->curve.pointCount() > 0) {
            path->curve.setPointPosition(0, {1, 2, 0});
        } else if (kind == 0) {
            node.position.x() = 3;
        } else if (kind == 1) {
            node.name = scene.freeName(node.parent, "Renamed");
        } else if (kind == 2) {
            Node added = typeInfo(NodeType::Node3D).defaults;
            added.name = scene.freeName(id, "Added");
            scene.add(id, std::move(added));
        } else if (kind == 3 && node.children.empty()) {
            std::erase(scene.node(node.parent).children, id);
            scene.put(id, std::nullopt);
        }
    }
}

Result<Exported> updatedLevel(const Scene& scene, const Scene& opened, const ImportSource& source,
                              const LevelFormat& format = godotLevels)
{
    SceneCache cache;
    cache.update(scene, {});
    return format.update({scene, cache, {}, source.file, {}, &opened}, source.bytes);
}

void checkScenery(const LevelFormat& format, const ImportSource& source)
{
    const Scenery::Totals totals =
        accepted(format.readScenery(source, {}), "a level that opens has a look")->totals;
    require(totals.bounds.isEmpty() || totals.bounds.sizes().allFinite(),
            "a level's bounds are finite");
}

/// Tiled's and LDtk's.
void checkPathObjects(const LevelFormat& format, const ImportSource& source, const Scene& opened)
{
    checkScenery(format, source);
    if (!isLight(opened))
        return;
    if (const Result<Exported> same = updatedLevel(opened, opened, source, format))
        requireSame(same->bytes, source.bytes, "an update without edits changes nothing");
    Scene scene = opened;
    editLevel(scene, source.bytes.size());
    if (const Result<Exported> edited = updatedLevel(scene, opened, source, format)) {
        ImportSource saved{edited->bytes, source.file};
        for (const auto& [file, bytes] : edited->companions)
            saved.unwritten[file] = bytes;
        require(checkImport(format.read, saved).has_value(), "an updated level opens");
    }
}

} // namespace

void fuzzScene(std::string_view bytes)
{
    Bundle bundle({});
    const std::string text(bytes);
    const std::optional<Scene> scene =
        checkImport(sceneFormat().read, {text, Bundle::file("level.camber.json")});
    if (scene && !isLight(*scene))
        return;
    const LoadedPaths paths = loadPathsFromText(text);
    const QString copy = bundle.write("copy.camber.json", text);
    const RecoveryNote note = peekRecoveryNote(copy);
    if (!scene)
        return;
    checkGameAgrees(paths, *scene);

    // One of the slower uses for each input, and the same one on every system.
    const std::size_t choice = qChecksum(QByteArrayView(text.data(), std::ssize(text)));
    if (choice % 4 == 0) {
        checkPaste(text);
        // Recovering opens the files that a copy names, wherever they are.
        if (note.file.isEmpty() && assetKeysOf(*scene).empty())
            accepted(readRecoveryCopy(copy), "what opens can be recovered");
    } else if (choice % 4 == 1) {
        checkUse(*scene);
    } else {
        checkExport(*scene, formats()[choice / 4 % formats().size()]);
    }
}

void fuzzGodot(std::string_view bytes)
{
    Bundle bundle(bytes);
    const char* name = bytes.starts_with("[gd_resource") ? "level.tres" : "level.tscn";
    const ImportSource source{bundle.main(), bundle.write(name, bundle.main()).toStdString()};
    std::optional<Scene> scene = checkImport(importGodot, source);
    if (!scene || !isLight(*scene))
        return;
    checkScenery(godotLevels, source);
    // Camber's own keys are written again if they are stale.
    if (const Result<Exported> same = updatedLevel(*scene, *scene, source);
        same && same->bytes.find("CamberTiming") == std::string::npos)
        requireSame(same->bytes, source.bytes, "an update without edits changes nothing");
    checkExport(*scene, *findFormat(bytes.size() % 2 == 0 ? "godot" : "godot3"));
    const Scene opened = *scene;
    editLevel(*scene, bytes.size());
    if (!isLight(*scene))
        return;
    if (const Result<Exported> edited = updatedLevel(*scene, opened, source))
        accepted(importGodot({edited->bytes, source.file}), "an updated level opens");
}

void fuzzSvg(std::string_view bytes)
{
    const Bundle bundle({});
    const std::string file = Bundle::file("drawing.svg");
    if (const std::optional<Scene> scene = checkImport(importSvg, {std::string(bytes), file}))
        checkExport(*scene, *findFormat("svg"));
}

void fuzzTiled(std::string_view bytes)
{
    const Bundle bundle(bytes);
    const bool xml = bytes.find('<') < bytes.find('{');
    const Format& format = *findFormat(xml ? "tmx" : "tmj");
    const std::string file = Bundle::file(xml ? "map.tmx" : "map.tmj");
    if (const std::optional<Scene> scene = checkImport(format.read, {bundle.main(), file})) {
        checkExport(*scene, format);
        checkPathObjects(*format.level, {bundle.main(), file}, *scene);
    }
}

void fuzzLdtk(std::string_view bytes)
{
    const Bundle bundle(bytes);
    const ImportSource source{bundle.main(), Bundle::file("world.ldtk")};
    const LevelFormat& format = *findFormat("ldtk")->level;
    if (const std::optional<Scene> scene = checkImport(format.read, source))
        checkPathObjects(format, source, *scene);
}

void fuzzGodotBinary(std::string_view bytes)
{
    const Bundle bundle({});
    const ImportSource source{std::string(bytes), Bundle::file("level.scn")};
    if (checkImport(importGodot, source))
        checkScenery(godotLevels, source);
}

void fuzzLists(std::string_view bytes)
{
    const Bundle bundle({});
    ImportSource source{std::string(bytes), Bundle::file("points.txt")};
    source.options.plane = bytes.size() % 2 == 0 ? ImportPlane::XY : ImportPlane::XZ;
    if (bytes.size() % 3 == 0)
        source.options.closed = bytes.size() % 9 == 0;
    if (isCamberGltf(bytes)) {
        checkImport(importCamberGltf, source);
        return;
    }
    const Result<const Format*> format = formatToRead("points.txt", source.bytes);
    if (!format)
        return;
    if (const std::optional<Scene> scene = checkImport((*format)->read, source))
        checkExport(*scene, **format);
}

} // namespace camber::fuzz
