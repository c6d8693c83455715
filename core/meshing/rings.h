#pragma once

#include "core/meshing/course.h"
#include "core/meshing/cross_section.h"

namespace camber {

/// All that decides the shape of a sweep, apart from its curve.
struct SweepShape {
    CrossSection section;
    Course course;
    /// The section's X and Y are multiplied by these times the points' width. 0 leaves that axis
    /// alone.
    Vec2 scaleByWidth = Vec2::Zero();
    double tolerance = 0.01;

    bool operator==(const SweepShape&) const = default;
};

/// One placing of a cross-section.
struct Ring : CourseFrame {
    /// Keeps the section from reaching further than `distance` in `direction`, within its plane.
    struct Trim {
        Vec2 direction = Vec2::Zero();
        double distance = HUGE_VAL;
    };

    double offset = 0;
    Vec2 scale = Vec2::Ones();
    /// Where the section's X and Y go: `right` and `up`, unless it is mitred.
    Eigen::Matrix<double, 3, 2, Eigen::DontAlign> axes;
    std::array<Trim, 2> trims;
    bool trimmedAway = false; ///< None of the section is within the trims.
    bool continues = true;    ///< Faces join it to the next.
    bool capped = false;

    [[nodiscard]] Vec3 place(const Vec2& point) const;
    [[nodiscard]] Vec3 normal(const Vec2& ofSection) const;
};

/// Decides where a sweep's rings go. It works in spans, which end at the control points, so that
/// the rings of a span depend only on the curve near it.
///
/// Where a bend is tighter than the section is wide, each ring is trimmed at the curve's medial
/// axis: the places that are as near to another part of the curve as to its own. Rings then cannot
/// cross, and the two sides of the bend meet along that axis.
class RingPlacer {
public:
    /// It gives up once it has placed `mostRings`.
    RingPlacer(const Curve3D& curve, const BakedCurve3D& baked, const SweepShape& shape,
               std::int64_t mostRings);

    [[nodiscard]] int spanCount() const { return static_cast<int>(m_ends.size()) - 1; }
    [[nodiscard]] double startOf(int span) const { return m_ends[span]; }
    /// Numbers that stay the same, but for rounding, for as long as these spans' rings do.
    [[nodiscard]] std::vector<double> fingerprint(int first, int end) const;
    /// Those of the spans from `first` up to `end`.
    [[nodiscard]] std::vector<Ring> rings(int first, int end);
    [[nodiscard]] bool gaveUp() const { return m_room < 0; }

private:
    struct Span {
        std::vector<Ring> rings;                      ///< Untrimmed. Empty until they are needed.
        std::vector<std::pair<double, double>> folds; ///< Where those rings cross.
    };

    [[nodiscard]] double margin() const { return radians(180) * m_reach; }
    [[nodiscard]] Ring ringAt(double offset, Approach approach, bool trimmed) const;
    /// A point's index plus the Bézier parameter. It goes on counting across the seam.
    [[nodiscard]] double parameterAt(double offset) const;
    void trim(Ring& ring) const;
    [[nodiscard]] int piecesNeeded(const Ring& from, const Ring& to, bool trimmed) const;
    /// Appends the rings after the last one, up to `to`.
    void refine(std::vector<Ring>& rings, const Ring& to, bool trimmed);
    /// Makes the two rings at one place meet: in a mitre, or else with a cap each.
    static void join(Ring& arriving, Ring& leaving);
    /// Joins the first and last rings of a span to what is before and after it.
    void joinEnds(std::vector<Ring>& rings, int span, bool trimStart, bool trimEnd) const;
    const Span& plainSpan(int span);
    /// Calls `visit(span, shift)` for each that is within margin() of a range. `shift` is what its
    /// offsets need to compare with that range, across the seam of a loop.
    template <class Visit>
    void forEachNear(double from, double to, const Visit& visit) const;
    bool foldsNear(double from, double to);
    std::vector<Ring> spanRings(int span);

    const Curve3D& m_curve;
    const BakedCurve3D& m_baked;
    const SweepShape& m_shape;
    std::array<Vec2, 4> m_corners; ///< Of the box around the section.
    double m_longestEdge = 0;
    double m_reach = 0; ///< The furthest that the section is from the curve.
    double m_tolerance;
    std::vector<double> m_ends;
    std::vector<Span> m_spans;
    std::pair<double, double> m_trimRange{-HUGE_VAL,
                                          HUGE_VAL}; ///< The offsets that trim() looks at.
    std::int64_t m_room;
};

} // namespace camber
