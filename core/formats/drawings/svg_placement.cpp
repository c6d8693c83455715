#include "core/formats/drawings/svg_placement.h"

#include "core/formats/drawings/svg_shapes.h"

namespace camber {

Result<SvgPlacement> svgPlacementOf(const SvgStyle& style, SvgMeasures measures,
                                    const std::function<Box(bool stroked)>& boundsOf)
{
    const auto given = [&](const char* name) {
        return !style[name].empty() && style[name] != "none" && style[name] != "auto";
    };
    SvgPlacement placement;
    if (std::ranges::none_of(
            std::array{"transform", "translate", "rotate", "scale", "offset", "offset-path"},
            given))
        return placement;
    const auto unreadable = [&](const char* name) {
        return Error{unreadableSvgValue(name, style[name])};
    };

    // Percentages are of this box, and the origin is measured from its corner.
    Vec2 corner = Vec2::Zero();
    if (const std::string_view box = style["transform-box"]; !box.empty() && box != "view-box") {
        const bool stroked = box == "stroke-box" || box == "border-box";
        if (!stroked && box != "fill-box" && box != "content-box")
            return unreadable("transform-box");
        const Box bounds = boundsOf(stroked);
        corner = bounds.isEmpty() ? Vec2(0, 0) : bounds.min().head<2>();
        measures.viewport = bounds.isEmpty() ? Vec2(0, 0) : bounds.sizes().head<2>();
    }
    const std::optional<Vec2> origin =
        measures.origin(given("transform-origin") ? style["transform-origin"] : "0 0");
    if (!origin)
        return unreadable("transform-origin");
    const std::optional<Vec2> anchor =
        given("offset-anchor") ? measures.origin(style["offset-anchor"]) : origin;
    if (!anchor)
        return unreadable("offset-anchor");
    placement.anchor = corner + *anchor;

    for (const char* name : {"translate", "rotate", "scale", "transform"}) {
        if (!given(name))
            continue;
        // The first three hold the arguments of the function of that name.
        const bool isList = name == std::string_view("transform");
        const std::optional<Transform> step =
            measures.transform(isList ? std::string(style[name])
                                      : std::string(name).append("(").append(style[name]) + ')');
        if (!step)
            return unreadable(name);
        Transform& part = isList ? placement.inner : placement.outer;
        part = part * shiftBy(corner + *origin) * *step * shiftBy(-corner - *origin);
    }
    return placement;
}

} // namespace camber
