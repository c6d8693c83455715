#include "core/formats/common/decoding.h"

#include "core/base/input_limits.h"
#include "core/base/text_file.h"

#include <QStringDecoder>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include <algorithm>

namespace camber {

Result<std::string> gunzipped(std::string bytes)
{
    if (!bytes.starts_with("\x1f\x8b"))
        return bytes;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string text;
    std::string block(1 << 16, '\0');
    // The file ends with its size, which is only a hint. Deflate shrinks at most 1032 to 1.
    const std::int64_t stated =
        bytes.size() < 4 ? 0 : qFromLittleEndian<quint32>(bytes.data() + bytes.size() - 4);
    text.reserve(std::min({stated, 1032 * std::int64_t{stream.avail_in}, limits::textBytes})
                 + block.size());
    int status = inflateInit2(&stream, MAX_WBITS + 16); // 16 asks for gzip's header.
    while (status == Z_OK && std::ssize(text) <= limits::textBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(block, 0, block.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (std::ssize(text) > limits::textBytes) {
        return Error{
            {CAMBER_TR("Formats", "Unpacked, the file is larger than the limit of %1 MiB."),
             limits::textBytes >> 20}};
    }
    if (status != Z_STREAM_END)
        return Error{CAMBER_TR("Formats", "The compressed file is damaged or cut short.")};
    return text;
}

std::optional<std::string> unpacked(std::string_view bytes, std::size_t size, bool zstandard)
{
    std::string whole(size, '\0');
    if (zstandard)
        return ZSTD_decompress(whole.data(), size, bytes.data(), bytes.size()) == size
                   ? std::optional(std::move(whole))
                   : std::nullopt;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(whole.data());
    stream.avail_out = static_cast<uInt>(size);
    // 32 asks for either header.
    const bool ended =
        inflateInit2(&stream, MAX_WBITS + 32) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended && stream.avail_out == 0 ? std::optional(std::move(whole)) : std::nullopt;
}

Result<std::string> decodeText(std::string bytes)
{
    if (QByteArrayView(bytes).isValidUtf8())
        return textWithoutMark(std::move(bytes));
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    std::string text = QString(decoder(QByteArrayView(bytes))).toStdString();
    if (decoder.hasError())
        return notUtf8(placeOf(text, text.find("\uFFFD")));
    return textWithoutMark(std::move(text));
}

Result<std::unique_ptr<const JsonDocument>> decodeJson(std::string bytes)
{
    Result<std::string> text = decodeText(std::move(bytes));
    return text ? JsonDocument::parse(std::move(*text)) : text.error();
}

} // namespace camber
