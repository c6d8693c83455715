#include "viewport/tools/editing/gestures/start_drag.h"

#include "core/scene/edits/path_edits.h"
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
        for (const int index : path().selectedMarkers()) {
            if (index != m_index)
                m_others.emplace_back(index, path().baked().markerOffset(index)
                                                 - path().baked().markerOffset(m_index));
        }
    }

private:
    void moveTo(double at, double offset) override
    {
        Curve3D& curve = edit().path(path().id()).curve;
        const auto put = [&](int index, double place) {
            Marker marker = curve.markers()[index];
            marker.at = place;
            curve.setMarker(index, marker);
        };
        put(m_index, at);
        for (const auto& [index, ahead] : m_others)
            put(index, path().baked().parameterAtOffset(path().baked().wrapOffset(offset + ahead)));
        setReadout(lengthText(offset, path().dimension()));
    }

    int m_index;
    std::vector<std::pair<int, double>> m_others; ///< Each with how far ahead of that it is.
};

class TurnFacing final : public EditGesture {
public:
    TurnFacing(Document& document, const Handle& arrow)
        : EditGesture(document, Tools::tr("Set Marker Facing")), m_path(document, arrow.node),
          m_index(arrow.index)
    {
        setHint(Tools::tr("Digits: type an angle | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const Vec3 foot = pinFoot(m_path, m_index);
        const Vec3 up = m_path.toWorld().linear().col(m_path.dimension() == 2 ? 2 : 1).normalized();
        const std::optional<Vec3> spot = hitPlane(drag.pointer.ray, foot, up);
        if (!spot && !drag.typed)
            return;
        Marker marker = m_path.curve().markers()[m_index];
        marker.facing =
            drag.typed ? radians(std::remainder(*drag.typed, 360))
                       : snapped(facingAlong(m_path.localVector(*spot - foot), m_path.dimension()),
                                 drag.angleStep);
        setReadout(angleText(*marker.facing));
        redo([&] { edit().path(m_path.id()).curve.setMarker(m_index, marker); });
    }

private:
    CurveTarget m_path;
    int m_index;
};

} // namespace

std::unique_ptr<Gesture> dragFacing(Document& document, const Handle& arrow)
{
    return std::make_unique<TurnFacing>(document, arrow);
}

std::unique_ptr<Gesture> dragMarker(Document& document, const Handle& handle)
{
    const QString name =
        handle.kind == Handle::Kind::Curve ? Tools::tr("Add Marker") : Tools::tr("Move Marker");
    return std::make_unique<SlideMarker>(document, name, handle);
}

} // namespace camber
