#include "core/formats/assets/heightmaps/heightmap_decoders.h"

#include <QFile>

#include <png.h>

namespace camber {
namespace {

/// libpng rather than QImage: it gives stored values untouched, row by row, and says what is wrong.
class PngDecoder {
public:
    explicit PngDecoder(QFile& file)
        : m_file(file), m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
          m_info(png_create_info_struct(m_png))
    {
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    Result<SampleGrid> decode(const HeightmapLayout& layout)
    {
        if (!m_info)
            throw std::bad_alloc();
        const bool headerRead = guarded([this] {
            png_set_read_fn(m_png, this, readBytes);
            png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_read_info(m_png, m_info);
        });
        if (!headerRead)
            return damagedHeightmap("PNG", m_failure);
        m_columns = png_get_image_width(m_png, m_info);
        m_rows = png_get_image_height(m_png, m_info);
        CAMBER_TRY(checkHeightmapSize(m_columns, m_rows));
        // Deflate shrinks at most 1032 to 1, so a small file cannot make us allocate a large image.
        if (png_get_rowbytes(m_png, m_info) * m_rows / 1032 > static_cast<quint64>(m_file.size()))
            return damagedHeightmap("PNG", endsEarly);

        const bool wide = png_get_bit_depth(m_png, m_info) == 16;
        const bool colour = (png_get_color_type(m_png, m_info) & PNG_COLOR_MASK_COLOR) != 0;
        if (layout.encoding != HeightEncoding::Gray) {
            if (wide || !colour)
                return notEightBitColour();
            return readField<float>(1, [](const png_byte* pixel, std::size_t bytes) {
                return packedColour(pixel[0], pixel[1], pixel[2], bytes == 4 ? pixel[3] : 255);
            });
        }
        return readField<std::uint16_t>(wide ? 65535 : 255, [wide](const png_byte* pixel, auto) {
            return static_cast<std::uint16_t>(wide ? pixel[0] << 8 | pixel[1] : pixel[0]);
        });
    }

private:
    static constexpr const char* endsEarly = "unexpected end of file";

    /// libpng reports errors by longjmp, so `step` must own nothing that has a destructor.
    template <class Step>
    bool guarded(const Step& step)
    {
        if (setjmp(png_jmpbuf(m_png)) != 0)
            return false;
        step();
        return true;
    }

    template <class Value, class Convert>
    Result<SampleGrid> readField(double fullScale, const Convert& convert)
    {
        std::vector<Value> values(static_cast<std::size_t>(m_columns) * m_rows);
        std::vector<png_byte> line(static_cast<std::size_t>(m_columns) * 8);
        if (!guarded([&] { readRows(values.data(), line.data(), convert); }))
            return damagedHeightmap("PNG", m_failure);
        return SampleGrid{m_columns, m_rows, std::move(values), fullScale};
    }

    /// An interlaced file is seven smaller images, whose pixels are put in place as they come.
    template <class Value, class Convert>
    void readRows(Value* values, png_byte* line, const Convert& convert)
    {
        png_set_expand(m_png);
        png_read_update_info(m_png, m_info);
        const std::size_t pixelBytes = png_get_rowbytes(m_png, m_info) / m_columns;
        const bool interlaced = png_get_interlace_type(m_png, m_info) != PNG_INTERLACE_NONE;
        for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
            const std::size_t left = interlaced ? PNG_PASS_START_COL(pass) : 0;
            const std::size_t top = interlaced ? PNG_PASS_START_ROW(pass) : 0;
            const std::size_t across = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
            const std::size_t down = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
            for (std::size_t row = top; row < m_rows && left < m_columns; row += down) {
                png_read_row(m_png, line, nullptr);
                const png_byte* pixel = line;
                for (std::size_t x = left; x < m_columns; x += across, pixel += pixelBytes)
                    values[row * m_columns + x] = convert(pixel, pixelBytes);
            }
        }
    }

    static void readBytes(png_structp png, png_bytep data, std::size_t size)
    {
        QFile& file = static_cast<PngDecoder*>(png_get_io_ptr(png))->m_file;
        const auto wanted = static_cast<qint64>(size);
        if (file.read(reinterpret_cast<char*>(data), wanted) != wanted)
            png_error(png, endsEarly);
    }

    static void fail(png_structp png, png_const_charp message)
    {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->m_failure = message;
        png_longjmp(png, 1);
    }

    /// Warnings are about profiles and text, which heights do not depend on.
    static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}

    QFile& m_file;
    std::string m_failure;
    png_structp m_png;
    png_infop m_info;
    png_uint_32 m_columns = 0;
    png_uint_32 m_rows = 0;
};

} // namespace

Result<SampleGrid> decodePngHeightmap(QFile& file, const HeightmapLayout& layout)
{
    return PngDecoder(file).decode(layout);
}

} // namespace camber
