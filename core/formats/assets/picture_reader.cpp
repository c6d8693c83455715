#include "core/formats/assets/picture_reader.h"

#include "core/formats/assets/asset_file.h"

#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <cstdlib>
#include <cstring>

namespace camber {
namespace {

/// Qt gives no size for a BMP that is past a limit of its own, which is a little below ours.
Result<> checkBmpSize(const QByteArray& head)
{
    constexpr std::int64_t mostPixels = std::int64_t{1} << 28;
    const auto field = [&](int at) {
        return std::abs(std::int64_t{qFromLittleEndian<qint32>(head.constData() + at)});
    };
    // The oldest header, of 12 bytes, has 16-bit sizes.
    if (head.size() < 26 || !head.startsWith("BM") || field(14) < 40)
        return {};
    CAMBER_TRY(checkImageSize(field(18), field(22)));
    if (field(18) * field(22) <= mostPixels)
        return {};
    return Error{{CAMBER_TR("Formats", "A BMP picture may have at most %1 pixels. Save it as PNG."),
                  mostPixels}};
}

} // namespace

Result<std::shared_ptr<const Picture>> readPicture(QIODevice& device)
{
    // Qt's own limit, which holds for the whole process, is far below ours.
    [[maybe_unused]] static const bool limitRaised = [] {
        QImageReader::setAllocationLimit(
            static_cast<int>((qint64{imageSideLimit} * imageSideLimit * 8 >> 20) + 1));
        return true;
    }();

    CAMBER_TRY(checkBmpSize(device.peek(26)));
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
        return Error{CAMBER_TR("Formats", "The picture is damaged or cut short.")};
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
