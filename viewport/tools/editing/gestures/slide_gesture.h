#pragma once

#include "viewport/tools/editing/gestures/gesture.h"
#include "viewport/tools/picking/picking.h"

namespace camber {

/// A drag of something that stands on a path and slides along it, such as a marker.
class SlideGesture : public EditGesture {
public:
    SlideGesture(Document& document, const QString& name, const CurveTarget& path)
        : EditGesture(document, name), m_path(path)
    {
        setHint(Tools::tr("Digits: type how far to move it | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) final
    {
        const BakedCurve3D& baked = m_path.baked();
        // The foot follows the cursor, wherever on the handle that took hold.
        const Vec2 foot =
            drag.camera.project(m_foot).value_or(drag.start) + drag.pointer.pixel - drag.start;
        const Handle place = placeOnCurve(m_path, drag.camera, foot, drag.grid.step == 0);
        if (place.kind == Handle::Kind::None && !drag.typed)
            return;
        double at = place.index + place.t;
        double offset = baked.offsetAtParameter(at);
        if (drag.typed || drag.grid.step > 0) {
            offset = drag.typed ? baked.wrapOffset(m_start + *drag.typed)
                                : snapped(offset, drag.grid.step);
            at = baked.parameterAtOffset(offset);
        }
        redo([&] { moveTo(at, offset); });
    }

protected:
    [[nodiscard]] const CurveTarget& path() const { return m_path; }
    /// Where it stands before the drag: in the world, and as a distance along the path.
    void startAt(const Vec3& foot, double offset)
    {
        m_foot = foot;
        m_start = offset;
    }
    /// Puts it at a place, given as a curve parameter and as a distance.
    virtual void moveTo(double at, double offset) = 0;

private:
    CurveTarget m_path;
    Vec3 m_foot = Vec3::Zero();
    double m_start = 0;
};

} // namespace camber
