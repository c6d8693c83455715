#include "viewport/tools/editing/gestures/start_drag.h"

#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/editing/gestures/slide_gesture.h"
#include "viewport/tools/timing/marker_pins.h"

namespace camber {
namespace {

class SlideMarker final : public SlideGesture {
public:
    SlideMarker(Document& document, const QString& name, const Handle& handle)
        : SlideGesture(document, name, CurveTarget(document, handle.node)), m_index(handle.index)
    {
        if (handle.kind == Handle::Kind::Curve) {
            m_index = commands::addMarker(edit(), path(), handle.index + handle.t);
            edit().keep();
            edit().show();
        }
        startAt(pinFoot(path(), m_index), path().baked().markerOffset(m_index));
    }

private:
    void moveTo(double at, double offset) override
    {
        Curve3D& curve = edit().path(path().id()).curve;
        Marker marker = curve.markers()[m_index];
        marker.at = at;
        curve.setMarker(m_index, marker);
        setReadout(lengthText(offset, path().dimension()));
    }

    int m_index;
};

} // namespace

std::unique_ptr<Gesture> dragMarker(Document& document, const Handle& handle)
{
    const QString name =
        handle.kind == Handle::Kind::Curve ? Tools::tr("Add Marker") : Tools::tr("Move Marker");
    return std::make_unique<SlideMarker>(document, name, handle);
}

} // namespace camber
