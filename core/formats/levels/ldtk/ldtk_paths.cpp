#include "core/base/text_file.h"
#include "core/formats/common/text_edits.h"
#include "core/formats/levels/ldtk/ldtk.h"
#include "core/formats/levels/ldtk/ldtk_project.h"
#include "core/formats/levels/path_objects.h"
#include "core/formats/levels/side_file.h"
#include "core/formats/outlines/scene_builder.h"
#include <QRegularExpression>

namespace camber {
namespace {

/// An entity's array of points.
struct PointsField {
    std::string key;
    const LdtkProject::Level* level;
    const LdtkProject::Layer* layer;
    std::string name;
    LdtkValue json;
};

std::vector<PointsField> pointsFieldsOf(const LdtkProject& project)
{
    std::vector<PointsField> fields;
    std::unordered_map<std::string, int> counts;
    for (const LdtkProject::Level& level : project.levels) {
        std::unordered_map<std::string, int> namesakes;
        for (const LdtkProject::Layer& layer : level.layers) {
            for (const LdtkProject::Entity& entity : layer.entities) {
                std::string owner = entity.json["__identifier"].text();
                if (const int number = ++namesakes[owner]; number > 1)
                    owner += std::to_string(number);
                for (const LdtkValue& field : entity.json["fieldInstances"].items()) {
                    if (field["__type"].text() != "Array<Point>"
                        || !field["__value"].is(JsonValue::Kind::Array))
                        continue;
                    // Entities have had ids since LDtk 1.0.
                    std::string key =
                        entity.json["iid"].text() + '/' + field["__identifier"].text();
                    if (const int before = counts[key]++; before > 0)
                        key += '#' + std::to_string(before);
                    fields.push_back(
                        {key, &level, &layer, owner + ' ' + field["__identifier"].text(), field});
                }
            }
        }
    }
    return fields;
}

Result<PlainLevel> readLdtkPaths(const ImportSource& source)
{
    CAMBER_TRY_SET(const LdtkProject project, LdtkProject::read(source));
    PlainLevel plain{.incomplete = !project.warnings.empty()};
    SceneBuilder builder;
    std::map<std::string, ImportGroup> worlds;
    std::map<const LdtkProject::Level*, ImportGroup> levels;
    for (const auto& [key, level, layer, name, json] : pointsFieldsOf(project)) {
        std::vector<CurvePoint3D> points;
        for (const LdtkValue& point : json["__value"].items()) {
            if (point.is(JsonValue::Kind::Object))
                points.emplace_back().position.head<2>() =
                    (point.pair("cx", "cy").array() + 0.5) * layer->cellSize;
        }
        CAMBER_TRY_SET(Node node,
                       makePathNode(2, points,
                                    project.definition(json["defUid"])["editorDisplayMode"].text()
                                        == "PointPathLoop"));
        node.name = name;
        node.position.head<2>() = layer->origin;
        node.as<Path>()->cellSize = layer->cellSize;
        ImportGroup& world =
            worlds.try_emplace(level->world, ImportGroup{nullptr, level->world}).first->second;
        ImportGroup& group =
            levels
                .try_emplace(level,
                             ImportGroup{&world, level->json["identifier"].text(), level->visible})
                .first->second;
        CAMBER_TRY_SET(plain.paths[key], builder.add(&group, std::move(node), "Points"));
    }
    builder.fitBakeIntervals();
    LoadedScene& loaded = plain.loaded = builder.finish();
    loaded.scene.forEach([&](const Node& node) {
        if (!node.as<Path>())
            loaded.scenery.push_back(node.id);
    });
    project.parts.addBackdropsTo(loaded, source.file, "World");
    loaded.warnings = project.warnings;
    for (const auto& [name, file] : project.files) {
        if (name != source.file)
            loaded.sources.push_back(name);
    }
    return plain;
}

/// A field with other points, in both of the lists in which LDtk keeps them.
std::string withCells(const LdtkValue& field, const std::vector<Eigen::Vector2i>& cells)
{
    std::string text(field.json().source());
    for (const bool forEditor : {false, true}) {
        const std::string_view key = forEditor ? "realEditorValues" : "__value";
        const std::vector<LdtkValue> old = field[key].items();
        const auto model = std::ranges::find_if(
            old, [](const LdtkValue& each) { return each.is(JsonValue::Kind::Object); });
        const std::string blank(model != old.end() ? model->json().source()
                                : forEditor        ? R"({ "id": "V_String", "params": [] })"
                                                   : R"({ "cx": 0, "cy": 0 })");
        std::vector<std::string> items;
        for (const Eigen::Vector2i& cell : cells) {
            const std::string x = std::to_string(cell.x());
            const std::string y = std::to_string(cell.y());
            items.push_back(
                forEditor ? withJsonMember(
                                blank, "params",
                                std::string("[\"").append(x).append(",").append(y).append("\"]"))
                          : withJsonMember(withJsonMember(blank, "cx", x), "cy", y));
        }
        if (field[key].is(JsonValue::Kind::Array))
            text = withJsonMember(text, key, withJsonItems(field[key].json(), items));
    }
    return text;
}

Result<std::vector<Eigen::Vector2i>> cellsOfPath(const LdtkProject& project,
                                                 const PointsField& field, const PathChange& change)
{
    std::vector<Eigen::Vector2i> cells;
    for (int i = 0; change.node && i < change.shape->pointCount(); ++i) {
        const Vec2 cell = ((change.shape->point(i).position.head<2>() - field.layer->origin)
                           / field.layer->cellSize)
                              .array()
                              .floor();
        // LDtk drops such points when it next opens the project.
        if (cell.minCoeff() < 0
            || (cell - field.layer->json.pair("__cWid", "__cHei")).maxCoeff() >= 0) {
            return Error{
                {CAMBER_TR(
                     "Formats",
                     "Point %1 of \"%2\" is outside its level, \"%3\", so LDtk cannot hold it."),
                 i, change.node->name, field.level->json["identifier"].text()}};
        }
        cells.emplace_back(cell.cast<int>());
    }
    const double most =
        project.definition(field.json["defUid"])["arrayMaxLength"].number(limits::points);
    if (static_cast<double>(cells.size()) > most && change.node)
        return Error{
            {CAMBER_TR("Formats", "\"%1\" has %2 points, but its field in LDtk allows only %3."),
             change.node->name, std::ssize(cells), most}};
    return cells;
}

Result<Exported> patchLdtk(const ImportSource& source, std::span<PathChange> changes)
{
    CAMBER_TRY_SET(const LdtkProject project, LdtkProject::read(source));
    std::unordered_map<std::string, const PathChange*> byKey;
    for (const PathChange& change : changes) {
        if (!change.node || change.shape)
            byKey[change.key] = &change;
    }
    std::map<std::string, std::vector<TextEdit>> edits;
    for (const PointsField& field : pointsFieldsOf(project)) {
        if (!byKey.contains(field.key))
            continue;
        CAMBER_TRY_SET(const std::vector<Eigen::Vector2i> cells,
                       cellsOfPath(project, field, *byKey.at(field.key)));
        const std::string& bytes = project.files.at(field.level->file).bytes;
        const std::size_t begin = field.json.json().offset()
                                  + (bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        edits[field.level->file].push_back(
            {begin, begin + field.json.json().source().size(), withCells(field.json, cells)});
    }
    Exported exported{source.bytes};
    for (auto& [name, list] : edits) {
        const std::string& bytes = project.files.at(name).bytes;
        if (const Result<> plain = checkUtf8(bytes); !plain)
            return Error{plain.error().message, plain.error().place, name};
        (name == source.file ? exported.bytes
                             : exported.companions.emplace_back(Exported::Companion{name}).bytes) =
            withEdits(bytes, std::move(list));
    }
    return exported;
}

constexpr PathObjectFormat ldtkObjects{readLdtkPaths, patchLdtk};

} // namespace

Result<LoadedScene> importLdtk(const ImportSource& source)
{
    return openPathObjects(ldtkObjects, source);
}

Result<Exported> updateLdtk(const ExportSource& source, std::string existingBytes)
{
    return updatePathObjects(ldtkObjects, source, std::move(existingBytes));
}

Result<Exported> copyLdtk(Exported level, const std::string& from, const std::string& to)
{
    static const QRegularExpression separate(R"("externalRelPath"\s*:\s*")");
    if (QString::fromStdString(level.bytes).contains(separate))
        return Error{CAMBER_TR("Formats", "The project's levels are in files of their own, which a "
                                          "copy would share. Copy it in LDtk.")};
    if (folderOfFile(from) != folderOfFile(to))
        return cannotLeaveFolder();
    SideFile::moveWith(level, from, to);
    return level;
}

Result<Exported> exportLdtk(const ExportSource& /*source*/)
{
    return Error{CAMBER_TR("Formats", "Camber cannot start an LDtk project. Make one in LDtk, and "
                                      "then open it here or update it.")};
}

} // namespace camber
