#include "core/load/text_file.h"

#include "core/load/input_limits.h"

#include <cerrno>
#include <fstream>

namespace camber {
namespace {

Error textTooLarge()
{
    return {{CAMBER_TR("Load", "The file is larger than the limit of %1 MiB."),
             limits::textBytes >> 20}};
}

void appendUtf8(std::string& text, char32_t code)
{
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = following == 0 ? 0 : 0xFF80 >> following;
    text += static_cast<char>(lead | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

Result<std::string> fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unitAt = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size())
            return 0xDC00; // Half a unit is as wrong as half a pair.
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t i = unitAt(0) == 0xFEFF ? 2 : 0; i < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if (code >> 10 == 0x36 && i + 3 < bytes.size() && unitAt(i + 2) >> 10 == 0x37) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(i) & 0x3FF));
        } else if (code >> 11 == 0x1B) {
            return Error{CAMBER_TR("Load", "The UTF-16 text is damaged here."),
                         placeOf(text, text.size())};
        }
        appendUtf8(text, code);
    }
    return text;
}

std::size_t firstInvalidUtf8(std::string_view text)
{
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto lead = static_cast<unsigned char>(text[i]);
        if (lead < 0x80)
            continue;
        const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
        if (lead < 0xC2 || lead > 0xF4 || i + following >= text.size())
            return i;
        for (std::size_t k = 1; k <= following; ++k) {
            if ((text[i + k] & 0xC0) != 0x80)
                return i;
        }
        i += following;
    }
    return std::string_view::npos;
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

Result<std::string> decodeText(std::string bytes)
{
    if (std::ssize(bytes) > limits::textBytes)
        return textTooLarge();
    // Without a mark, UTF-16 shows in the zero byte of its first character, which is ASCII.
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))
            return fromUtf16(bytes, false);
        if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))
            return fromUtf16(bytes, true);
    }
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with("\xEF\xBB\xBF"))
        marks += 3;
    bytes.erase(0, marks);
    if (const std::size_t wrong = firstInvalidUtf8(bytes); wrong != std::string_view::npos) {
        return Error{CAMBER_TR("Load", "This is not UTF-8 text. If it is a text file, save it "
                                       "again with the UTF-8 encoding."),
                     placeOf(bytes, wrong)};
    }
    return bytes;
}

Place placeOf(std::string_view text, std::size_t offset, std::size_t from, Place place)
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

std::filesystem::path pathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

std::string utf8FromPath(const std::filesystem::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string folderOfFile(const std::string& file)
{
    return utf8FromPath(pathFromUtf8(file).parent_path());
}

} // namespace camber
