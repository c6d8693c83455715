#include "viewport/tools/editing/gestures/start_drag.h"

#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/timing/marker_pins.h"

namespace camber {
namespace {

class SlideMarker final : public EditGesture {
public:
    SlideMarker(Document& document, const QString& name, const Handle& handle)
        : EditGesture(document, name), m_path(document, handle.node), m_index(handle.index)
    {
        if (handle.kind == Handle::Kind::Curve) {
            m_index = commands::addMarker(edit(), m_path, handle.index + handle.t);
            edit().keep();
            edit().show();
        }
        m_foot = pinFoot(m_path, m_index);
        m_start = m_path.baked().markerOffset(m_index);
        setHint(Tools::tr("Digits: type how far to move it | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const BakedCurve3D& baked = m_path.baked();
        // The foot follows the cursor, wherever on the pin that took hold.
        const Vec2 foot =
            drag.camera.project(m_foot).value_or(drag.start) + drag.pointer.pixel - drag.start;
        const Handle place = placeOnCurve(m_path, drag.camera, foot, drag.grid.step == 0);
        if (place.kind == Handle::Kind::None && !drag.typed)
            return;
        double at = place.index + place.t;
        if (drag.typed)
            at = baked.parameterAtOffset(baked.wrapOffset(m_start + *drag.typed));
        else if (drag.grid.step > 0)
            at = baked.parameterAtOffset(snapped(baked.offsetAtParameter(at), drag.grid.step));
        redo([&] {
            Curve3D& curve = edit().path(m_path.id()).curve;
            Marker marker = curve.markers()[m_index];
            marker.at = at;
            curve.setMarker(m_index, marker);
        });
        setReadout(lengthText(m_path.baked().markerOffset(m_index), m_path.dimension()));
    }

private:
    CurveTarget m_path;
    int m_index;
    Vec3 m_foot;
    double m_start = 0;
};

} // namespace

std::unique_ptr<Gesture> dragMarker(Document& document, const Handle& handle)
{
    const QString name =
        handle.kind == Handle::Kind::Curve ? Tools::tr("Add Marker") : Tools::tr("Move Marker");
    return std::make_unique<SlideMarker>(document, name, handle);
}

} // namespace camber
