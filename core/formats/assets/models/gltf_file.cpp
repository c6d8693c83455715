#include "core/formats/assets/models/gltf_file.h"

#include "core/base/json_fields.h"
#include "core/base/text_file.h"
#include "core/formats/assets/models/mesh_builder.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/glb.h"
#include "core/formats/common/linked_files.h"

#include <QFileInfo>
#include <QStringConverter>
#include <QUrl>
#include <QtEndian>

#include <algorithm>
#include <limits>

namespace camber {
namespace {

/// Enough for the most vertices that a model may have, with every attribute. Without a bound, a
/// small file could name one large accessor without end.
constexpr std::int64_t mostGltfNumbers = 2'000'000'000;
constexpr int modelNodeLimit = 2'000'000;

/// False if the elements do not all lie within `bytes`.
template <class Component>
bool unpackComponents(QByteArrayView bytes, std::int64_t offset, std::int64_t stride,
                      bool normalized, Eigen::MatrixXd& numbers)
{
    constexpr std::int64_t size = sizeof(Component);
    const std::int64_t width = numbers.rows();
    const std::int64_t count = numbers.cols();
    stride = stride > 0 ? stride : width * size;
    if (stride > 1 << 16 || offset + (count - 1) * stride + width * size > bytes.size())
        return false;
    const bool scaled = normalized && std::is_integral_v<Component>;
    double* out = numbers.data();
    for (std::int64_t i = 0; i < count; ++i) {
        for (std::int64_t k = 0; k < width; ++k) {
            const double value =
                qFromLittleEndian<Component>(bytes.data() + offset + i * stride + k * size);
            *out++ = scaled ? std::max(value / std::numeric_limits<Component>::max(), -1.0) : value;
        }
    }
    return true;
}

QByteArray readLinkedBuffer(const QDir& folder, const std::string& uri, qint64 size)
{
    // Some exporters do not escape names, so one with a "%" is also tried as it stands.
    for (QString name :
         {QUrl::fromPercentEncoding(QByteArray::fromStdString(uri)), QString::fromStdString(uri)}) {
        name.replace('\\', '/');
        QFile file(folder.filePath(name));
        if (!isOnOtherShare(name.toStdString(), folder.absolutePath().toStdString())
            && isLinkedFile(pathFromUtf8(file.fileName().toStdString()))
            && file.open(QIODevice::ReadOnly))
            return file.read(std::min(size, file.size()));
    }
    return {};
}

} // namespace

GltfValue GltfValue::operator[](std::string_view key) const
{
    return {*m_file, is(JsonValue::Kind::Object) ? findGiven(*m_json, key) : std::nullopt, key};
}

bool GltfValue::is(JsonValue::Kind kind) const
{
    if (m_json && m_json->kind() != kind)
        refuse();
    return m_json && m_json->kind() == kind;
}

void GltfValue::refuse() const
{
    m_file->refuse(m_name, m_json);
}

double GltfValue::number(double fallback) const
{
    return is(JsonValue::Kind::Number) ? m_json->number() : fallback;
}

std::int64_t GltfValue::natural(std::int64_t fallback) const
{
    if (!is(JsonValue::Kind::Number))
        return fallback;
    const double value = m_json->number();
    if (value >= 0 && value == std::floor(value))
        return static_cast<std::int64_t>(std::min(value, 1e10));
    refuse();
    return fallback;
}

bool GltfValue::flag(bool fallback) const
{
    return is(JsonValue::Kind::Bool) ? m_json->boolean() : fallback;
}

std::string GltfValue::text() const
{
    return is(JsonValue::Kind::String) ? m_json->string() : std::string();
}

std::vector<GltfValue> GltfValue::list() const
{
    std::vector<GltfValue> elements;
    if (is(JsonValue::Kind::Array)) {
        for (const JsonValue element : *m_json)
            elements.emplace_back(*m_file, element, m_name);
    }
    return elements;
}

Eigen::VectorXd GltfValue::numbers(Eigen::VectorXd fallback) const
{
    if (is(JsonValue::Kind::Array) && m_json->size() == fallback.size())
        std::ranges::transform(list(), fallback.data(), [](auto each) { return each.number(); });
    else if (m_json)
        refuse();
    return fallback;
}

std::optional<std::size_t> GltfValue::indexBelow(std::size_t count) const
{
    const auto index = static_cast<std::size_t>(natural(-1));
    if (m_json && index >= count)
        refuse();
    return index < count ? std::optional(index) : std::nullopt;
}

std::vector<std::size_t> GltfValue::indicesBelow(std::size_t count) const
{
    std::vector<std::size_t> found;
    for (const GltfValue& each : list()) {
        if (const std::optional<std::size_t> index = each.indexBelow(count))
            found.push_back(*index);
    }
    return found;
}

GltfValue GltfValue::in(std::string_view table) const
{
    const std::vector<GltfValue>& elements = m_file->table(table);
    const std::optional<std::size_t> index = indexBelow(elements.size());
    return index ? elements[*index] : GltfValue(*m_file, std::nullopt, m_name);
}

Transform GltfPose::transform() const
{
    Transform result;
    result.linear() =
        Eigen::Quaterniond(rotation.normalized()).toRotationMatrix() * scale.asDiagonal();
    result.translation() = translation;
    return result;
}

GltfFile::GltfFile(QFile& file, Use use) : m_file(file), m_folder(QFileInfo(file).absoluteDir())
{
    readJson();
    if (const GltfValue version = m_root["asset"]["version"]; !version) {
        version.refuse();
    } else if (!version.text().starts_with('2')) {
        fail({{CAMBER_TR("Formats", "This is glTF %1, and Camber reads glTF 2."), version.text()}});
    }
    // Other extensions change how a model looks, or add to it, and its triangles can still be read.
    for (const GltfValue& required : table("extensionsRequired")) {
        const std::string name = required.text();
        if (use == Use::Whole && name.find("compression") != std::string::npos
            && name != "KHR_draco_mesh_compression") {
            fail({{CAMBER_TR("Formats", "The model is compressed with %1, which Camber cannot "
                                        "read. Export it without compression, or with Draco."),
                   name}});
        }
    }
    readNodes();
}

void GltfFile::fail(Error error)
{
    if (!m_error)
        m_error = std::move(error);
}

void GltfFile::refuse(std::string_view name, std::optional<JsonValue> place)
{
    if (!m_error) {
        m_error = damagedModel(m_binary ? "GLB" : "glTF", std::string(name),
                               place && !m_binary ? place->error({}).place : TextPlace());
    }
}

void GltfFile::readJson()
{
    qint64 size = m_file.size();
    m_binary = m_file.peek(4) == "glTF";
    if (m_binary) {
        const std::optional<qint64> length = glbJsonLength(m_file.read(glbJsonStart).toStdString());
        if (!length)
            return refuse("chunkType");
        size = *length;
        if (size > m_file.bytesAvailable())
            return refuse("chunkLength");
        m_jsonEnd = glbJsonStart + size;
    }
    if (size > limits::textBytes) {
        return fail({{CAMBER_TR("Load", "The file is larger than the limit of %1 MiB."),
                      limits::textBytes >> 20}});
    }
    std::string text = m_file.read(size).toStdString();
    // Some exporters pad the chunk with zeros.
    text.resize(m_binary ? text.find_last_not_of('\0') + 1 : text.size());
    // Others write names in another encoding, which matters little to a mesh.
    if (!QStringConverter::encodingForData(text))
        text = QString::fromStdString(text).toStdString();
    auto document = decodeJson(std::move(text));
    if (!document)
        return fail({document.error().message, m_binary ? TextPlace() : document.error().place});
    m_document = std::move(*document);
    m_root = {*this, m_document->root(), "asset"};
}

const std::vector<GltfValue>& GltfFile::table(std::string_view name)
{
    const auto [entry, isNew] = m_tables.try_emplace(name);
    if (isNew)
        entry->second = m_root[name].list();
    return entry->second;
}

void GltfFile::readNodes()
{
    const std::vector<GltfValue>& written = table("nodes");
    if (std::ssize(written) > modelNodeLimit)
        return fail({{CAMBER_TR("Formats", "The model has more than the limit of %1 nodes."),
                      modelNodeLimit}});
    std::vector<bool> isChild(written.size());
    for (const GltfValue& json : written) {
        GltfNode& node = m_nodes.emplace_back();
        GltfPose& pose = node.pose;
        pose = {json["translation"].numbers(pose.translation),
                json["rotation"].numbers(pose.rotation), json["scale"].numbers(pose.scale)};
        node.toParent = pose.transform();
        if (const GltfValue matrix = json["matrix"]) {
            node.toParent.matrix() =
                matrix.numbers(Eigen::VectorXd::Zero(16)).reshaped(4, 4).topRows(3);
        }
        node.children = json["children"].indicesBelow(written.size());
        for (const std::size_t child : node.children)
            isChild[child] = true;
    }
    std::vector<std::size_t> pending;
    for (std::size_t i = 0; i < m_nodes.size(); ++i) {
        m_nodes[i].toModel = m_nodes[i].toParent;
        if (!isChild[i])
            pending.push_back(i);
    }
    if (const GltfValue chosen = m_root["scene"]; table("scenes").empty()) {
        m_tops = pending;
    } else {
        const GltfValue scene = chosen ? chosen.in("scenes") : table("scenes").front();
        m_tops = scene["nodes"].indicesBelow(written.size());
    }
    while (!pending.empty()) {
        const std::size_t parent = pending.back();
        pending.pop_back();
        for (const std::size_t child : m_nodes[parent].children) {
            if (GltfNode& node = m_nodes[child]; !node.parent) {
                node.parent = parent;
                node.toModel = m_nodes[parent].toModel * node.toParent;
                pending.push_back(child);
            }
        }
    }
}

const QByteArray& GltfFile::bufferAt(const GltfValue& index)
{
    const auto [entry, isNew] = m_buffers.try_emplace(index.natural(-1));
    QByteArray& bytes = entry->second;
    if (!isNew)
        return bytes;
    const GltfValue buffer = index.in("buffers");
    const qint64 size = buffer["byteLength"].natural();
    const std::string uri = buffer["uri"].text();
    if (uri.empty()) {
        if (m_binary && entry->first == 0 && m_file.seek(m_jsonEnd)
            && m_file.read(8).mid(4) == QByteArrayView("BIN\0", 4))
            bytes = m_file.read(std::min(size, m_file.bytesAvailable()));
    } else if (std::optional<QByteArray> embedded = bytesOfDataUri(uri)) {
        bytes = std::move(*embedded);
    } else if (bytes = readLinkedBuffer(m_folder, uri, size); bytes.size() < size) {
        fail({{CAMBER_TR("Formats", "The model keeps its data in %1, which is missing or cut "
                                    "short."),
               quoteJson(uri)}});
    }
    if (bytes.size() < size)
        buffer.refuse();
    return bytes;
}

QByteArrayView GltfFile::bytesOf(const GltfValue& view)
{
    const QByteArray& buffer = bufferAt(view["buffer"]);
    const std::int64_t offset = view["byteOffset"].natural();
    const std::int64_t length = view["byteLength"].natural();
    if (!view || offset + length > buffer.size())
        view.refuse();
    return m_error ? QByteArrayView() : QByteArrayView(buffer).sliced(offset, length);
}

void GltfFile::unpack(const GltfValue& holder, const GltfValue& componentType, bool normalized,
                      Eigen::MatrixXd& numbers)
{
    static const std::map<std::int64_t, decltype(&unpackComponents<float>)> unpackers{
        {5120, unpackComponents<qint8>},   {5121, unpackComponents<quint8>},
        {5122, unpackComponents<qint16>},  {5123, unpackComponents<quint16>},
        {5125, unpackComponents<quint32>}, {5126, unpackComponents<float>}};
    const auto unpacker = unpackers.find(componentType.natural());
    if (unpacker == unpackers.end())
        return componentType.refuse();
    const GltfValue view = holder["bufferView"].in("bufferViews");
    if (!unpacker->second(bytesOf(view), holder["byteOffset"].natural(),
                          view["byteStride"].natural(), normalized, numbers))
        holder.refuse();
}

Eigen::MatrixXd GltfFile::read(const GltfValue& accessor, int width, std::int64_t count)
{
    const std::string type = width == 1    ? "SCALAR"
                             : width == 16 ? "MAT4"
                                           : "VEC" + std::to_string(width);
    if (accessor["type"].text() != type || accessor["count"].natural() != count)
        accessor.refuse();
    m_numbersRead += m_error ? 0 : width * count;
    if (m_numbersRead > mostGltfNumbers) {
        fail({{CAMBER_TR("Formats", "The model uses more than the limit of %1 numbers."),
               mostGltfNumbers}});
    }
    if (m_error || count == 0)
        return Eigen::MatrixXd::Zero(width, 0);
    // Left unset until the buffer is known to hold it, so that a false count touches no memory.
    Eigen::MatrixXd numbers(width, count);
    const bool normalized = accessor["normalized"].flag();
    if (accessor["bufferView"])
        unpack(accessor, accessor["componentType"], normalized, numbers);
    else
        numbers.setZero();

    const GltfValue sparse = accessor["sparse"];
    if (const std::int64_t changed = std::min(sparse["count"].natural(), count); changed > 0) {
        Eigen::MatrixXd places(1, changed);
        Eigen::MatrixXd values(width, changed);
        unpack(sparse["indices"], sparse["indices"]["componentType"], false, places);
        unpack(sparse["values"], accessor["componentType"], normalized, values);
        for (std::int64_t i = 0; i < changed && !m_error; ++i) {
            if (places(i) >= 0 && places(i) < static_cast<double>(count))
                numbers.col(static_cast<Eigen::Index>(places(i))) = values.col(i);
            else
                sparse.refuse();
        }
    }
    if (m_error)
        return Eigen::MatrixXd::Zero(width, 0);
    return numbers;
}

std::optional<QByteArray> bytesOfDataUri(const std::string& uri)
{
    if (!uri.starts_with("data:"))
        return std::nullopt;
    const std::size_t start = uri.find(',') + 1;
    const QByteArray data = QByteArray::fromPercentEncoding(
        QByteArray::fromRawData(uri.data() + start, static_cast<qsizetype>(uri.size() - start)));
    return std::string_view(uri).substr(0, start).ends_with(";base64,")
               ? QByteArray::fromBase64(data)
               : QByteArray(data.constData(), data.size());
}

} // namespace camber
