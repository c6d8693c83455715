#pragma once

#include "core/formats/outlines/scene_builder.h"

namespace camber {

/// What a Tiled map has held so far, so that one that is too large is refused where it shows.
struct TiledTally {
    int items = 0; ///< Objects and layers.
    int properties = 0;
    int paths = 0;
    int points = 0;

    [[nodiscard]] std::optional<Message> excess() const
    {
        constexpr int mostItems = 1'000'000;
        constexpr int mostProperties = 4'000'000;
        if (paths > limits::nodes || points > limits::points)
            return tooManyPoints();
        if (items <= mostItems && properties <= mostProperties)
            return std::nullopt;
        return Message{CAMBER_TR("Formats", "The map is past the limit of %1 objects and layers, "
                                            "or %2 properties."),
                       mostItems, mostProperties};
    }
};

} // namespace camber
