#pragma once

#include "core/scene/assets.h"
#include "core/scene/scene.h"

#include <QStringList>

#include <stop_token>

class QOffscreenSurface;

namespace camber {

/// What a camera sees while a scene runs, with no editor marks.
struct Film {
    Scene scene;
    Assets assets;
    NodeId camera = NodeId::Root;
    double from = 0;
    double to = 0;
};

/// Only "png" unless ffmpeg is installed.
[[nodiscard]] QStringList filmSuffixes();
/// Goes by the suffix. PNG is numbered pictures in a new folder of that name. Returns what it
/// wrote, and leaves nothing if it fails or is stopped. It can run on any thread.
Result<QString> saveFilm(const Film& film, const QString& file, QOffscreenSurface& surface,
                         const std::stop_token& stop = {});

} // namespace camber
