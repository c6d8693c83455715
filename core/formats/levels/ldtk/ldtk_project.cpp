#include "core/formats/levels/ldtk/ldtk_project.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/linked_files.h"
#include "core/formats/levels/ldtk/ldtk.h"

namespace camber {
namespace {

/// What LDtk leaves between levels that are laid out in a line.
constexpr double gapBetweenLevels = 32;

void addLdtkLayers(LdtkProject& project, LdtkProject::Level& level)
{
    std::vector<LdtkValue> layers = level.json["layerInstances"].items();
    std::ranges::reverse(layers);
    for (const LdtkValue& json : layers) {
        LdtkProject::Layer& layer = level.layers.emplace_back(LdtkProject::Layer{
            json, level.origin + json.pair("__pxTotalOffsetX", "__pxTotalOffsetY"),
            std::max(1.0, json["__gridSize"].number())});
        layer.part = project.parts.addLayer(level.part, json["__identifier"].text(),
                                            json["visible"].flag(true));
        for (const LdtkValue& entity : json["entityInstances"].items()) {
            const Vec2 middle = entity["px"].pair()
                                + (Vec2(0.5, 0.5) - entity["__pivot"].pair())
                                      .cwiseProduct(entity.pair("width", "height"));
            layer.entities.push_back(
                {entity, project.parts.addPlace(layer.part, entity["__identifier"].text(), true,
                                                layer.origin + middle)});
        }
    }
}

/// The level in a file of its own, or nothing with a warning.
LdtkValue separateLevel(LdtkProject& project, const ImportSource& source, const std::string& name)
{
    const auto [file, added] = project.files.try_emplace(name);
    if (!added)
        return {};
    Result<std::string> bytes =
        source.unwritten.contains(name) ? source.unwritten.at(name) : readLinkedFile(name);
    auto document = bytes ? decodeJson(*bytes) : bytes.error();
    if (!document) {
        project.warnings.push_back({document.error().message, document.error().place, name});
        return {};
    }
    file->second = {std::move(*bytes), std::move(*document)};
    return {file->second.document->root()};
}

/// Other worlds, and other depths than the first level's, lie on top of it. So they start hidden.
void addLdtkWorld(LdtkProject& project, const ImportSource& source, const LdtkValue& world,
                  bool isOnlyOne)
{
    const bool isFirst = project.levels.empty();
    const std::string name = isOnlyOne ? "" : world["identifier"].text();
    const LevelParts::Id part =
        isOnlyOne ? LevelParts::whole : project.parts.addLayer(LevelParts::whole, name, isFirst);
    const std::string layout = world["worldLayout"].text();
    const std::vector<LdtkValue> levels = world["levels"].items();
    Vec2 next = Vec2::Zero();
    for (const LdtkValue& json : levels) {
        LdtkProject::Level level{json, source.file, name, json.pair("worldX", "worldY"),
                                 json["worldDepth"].number()
                                     == levels.front()["worldDepth"].number()};
        if (layout.starts_with("Linear")) {
            const int axis = layout == "LinearVertical" ? 1 : 0;
            level.origin = next;
            next[axis] += json.pair("pxWid", "pxHei")[axis] + gapBetweenLevels;
        }
        level.part = project.parts.addLayer(part, json["identifier"].text(), level.visible);
        if (const std::string file = json["externalRelPath"].text(); !file.empty()) {
            level.file = resolveFileName(file, folderOfFile(source.file));
            if (const LdtkValue whole = separateLevel(project, source, level.file);
                whole.is(JsonValue::Kind::Object))
                level.json = whole;
        }
        addLdtkLayers(project, level);
        level.visible = level.visible && isFirst;
        project.levels.push_back(std::move(level));
    }
}

} // namespace

std::vector<LdtkValue> LdtkValue::items() const
{
    std::vector<LdtkValue> all;
    if (is(JsonValue::Kind::Array)) {
        for (const JsonValue each : *m_json)
            all.emplace_back(each);
    }
    return all;
}

Vec2 LdtkValue::pair(std::size_t first) const
{
    const std::vector<LdtkValue> all = items();
    return all.size() < first + 2 ? Vec2::Zero()
                                  : Vec2(all[first].number(), all[first + 1].number());
}

bool isLdtkJson(JsonValue root)
{
    return textUnder(root.find("__header__"), "app") == "LDtk"
           || (root.find("jsonVersion") && root.find("defs")) || root.find("layerInstances");
}

LdtkValue LdtkProject::definition(const LdtkValue& uid) const
{
    const auto found =
        uid.is(JsonValue::Kind::Number) ? definitions.find(uid.integer()) : definitions.end();
    return found == definitions.end() ? LdtkValue() : found->second;
}

Result<LdtkProject> LdtkProject::read(const ImportSource& source)
{
    LdtkProject project;
    File& main = project.files[source.file];
    main.bytes = source.bytes;
    CAMBER_TRY_SET(main.document, decodeJson(source.bytes));
    const LdtkValue root(main.document->root());
    if (!root["defs"].is(JsonValue::Kind::Object))
        return Error{CAMBER_TR("Formats", "This is not an LDtk project. For a level's own file, "
                                          "open the .ldtk file beside its folder."),
                     {1, 1}};
    for (const std::string_view kind : {"layers", "entities", "tilesets"}) {
        for (const LdtkValue& each : root["defs"][kind].items()) {
            project.definitions[each["uid"].integer()] = each;
            for (const LdtkValue& field : each["fieldDefs"].items())
                project.definitions[field["uid"].integer()] = field;
        }
    }
    const std::vector<LdtkValue> worlds = root["worlds"].items();
    for (const LdtkValue& world : worlds.empty() ? std::vector{root} : worlds)
        addLdtkWorld(project, source, world, worlds.size() < 2);
    return project;
}

} // namespace camber
