#pragma once

#include "viewport/tools/view/draw_list.h"

#include <array>

namespace camber {

class RenderView;

/// A DrawList's triangles, lines and markers as the overlay shaders take them. Needs no OpenGL.
///
/// Lines and markers are clipped and projected here, in double precision, to device pixels from the
/// bottom left. Depths are those of Frame::hiddenBelow().
struct OverlayBatch {
    using Pixel = std::array<float, 2>;

    struct Segment {
        Pixel from;
        Pixel to;
        /// The far ends of the segments that this one joins, which share the joint's pixels with
        /// it so that a translucent line is blended once.
        Pixel before;
        Pixel after;
        float fromDepth;
        float toDepth;
        float width;      ///< Negative if it has a dark edge.
        float whenHidden; ///< Opacity.
        Color color;
    };

    struct Marker {
        Pixel centre;
        Pixel direction;
        float size;
        float glyph;
        float depth;
        float whenHidden;
        Color fill;
        Color outline;
    };

    struct Corner {
        std::array<float, 3> position; ///< Relative to the eye.
        float whenHidden;
        Color color;
    };

    /// From this many segments or markers, those that would be drawn twice are drawn once.
    static constexpr std::size_t crowd = 50'000;

    std::vector<Corner> corners;
    std::vector<Segment> segments;
    std::vector<Marker> markers;

    /// Keeps the memory, and the contents too if the list has the same identity and the frame the
    /// same size. Whatever is not finite is left out.
    void fill(const RenderView& frame, const DrawList& list);

private:
    std::shared_ptr<const void> m_identity;
    Vec2 m_size = Vec2::Zero();
};

} // namespace camber
