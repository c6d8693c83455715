#include "core/formats/model_census.h"

#include "core/formats/asset_file.h"
#include "core/load/input_limits.h"
#include "core/load/json.h"

#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace camber {
namespace {

constexpr qint64 censusBlockBytes = 1 << 20;

/// A polygon is one triangle for each corner after its second.
struct PolygonCounter {
    std::int64_t triangles = 0;
    std::int64_t corners = 0; ///< Of the polygon that is open.

    void addCorner(bool last)
    {
        triangles += ++corners > 2 ? 1 : 0;
        if (last)
            corners = 0;
    }
    [[nodiscard]] bool over() const { return triangles > triangleLimit; }
};

/// Calls `take` with each byte of a file, until it returns false. Returns whether it never did.
template <class Take>
bool scanBytes(QFile& file, const Take& take)
{
    for (QByteArray block; !(block = file.read(censusBlockBytes)).isEmpty();) {
        for (const char byte : std::as_const(block)) {
            if (!take(byte))
                return false;
        }
    }
    return true;
}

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
    // Assimp recurses through the nodes, and copies one for each of its parents.
    constexpr std::int64_t deepest = 1000;
    constexpr std::int64_t mostRepeats = 1'000'000;
    struct GltfNode {
        std::int64_t triangles;
        std::vector<JsonValue> children;
    };
    const std::vector<std::int64_t> meshes = gltfTrianglesByMesh(root);
    std::vector<GltfNode> nodes;
    for (const JsonValue node : elementsUnder(root, "nodes")) {
        const std::int64_t* mesh = itemAt(meshes, naturalNumber(node.find("mesh"), -1));
        nodes.push_back({mesh ? *mesh : 0, elementsUnder(node, "children")});
    }
    const std::vector<JsonValue> scenes = elementsUnder(root, "scenes");
    std::vector<std::pair<JsonValue, std::int64_t>> pending;
    if (const JsonValue* scene = itemAt(scenes, naturalNumber(root.find("scene"), 0))) {
        for (const JsonValue top : elementsUnder(*scene, "nodes"))
            pending.emplace_back(top, 1);
    }
    std::int64_t triangles = 0;
    std::int64_t room = std::ssize(nodes) + mostRepeats;
    while (!pending.empty()) {
        const auto [index, depth] = pending.back();
        pending.pop_back();
        const GltfNode* node = itemAt(nodes, naturalNumber(index, -1));
        if (!node)
            continue;
        if (depth > std::ssize(nodes))
            return {}; // A loop, which Assimp names.
        triangles += node->triangles;
        room -= std::ssize(node->children);
        if (triangles > triangleLimit)
            return tooManyTriangles();
        if (depth > deepest)
            return Error{{CAMBER_TR("Export", "Nodes are nested more than %1 deep."), deepest}};
        if (room < 0)
            return Error{CAMBER_TR("Formats", "The model's shared nodes expand too far.")};
        for (const JsonValue child : node->children)
            pending.emplace_back(child, depth + 1);
    }
    return {};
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
        if (typed && type.find('/') == std::string::npos) {
            return Error{{CAMBER_TR("Formats", "The file is damaged, cut short or not %1 (%2)."),
                          "glTF", "images." + key}};
        }
    }
    return {};
}

/// The lists of polygon corners in a binary FBX file, which is a tree of records.
class FbxCorners {
public:
    static constexpr qint64 headBytes = 27;

    FbxCorners(QFile& file, quint32 version) : m_file(file), m_fieldBytes(version >= 7500 ? 8 : 4)
    {
        search(headBytes, file.size(), 0);
    }

    [[nodiscard]] bool over()
    {
        std::int64_t corners = 0;
        for (const Array& array : m_arrays)
            corners += array.count;
        // Only in between does the answer depend on how many corners the polygons have.
        if (corners <= triangleLimit || corners > 3 * triangleLimit)
            return corners > triangleLimit;
        PolygonCounter counter;
        for (const Array& array : m_arrays)
            countPolygons(array, counter);
        return counter.over();
    }

private:
    struct Array {
        std::int64_t count;
        bool packed;
        qint64 start;
        qint64 size;
    };

    qint64 readField(int bytes)
    {
        return qFromLittleEndian<qint64>(m_file.read(bytes).leftJustified(8, '\0').constData());
    }

    void search(qint64 at, qint64 end, std::size_t depth)
    {
        static constexpr std::array names{"Objects", "Geometry", "PolygonVertexIndex"};
        while (at < end && m_file.seek(at)) {
            const qint64 next = readField(m_fieldBytes);
            m_file.skip(m_fieldBytes);
            const qint64 valueBytes = readField(m_fieldBytes);
            const bool wanted = m_file.read(readField(1)) == names[depth];
            if (next <= at || next > end || valueBytes < 0 || valueBytes > next - at)
                return;
            if (wanted && depth + 1 < names.size()) {
                search(m_file.pos() + valueBytes, next, depth + 1);
            } else if (wanted && m_file.read(1) == "i") {
                const qint64 count = readField(4);
                const bool packed = readField(4) != 0;
                const qint64 size = std::min(readField(4), valueBytes);
                m_arrays.push_back({count, packed, m_file.pos(), size});
            }
            at = next;
        }
    }

    /// A polygon's last index is negative, which shows in its fourth byte.
    void countPolygons(const Array& array, PolygonCounter& counter)
    {
        qint64 done = 0;
        const auto take = [&](const char* bytes, qint64 size) {
            for (qint64 i = 3 - done % 4; i < size; i += 4)
                counter.addCorner((bytes[i] & 0x80) != 0);
            done += size;
        };
        z_stream stream{};
        int status = inflateInit(&stream);
        const auto wantsMore = [&] { return status == Z_OK && done < 4 * array.count; };
        m_file.seek(array.start);
        for (qint64 left = array.size; left > 0 && wantsMore(); left -= censusBlockBytes) {
            QByteArray block = m_file.read(std::min(left, censusBlockBytes));
            stream.next_in = reinterpret_cast<Bytef*>(block.data());
            stream.avail_in = array.packed ? static_cast<uInt>(block.size()) : 0;
            if (!array.packed)
                take(block.constData(), block.size());
            while (stream.avail_in > 0 && wantsMore()) {
                stream.next_out = reinterpret_cast<Bytef*>(m_unpacked.data());
                stream.avail_out = static_cast<uInt>(m_unpacked.size());
                status = inflate(&stream, Z_NO_FLUSH);
                take(m_unpacked.data(), std::ssize(m_unpacked) - stream.avail_out);
            }
        }
        inflateEnd(&stream);
        counter.corners = 0;
    }

    QFile& m_file;
    int m_fieldBytes;
    std::vector<Array> m_arrays;
    std::string m_unpacked = std::string(censusBlockBytes, '\0');
};

/// Counts in each `PolygonVertexIndex: *6 { a: 0,1,-3,... }`.
bool textFbxIsWithinLimit(QFile& file)
{
    constexpr std::string_view key = "PolygonVertexIndex:";
    std::size_t matched = 0;
    bool inList = false;
    bool inNumber = false;
    PolygonCounter counter;
    return scanBytes(file, [&](char c) {
        if (matched < key.size()) {
            matched = c == key[matched] ? matched + 1 : 0;
        } else if (!inList) {
            inList = c == ':';
        } else if (c >= 'A') {
            matched = 0;
            inList = inNumber = false;
        } else {
            const bool numeric = c == '-' || (c >= '0' && c <= '9');
            if (!std::exchange(inNumber, numeric) && numeric)
                counter.addCorner(c == '-');
        }
        return !counter.over();
    });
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
            return {};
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
    return walkGltfScene((*document)->root());
}

Result<> censusOfObj(QFile& file)
{
    enum class Within { Indent, Keyword, Gap, Corner, Other };
    Within state = Within::Indent;
    PolygonCounter counter;
    int line = 1;
    char last = 0;
    const bool within = scanBytes(file, [&](char c) {
        if (c == '\n' || c == '\r') {
            const bool secondHalf = c == '\n' && last == '\r';
            line += secondHalf || line == std::numeric_limits<int>::max() ? 0 : 1;
            if (!secondHalf && last != '\\') {
                state = Within::Indent;
                counter.corners = 0;
            }
        } else if (c == '\0') {
            return true; // The other half of a UTF-16 unit.
        } else if (state == Within::Other || c == '#') {
            state = Within::Other;
        } else if (c == ' ' || c == '\t' || c == '\\') {
            state = state == Within::Indent ? state : Within::Gap;
        } else if (state == Within::Gap) {
            state = Within::Corner;
            counter.addCorner(false);
        } else if (state != Within::Corner) {
            state = state == Within::Indent && c == 'f' ? Within::Keyword : Within::Other;
        }
        last = c;
        return !counter.over();
    });
    return within ? Result<>() : tooManyTriangles({line});
}

Result<> censusOfFbx(QFile& file)
{
    const QByteArray head = file.peek(FbxCorners::headBytes);
    const bool binary =
        head.size() == FbxCorners::headBytes && head.startsWith("Kaydara FBX Binary");
    const bool over =
        binary ? FbxCorners(file, qFromLittleEndian<quint32>(head.constData() + 23)).over()
               : !textFbxIsWithinLimit(file);
    return over ? tooManyTriangles() : Result<>();
}

Error tooManyTriangles(Place place)
{
    return {{CAMBER_TR("Formats", "The model is over the limit of %1 triangles."), triangleLimit},
            place};
}

} // namespace camber
