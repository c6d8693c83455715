#include "core/formats/census_parts.h"
#include "core/formats/model_census.h"
#include "core/load/input_limits.h"
#include "core/load/json.h"

#include <QtEndian>

#include <algorithm>

namespace camber {
namespace {

std::vector<JsonValue> elementsUnder(JsonValue object, std::string_view key)
{
    std::vector<JsonValue> elements;
    if (const auto list = object.find(key); list && list->kind() == JsonValue::Kind::Array) {
        for (const JsonValue element : *list)
            elements.push_back(element);
    }
    return elements;
}

/// An index or a count.
std::int64_t naturalNumber(std::optional<JsonValue> value, std::int64_t fallback)
{
    if (!value || value->kind() != JsonValue::Kind::Number || value->number() < 0)
        return fallback;
    return static_cast<std::int64_t>(std::min(value->number(), 1e10));
}

template <class Item>
const Item* itemAt(const std::vector<Item>& items, std::int64_t index)
{
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

std::vector<std::int64_t> gltfTrianglesByMesh(JsonValue root)
{
    std::vector<std::int64_t> counts;
    for (const JsonValue accessor : elementsUnder(root, "accessors"))
        counts.push_back(naturalNumber(accessor.find("count"), 0));
    std::vector<std::int64_t> triangles;
    for (const JsonValue mesh : elementsUnder(root, "meshes")) {
        std::int64_t& sum = triangles.emplace_back();
        for (const JsonValue primitive : elementsUnder(mesh, "primitives")) {
            std::optional<JsonValue> accessor = primitive.find("indices");
            if (const auto attributes = primitive.find("attributes"); attributes && !accessor)
                accessor = attributes->find("POSITION");
            const std::int64_t* corners = itemAt(counts, naturalNumber(accessor, -1));
            // 4 is separate triangles, 5 a strip and 6 a fan. The others are points and lines.
            const std::int64_t mode = naturalNumber(primitive.find("mode"), 4);
            if (corners && mode >= 4)
                sum += mode == 4 ? *corners / 3 : std::max<std::int64_t>(*corners - 2, 0);
        }
    }
    return triangles;
}

Result<> walkGltfScene(JsonValue root)
{
    const std::vector<JsonValue> written = elementsUnder(root, "nodes");
    const auto nodesUnder = [&](JsonValue object, std::string_view key) {
        std::vector<std::size_t> indices;
        for (const JsonValue element : elementsUnder(object, key)) {
            if (const std::int64_t index = naturalNumber(element, -1); itemAt(written, index))
                indices.push_back(index);
        }
        return indices;
    };
    const std::vector<std::int64_t> meshes = gltfTrianglesByMesh(root);
    std::vector<ModelNode> nodes;
    for (const JsonValue node : written) {
        const std::int64_t* mesh = itemAt(meshes, naturalNumber(node.find("mesh"), -1));
        nodes.push_back({mesh ? *mesh : 0, nodesUnder(node, "children")});
    }
    const std::vector<JsonValue> scenes = elementsUnder(root, "scenes");
    const JsonValue* scene = itemAt(scenes, naturalNumber(root.find("scene"), 0));
    return scene ? checkModelTree(nodes, nodesUnder(*scene, "nodes")) : Result<>();
}

/// Assimp takes an image's format from after the slash of its type, and crashes if there is none.
Result<> checkGltfImages(JsonValue root)
{
    for (const JsonValue image : elementsUnder(root, "images")) {
        const std::string key = image.find("uri") ? "uri" : "mimeType";
        const std::optional<JsonValue> value = image.find(key);
        if (!value || value->kind() != JsonValue::Kind::String)
            continue;
        const std::string text = value->string();
        const std::string type = text.substr(0, text.find_first_of(";,"));
        const bool typed =
            key == "uri" ? type.starts_with("data:") && type != "data:" : !type.empty();
        if (typed && type.find('/') == std::string::npos)
            return damagedModel("glTF", "images." + key);
    }
    return {};
}

std::int64_t gltfElementBytes(JsonValue accessor)
{
    const std::optional<JsonValue> type = accessor.find("type");
    const std::string name = type && type->kind() == JsonValue::Kind::String ? type->string() : "";
    const int side = name.size() == 4 ? std::clamp(name[3] - '0', 1, 4) : 1;
    // Bytes are 5120 and 5121, shorts 5122 and 5123, and the rest take four.
    const std::int64_t component = naturalNumber(accessor.find("componentType"), 0);
    const std::int64_t bytes = component < 5122 ? 1 : component < 5124 ? 2 : 4;
    return bytes * side * (name.starts_with("MAT") ? side : 1);
}

/// Assimp checks a view against its buffer, but forgets an accessor's offset, and reads past both.
Result<> checkGltfAccessors(JsonValue root)
{
    const std::vector<JsonValue> views = elementsUnder(root, "bufferViews");
    const std::vector<JsonValue> buffers = elementsUnder(root, "buffers");
    const auto number = [](JsonValue object, std::string_view key) {
        return static_cast<double>(naturalNumber(object.find(key), 0));
    };
    for (const JsonValue accessor : elementsUnder(root, "accessors")) {
        const JsonValue* view = itemAt(views, naturalNumber(accessor.find("bufferView"), -1));
        const JsonValue* buffer =
            view ? itemAt(buffers, naturalNumber(view->find("buffer"), 0)) : nullptr;
        if (!buffer || number(accessor, "count") == 0)
            continue;
        const auto size = static_cast<double>(gltfElementBytes(accessor));
        const double stride = number(*view, "byteStride") > 0 ? number(*view, "byteStride") : size;
        const double end =
            number(accessor, "byteOffset") + (number(accessor, "count") - 1) * stride + size;
        if (end > number(*view, "byteLength")
            && number(*view, "byteOffset") + end > number(*buffer, "byteLength"))
            return damagedModel("glTF", "accessors");
    }
    return {};
}

} // namespace

Result<> censusOfGltf(QFile& file)
{
    qint64 size = file.size();
    const bool binary = file.peek(4) == "glTF";
    if (binary) {
        const QByteArray head = file.read(20);
        if (head.mid(16) != "JSON")
            return {};
        size = qFromLittleEndian<quint32>(head.constData() + 12);
        if (size > file.bytesAvailable())
            return damagedModel("GLB", "chunkLength");
    }
    if (size > limits::textBytes) {
        return Error{{CAMBER_TR("Load", "The file is larger than the limit of %1 MiB."),
                      limits::textBytes >> 20}};
    }
    std::string text = file.read(size).toStdString();
    // Assimp takes zeros as padding, and names in any encoding.
    text.erase(text.find_last_not_of('\0') + 1);
    const std::ptrdiff_t mark = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    std::replace_if(text.begin() + mark, text.end(), [](char c) { return (c & 0x80) != 0; }, '?');
    const auto document = JsonDocument::parse(std::move(text));
    if (!document)
        return Error{document.error().message, binary ? Place() : document.error().place};
    if (Result<> images = checkGltfImages((*document)->root()); !images)
        return images;
    if (Result<> walked = walkGltfScene((*document)->root()); !walked)
        return walked;
    return checkGltfAccessors((*document)->root());
}

} // namespace camber
