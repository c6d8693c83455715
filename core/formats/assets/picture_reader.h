#pragma once

#include "core/base/result.h"
#include "core/ground/picture.h"

#include <QStringList>

#include <memory>

class QIODevice;

namespace camber {

/// Reads an image, turned the way its Exif data says. Thread-safe.
[[nodiscard]] Result<std::shared_ptr<const Picture>> readPicture(const QString& file);
/// The same from an open device. Error::file is left empty.
[[nodiscard]] Result<std::shared_ptr<const Picture>> readPicture(QIODevice& device);

/// Draws an SVG file at `scale` times its own size. Its text is left out, as Godot leaves it out.
[[nodiscard]] Result<std::shared_ptr<const Picture>> readSvgPicture(const QString& file,
                                                                    double scale);

/// Raises Qt's limit on an image's memory, which holds for the whole process, to Camber's.
void allowLargeImages();

/// In lower case, without the dot.
[[nodiscard]] QStringList pictureSuffixes();

} // namespace camber
