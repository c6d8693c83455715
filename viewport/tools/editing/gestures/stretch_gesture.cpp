#include "viewport/tools/editing/gestures/slide_gesture.h"
#include "viewport/tools/editing/gestures/start_drag.h"
#include "viewport/tools/picking/stretch_handles.h"

namespace camber {
namespace {

class SlideStretchEnd final : public SlideGesture {
public:
    SlideStretchEnd(Document& document, const Handle& knob, const StretchHandles& handles)
        : SlideGesture(document, knob.index == 0 ? Tools::tr("Move Start") : Tools::tr("Move End"),
                       handles.path()),
          m_knob(knob), m_other(handles.offset(1 - knob.index))
    {
        startAt(handles.foot(knob.index), handles.offset(knob.index));
    }

private:
    void moveTo(double /*at*/, double offset) override
    {
        const BakedCurve3D& baked = path().baked();
        const double least = baked.length() / 1000;
        offset = baked.wrapOffset(offset);
        if (!baked.closed())
            offset = m_knob.index == 0 ? std::max(0.0, std::min(offset, m_other - least))
                                       : std::max(offset, m_other + least);
        AlongPath& along = *edit().node(m_knob.node).along();
        (m_knob.index == 0 ? along.from : along.to) = offset < baked.length() ? offset : 0;
    }

    Handle m_knob;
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
