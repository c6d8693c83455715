#include "tests/fuzz/targets.h"

#include "core/formats/files/format_table.h"
#include "tests/formats/heightmap_files.h"
#include "tests/fuzz/harness.h"

#include <QDir>

#include <array>

namespace camber::fuzz {
namespace {

using Seeds = std::vector<std::string>;

Seeds filesIn(const QStringList& folders, const QStringList& patterns)
{
    Seeds seeds;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files))
            seeds.push_back(sourceBytes(file.filePath()));
    }
    return seeds;
}

Seeds sceneSeeds()
{
    return filesIn({"examples", "examples/embed", "tests/data", "tests/data/version-1"},
                   {"*.camber.json"});
}

/// Adds the small examples in each of these formats, with their companions.
Seeds withExports(Seeds seeds, std::initializer_list<const char*> formatNames)
{
    for (const char* example : {"circuit-2d", "elevator", "cutscene", "river"}) {
        const std::string text = sourceBytes(QString("examples/%1.camber.json").arg(example));
        const Scene scene = accepted(sceneFromText(text), example).scene;
        SceneCache cache;
        cache.update(scene, {});
        for (const char* name : formatNames) {
            const Format& format = *findFormat(name);
            const Bundle bundle({});
            const std::string file = Bundle::file("level." + format.suffixes[0].toStdString());
            const ExportOptions coarse{.step = 200, .tolerance = 20, .seconds = 0.05};
            const Result<Exported> exported = format.write({scene, cache, {}, file, coarse});
            if (!exported)
                continue;
            std::string& seed = seeds.emplace_back(exported->bytes);
            for (const Exported::Companion& other : exported->companions) {
                seed.append("\n@@@ ").append(other.file.substr(other.file.rfind('/') + 1));
                seed.append("\n").append(other.bytes);
            }
        }
    }
    return seeds;
}

Seeds imageSeeds()
{
    const auto ramp = [](int column, int row, int channel) { return column + 3.0 * row + channel; };
    Seeds seeds;
    for (const int colourType : {0, 2, 3, 4, 6}) {
        for (const int bits : {8, colourType == 3 ? 8 : 16}) {
            const test::PngLayout layout{5, 4, bits, colourType, seeds.size() % 3 == 0};
            seeds.push_back(test::pngFile(layout, ramp).toStdString());
        }
    }
    for (const test::TiffLayout& layout : std::initializer_list<test::TiffLayout>{
             {},
             {.bits = 8, .channels = 3},
             {.bits = 8, .channels = 4, .tiled = true},
             {.format = 2, .order = QDataStream::BigEndian, .noData = "-9999"},
             {.tiled = true,
              .leftOut = 1,
              .shorts = {{274, {3}}, {34735, {1, 1, 0, 2, 1024, 0, 1, 2, 4099, 0, 1, 9002}}},
              .doubles = {{33550, {0.01, 0.01, 1}}, {33922, {0, 0, 0, 8, 47, 0}}},
              .texts = {{42112, R"(<a><Item role="scale">0.1</Item></a>)"}}},
             {.bits = 32, .format = 3, .tiled = true}})
        seeds.push_back(test::tiffFile(layout, ramp).toStdString());
    seeds.push_back(test::exrFile(4, 3, {"Y"}, ramp).toStdString());
    seeds.push_back(test::exrFile(4, 3, {"A", "B", "ground.R"}, ramp).toStdString());
    seeds.emplace_back(18, 'A');
    seeds.emplace_back(36, 'A');
    return seeds;
}

constexpr std::array<Target, 11> allTargets{{
    {"scene", fuzzScene, sceneSeeds},
    {"godot", fuzzGodot,
     [] {
         return withExports(
             filesIn({"tests/data/godot", "tests/data/levels"}, {"*.tscn", "*.tres"}),
             {"godot", "godot3"});
     }},
    {"svg", fuzzSvg, [] { return withExports(filesIn({"tests/data"}, {"*.svg"}), {"svg"}); }},
    {"tiled", fuzzTiled,
     [] { return withExports(filesIn({"tests/data/levels"}, {"*.tmx"}), {"tmx", "tmj"}); }},
    {"ldtk", fuzzLdtk, [] { return filesIn({"tests/data/levels"}, {"*.ldtk"}); }},
    {"godot-binary", fuzzGodotBinary, [] { return Seeds(); }},
    {"lists", fuzzLists,
     [] { return withExports({}, {"csv", "json", "pathnode", "gltf", "glb"}); }},
    {"images", fuzzImages, imageSeeds},
    {"mesh", fuzzMesh, [] { return withExports({}, {"glb"}); }},
    {"qa", fuzzQa, [] { return filesIn({"tests/qa"}, {"*.qa"}); }},
    {"lua", fuzzLua, [] { return filesIn({"examples/scripts"}, {"*.lua"}); }},
}};

} // namespace

std::span<const Target> targets()
{
    return allTargets;
}

std::vector<Sample> samplesOf(const Target& target)
{
    std::vector<Sample> samples;
    for (std::string& seed : target.makeSeeds())
        samples.push_back({QString("made-%1").arg(samples.size()), std::move(seed)});
    const QDir folder(QString("tests/data/fuzz/") + target.name);
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        samples.push_back({file.fileName(), sourceBytes(file.filePath())});
    return samples;
}

} // namespace camber::fuzz
