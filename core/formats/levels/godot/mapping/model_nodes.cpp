#include "core/formats/levels/godot/mapping/model_nodes.h"

#include "core/base/ascii.h"
#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/base/text_file.h"
#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>
#include <fstream>

namespace camber::godot {
namespace {

/// All of a .gltf file, or only the first chunk of a .glb file, which may be huge.
std::string modelJson(const std::filesystem::path& file)
{
    std::ifstream stream(file, std::ios::binary);
    std::string head(20, '\0');
    stream.read(head.data(), std::ssize(head));
    if (!head.starts_with("glTF")) {
        Result<std::string> bytes = readFileBytes(file);
        return bytes ? std::move(*bytes) : "";
    }
    std::uintmax_t length = 0;
    for (std::size_t i = 0; i < 4; ++i)
        length |= std::uintmax_t{static_cast<unsigned char>(head[12 + i])} << 8 * i;
    std::error_code ignored;
    if (length > std::min<std::uintmax_t>(limits::textBytes, file_size(file, ignored)))
        return "";
    std::string json(length, ' ');
    stream.read(json.data(), std::ssize(json));
    return json;
}

std::vector<JsonValue> listIn(JsonValue object, std::string_view key)
{
    std::vector<JsonValue> items;
    if (const auto list = object.find(key); list && list->kind() == JsonValue::Kind::Array) {
        for (const JsonValue item : *list)
            items.push_back(item);
    }
    return items;
}

std::vector<double> numbersIn(JsonValue object, std::string_view key)
{
    std::vector<double> numbers;
    for (const JsonValue item : listIn(object, key)) {
        if (item.kind() == JsonValue::Kind::Number && std::abs(item.number()) <= limits::coordinate)
            numbers.push_back(item.number());
    }
    return numbers;
}

Transform transformIn(JsonValue node)
{
    Transform local = Transform::Identity();
    if (const std::vector<double> n = numbersIn(node, "matrix"); n.size() == 16) {
        local.matrix() = Eigen::Matrix4d(n.data()).topRows<3>();
        return local;
    }
    if (const std::vector<double> n = numbersIn(node, "translation"); n.size() == 3)
        local.translation() = Vec3(n.data());
    if (const std::vector<double> n = numbersIn(node, "rotation"); n.size() == 4)
        local.linear() = Eigen::Quaterniond(n[3], n[0], n[1], n[2]).normalized().matrix();
    if (const std::vector<double> n = numbersIn(node, "scale"); n.size() == 3)
        local.scale(Vec3(n.data()));
    return local;
}

/// A name without an import hint, if it has that one: "Wall2" from "Wall-col2" or "Wall$col2".
std::optional<std::string> withoutHint(const std::string& name, const std::string& hint)
{
    const std::size_t end = name.find_last_not_of("0123456789_ ") + 1;
    const std::string stem = lowerAscii(name.substr(0, end));
    std::size_t at = stem.find('$' + hint);
    if (at == std::string::npos && (stem.ends_with('-' + hint) || stem.ends_with('_' + hint)))
        at = end - hint.size() - 1;
    if (at == std::string::npos)
        return std::nullopt;
    return std::string(name).erase(at, hint.size() + 1);
}

class ModelBuilder {
public:
    ModelBuilder(JsonValue gltf, const std::string& file)
        : m_gltf(gltf), m_settings(pathFromUtf8(file + ".import")),
          m_scale(importScaleOf(file).content(0, 0)),
          m_hints(m_settings.flag("nodes/use_name_suffixes", true)
                  && m_settings.flag("nodes/use_node_type_suffixes", true)),
          m_sources(listIn(gltf, "nodes"))
    {
    }

    std::vector<ModelNode> build()
    {
        const std::vector<JsonValue> scenes = listIn(m_gltf, "scenes");
        const std::optional<JsonValue> chosen = m_gltf.find("scene");
        const double index =
            chosen && chosen->kind() == JsonValue::Kind::Number ? chosen->number() : 0;
        if (!(index >= 0 && index < double(scenes.size())) || m_sources.empty())
            return m_made;
        for (const JsonValue skin : listIn(m_gltf, "skins")) {
            for (const std::size_t joint : indicesIn(skin, "joints"))
                m_joints[joint] = true;
        }
        nameNodes();
        const bool singleRoot =
            std::ranges::any_of(listIn(m_gltf, "extensionsUsed"), [](JsonValue name) {
                return name.text() == R"("GODOT_single_root")";
            });
        m_made[0].meshes = singleRoot && m_sources[0].find("mesh") ? 1 : 0;
        for (const std::size_t top :
             singleRoot ? indicesIn(m_sources[0], "children")
                        : indicesIn(scenes[static_cast<std::size_t>(index)], "nodes"))
            add(top, 0, 0);
        for (std::size_t i = m_made.size(); i-- > 0;) {
            for (const auto& [name, child] : m_made[i].children)
                m_made[i].meshes += m_made[child].meshes;
        }
        return std::move(m_made);
    }

private:
    [[nodiscard]] std::vector<std::size_t> indicesIn(JsonValue object, std::string_view key) const
    {
        std::vector<std::size_t> indices;
        for (const double index : numbersIn(object, key)) {
            if (index >= 0 && index < double(m_sources.size()))
                indices.push_back(static_cast<std::size_t>(index));
        }
        return indices;
    }

    /// Names are unique in the whole file, in the order of its list of nodes, and bones come last.
    void nameNodes()
    {
        std::map<std::string, int> taken{{"Skeleton3D", 1}};
        const auto claim = [&](const std::string& wanted) {
            const auto [known, added] = taken.try_emplace(godotName(wanted), 1);
            std::string name = known->first;
            while (!added && !taken.try_emplace(name, 1).second)
                name = known->first + std::to_string(++known->second);
            return name;
        };
        // Godot 4.0 and 4.1, whose settings have no version, number every node that has no name.
        const bool early =
            m_settings.number("gltf/naming_version", m_settings.empty() ? 2 : 0) == 0;
        for (const bool bones : {false, true}) {
            for (std::size_t i = 0; i < m_sources.size(); ++i) {
                if (m_joints[i] != bones)
                    continue;
                const std::optional<JsonValue> given = m_sources[i].find("name");
                std::string name =
                    given && given->kind() == JsonValue::Kind::String ? given->string() : "";
                if (name.empty()) {
                    name = m_sources[i].find("mesh")      ? "Mesh"
                           : !m_sources[i].find("camera") ? "Node"
                           : early                        ? "Camera3D"
                                                          : "Camera";
                    name = early ? claim(name) : name;
                }
                m_names[i] = bones ? godotName(name) : claim(name);
            }
        }
    }

    int make(int parent, const std::string& name, const Transform& local = Transform::Identity())
    {
        const auto [known, added] =
            m_made[parent].children.try_emplace(name, static_cast<int>(m_made.size()));
        const int index = known->second;
        if (added)
            m_made.push_back({local});
        return index;
    }

    /// `pose` is that of the bone above it, if it is a bone and has one.
    void add(std::size_t source, int parent, int depth,
             const Transform& pose = Transform::Identity())
    {
        if (m_added[source] || depth >= limits::nesting)
            return;
        m_added[source] = true;
        const JsonValue node = m_sources[source];
        Transform local = transformIn(node);
        local.translation() *= m_scale;
        const std::vector<std::size_t> children = indicesIn(node, "children");
        if (m_joints[source]) {
            // Bones are not nodes. What hangs on one is under an attachment that has its name.
            for (const std::size_t child : children) {
                if (m_joints[child]) {
                    add(child, parent, depth + 1, pose * local);
                    continue;
                }
                const int attachment =
                    make(make(parent, "Skeleton3D"), m_names[source], pose * local);
                m_made[attachment].onBone = true;
                add(child, attachment, depth + 1);
            }
            make(parent, "Skeleton3D");
            return;
        }
        const bool mesh = node.find("mesh").has_value();
        const int made = mesh && node.find("skin") && children.empty()
                             ? make(make(parent, "Skeleton3D"), m_names[source])
                             : makeHinted(parent, m_names[source], local, mesh);
        m_made[made].meshes += mesh ? 1 : 0;
        for (const std::size_t child : children)
            add(child, made, depth + 1);
    }

    /// A hint in a node's name gives it a body or another type, and is taken off.
    int makeHinted(int parent, const std::string& name, const Transform& local, bool mesh)
    {
        for (const std::string hint :
             {"colonly", "convcolonly", "col", "convcol", "navmesh", "occ", "vehicle", "wheel"}) {
            const bool wraps = hint == "vehicle" || hint == "wheel";
            const std::optional<std::string> plain =
                m_hints && (mesh || wraps) ? withoutHint(name, hint) : std::nullopt;
            if (!plain || plain->empty() || m_made[parent].children.contains(*plain))
                continue;
            const int made = make(parent, *plain, local);
            if (wraps || hint.ends_with("col"))
                make(made, wraps ? *plain : "StaticBody3D");
            return made;
        }
        return make(parent, name, local);
    }

    JsonValue m_gltf;
    ConfigFile m_settings;
    double m_scale;
    bool m_hints;
    std::vector<JsonValue> m_sources;
    std::vector<bool> m_joints = std::vector<bool>(m_sources.size());
    std::vector<bool> m_added = std::vector<bool>(m_sources.size());
    std::vector<std::string> m_names = std::vector<std::string>(m_sources.size());
    std::vector<ModelNode> m_made = std::vector<ModelNode>(1);
};

} // namespace

std::vector<ModelNode> readModelNodes(const std::string& file)
{
    if (isOneOf(suffixOf(file), {"gltf", "glb"})) {
        if (const auto json = JsonDocument::parse(modelJson(pathFromUtf8(file))))
            return ModelBuilder((*json)->root(), file).build();
    }
    return std::vector<ModelNode>(1);
}

ImportScale importScaleOf(const std::string& file)
{
    const ConfigFile settings(pathFromUtf8(file + ".import"));
    const double scale = tidy(settings.number("nodes/root_scale", 1));
    const bool applied = settings.flag("nodes/apply_root_scale", false);
    return {makeTransform(settings.vector("offset_mesh", Vec3::Zero()), Mat3::Identity(),
                          settings.vector("scale_mesh", Vec3::Constant(applied ? scale : 1))),
            applied ? 1 : scale};
}

} // namespace camber::godot
