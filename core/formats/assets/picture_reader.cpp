#include "core/formats/assets/picture_reader.h"

#include "core/formats/assets/asset_file.h"

#include <QImage>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <cstring>
#include <mutex>

namespace camber {
namespace {

Result<std::shared_ptr<const Picture>> pictureOf(QImage image)
{
    image.convertTo(QImage::Format_RGBA8888);
    if (image.isNull())
        return Error{CAMBER_TR("Formats", "There is not enough memory to read this file.")};
    const std::size_t width = image.width();
    std::vector<Rgba> pixels(width * image.height());
    for (int y = 0; y < image.height(); ++y)
        std::memcpy(&pixels[y * width], image.constScanLine(y), width * sizeof(Rgba));
    return std::make_shared<const Picture>(image.width(), image.height(), std::move(pixels));
}

} // namespace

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

    return pictureOf(std::move(image));
}

Result<std::shared_ptr<const Picture>> readPicture(const QString& file)
{
    return readAsset(file, [](QFile& opened) { return readPicture(opened); });
}

Result<std::shared_ptr<const Picture>> readSvgPicture(const QString& file, double scale)
{
    return readAsset(file, [scale](QFile& opened) -> Result<std::shared_ptr<const Picture>> {
        constexpr qint64 mostBytes = 16 << 20;
        // Qt would need a display for fonts, and would open whatever files the drawing names.
        static const QRegularExpression leftOut(
            R"re(<((?:\w+:)?(?:text|textArea))\b(?:[^>]*/>|.*?</\1\s*>)|href\s*=\s*("|')(?!#|data:).*?\2|<!ENTITY)re",
            QRegularExpression::DotMatchesEverythingOption);
        QSvgRenderer drawing(QString::fromUtf8(opened.read(mostBytes)).remove(leftOut).toUtf8());
        const QSizeF size = QSizeF(drawing.defaultSize()) * std::clamp(scale, 0.001, 100.0);
        if (!drawing.isValid() || size.toSize().isEmpty())
            return Error{CAMBER_TR("Formats", "The picture is damaged, cut short or too large.")};
        CAMBER_TRY(checkImageSize(std::llround(size.width()), std::llround(size.height())));
        QImage image(size.toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        if (QPainter painter(&image); painter.isActive())
            drawing.render(&painter);
        return pictureOf(std::move(image));
    });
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
