#include "core/base/json_fields.h"
#include "core/base/text_file.h"
#include "core/formats/baked/gltf.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/glb.h"
#include "core/formats/common/json_text.h"

#include <cmath>
#include <utility>

namespace camber {
namespace {

struct StoredNode {
    std::string members; ///< Its object in a scene file, without the closing brace.
    int depth = 0;
    std::vector<std::size_t> children;
};

/// What Camber stored with a node or a file: an object with members.
std::optional<JsonValue> storedWith(JsonValue object)
{
    const auto own = valueUnder(object.find("extras"), "camber", JsonValue::Kind::Object);
    return own && own->begin() != own->end() ? own : std::nullopt;
}

/// The first entry stands for the root. A node comes after its parent, so there are no cycles.
Result<std::vector<StoredNode>> readStoredNodes(JsonValue nodes, std::vector<Error>& warnings)
{
    CAMBER_TRY(requireList(nodes, "nodes"));
    std::vector<StoredNode> stored(1);
    int strangers = 0;
    int copies = 0; // A repeat makes these again.
    for (const JsonValue node : nodes) {
        const std::size_t index = stored.size();
        stored.emplace_back();
        const std::optional<JsonValue> own = storedWith(node);
        if (!own) {
            const auto extras = node.find("extras");
            ++(extras && extras->kind() == JsonValue::Kind::Object && extras->find("camberCopy")
                   ? copies
                   : strangers);
            continue;
        }
        const std::optional<JsonValue> given = node.find("extras")->find("camberParent");
        CAMBER_TRY_SET(const double number,
                       given ? readNumber(*given, "camberParent", {0, double(index) - 2}) : -1.0);
        auto parent = static_cast<std::size_t>(std::lround(number) + 1);
        if (stored[parent].members.empty())
            parent = 0;
        if (std::cmp_greater(index - strangers - copies, limits::nodes)) {
            return node.error({CAMBER_TR("Load", "The scene has more than the limit of %1 nodes."),
                               limits::nodes});
        }
        stored[index] = {own->text(), stored[parent].depth + 1};
        stored[index].members.pop_back();
        stored[parent].children.push_back(index);
        if (stored[index].depth > limits::nodeDepth) {
            return node.error(
                {CAMBER_TR("Export", "Nodes are nested more than %1 deep."), limits::nodeDepth});
        }
    }
    if (strangers > 0) {
        warnings.push_back(
            {{CAMBER_TR("Export", "Nodes that Camber did not write were skipped: %1."),
              strangers}});
    }
    return stored;
}

void appendChildren(std::string& text, const std::vector<StoredNode>& stored, std::size_t parent)
{
    text += '[';
    for (const std::size_t child : stored[parent].children) {
        appendElement(text, "", stored[child].members);
        text += R"(,"children":)";
        appendChildren(text, stored, child);
        text += '}';
    }
    text += ']';
}

} // namespace

bool isCamberGltf(std::string_view head)
{
    // Without the zeros, UTF-16 reads as its ASCII.
    std::string text(head.substr(0, gltfHeadBytes));
    std::erase(text, '\0');
    return text.find(quoteJson(gltfMark)) != std::string::npos;
}

Result<LoadedScene> importCamberGltf(const ImportSource& source)
{
    CAMBER_TRY_SET(const std::string_view json, gltfJsonOf(source.bytes));
    CAMBER_TRY_SET(const auto document, decodeJson(std::string(json)));
    const JsonValue root = document->root();
    const std::optional<JsonValue> header = storedWith(root);
    if (!header)
        return root.error(CAMBER_TR("Export", "The \"extras\" of this file hold no scene."));
    std::vector<Error> warnings;
    const std::optional<JsonValue> nodes = root.find("nodes");
    CAMBER_TRY_SET(const std::vector<StoredNode> stored,
                   nodes ? readStoredNodes(*nodes, warnings) : std::vector<StoredNode>(1));

    std::string text = header->text();
    text.back() = ',';
    text += R"("nodes":)";
    appendChildren(text, stored, 0);
    Result<LoadedScene> loaded = sceneFromText(text + '}', folderOfFile(source.file));
    // Places are in the text that was just put together, which the user never sees.
    if (!loaded)
        return Error{loaded.error().message};
    for (const Error& warning : loaded->warnings)
        warnings.push_back({warning.message});
    loaded->warnings = std::move(warnings);
    return loaded;
}

} // namespace camber
