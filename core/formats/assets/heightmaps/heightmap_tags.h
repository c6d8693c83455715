#pragma once

#include "core/base/message.h"
#include "core/scene/nodes/node.h"

#include <QString>

#include <optional>

namespace camber {

/// What a heightmap says of its own size, heights and orientation. Only a TIFF says anything.
struct HeightmapTags {
    /// metres = offset + scale × stored value
    struct Heights {
        double scale = 1;
        double offset = 0;
        /// False if nothing but the file's being a map suggests that its samples are heights.
        bool stated = false;
    };

    /// The metres from one of the file's columns to the next, and from one row to the next.
    std::optional<Vec2> spacing;
    std::optional<Heights> heights;
    HeightOrientation orientation = HeightOrientation::TopLeft;
    /// The rotation about Y that then puts north at -Z.
    double turn = 0;
    bool inverted = false;
    /// What was assumed or passed over.
    std::vector<Message> notes;
};

/// Reads no samples. A file that cannot be read says nothing. Thread-safe.
[[nodiscard]] HeightmapTags readHeightmapTags(const QString& file);

} // namespace camber
