#include "viewport/tools/editing/gestures/start_drag.h"

#include "core/scene/edits/linking.h"
#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/commands/shaping_commands.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/picking/point_handles.h"

namespace camber {
namespace {

class HandleGesture : public EditGesture {
public:
    HandleGesture(Document& document, const QString& name, const Handle& handle)
        : EditGesture(document, name), m_target(document, handle.node), m_handle(handle)
    {
    }

protected:
    [[nodiscard]] const CurveTarget& target() const { return m_target; }
    [[nodiscard]] const Handle& handle() const { return m_handle; }
    [[nodiscard]] Curve3D& curve() { return edit().path(m_handle.node).curve; }

    /// The plane that handles move in: facing the camera, or level when the path hugs the ground
    /// and is seen from above, so that shaping it does not bury it.
    [[nodiscard]] Vec3 planeNormal(const Drag& drag) const
    {
        const bool level = m_target.dimension() == 3 && drag.snapToGround
                           && !document().ground().empty()
                           && std::abs(drag.camera.forward().y()) > 0.35;
        return level ? Vec3::UnitY() : drag.camera.forward();
    }

    /// The selected points if the handle's is one of them, and otherwise only that.
    [[nodiscard]] std::vector<int> affectedPoints() const
    {
        const std::vector<int> points = m_target.selectedPoints();
        return std::ranges::binary_search(points, m_handle.index) ? points
                                                                  : std::vector{m_handle.index};
    }

private:
    CurveTarget m_target;
    Handle m_handle;
};

class MoveTangent final : public HandleGesture {
public:
    MoveTangent(Document& document, const Handle& tangent)
        : HandleGesture(document, Tools::tr("Move Handle"), tangent),
          m_side(tangent.kind == Handle::Kind::In ? Side::In : Side::Out),
          m_start(target().worldHandle(tangent.index, m_side))
    {
        setHint(Tools::tr(
            "Shift: this handle alone | X, Y, Z: lock an axis | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const std::optional<Vec3> to = drag.carry(m_start, planeNormal(drag));
        if (!to)
            return;
        const int index = handle().index;
        setReadout(lengthText((*to - target().worldPoint(index)).norm(), target().dimension()));
        redo([&] {
            const Vec3 moved =
                handleOf(curve().point(index), m_side) + target().localVector(*to - m_start);
            if (*to != m_start)
                moveHandle(curve(), index, m_side, moved,
                           drag.pointer.shift() || drag.pointer.alt());
        });
    }

private:
    Side m_side;
    Vec3 m_start;
};

class PullHandles final : public HandleGesture {
public:
    PullHandles(Document& document, const Handle& point)
        : HandleGesture(document, Tools::tr("Pull Handles"), point), m_index(point.index)
    {
        setHint(Tools::tr("Drag: pull out handles | X, Y, Z: lock an axis | Esc: cancel"));
    }

    void addFirst(const Vec3& world, const std::optional<PathPlace>& link,
                  const ToolSettings& settings)
    {
        m_index = target().addPoint(edit(), world, settings.addStyle != AddStyle::Smooth);
        const int last = m_index == 0 ? 1 : m_index - 1;
        if (settings.addStyle == AddStyle::Rounded && target().isFreeForm()
            && canRound(curve(), last) && isCorner(curve().point(last))) {
            const std::array points{last};
            roundCorners(
                edit().path(target().id()), points,
                commands::usualRadius(document(), curve(), target().dimension(), points, settings));
            m_index = m_index == 0 ? 0 : curve().pointCount() - 1;
            edit().select(target().selecting({m_index}));
        }
        if (NodeEditor editor = editorOf(edit()); link)
            linkPoint(editor, {target().id(), m_index}, *link);
        edit().rename(link ? Tools::tr("Add Linked Point") : Tools::tr("Add Point"));
        edit().keep();
        edit().show();
    }

    void update(const Drag& drag) override
    {
        const Vec3 point = target().worldPoint(m_index);
        const std::optional<Vec3> to = drag.carry(point, planeNormal(drag));
        if (to && target().hasHandles())
            redo([&] { pullHandles(curve(), m_index, target().localVector(*to - point)); });
    }

private:
    int m_index;
};

class Bend final : public HandleGesture {
public:
    Bend(Document& document, const Handle& place)
        : HandleGesture(document, Tools::tr("Bend Segment"), place),
          m_start(target().worldOnSegment(place.index, place.t))
    {
        setHint(Tools::tr("X, Y, Z: lock an axis | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const std::optional<Vec3> to = drag.carry(m_start, planeNormal(drag));
        if (!to)
            return;
        // Right beside a point, the handles would have to be enormous to reach the cursor.
        const double t = std::clamp(handle().t, 0.1, 0.9);
        redo([&] {
            if (*to != m_start)
                bendSegment(curve(), handle().index, t, target().localVector(*to - m_start));
        });
    }

private:
    Vec3 m_start;
};

class Tilt final : public HandleGesture {
public:
    Tilt(Document& document, const ViewCamera& camera, const Handle& ring)
        : HandleGesture(document, Tools::tr("Tilt"), ring), m_ring(target(), ring.index, camera),
          m_points(affectedPoints())
    {
        setHint(Tools::tr("Digits: type the tilt | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        m_turned = drag.turnAbout(m_ring.centre(), m_ring.axis(), m_turned);
        const double dragged = m_ring.tiltAfter(m_turned);
        const double tilt =
            drag.typed ? radians(*drag.typed)
                       : snapped(dragged, drag.angleStep > 0 ? drag.angleStep : radians(1));
        redo([&] {
            for (const int index : m_points)
                curve().setPointTilt(index, curve().point(index).tilt - m_ring.tilt() + tilt);
        });
    }

private:
    TiltRing m_ring;
    std::vector<int> m_points;
    double m_turned = 0;
};

class SetRadius final : public HandleGesture {
public:
    SetRadius(Document& document, const Handle& knob)
        : HandleGesture(document, Tools::tr("Set Corner Radius"), knob),
          m_knob(*RadiusKnob::at(target(), knob.index)), m_points(affectedPoints())
    {
        std::erase_if(m_points, [&](int index) {
            return !isCorner(target().curve().point(index))
                   && !roundedCornerWith(target().curve(), index);
        });
        setHint(Tools::tr("Digits: type the radius | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const std::optional<double> along =
            dragAlongAxis(drag.camera, m_knob.apex, m_knob.perRadius.normalized(), drag.start,
                          drag.pointer.pixel);
        if (!along && !drag.typed)
            return;
        // Without Snap, to a round number that is about a pixel from the next.
        const double step = drag.grid.step > 0
                                ? drag.grid.step / 4
                                : roundNumber(drag.camera.unitsPerPixel(m_knob.apex));
        const double radius = drag.typed
                                  ? *drag.typed
                                  : snapped(m_knob.radius + *along / m_knob.perRadius.norm(), step);
        redo([&] { commands::setCornerRadius(edit(), target().id(), m_points, radius); });

        // What it has now, which is less if the sides are short.
        double made = 0;
        for (const RoundedCorner& corner : roundedCorners(target().curve())) {
            if ((target().toWorld() * corner.apex - m_knob.apex).norm() < 0.01 * corner.radius)
                made = corner.radius;
        }
        setReadout(Tools::tr("Radius %1").arg(lengthText(made, target().dimension())));
    }

private:
    RadiusKnob m_knob;
    std::vector<int> m_points;
};

class SizeKnob final : public HandleGesture {
public:
    SizeKnob(Document& document, const Handle& knob)
        : HandleGesture(document,
                        knob.kind == Handle::Kind::Depth ? Tools::tr("Set Depth")
                                                         : Tools::tr("Set Width"),
                        knob),
          m_field(knob.kind == Handle::Kind::Depth ? &CurvePoint3D::depth : &CurvePoint3D::width),
          m_start(target().curve().point(knob.index).*m_field),
          m_axis(PointHandles::knobAxis(target(), knob)), m_points(affectedPoints())
    {
        setHint(Tools::tr("Digits: type the size | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        const std::optional<double> along =
            dragAlongAxis(drag.camera, target().worldPoint(handle().index), m_axis.normalized(),
                          drag.start, drag.pointer.pixel);
        if (!along && !drag.typed)
            return;
        const double value =
            drag.typed ? *drag.typed : snapped(m_start + *along / m_axis.norm(), drag.grid.step);
        redo([&] {
            for (const int index : m_points) {
                CurvePoint3D point = curve().point(index);
                point.*m_field = std::max(0.0, point.*m_field - m_start + value);
                curve().setPoint(index, point);
            }
        });
    }

private:
    double CurvePoint3D::* m_field;
    double m_start;
    Vec3 m_axis;
    std::vector<int> m_points;
};

} // namespace

std::unique_ptr<Gesture> dragHandle(Document& document, const ViewCamera& camera,
                                    const Handle& handle)
{
    switch (handle.kind) {
    case Handle::Kind::In:
    case Handle::Kind::Out:
        return std::make_unique<MoveTangent>(document, handle);
    case Handle::Kind::Radius:
        return std::make_unique<SetRadius>(document, handle);
    case Handle::Kind::Curve:
        return std::make_unique<Bend>(document, handle);
    case Handle::Kind::Tilt:
        return std::make_unique<Tilt>(document, camera, handle);
    default:
        return std::make_unique<SizeKnob>(document, handle);
    }
}

std::unique_ptr<Gesture> pullFromPoint(Document& document, const Handle& point)
{
    return std::make_unique<PullHandles>(document, point);
}

std::unique_ptr<Gesture> addAndPull(Document& document, NodeId path, const Vec3& world,
                                    const std::optional<PathPlace>& link,
                                    const ToolSettings& settings)
{
    auto pull = std::make_unique<PullHandles>(document, Handle{Handle::Kind::Point, path});
    pull->addFirst(world, link, settings);
    return pull;
}

} // namespace camber
