#pragma once

#include "core/base/space.h"
#include "core/ground/picture.h"
#include <memory>

namespace camber {

/// All that a 2D level draws: tiles, sprites and polygons. Each different one is a stamp, so that a
/// million tiles cost little more than their places.
struct Canvas {
    struct Corner {
        Eigen::Vector2f position;
        Eigen::Vector2f texel; ///< In the pixels of the stamp's picture.
        Rgba color;
    };

    struct Stamp {
        std::shared_ptr<const Picture> picture; ///< Null for plain colour.
        Eigen::AlignedBox2f source;             ///< The part of the picture that may be read.
        bool sharp = false;                     ///< Texels are squares.
        bool repeats = false;
        std::vector<Corner> corners; ///< Three to a triangle.
        Eigen::AlignedBox2f bounds;  ///< Of the corners.
    };

    struct Use {
        Eigen::Vector2f position;
        std::uint32_t stamp = 0;
    };

    std::vector<Stamp> stamps;
    std::vector<Use> uses; ///< From back to front.
};

/// Some uses of a canvas that follow each other.
struct CanvasRun {
    std::shared_ptr<const Canvas> canvas;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

} // namespace camber
