#pragma once

// The two ways in which a drawing moves an element along a path, read into one form.
#include "core/formats/drawings/svg_shapes.h"
#include "core/formats/drawings/svg_style.h"
#include "core/formats/drawings/svg_syntax.h"

#include <camber/baked_curve.h>

namespace camber {

/// A motion path as one curve. Straight segments join its subpaths, and are jumped over.
class SvgRoute {
public:
    /// There must be a subpath. Fails if it is past a limit.
    static Result<SvgRoute> join(const std::vector<SvgOutline>& subpaths);

    [[nodiscard]] const SvgOutline& outline() const { return m_outline; }
    [[nodiscard]] bool hasJumps() const { return !m_jumps.empty(); }
    /// Distances leave the jumps out.
    [[nodiscard]] double length() const { return m_distances.back(); }
    /// Of each point, and of a closed route's first point again.
    [[nodiscard]] const std::vector<double>& distances() const { return m_distances; }
    /// A point's index plus the Bézier parameter.
    [[nodiscard]] double parameterAt(double distance) const;

private:
    SvgOutline m_outline;
    BakedCurve3D m_baked;
    std::vector<int> m_jumps; ///< Segments.
    std::vector<double> m_distances{0};
};

struct SvgMotion {
    struct Key {
        double time;     ///< As a part of the duration.
        double distance; ///< Along the route.
        /// The two inner control points of the easing from here to the next key; none if it holds.
        std::optional<std::array<double, 4>> easing = std::array<double, 4>{0, 0, 1, 1};
    };

    SvgRoute route;
    const XmlElement* source = nullptr; ///< The shape that gives the route, if one does.
    std::vector<Key> keys;              ///< At least one, in order of time.
    double duration = 0;                ///< Of one cycle. With 0 it stands at its first key.
    double begin = 0;
    double cycles = 1; ///< May be a fraction, or infinite.
    bool reversed = false;
    bool alternates = false;
    bool turns = false; ///< With the route, before `angle` is added.
    double angle = 0;
    /// What could not be kept.
    std::optional<Message> remark;
};

/// What is needed to read one.
struct SvgMotionSource {
    const SvgDocument& document;
    const SvgStyleSheet& sheet;
    const SvgMeasures& measures;
    std::int64_t& work;
};

Result<SvgMotion> readAnimateMotion(const XmlElement& element, const SvgMotionSource& source);

[[nodiscard]] bool hasOffsetPath(const SvgStyle& style);
/// An "offset-path", with the animation of its "offset-distance".
Result<SvgMotion> readOffsetPath(const SvgStyle& style, const SvgMotionSource& source);

} // namespace camber
