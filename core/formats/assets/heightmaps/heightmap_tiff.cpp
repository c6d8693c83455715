#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/heightmaps/heightmap_decoders.h"
#include "core/formats/assets/heightmaps/heightmap_geotiff.h"

#include <QFile>
#include <QFloat16>

#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>

namespace camber {
namespace {

template <class Sample>
double loadSample(const std::uint8_t* bytes)
{
    Sample sample{};
    std::memcpy(static_cast<void*>(&sample), bytes, sizeof sample);
    return static_cast<double>(sample);
}

struct TiffSampleType {
    int format;
    int bits;
    double fullScale; ///< Signed integers are elevations, and count as they are.
    double (*load)(const std::uint8_t*);
};

constexpr std::array<TiffSampleType, 9> tiffSampleTypes = {{
    {SAMPLEFORMAT_UINT, 8, 255, loadSample<std::uint8_t>},
    {SAMPLEFORMAT_UINT, 16, 65535, loadSample<std::uint16_t>},
    {SAMPLEFORMAT_UINT, 32, 4294967295.0, loadSample<std::uint32_t>},
    {SAMPLEFORMAT_INT, 8, 1, loadSample<std::int8_t>},
    {SAMPLEFORMAT_INT, 16, 1, loadSample<std::int16_t>},
    {SAMPLEFORMAT_INT, 32, 1, loadSample<std::int32_t>},
    {SAMPLEFORMAT_IEEEFP, 16, 1, loadSample<qfloat16>},
    {SAMPLEFORMAT_IEEEFP, 32, 1, loadSample<float>},
    {SAMPLEFORMAT_IEEEFP, 64, 1, loadSample<double>},
}};

/// Reads the first channel of the first image, from strips or tiles.
class TiffDecoder {
public:
    explicit TiffDecoder(QFile& file)
    {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(
            TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &m_failure);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, nullptr);
        m_tiff.reset(TIFFClientOpenExt(
            "TIFF", "rm", &file, readBytes, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; },
            seek, [](thandle_t) { return 0; },
            [](thandle_t handle) { return static_cast<toff_t>(fileOf(handle).size()); }, nullptr,
            nullptr, options.get()));
    }

    Result<SampleGrid> decode(const HeightmapLayout& layout)
    {
        if (!m_tiff)
            return damagedHeightmap("TIFF", m_failure);
        m_columns = tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
        m_rows = tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        CAMBER_TRY(checkHeightmapSize(m_columns, m_rows));

        const int bits = tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
        const int format = tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
        const int colours = tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
        const auto type = std::ranges::find_if(tiffSampleTypes, [&](const TiffSampleType& known) {
            return known.format == format && known.bits == bits;
        });
        if (type == tiffSampleTypes.end() || colours > PHOTOMETRIC_RGB) {
            return Error{CAMBER_TR("Formats",
                                   "This TIFF does not hold grey or RGB samples of 8, "
                                   "16 or 32 bits, or floats. Save it as one of those.")};
        }
        const bool planar = tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
        const std::size_t channels = planar ? 1 : tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        m_pixelBytes = channels * bits / 8;

        if (layout.encoding != HeightEncoding::Gray) {
            if (bits != 8 || channels < 3)
                return notEightBitColour();
            m_hasNoData = true;
            return readField<float>(1, [channels](const std::uint8_t* pixel) {
                return packedColour(pixel[0], pixel[1], pixel[2], channels > 3 ? pixel[3] : 255);
            });
        }
        const std::optional<float> noData = noDataValue();
        m_hasNoData = noData.has_value();
        if (format == SAMPLEFORMAT_UINT && bits <= 16 && !noData) {
            return readField<std::uint16_t>(type->fullScale, [&](const std::uint8_t* pixel) {
                return static_cast<std::uint16_t>(type->load(pixel));
            });
        }
        return readField<float>(type->fullScale, [&](const std::uint8_t* pixel) {
            const float value = narrowed(type->load(pixel));
            // Tools mark voids with the lowest float, and do not always say so in the tag.
            const bool missing = value == noData || std::abs(value) > 1e38F;
            return missing ? std::numeric_limits<float>::quiet_NaN() : value;
        });
    }

    [[nodiscard]] TiffFields fields() const
    {
        if (!m_tiff)
            return {};
        std::uint16_t colours = PHOTOMETRIC_MINISBLACK;
        TIFFGetField(m_tiff.get(), TIFFTAG_PHOTOMETRIC, &colours);
        return {.size = Vec2(tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                             tag<std::uint32_t>(TIFFTAG_IMAGELENGTH)),
                .orientation = tag<std::uint16_t>(TIFFTAG_ORIENTATION),
                .whiteIsZero = colours == PHOTOMETRIC_MINISWHITE
                               && tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_INT,
                .pixelScale = list<double>(modelPixelScaleTag, TIFF_DOUBLE),
                .tiePoints = list<double>(TIFFTAG_MODELTIEPOINTTAG, TIFF_DOUBLE),
                .transformation = list<double>(TIFFTAG_MODELTRANSFORMATIONTAG, TIFF_DOUBLE),
                .geoKeys = list<std::uint16_t>(geoKeyDirectoryTag, TIFF_SHORT),
                .geoDoubles = list<double>(geoDoubleParamsTag, TIFF_DOUBLE),
                .geoText = text(geoAsciiParamsTag),
                .gdalMetadata = text(TIFFTAG_GDAL_METADATA)};
    }

private:
    // The tags of GeoTIFF that libtiff has no names for.
    static constexpr ttag_t modelPixelScaleTag = 33550;
    static constexpr ttag_t geoKeyDirectoryTag = 34735;
    static constexpr ttag_t geoDoubleParamsTag = 34736;
    static constexpr ttag_t geoAsciiParamsTag = 34737;

    template <class Value>
    [[nodiscard]] Value tag(ttag_t which) const
    {
        Value value = 0;
        TIFFGetFieldDefaulted(m_tiff.get(), which, &value);
        return value;
    }

    static float narrowed(double value)
    {
        constexpr double largest = std::numeric_limits<float>::max();
        return static_cast<float>(std::clamp(value, -largest, largest));
    }

    /// A tag with any number of values. How libtiff passes one depends on whether it knows the tag.
    template <class Value>
    [[nodiscard]] std::vector<Value> list(ttag_t which, TIFFDataType type) const
    {
        const TIFFField* field = TIFFFindField(m_tiff.get(), which, TIFF_ANY);
        if (!field || TIFFFieldDataType(field) != type)
            return {};
        const Value* values = nullptr;
        std::uint32_t count = 0;
        std::uint16_t shortCount = 0;
        if (TIFFFieldPassCount(field) == 0) {
            if (type == TIFF_ASCII && TIFFGetField(m_tiff.get(), which, &values) != 0)
                count = qstrlen(reinterpret_cast<const char*>(values));
        } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
            TIFFGetField(m_tiff.get(), which, &count, &values);
        } else {
            TIFFGetField(m_tiff.get(), which, &shortCount, &values);
        }
        return values ? std::vector<Value>(values, values + count + shortCount)
                      : std::vector<Value>();
    }

    [[nodiscard]] QByteArray text(ttag_t which) const
    {
        const std::vector<char> letters = list<char>(which, TIFF_ASCII);
        return {letters.data(), std::ranges::find(letters, '\0') - letters.begin()};
    }

    /// GDAL's tag, which holds a number as text.
    [[nodiscard]] std::optional<float> noDataValue() const
    {
        bool valid = false;
        const double value = text(TIFFTAG_GDAL_NODATA).toDouble(&valid);
        return valid ? std::optional(narrowed(value)) : std::nullopt;
    }

    /// Whether a sparse file leaves a tile or a strip out.
    [[nodiscard]] bool isLeftOut(std::uint32_t block) const
    {
        int failed = 0;
        return TIFFGetStrileByteCountWithErr(m_tiff.get(), block, &failed) == 0 && failed == 0
               && TIFFGetStrileOffset(m_tiff.get(), block) == 0;
    }

    template <class Value, class Convert>
    Result<SampleGrid> readField(double fullScale, const Convert& convert)
    {
        TIFF* tiff = m_tiff.get();
        const bool tiled = TIFFIsTiled(tiff) != 0;
        const std::size_t width = tiled ? tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : m_columns;
        const std::size_t height = tiled ? tag<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
        const std::size_t bytes = tiled ? TIFFTileSize64(tiff) : TIFFScanlineSize64(tiff);
        if (width == 0 || height == 0 || bytes > std::size_t{1} << 31
            || bytes / width / height < m_pixelBytes)
            return damagedHeightmap("TIFF", "invalid tile or row size");

        const std::uint32_t blocks = tiled ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
        std::uint32_t firstStored = 0;
        while (firstStored < blocks && isLeftOut(firstStored))
            ++firstStored;
        if (firstStored == blocks)
            return damagedHeightmap("TIFF", "no tile or strip is stored");
        // As in GDAL, what is left out is no data if the file has such a value, and otherwise 0.
        const Value leftOut = m_hasNoData ? std::numeric_limits<Value>::quiet_NaN() : Value{0};

        // Memory is taken as data arrives, so that a header's word alone commits none.
        const std::unique_ptr<void, void (*)(void*)> block(std::calloc(1, bytes), std::free);
        if (!block)
            throw std::bad_alloc();
        std::vector<Value> values;
        values.reserve(static_cast<std::size_t>(m_columns) * m_rows);
        for (std::size_t top = 0; top < m_rows; top += height) {
            const std::size_t bottom = std::min<std::size_t>(top + height, m_rows);
            for (std::size_t left = 0; left < m_columns; left += width) {
                const bool stored = !isLeftOut(tiled ? TIFFComputeTile(tiff, left, top, 0, 0)
                                                     : TIFFComputeStrip(tiff, top, 0));
                const tmsize_t status = !stored ? 0
                                        : tiled ? TIFFReadTile(tiff, block.get(), left, top, 0, 0)
                                                : TIFFReadScanline(tiff, block.get(), top, 0);
                if (status < 0)
                    return damagedHeightmap("TIFF", m_failure);
                values.resize(bottom * m_columns);
                const std::size_t right = std::min<std::size_t>(left + width, m_columns);
                for (std::size_t row = top; row < bottom; ++row) {
                    const std::uint8_t* pixel = static_cast<const std::uint8_t*>(block.get())
                                                + (row - top) * width * m_pixelBytes;
                    for (std::size_t x = left; x < right; ++x, pixel += m_pixelBytes)
                        values[row * m_columns + x] = stored ? convert(pixel) : leftOut;
                }
            }
        }
        return SampleGrid{m_columns, m_rows, std::move(values), fullScale};
    }

    static QFile& fileOf(thandle_t handle) { return *static_cast<QFile*>(handle); }

    static tmsize_t readBytes(thandle_t handle, void* data, tmsize_t size)
    {
        return fileOf(handle).read(static_cast<char*>(data), size);
    }

    static toff_t seek(thandle_t handle, toff_t offset, int whence)
    {
        QFile& file = fileOf(handle);
        const qint64 base = whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0;
        const auto target = static_cast<qint64>(base + offset);
        return target >= 0 && file.seek(target) ? target : -1;
    }

    /// Keeps libtiff's latest message in the string at `target`, if any, and off the console.
    static int note(TIFF* /*tiff*/, void* target, const char* /*module*/, const char* format,
                    va_list arguments)
    {
        if (target)
            *static_cast<std::string*>(target) =
                QString::vasprintf(format, arguments).toStdString();
        return 1;
    }

    std::string m_failure;
    std::unique_ptr<TIFF, void (*)(TIFF*)> m_tiff{nullptr, TIFFClose};
    std::uint32_t m_columns = 0;
    std::uint32_t m_rows = 0;
    std::size_t m_pixelBytes = 0;
    bool m_hasNoData = false;
};

} // namespace

Result<SampleGrid> decodeTiffHeightmap(QFile& file, const HeightmapLayout& layout)
{
    return TiffDecoder(file).decode(layout);
}

HeightmapTags readHeightmapTags(const QString& file)
{
    QFile opened(file);
    if (!openAsset(opened) || rawSampleBytes(opened) > 0)
        return {};
    return interpretTiffFields(TiffDecoder(opened).fields());
}

} // namespace camber
