#pragma once

// The small languages inside SVG's attributes. Each parser gives nothing for text it cannot read.
#include "core/base/space.h"
#include "core/formats/common/number_scanner.h"
#include "core/scene/values/color.h"

#include <optional>
#include <string_view>

namespace camber {

/// What relative lengths refer to.
struct SvgMeasures {
    enum class Axis { Across, Down, Diagonal };

    Vec2 viewport = Vec2::Constant(NAN); ///< NaN if the file does not say.
    double fontSize = 16;

    /// In user units, at 96 to the inch. It may be a calc().
    [[nodiscard]] std::optional<double> length(std::string_view text, Axis axis) const;
    /// A "transform" attribute or CSS property.
    [[nodiscard]] std::optional<Transform> transform(std::string_view text) const;
    /// A "transform-origin".
    [[nodiscard]] std::optional<Vec2> origin(std::string_view text) const;
};

struct SvgViewBox {
    Vec2 corner;
    Vec2 size;

    [[nodiscard]] static std::optional<SvgViewBox> parse(std::string_view text);
    /// Into a viewport at the origin, as a "preserveAspectRatio" says.
    [[nodiscard]] Transform fittedInto(const Vec2& viewport, std::string_view aspect) const;
};

inline constexpr std::string_view cssBlanks = " \t\r\n";

/// Removes and returns what comes before the first of `separators` that is outside brackets and
/// quotes, trimmed.
std::string_view takeUntil(std::string_view& text, std::string_view separators);
/// Trimmed, and without the quotes around it, if it has any.
[[nodiscard]] std::string_view unquoted(std::string_view text);
/// What is in the brackets of a call such as `url("#a")`, unquoted.
[[nodiscard]] std::optional<std::string_view> argumentOf(std::string_view text,
                                                         std::string_view function);
/// In radians. Without a unit it is in degrees.
[[nodiscard]] std::optional<double> svgAngle(std::string_view text);
/// Nothing for blacks, whites and greys, which would vanish against one theme or the other.
[[nodiscard]] std::optional<Color> colorOfStroke(std::string_view stroke);

[[nodiscard]] Transform shiftBy(const Vec2& offset);

} // namespace camber
