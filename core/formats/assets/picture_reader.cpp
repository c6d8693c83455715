#include "core/formats/assets/picture_reader.h"

#include "core/formats/assets/asset_file.h"

#include <QImage>
#include <QImageReader>

#include <cstring>
#include <mutex>

namespace camber {

void allowLargeImages()
{
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit,
                   int((qint64{imageSideLimit} * imageSideLimit * 8 >> 20) + 1));
}

Result<std::shared_ptr<const Picture>> readPicture(QIODevice& device)
{
    allowLargeImages();
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    if (!reader.canRead()) {
        return Error{{CAMBER_TR("Formats", "This is not a kind of picture that Camber reads: %1."),
                      listSuffixes(pictureSuffixes())}};
    }
    const QSize size = reader.size();
    CAMBER_TRY(checkImageSize(size.width(), size.height()));
    QImage image = reader.read();
    if (image.isNull())
        return Error{CAMBER_TR("Formats", "The picture is damaged, cut short or too large.")};
    CAMBER_TRY(checkImageSize(image.width(), image.height()));

    image.convertTo(QImage::Format_RGBA8888);
    if (image.isNull())
        return Error{CAMBER_TR("Formats", "There is not enough memory to read this file.")};
    const std::size_t width = image.width();
    std::vector<Rgba> pixels(width * image.height());
    for (int y = 0; y < image.height(); ++y)
        std::memcpy(&pixels[y * width], image.constScanLine(y), width * sizeof(Rgba));
    return std::make_shared<const Picture>(image.width(), image.height(), std::move(pixels));
}

Result<std::shared_ptr<const Picture>> readPicture(const QString& file)
{
    return readAsset(file, [](QFile& opened) { return readPicture(opened); });
}

QStringList pictureSuffixes()
{
    // The last few depend on which of Qt's image plugins are installed.
    const QList<QByteArray> readable = QImageReader::supportedImageFormats();
    QStringList suffixes;
    for (const char* suffix : {"png", "jpg", "jpeg", "bmp", "gif", "webp", "tga", "tif", "tiff"}) {
        if (readable.contains(suffix))
            suffixes << QLatin1String(suffix);
    }
    return suffixes;
}

} // namespace camber
