#include "core/formats/common/glb.h"

#include <QtEndian>

namespace camber {
namespace {

constexpr std::size_t glbHeaderBytes = 12;

std::string littleEndian(std::size_t value)
{
    std::string bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

} // namespace

std::optional<std::int64_t> glbJsonLength(std::string_view head)
{
    if (head.size() < glbJsonStart || head.substr(glbJsonStart - 4, 4) != "JSON")
        return std::nullopt;
    return qFromLittleEndian<quint32>(head.data() + glbHeaderBytes);
}

Result<std::string_view> gltfJsonOf(std::string_view bytes)
{
    if (!bytes.starts_with("glTF"))
        return bytes;
    const std::optional<std::int64_t> length = glbJsonLength(bytes);
    if (length && glbJsonStart + *length <= std::ssize(bytes))
        return bytes.substr(glbJsonStart, *length);
    return Error{CAMBER_TR("Export", "The file is damaged, cut short or not GLB.")};
}

std::string packGlb(std::string json, std::span<const unsigned char> buffer)
{
    json.resize((json.size() + 3) / 4 * 4, ' ');
    std::string chunks = littleEndian(json.size()) + "JSON" + json;
    if (!buffer.empty()) {
        assert(buffer.size() % 4 == 0);
        chunks.append(littleEndian(buffer.size())).append("BIN\0", 4);
        chunks.append(buffer.begin(), buffer.end());
    }
    return "glTF" + littleEndian(2) + littleEndian(glbHeaderBytes + chunks.size()) + chunks;
}

} // namespace camber
