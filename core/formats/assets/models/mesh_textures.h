#pragma once

// The pictures that a model's materials use. One that is missing or cannot be read is null.
#include "core/ground/picture.h"

#include <QDir>

#include <memory>

namespace camber {

/// From the bytes of a whole image file.
[[nodiscard]] std::shared_ptr<const Picture> embeddedTexture(QByteArrayView bytes);
/// By the name that a model in `folder` gives it.
[[nodiscard]] std::shared_ptr<const Picture> linkedTexture(const QDir& folder, const QString& name);

/// Whether there is a texture, and some of it is transparent.
[[nodiscard]] bool hasHoles(const Picture* texture);

} // namespace camber
