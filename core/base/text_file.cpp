#include "core/base/text_file.h"

#include "core/base/input_limits.h"

#include <cerrno>
#include <fstream>

namespace camber {
namespace {

Error textTooLarge()
{
    return {{CAMBER_TR("Load", "The file is larger than the limit of %1 MiB."),
             limits::textBytes >> 20}};
}

} // namespace

Result<std::string> readFileBytes(const std::filesystem::path& file)
{
    const auto failure = [&](Message message) {
        return Error{std::move(message), {}, utf8FromPath(file)};
    };
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(file, ignored);
    if (status.type() == std::filesystem::file_type::not_found)
        return failure(CAMBER_TR("Load", "The file does not exist."));
    if (std::filesystem::is_directory(status))
        return failure(CAMBER_TR("Load", "This is a folder, not a file."));

    std::string bytes;
    if (std::filesystem::is_regular_file(status)) {
        const std::uintmax_t size = std::filesystem::file_size(file, ignored);
        if (size > limits::textBytes)
            return failure(textTooLarge().message);
        bytes.reserve(size);
    }
    // In blocks, so that a pipe, which has no size, works and is bounded too.
    std::ifstream stream(file, std::ios::binary);
    std::string block(1 << 16, '\0');
    while (stream.read(block.data(), std::ssize(block)) || stream.gcount() > 0) {
        if (std::ssize(bytes) + stream.gcount() > limits::textBytes)
            return failure(textTooLarge().message);
        bytes.append(block.data(), stream.gcount());
    }
    if (!stream.eof()) {
        return failure({CAMBER_TR("Load", "The file cannot be read: %1."),
                        std::generic_category().message(errno)});
    }
    return bytes;
}

Error notUtf8(TextPlace place)
{
    return {
        CAMBER_TR(
            "Load",
            "This is not UTF-8 text. If it is a text file, save it again with the UTF-8 encoding."),
        place};
}

Result<std::string> textWithoutMark(std::string bytes)
{
    if (std::ssize(bytes) > limits::textBytes)
        return textTooLarge();
    bytes.erase(0, bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return bytes;
}

TextPlace placeOf(std::string_view text, std::size_t offset, std::size_t from, TextPlace place)
{
    for (std::size_t i = from; i < offset && i < text.size(); ++i) {
        const bool loneReturn = text[i] == '\r' && text.substr(i + 1, 1) != "\n";
        if (text[i] == '\n' || loneReturn)
            place = {place.line + 1, 1};
        else if ((text[i] & 0xC0) != 0x80)
            ++place.column;
    }
    return place;
}

} // namespace camber
