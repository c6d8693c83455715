#include "core/formats/assets/heightmaps/heightmap_decoders.h"
#include "core/formats/assets/picture_reader.h"

#include <QFile>
#include <QImageReader>

namespace camber {

Result<SampleGrid> decodePngHeightmap(QFile& file, const HeightmapLayout& layout)
{
    allowLargeImages();
    QImageReader reader(&file, "png");
    const QSize size = reader.size();
    CAMBER_TRY(size.isValid() ? checkHeightmapSize(size.width(), size.height()) : Result<>());
    const QImage image = reader.read();
    if (image.isNull())
        return damagedHeightmap("PNG", reader.errorString().toStdString());

    const auto grid = [&](double fullScale, const auto& sampleAt) {
        std::vector<decltype(sampleAt(0, 0))> values;
        values.reserve(static_cast<std::size_t>(size.width()) * size.height());
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                values.push_back(sampleAt(x, y));
        }
        return SampleGrid{size.width(), size.height(), std::move(values), fullScale};
    };
    const int wideChannels = image.depth() == 16 ? 1 : image.depth() == 64 ? 4 : 0;
    if (layout.encoding != HeightEncoding::Gray) {
        if (wideChannels > 0 || image.format() == QImage::Format_Grayscale8)
            return notEightBitColour();
        return grid(1, [&](int x, int y) {
            const QRgb pixel = image.pixel(x, y);
            return packedColour(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel));
        });
    }
    if (wideChannels == 0)
        return grid(255, [&](int x, int y) { return std::uint16_t(qRed(image.pixel(x, y))); });
    return grid(65535, [&](int x, int y) {
        const auto* row = reinterpret_cast<const std::uint16_t*>(image.constScanLine(y));
        return row[std::ptrdiff_t{x} * wideChannels];
    });
}

} // namespace camber
