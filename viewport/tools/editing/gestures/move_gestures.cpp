#include "viewport/tools/editing/gestures/start_drag.h"

#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/link_keeper.h"
#include "core/scene/edits/linking.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/picking/link_spots.h"
#include "viewport/tools/timing/keyed_properties.h"
#include "viewport/tools/view/palette.h"

namespace camber {
namespace {

QString stepName(ToolMode mode, const Movables& movables)
{
    const bool one = movables.count() == 1;
    if (mode == ToolMode::Rotate) {
        return movables.arePoints() ? (one ? Tools::tr("Rotate Point") : Tools::tr("Rotate Points"))
                                    : (one ? Tools::tr("Rotate Node") : Tools::tr("Rotate Nodes"));
    }
    if (mode == ToolMode::Scale) {
        return movables.arePoints() ? (one ? Tools::tr("Scale Point") : Tools::tr("Scale Points"))
                                    : (one ? Tools::tr("Scale Node") : Tools::tr("Scale Nodes"));
    }
    return movables.arePoints() ? (one ? Tools::tr("Move Point") : Tools::tr("Move Points"))
                                : (one ? Tools::tr("Move Node") : Tools::tr("Move Nodes"));
}

/// Where the selection is keyed, it sets keys at the playhead.
class TransformGesture : public EditGesture {
public:
    explicit TransformGesture(Document& document)
        : EditGesture(document, {}), m_keys(document, document.selection().nodes)
    {
    }

protected:
    void transform(const std::function<void()>& change)
    {
        redo([&] { m_keys.apply(edit(), change); });
    }

private:
    PlayheadKeys m_keys;
};

class Move final : public TransformGesture {
public:
    Move(Document& document, int dimension, const Handle& part,
         const std::optional<Vec3>& grabbed = {})
        : TransformGesture(document), m_movables(document, dimension), m_part(part),
          m_grabbed(grabbed.value_or(m_movables.centre())), m_moved(document.selection()),
          m_ground(m_movables.groundBelow(document))
    {
        edit().rename(stepName(ToolMode::Move, m_movables));
        if (m_movables.canStand()) {
            m_movables.move(edit(), [this](const Movables::Item& item) {
                m_standing = item.place.isApprox(m_grabbed, 1e-12) ? item.standing : m_standing;
                return item.place;
            });
        }
        setHint(
            dimension == 2
                ? Tools::tr("X, Y: lock an axis | Digits: type a distance | Ctrl: toggle snap | "
                            "Esc: cancel")
                : Tools::tr("Alt: up and down | X, Y, Z: lock an axis | Digits: type a distance | "
                            "Ctrl: toggle snap | Esc: cancel"));
    }

    void insertFirst(const Handle& place, const ViewCamera& camera, const SnapGrid& grid)
    {
        const CurveTarget target(document(), place.node);
        Vec3 wanted = placeInsertedPoint(target, place.index,
                                         target.worldOnSegment(place.index, place.t), camera, grid);
        const int index = target.splitSegment(edit(), place.index, place.t);
        edit().rename(Tools::tr("Insert Point"));
        edit().select(target.selecting({index}));
        edit().show();
        if (grid.step > 0 && wanted != target.worldPoint(index)) {
            Movables(document(), target.dimension()).move(edit(), [&](const Movables::Item&) {
                return wanted;
            });
        }
        edit().keep();
        edit().show();
        m_movables = Movables(document(), target.dimension());
        m_moved = document().selection();
        m_grabbed = target.worldPoint(index);
    }

    void update(const Drag& given) override
    {
        Drag drag = given;
        m_movables.soften(document(), drag.falloff);
        const bool flat = m_movables.dimension() == 2;
        if (!drag.axis && m_part.kind == Handle::Kind::GizmoAxis)
            drag.axis = m_part.index;
        else if (!drag.axis && !flat && drag.pointer.alt())
            drag.axis = 1;
        m_axis = drag.axis;

        const bool stands = m_movables.canStand();
        const bool level = stands && m_part.is(Handle::Kind::GizmoPlane, 1);
        const bool onGround = drag.snapToGround && !flat && (m_movables.arePoints() || stands)
                              && !drag.axis && !drag.typed
                              && (m_part.kind == Handle::Kind::None || level)
                              && !isSideView(drag.camera) && !ground().empty();
        const Vec3 normal = m_part.kind == Handle::Kind::GizmoPlane ? Vec3::Unit(m_part.index)
                                                                    : drag.camera.forward();
        // With no hit the selection stays where it last was.
        std::optional<Vec3> to =
            onGround && !level ? overGroundUnder(drag) : drag.carry(m_grabbed, normal);
        const bool free = m_movables.arePoints() && !drag.axis && !drag.typed
                          && m_part.kind == Handle::Kind::None;
        QString snappedTo;
        m_spot.reset();
        if (const std::optional<NodeId> place =
                levelPlaceAt(document(), m_movables.dimension(), drag.camera, drag.pointer.pixel);
            place && free) {
            to = document().cache().toWorld(*place) * Vec3::Zero() + Vec3(0, heightAbove(), 0);
            snappedTo = QString::fromStdString(document().scene().node(*place).name);
        } else if (!drag.axis && !drag.typed && m_part.kind == Handle::Kind::None) {
            m_spot = spotUnder(drag, to);
        }
        if (m_spot) {
            to = m_spot->world;
            snappedTo = QString::fromStdString(document().scene().node(m_spot->place.path).name);
        }
        if (!to)
            return;
        const Vec3 offset = *to - m_grabbed;
        setReadout(snappedTo.isEmpty() ? lengthText(drag.axis ? offset[*drag.axis] : offset.norm(),
                                                    m_movables.dimension())
                   : m_spot && m_movables.arePoints()
                       ? Tools::tr("Link to %1 · Shift: do not").arg(snappedTo)
                       : snappedTo);
        transform([&] {
            m_movables.move(edit(), [&](const Movables::Item& item) {
                Vec3 moved = item.place + offset * item.weight;
                if (!onGround || (!level && item.place.isApprox(m_grabbed, 1e-12)))
                    return moved;
                if (item.weight < 1)
                    return atSameClearance(ground(), item.place, moved);
                return overGround(ground(), moved, stands ? item.standing : heightAbove())
                    .value_or(moved);
            });
        });
    }

    void finish() override
    {
        if (m_spot && !m_moved.points.empty()) {
            NodeEditor editor = editorOf(edit());
            linkPoint(editor, {m_moved.nodes.back(), m_moved.points.front()}, m_spot->place);
            edit().rename(Tools::tr("Link Point"));
        }
        EditGesture::finish();
    }

    void draw(DrawList& list, const ViewCamera& camera) const override
    {
        if (m_spot)
            list.mark(m_spot->world, DrawList::Glyph::Ring, 26, palette::junction);
        if (!m_axis)
            return;
        const Vec3 reach = Vec3::Unit(*m_axis) * 4000 * camera.unitsPerPixel(m_grabbed);
        list.lines.push_back(
            {m_grabbed - reach, m_grabbed + reach, palette::axes[*m_axis], 1.25, Occlusion::OnTop});
    }

private:
    /// For one point, or one stop of a route. `free` is where it would go otherwise.
    [[nodiscard]] std::optional<LinkSpot> spotUnder(const Drag& drag,
                                                    const std::optional<Vec3>& free) const
    {
        const Scene& scene = document().scene();
        if (m_movables.count() != 1 || drag.pointer.shift() || drag.falloff > 0)
            return std::nullopt;
        const Node& node = scene.node(m_moved.nodes.back());
        if (const Node& parent = scene.node(node.parent);
            parent.as<Path>() && parent.as<Path>()->route && node.as<Group>())
            return networkSpotAt(document(), node.dimension(), drag.camera, drag.pointer.pixel,
                                 drag.grid);
        if (m_moved.points.empty())
            return std::nullopt;
        const PathPoint point{node.id, m_moved.points.front()};
        const std::optional<LinkSpot> spot =
            linkSpotAt(document(), point, drag.camera, drag.pointer.pixel, drag.grid);
        // Only an end is brought from another depth. Any other point may just be passing in front.
        const bool isNear = spot && free
                            && (spot->world - *free).norm()
                                   < 3
                                         * std::max(10 * drag.camera.unitsPerPixel(spot->world),
                                                    roadWidth(scene, spot->place.path, 4) / 4);
        return isNear || isOpenEnd(scene, point) ? spot : std::nullopt;
    }

    [[nodiscard]] const Ground& ground() const
    {
        return m_movables.arePoints() ? document().ground() : m_ground;
    }

    [[nodiscard]] double heightAbove() const
    {
        if (m_movables.canStand())
            return m_standing;
        const std::optional<CurveTarget> target = CurveTarget::selected(document());
        return target ? target->path().heightAbove : 0;
    }

    /// The ray is lowered by the height, so that it is the point that stays under the cursor, and
    /// not its foot. Past the edge of the ground the point goes on level.
    [[nodiscard]] std::optional<Vec3> overGroundUnder(const Drag& drag) const
    {
        const Ground& ground = this->ground();
        const Vec2 grab = drag.camera.project(m_grabbed).value_or(drag.start) - drag.start;
        Ray ray = drag.camera.rayThrough(drag.pointer.pixel + grab);
        const std::optional<GroundHit> below = ground.raycast({ray.origin, -Vec3::UnitY()});
        if (!below || below->distance > heightAbove())
            ray.origin.y() -= heightAbove();
        if (const std::optional<GroundHit> hit = ground.raycast(ray))
            return aboveHit(ground, hit->position, heightAbove(), drag.grid);
        return drag.carry(m_grabbed, Vec3::UnitY());
    }

    Movables m_movables;
    Handle m_part;
    Vec3 m_grabbed;
    Selection m_moved;     ///< The document's may change during the drag.
    Ground m_ground;       ///< Without the nodes that are being moved.
    double m_standing = 0; ///< Of the one that was grabbed.
    std::optional<int> m_axis;
    std::optional<LinkSpot> m_spot;
};

class Rotate final : public TransformGesture {
public:
    Rotate(Document& document, int dimension, int axis)
        : TransformGesture(document), m_movables(document, dimension), m_axis(axis)
    {
        edit().rename(stepName(ToolMode::Rotate, m_movables));
        setHint(Tools::tr("Digits: type an angle | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        m_movables.soften(document(), drag.falloff);
        m_turned = drag.turnAbout(m_movables.centre(), Vec3::Unit(m_axis), m_turned);
        const double angle = drag.typed ? radians(*drag.typed) : snapped(m_turned, drag.angleStep);
        const int axis = m_movables.dimension() == 3 ? drag.axis.value_or(m_axis) : 2;
        setReadout(angleText(angle));
        transform([&] { m_movables.rotate(edit(), basisFromRotation(Vec3::Unit(axis) * angle)); });
    }

private:
    Movables m_movables;
    int m_axis;
    double m_turned = 0;
};

class Scale final : public TransformGesture {
public:
    Scale(Document& document, int dimension, const Handle& part)
        : TransformGesture(document), m_movables(document, dimension), m_part(part)
    {
        edit().rename(stepName(ToolMode::Scale, m_movables));
        setHint(Tools::tr(
            "X, Y, Z: one axis | Digits: type a factor | Ctrl: toggle snap | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        m_movables.soften(document(), drag.falloff);
        const Vec2 centre = drag.camera.project(m_movables.centre()).value_or(drag.start);
        const Vec2 arm = drag.start - centre;
        const Vec2 moved = drag.pointer.pixel - drag.start;
        double factor = m_part.kind == Handle::Kind::GizmoCentre || arm.norm() < 1
                            ? std::exp2(std::clamp((moved.x() - moved.y()) / 100, -10.0, 10.0))
                            : 1 + moved.dot(arm) / arm.squaredNorm();
        factor = drag.typed.value_or(std::max(snapped(factor, drag.grid.step > 0 ? 0.1 : 0), 0.01));
        // On the way to typing 0.5, and a scale that nothing could be scaled back from.
        if (factor == 0)
            factor = 1;

        Vec3 factors = Vec3::Constant(factor);
        if (drag.axis || m_part.kind == Handle::Kind::GizmoAxis) {
            factors.setOnes();
            factors[drag.axis.value_or(m_part.index)] = factor;
        } else if (m_part.kind == Handle::Kind::GizmoPlane) {
            factors[m_part.index] = 1;
        }
        setReadout(Tools::tr("× %1").arg(numberText(factor)));
        transform([&] { m_movables.scale(edit(), factors); });
    }

private:
    Movables m_movables;
    Handle m_part;
};

} // namespace

std::unique_ptr<Gesture> dragSelection(Document& document, int dimension, const Vec3& grabbed)
{
    return std::make_unique<Move>(document, dimension, Handle{}, grabbed);
}

std::unique_ptr<Gesture> dragGizmo(Document& document, int dimension, ToolMode mode,
                                   const Handle& part)
{
    if (mode == ToolMode::Rotate)
        return std::make_unique<Rotate>(document, dimension, part.index);
    if (mode == ToolMode::Scale)
        return std::make_unique<Scale>(document, dimension, part);
    return std::make_unique<Move>(document, dimension, part);
}

std::unique_ptr<Gesture> insertAndDrag(Document& document, const Handle& place,
                                       const ViewCamera& camera, const SnapGrid& grid)
{
    auto move =
        std::make_unique<Move>(document, CurveTarget(document, place.node).dimension(), Handle{});
    move->insertFirst(place, camera, grid);
    return move;
}

} // namespace camber
