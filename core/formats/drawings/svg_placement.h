#pragma once

#include "core/formats/drawings/svg_style.h"
#include "core/formats/drawings/svg_syntax.h"

#include <functional>

namespace camber {

/// Where an element's style puts it within its parent, in two parts, since a CSS motion path comes
/// between them.
struct SvgPlacement {
    /// "translate", "rotate" and "scale".
    Transform outer = Transform::Identity();
    /// "transform".
    Transform inner = Transform::Identity();
    /// The point of the element that rides on an "offset-path".
    Vec2 anchor = Vec2::Zero();
};

/// `boundsOf` gives the box around the element in its own space, with or without its stroke. It is
/// called only if "transform-box" needs it.
Result<SvgPlacement> svgPlacementOf(const SvgStyle& style, SvgMeasures measures,
                                    const std::function<Box(bool stroked)>& boundsOf);

} // namespace camber
