#include "viewport/tools/editing/gestures/start_drag.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/picking/stretch_handles.h"

namespace camber {
namespace {

class SlideStretchEnd final : public EditGesture {
public:
    SlideStretchEnd(Document& document, const Handle& knob, const StretchHandles& handles)
        : EditGesture(document, knob.index == 0 ? Tools::tr("Move Start") : Tools::tr("Move End")),
          m_knob(knob), m_path(handles.path()), m_foot(handles.foot(knob.index)),
          m_start(handles.offset(knob.index)), m_other(handles.offset(1 - knob.index))
    {
        setHint(Tools::tr("Digits: type how far to move it | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const BakedCurve3D& baked = m_path.baked();
        const Vec2 foot =
            drag.camera.project(m_foot).value_or(drag.start) + drag.pointer.pixel - drag.start;
        const Handle place = placeOnCurve(m_path, drag.camera, foot, drag.grid.step == 0);
        if (place.kind == Handle::Kind::None && !drag.typed)
            return;
        double offset = baked.wrapOffset(
            drag.typed ? m_start + *drag.typed
                       : snapped(baked.offsetAtParameter(place.index + place.t), drag.grid.step));
        const double least = baked.length() / 1000;
        if (!baked.closed())
            offset = m_knob.index == 0 ? std::max(0.0, std::min(offset, m_other - least))
                                       : std::max(offset, m_other + least);
        redo([&] {
            AlongPath& along = *edit().node(m_knob.node).along();
            (m_knob.index == 0 ? along.from : along.to) = offset < baked.length() ? offset : 0;
        });
    }

private:
    Handle m_knob;
    CurveTarget m_path;
    Vec3 m_foot;
    double m_start;
    double m_other;
};

} // namespace

std::unique_ptr<Gesture> dragStretchEnd(Document& document, const Handle& knob)
{
    return std::make_unique<SlideStretchEnd>(
        document, knob,
        *StretchHandles::of(document, document.scene().node(knob.node).dimension()));
}

} // namespace camber
