#pragma once

#include "core/meshing/course.h"

namespace camber {

/// The line that runs beside a curve at a course's shift. It is longer than the curve round the
/// outside of a bend, and has a mitre at a corner. On the inside, the loop that it would make is
/// cut off.
class SideLine {
public:
    /// A place on the line. At an inner corner, the curve's offset jumps there.
    struct Station {
        double arriving = 0;
        double leaving = 0;
        std::optional<Vec3>
            position; ///< Only where the course's frame at that offset is elsewhere.
    };

    SideLine(const Curve3D& curve, const BakedCurve3D& baked, const Course& course);

    /// From end to end, with one at each corner and the rest evenly between. Nothing if that would
    /// be more than `most`.
    [[nodiscard]] std::optional<std::vector<Station>> stations(double spacing,
                                                               std::int64_t most) const;
    /// Whether an offset is in a loop that has been cut off.
    [[nodiscard]] bool skips(double offset) const;

private:
    struct Vertex {
        double arriving = 0;
        double leaving = 0;
        Vec3 position;
        Vec3 ahead;
        bool corner = false;
    };

    /// Appends vertices after the last one, up to `offset`.
    void follow(double offset, const CourseFrame& frame, int depth);
    void cutLoops();

    const BakedCurve3D& m_baked;
    const Course& m_course;
    double m_reach = 0; ///< The furthest that it is from the curve.
    std::vector<Vertex> m_vertices;
    std::vector<std::pair<double, double>> m_cuts;
};

} // namespace camber
