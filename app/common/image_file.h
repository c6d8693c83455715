#pragma once

#include "core/formats/files/atomic_file.h"

#include <QBuffer>
#include <QImage>

namespace camber {

inline Result<> savePng(const QImage& image, const QString& file)
{
    QBuffer buffer;
    image.convertToFormat(QImage::Format_RGB32).save(&buffer, "PNG");
    return writeAtomically(file,
                           {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace camber
