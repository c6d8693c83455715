#include "core/formats/baked/gltf_container.h"

#include <QtEndian>

namespace camber {
namespace {

constexpr std::size_t glbHeaderBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;

std::string littleEndian(std::size_t value)
{
    std::string bytes;
    for (int shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(value >> shift & 0xff);
    return bytes;
}

} // namespace

Result<std::string_view> gltfJsonOf(std::string_view bytes)
{
    if (!bytes.starts_with("glTF"))
        return bytes;
    constexpr std::size_t start = glbHeaderBytes + chunkHeaderBytes;
    if (bytes.size() >= start && bytes.substr(start - 4, 4) == "JSON") {
        const std::size_t length = qFromLittleEndian<quint32>(bytes.data() + glbHeaderBytes);
        if (length <= bytes.size() - start)
            return bytes.substr(start, length);
    }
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
