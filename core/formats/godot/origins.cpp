#include "core/formats/godot/origins.h"

#include "core/load/json.h"
#include "core/load/text_file.h"

#include <algorithm>

namespace camber::godot {
namespace {

// Among the root's other properties, which no file holds.
constexpr std::string_view originFileKey = "godotFile";
constexpr std::string_view originNodesKey = "godotNodes";

std::unique_ptr<const JsonDocument> originJson(const Scene& scene, std::string_view key)
{
    const OtherKeys& keys = scene.root().otherProperties;
    const auto found = std::ranges::find(keys, key, &OtherKey::key);
    auto json = JsonDocument::parse(found == keys.end() ? "" : found->json);
    return json ? std::move(*json) : nullptr;
}

} // namespace

void rememberOrigins(Scene& scene, const std::string& file)
{
    std::string nodes;
    scene.forEach([&](const Node& node) {
        nodes.append(nodes.empty() ? "[" : ",[")
            .append(std::to_string(static_cast<std::uint32_t>(node.id)) + ',')
            .append(std::to_string(static_cast<std::uint32_t>(node.parent)) + ',')
            .append(quoteJson(node.name) + ']');
    });
    scene.node(NodeId::Root).otherProperties = {{std::string(originFileKey), quoteJson(file)},
                                                {std::string(originNodesKey), '[' + nodes + ']'}};
}

std::optional<Origins> Origins::of(const Scene& scene, const std::string& file)
{
    const std::unique_ptr<const JsonDocument> opened = originJson(scene, originFileKey);
    const std::string name = opened ? opened->root().string() : "";
    std::error_code ignored;
    if (name != file
        && !std::filesystem::equivalent(pathFromUtf8(name), pathFromUtf8(file), ignored))
        return std::nullopt;
    const std::unique_ptr<const JsonDocument> nodes = originJson(scene, originNodesKey);
    if (!nodes)
        return std::nullopt;
    Origins origins;
    for (const JsonValue node : nodes->root()) {
        JsonValue::Iterator part = node.begin();
        const NodeId id{static_cast<std::uint32_t>((*part).number())};
        const NodeId parent{static_cast<std::uint32_t>((*++part).number())};
        origins.m_all.insert(origins.m_byNode[id] = {parent, (*++part).string()});
    }
    return origins;
}

const std::string* Origins::nameOf(const Node& node) const
{
    const auto found = m_byNode.find(node.id);
    return found != m_byNode.end() && found->second.first == node.parent ? &found->second.second
                                                                         : nullptr;
}

bool Origins::hadChild(NodeId parent, const std::string& name) const
{
    return m_all.contains({parent, name});
}

} // namespace camber::godot
