#include "core/formats/assets/heightmaps/heightmap_reader.h"

#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/heightmaps/heightmap_decoders.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

using namespace std::string_view_literals;

/// Samples row by row, with no header.
template <class Sample>
Result<SampleGrid> decodeRawHeightmap(QFile& file, const HeightmapLayout& layout)
{
    constexpr qint64 sampleBytes = sizeof(Sample);
    if (layout.encoding != HeightEncoding::Gray)
        return notEightBitColour();
    if (file.size() % sampleBytes != 0) {
        return Error{{CAMBER_TR("Formats", "The file's %1 bytes are not a whole number of %2-bit "
                                           "samples. It is cut short, or has another bit depth."),
                      file.size(), sampleBytes * 8}};
    }
    const qint64 count = file.size() / sampleBytes;
    const qint64 columns = layout.rawColumns > 0 ? layout.rawColumns : squareSide(count);
    if (columns == 0) {
        return Error{{CAMBER_TR("Formats", "The file's %1 samples of %2 bits do not make a square. "
                                           "Give its width, as RAW columns or with --columns, "
                                           "or check that it is not cut short."),
                      count, sampleBytes * 8}};
    }
    if (count % columns != 0) {
        return Error{{CAMBER_TR("Formats", "The file's %1 samples do not fill rows of %2. The "
                                           "width is wrong, or the file is cut short."),
                      count, columns}};
    }
    CAMBER_TRY(checkHeightmapSize(columns, count / columns));

    std::vector<Sample> samples(count);
    if (file.read(reinterpret_cast<char*>(samples.data()), count * sampleBytes)
        != count * sampleBytes)
        return damagedHeightmap("RAW", file.errorString().toStdString());
    if (layout.byteOrder == ByteOrder::BigEndian)
        qFromBigEndian<Sample>(samples.data(), count, samples.data());
    else
        qFromLittleEndian<Sample>(samples.data(), count, samples.data());
    return SampleGrid{columns, count / columns, std::move(samples),
                      std::is_integral_v<Sample> ? 65535.0 : 1.0};
}

struct HeightmapFormat {
    std::string_view name;
    const char* suffixes;                       ///< With spaces between them.
    std::array<std::string_view, 4> signatures; ///< How its files may start.
    int rawSampleBytes;                         ///< 0 for a format with a header.
    Result<SampleGrid> (*decode)(QFile&, const HeightmapLayout&);

    [[nodiscard]] bool starts(const QByteArray& head) const
    {
        return std::ranges::any_of(signatures, [&](std::string_view signature) {
            return !signature.empty() && head.startsWith(QByteArrayView(signature));
        });
    }
};

constexpr std::array<HeightmapFormat, 5> heightmapFormats = {{
    {"PNG", "png", {"\x89PNG\r\n\x1a\n"}, 0, decodePngHeightmap},
    {"RAW", "r16 raw", {}, 2, decodeRawHeightmap<std::uint16_t>},
    {"RAW", "r32", {}, 4, decodeRawHeightmap<float>},
    {"TIFF", "tif tiff", {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, 0, decodeTiffHeightmap},
    {"OpenEXR", "exr", {"v/1\x01"}, 0, decodeExrHeightmap},
}};

const HeightmapFormat* formatBySuffix(const QString& file)
{
    const QString suffix = QFileInfo(file).suffix().toLower();
    for (const HeightmapFormat& format : heightmapFormats) {
        if (QString(format.suffixes).split(' ').contains(suffix))
            return &format;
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

/// Turns packed colours into metres, or black into white.
template <class Value>
void convertSamples(std::vector<Value>& values, double fullScale, const HeightmapLayout& layout)
{
    const auto convert = [&](const auto& formula) {
        for (Value& value : values)
            value = static_cast<Value>(formula(static_cast<double>(value)));
    };
    if (layout.encoding == HeightEncoding::TerrainRgb)
        convert([](double colour) { return (colour - 100'000) / 10; });
    else if (layout.encoding == HeightEncoding::Terrarium)
        convert([](double colour) { return colour / 256 - 32768; });
    else if (layout.inverted)
        convert([fullScale](double level) { return fullScale - level; });
}

/// Puts a file's samples in a terrain's order, with the columns along +X and the rows along +Z.
template <class Value>
std::shared_ptr<const HeightField> arrangedField(std::vector<Value>& values, const SampleGrid& grid,
                                                 const HeightmapLayout& layout)
{
    Eigen::Matrix2i turn = turnOf(layout.orientation);
    if (layout.axes == HeightmapAxes::Unity)
        turn.row(0) *= -1;
    const Eigen::Vector2i stored(static_cast<int>(grid.columns), static_cast<int>(grid.rows));
    const Eigen::Vector2i size = turn.cwiseAbs() * stored;
    if (turn != Eigen::Matrix2i::Identity()) {
        const Eigen::Vector2i start = (-turn * (stored - Eigen::Vector2i::Ones())).cwiseMax(0);
        const std::int64_t width = size.x();
        const std::int64_t perColumn = turn(0, 0) + turn(1, 0) * width;
        const std::int64_t perRow = turn(0, 1) + turn(1, 1) * width;
        const std::int64_t first = start.x() + start.y() * width;
        std::vector<Value> turned(values.size());
        const Value* next = values.data();
        for (std::int64_t row = 0; row < grid.rows; ++row) {
            for (std::int64_t column = 0; column < grid.columns; ++column)
                turned[first + row * perRow + column * perColumn] = *next++;
        }
        values = std::move(turned);
    }
    return std::make_shared<const HeightField>(size.x(), size.y(), values, grid.fullScale);
}

} // namespace

Result<SampleGrid> decodeHeightmap(QFile& file, const HeightmapLayout& layout)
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
    return format->decode(file, layout);
}

int rawSampleBytes(QFile& file)
{
    const HeightmapFormat* format = formatOf(file);
    return format ? format->rawSampleBytes : 0;
}

std::int64_t squareSide(std::int64_t samples)
{
    const std::int64_t side = std::llround(std::sqrt(static_cast<double>(samples)));
    return side * side == samples ? side : 0;
}

Result<> checkHeightmapSize(std::int64_t columns, std::int64_t rows)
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

Error notEightBitColour()
{
    return {CAMBER_TR("Formats", "Terrain-RGB and Terrarium need a PNG or TIFF with 8-bit red, "
                                 "green and blue. Set the Encoding to grey levels for this file.")};
}

float packedColour(int red, int green, int blue, int alpha)
{
    if (alpha == 0)
        return std::numeric_limits<float>::quiet_NaN();
    return static_cast<float>(red * 65536 + green * 256 + blue);
}

Result<std::shared_ptr<const HeightField>> readHeightmap(const QString& file,
                                                         const HeightmapLayout& layout)
{
    return readAsset(file, [&](QFile& opened) -> Result<std::shared_ptr<const HeightField>> {
        CAMBER_TRY_SET(SampleGrid grid, decodeHeightmap(opened, layout));
        std::shared_ptr<const HeightField> field = std::visit(
            [&](auto& values) {
                convertSamples(values, grid.fullScale, layout);
                return arrangedField(values, grid, layout);
            },
            grid.values);
        if (!field->hasData())
            return Error{
                CAMBER_TR("Formats", "Every sample of the heightmap is marked as no data.")};
        return field;
    });
}

QStringList heightmapSuffixes()
{
    QStringList suffixes;
    for (const HeightmapFormat& format : heightmapFormats)
        suffixes << QString(format.suffixes).split(' ');
    return suffixes;
}

Eigen::Matrix2i turnOf(HeightOrientation orientation)
{
    const int index = static_cast<int>(orientation);
    const int x = index % 4 == 1 || index % 4 == 2 ? -1 : 1;
    const int z = index % 4 >= 2 ? -1 : 1;
    return orientation < HeightOrientation::LeftTop ? Eigen::Matrix2i{{x, 0}, {0, z}}
                                                    : Eigen::Matrix2i{{0, x}, {z, 0}};
}

} // namespace camber
