#include "tests/formats/heightmap_files.h"

#include <array>
#include <bit>
#include <map>

namespace camber::test {
namespace {

QByteArray pngChunk(const QByteArray& type, const QByteArray& data)
{
    quint32 crc = ~0U;
    for (const char byte : type + data) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320U;
    }
    return ByteWriter(QDataStream::BigEndian)
        .put(static_cast<quint32>(data.size()))
        .raw(type + data)
        .put(~crc)
        .bytes();
}

/// One pass's rows, unfiltered. A pass is its left, top, and steps across and down.
QByteArray pngPass(const PngLayout& layout, const std::array<int, 4>& pass,
                   const SampleSource& source)
{
    const int channels = std::array{1, 0, 3, 1, 2, 0, 4}[layout.colourType];
    QByteArray bytes;
    for (int y = pass[1]; y < layout.rows && pass[0] < layout.columns; y += pass[3]) {
        bytes += '\0';
        int used = 0;
        for (int x = pass[0]; x < layout.columns; x += pass[2]) {
            for (int i = 0; i < channels * layout.bits; ++i, ++used) {
                const int value = static_cast<int>(source(x, y, i / layout.bits));
                const int bit = value >> (layout.bits - 1 - i % layout.bits) & 1;
                if (used % 8 == 0)
                    bytes += '\0';
                bytes.back() = static_cast<char>(bytes.back() | bit << (7 - used % 8));
            }
        }
    }
    return bytes;
}

} // namespace

QByteArray pngFile(const PngLayout& layout, const SampleSource& source)
{
    using Passes = std::vector<std::array<int, 4>>;
    const Passes adam7 = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                          {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    QByteArray rows = " ";
    if (source) {
        rows.clear();
        for (const auto& pass : layout.interlaced ? adam7 : Passes{{0, 0, 1, 1}})
            rows += pngPass(layout, pass, source);
    }
    QByteArray palette;
    for (int i = 0; i < 256; ++i)
        palette.append(3, static_cast<char>(255 - i));

    ByteWriter header(QDataStream::BigEndian);
    header.put(layout.columns, layout.rows, quint8(layout.bits), quint8(layout.colourType),
               quint16(0), layout.interlaced);
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header.bytes())
           + pngChunk("gAMA", ByteWriter(QDataStream::BigEndian).put(22727).bytes())
           + (layout.colourType == 3 ? pngChunk("PLTE", palette) : QByteArray())
           + pngChunk("IDAT", qCompress(rows).mid(4)) + pngChunk("IEND", {});
}

QByteArray tiffFile(const TiffLayout& layout, const SampleSource& source)
{
    // After the header come the no-data text, the blocks' offsets and sizes, the values of the
    // further tags, the tags, and the blocks.
    const int width = layout.tiled ? 16 : layout.columns;
    const int height = layout.tiled ? 16 : (layout.rows + 1) / 2;
    const int across = (layout.columns - 1) / width + 1;
    const int blocks = across * ((layout.rows - 1) / height + 1);
    const int blockBytes = width * height * layout.channels * layout.bits / 8;
    constexpr int textAt = 8;
    constexpr int offsetsAt = 64;
    const int sizesAt = offsetsAt + 4 * blocks;

    struct Tag {
        int value;
        int count = 1;
        quint16 type = 4;
    };
    std::map<int, Tag> tags = {{256, {layout.columns}},
                               {257, {layout.rows}},
                               {258, {layout.bits}},
                               {262, {layout.channels >= 3 ? 2 : 1}},
                               {277, {layout.channels}},
                               {layout.tiled ? 323 : 278, {height}},
                               {layout.tiled ? 324 : 273, {offsetsAt, blocks}},
                               {layout.tiled ? 325 : 279, {sizesAt, blocks}},
                               {339, {layout.format}}};
    if (layout.tiled)
        tags[322] = {width};
    if (!layout.noData.isEmpty())
        tags[42113] = {textAt, static_cast<int>(layout.noData.size()) + 1, 2};
    ByteWriter more(layout.order);
    const auto addTag = [&](int id, qsizetype count, quint16 type) {
        tags[id] = {sizesAt + 4 * blocks + static_cast<int>(more.size()), static_cast<int>(count),
                    type};
    };
    for (const auto& [id, values] : layout.shorts) {
        addTag(id, values.size(), 3);
        if (values.size() == 1)
            tags[id] = {values.front()};
        for (const int value : values)
            more.put(quint16(value));
    }
    for (const auto& [id, values] : layout.doubles) {
        addTag(id, values.size(), 12);
        for (const double value : values)
            more.put(std::bit_cast<quint64>(value));
    }
    for (const auto& [id, text] : layout.texts) {
        addTag(id, text.size() + 1, 2);
        more.raw(text + '\0');
    }
    const int tagsAt = sizesAt + 4 * blocks + static_cast<int>(more.size());
    const int dataAt = tagsAt + 6 + 12 * static_cast<int>(tags.size());

    ByteWriter out(layout.order);
    out.raw(layout.order == QDataStream::BigEndian ? "MM" : "II").put(quint16(42), tagsAt);
    out.raw(layout.noData.leftJustified(offsetsAt - textAt, '\0'));
    for (int i = 0; i < 2 * blocks; ++i)
        out.put(i % blocks == layout.leftOut ? 0
                : i < blocks                 ? dataAt + i * blockBytes
                                             : blockBytes);
    out.raw(more.bytes());
    out.put(quint16(tags.size()));
    for (const auto& [id, tag] : tags)
        out.put(quint16(id), tag.type, tag.count, tag.value);
    out.put(0);

    for (int i = 0; source && i < blocks * width * height * layout.channels; ++i) {
        const int pixel = i / layout.channels;
        const int block = pixel / (width * height);
        const double value =
            source(block % across * width + pixel % width,
                   block / across * height + pixel / width % height, i % layout.channels);
        if (layout.format == 3)
            out.put(static_cast<float>(value));
        else if (layout.bits == 16)
            out.put(static_cast<quint16>(static_cast<int>(value)));
        else
            out.put(static_cast<quint8>(value));
    }
    return out.bytes();
}

QByteArray exrFile(int columns, int rows, const QList<QByteArray>& channels,
                   const SampleSource& source)
{
    ByteWriter out;
    const auto attribute = [&](const QByteArray& name, const QByteArray& type, ByteWriter& value) {
        out.raw(name + '\0' + type + '\0').put(value.size()).raw(value.bytes());
    };
    ByteWriter list;
    for (const QByteArray& channel : channels)
        list.raw(channel + '\0').put(2, 0, 1, 1);
    out.put(20000630, 2);
    attribute("channels", "chlist", list.put(quint8(0)));
    attribute("compression", "compression", ByteWriter().put(quint8(0)));
    for (const char* window : {"dataWindow", "displayWindow"})
        attribute(window, "box2i", ByteWriter().put(-3, 5, columns - 4, rows + 4));
    attribute("lineOrder", "lineOrder", ByteWriter().put(quint8(0)));
    attribute("pixelAspectRatio", "float", ByteWriter().put(1.0F));
    attribute("screenWindowCenter", "v2f", ByteWriter().put(0.0F, 0.0F));
    attribute("screenWindowWidth", "float", ByteWriter().put(1.0F));
    out.put(quint8(0));
    if (!source)
        return out.bytes();

    const int samples = columns * static_cast<int>(channels.size());
    const quint64 firstRow = out.size() + 8 * rows;
    for (int row = 0; row < rows; ++row)
        out.put(firstRow + row * (8 + 4 * samples));
    for (int row = 0; row < rows; ++row) {
        out.put(row + 5, 4 * samples);
        for (int i = 0; i < samples; ++i)
            out.put(static_cast<float>(source(i % columns, row, i / columns)));
    }
    return out.bytes();
}

} // namespace camber::test
