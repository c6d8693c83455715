#pragma once

#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/handle.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// The two knobs at the ends of a sweep's, a repeat's or a bridge's stretch of its path.
class StretchHandles {
public:
    /// Those of the current node, if it has a stretch that can be edited in this view.
    [[nodiscard]] static std::optional<StretchHandles> of(const Document& document, int dimension);

    [[nodiscard]] const CurveTarget& path() const { return m_path; }
    /// `end` is 0 for the start and 1 for the end.
    [[nodiscard]] double offset(int end) const { return end == 0 ? m_course.from : m_course.to; }
    /// On the curve.
    [[nodiscard]] Vec3 foot(int end) const;
    /// Above the foot, and a little into the stretch, so that a loop's two are apart.
    [[nodiscard]] Vec3 knob(int end, const ViewCamera& camera) const;

    [[nodiscard]] Handle pick(const ViewCamera& camera, const Vec2& pixel) const;
    void draw(DrawList& list, const ViewCamera& camera, const Handle& hovered) const;

private:
    StretchHandles(const Document& document, NodeId node, NodeId path);

    /// On screen, from an end into the stretch.
    [[nodiscard]] Vec2 inwards(int end, const ViewCamera& camera) const;

    NodeId m_node;
    CurveTarget m_path;
    Course m_course;
};

} // namespace camber
