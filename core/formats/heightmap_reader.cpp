#include "core/formats/heightmap_reader.h"

#include "core/formats/asset_file.h"
#include "core/formats/heightmap_decoders.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

using namespace std::string_view_literals;

/// The side of a square of this many samples, or 0.
qint64 squareSide(qint64 samples)
{
    const qint64 side = std::llround(std::sqrt(static_cast<double>(samples)));
    return side * side == samples ? side : 0;
}

/// Little-endian samples, row by row, with no header.
template <class Sample>
HeightmapResult decodeRawHeightmap(QFile& file, const HeightmapOptions& options)
{
    constexpr qint64 sampleBytes = sizeof(Sample);
    if (options.terrainRgb)
        return notTerrainRgb();
    if (file.size() % sampleBytes != 0) {
        return Error{{CAMBER_TR("Formats", "The file's %1 bytes are not a whole number of %2-bit "
                                           "samples. It is cut short, or has another bit depth."),
                      file.size(), sampleBytes * 8}};
    }
    const qint64 count = file.size() / sampleBytes;
    const qint64 columns = options.rawColumns > 0 ? options.rawColumns : squareSide(count);
    if (columns == 0) {
        return Error{{CAMBER_TR("Formats", "The file's %1 samples of %2 bits do not make a square. "
                                           "Give its width, or check that it is not cut short."),
                      count, sampleBytes * 8}};
    }
    if (count % columns != 0) {
        return Error{{CAMBER_TR("Formats", "The file's %1 samples do not fill rows of %2. The "
                                           "width is wrong, or the file is cut short."),
                      count, columns}};
    }
    if (std::optional<Error> error = checkHeightmapSize(columns, count / columns))
        return *error;

    std::vector<Sample> samples(count);
    if (file.read(reinterpret_cast<char*>(samples.data()), count * sampleBytes)
        != count * sampleBytes)
        return damagedHeightmap("RAW", file.errorString().toStdString());
    qFromLittleEndian<Sample>(samples.data(), count, samples.data());
    return std::make_shared<const HeightField>(columns, count / columns, samples,
                                               std::is_integral_v<Sample> ? 65535 : 1);
}

struct HeightmapFormat {
    std::string_view name;
    std::array<const char*, 2> suffixes;
    std::array<std::string_view, 4> signatures; ///< How its files may start.
    int rawSampleBytes;                         ///< 0 for a format with a header.
    HeightmapResult (*decode)(QFile&, const HeightmapOptions&);

    [[nodiscard]] bool starts(const QByteArray& head) const
    {
        return std::ranges::any_of(signatures, [&](std::string_view signature) {
            return !signature.empty() && head.startsWith(QByteArrayView(signature));
        });
    }
};

constexpr std::array<HeightmapFormat, 5> heightmapFormats = {{
    {"PNG", {"png"}, {"\x89PNG\r\n\x1a\n"}, 0, decodePngHeightmap},
    {"RAW", {"r16", "raw"}, {}, 2, decodeRawHeightmap<std::uint16_t>},
    {"RAW", {"r32"}, {}, 4, decodeRawHeightmap<float>},
    {"TIFF", {"tif", "tiff"}, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, 0, decodeTiffHeightmap},
    {"OpenEXR", {"exr"}, {"v/1\x01"}, 0, decodeExrHeightmap},
}};

const HeightmapFormat* formatBySuffix(const QString& file)
{
    const QString suffix = QFileInfo(file).suffix().toLower();
    for (const HeightmapFormat& format : heightmapFormats) {
        for (const char* known : format.suffixes) {
            if (known && suffix == QLatin1String(known))
                return &format;
        }
    }
    return nullptr;
}

/// What a file starts with overrules its name, except that RAW samples can spell any short
/// signature by chance.
const HeightmapFormat* formatOf(QFile& file)
{
    const HeightmapFormat* named = formatBySuffix(file.fileName());
    const bool raw = named && named->rawSampleBytes > 0;
    const QByteArray head = file.peek(8);
    for (const HeightmapFormat& format : heightmapFormats) {
        if (format.starts(head) && !(raw && format.signatures[0].size() < 8))
            return &format;
    }
    return named;
}

HeightmapResult decodeHeightmap(QFile& file, const HeightmapOptions& options)
{
    const HeightmapFormat* format = formatOf(file);
    if (!format) {
        return Error{
            {CAMBER_TR("Formats", "This is not a kind of heightmap that Camber reads: %1."),
             listSuffixes(heightmapSuffixes())}};
    }
    if (format->rawSampleBytes == 0 && !format->starts(file.peek(8))) {
        return Error{{CAMBER_TR("Formats", "Despite its name, this file is not in %1 format."),
                      format->name}};
    }
    HeightmapResult field = format->decode(file, options);
    if (field && !(*field)->hasData())
        return Error{CAMBER_TR("Formats", "Every sample of the heightmap is marked as no data.")};
    return field;
}

} // namespace

std::optional<Error> checkHeightmapSize(std::int64_t columns, std::int64_t rows)
{
    if (columns >= 2 && rows >= 2)
        return checkImageSize(columns, rows);
    return Error{{CAMBER_TR("Formats", "The heightmap is %1 by %2 samples; it needs 2 each way."),
                  columns, rows}};
}

Error damagedHeightmap(std::string_view format, std::string_view detail)
{
    return {{CAMBER_TR("Formats", "The %1 file is damaged or cut short (%2)."), format, detail}};
}

Error notTerrainRgb()
{
    return {CAMBER_TR("Formats", "Terrain-RGB needs a PNG or TIFF with 8-bit red, green and blue. "
                                 "Turn it off for this file.")};
}

float terrainRgbHeight(int red, int green, int blue, int alpha)
{
    if (alpha == 0)
        return std::numeric_limits<float>::quiet_NaN();
    return static_cast<float>((red * 65536 + green * 256 + blue - 100'000) / 10.0);
}

HeightmapResult readHeightmap(const QString& file, const HeightmapOptions& options)
{
    return readAsset(file, [&](QFile& opened) { return decodeHeightmap(opened, options); });
}

QStringList heightmapSuffixes()
{
    QStringList suffixes;
    for (const HeightmapFormat& format : heightmapFormats) {
        for (const char* suffix : format.suffixes) {
            if (suffix)
                suffixes << QLatin1String(suffix);
        }
    }
    return suffixes;
}

bool needsRawColumns(const QString& file)
{
    QFile opened(file);
    const HeightmapFormat* format = openAsset(opened) ? nullptr : formatOf(opened);
    const int bytes = format ? format->rawSampleBytes : 0;
    return bytes > 0 && opened.size() % bytes == 0 && squareSide(opened.size() / bytes) == 0;
}

} // namespace camber
