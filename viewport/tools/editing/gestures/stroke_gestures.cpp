#include "viewport/tools/editing/gestures/start_drag.h"

#include "core/curve/editing/fitting.h"
#include "core/scene/edits/path_edits.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/view/palette.h"

#include <unordered_set>

namespace camber {
namespace {

class SelectBox final : public Gesture {
public:
    SelectBox(Document& document, int dimension)
        : m_document(document), m_dimension(dimension), m_before(document.selection())
    {
        if (const auto target = CurveTarget::editable(document, dimension)) {
            m_path = target->id();
            m_points = target->selectedPoints();
            for (const CurveTarget& other : target->hasHandles()
                                                ? CurveTarget::others(document, dimension)
                                                : std::vector<CurveTarget>())
                m_others[other.id()] = other.selectedPoints();
        }
        m_watch = QObject::connect(&document, &Document::changed, [this] { m_stale = true; });
        setHint(Tools::tr("Shift: add to the selection | Esc: cancel"));
    }

    ~SelectBox() override
    {
        QObject::disconnect(m_watch);
        if (!m_finished && !m_stale)
            m_document.select(m_before);
    }

    void update(const Drag& drag) override
    {
        m_box = PixelBox(drag.start).extend(drag.pointer.pixel);
        const auto merge = [&](auto found, const auto& before) {
            if (drag.pointer.shift()) {
                const std::unordered_set known(before.begin(), before.end());
                std::erase_if(found, [&](auto each) { return known.contains(each); });
                found.insert(found.begin(), before.begin(), before.end());
            }
            return found;
        };
        if (m_path) {
            const CurveTarget target(m_document, *m_path);
            Selection selection =
                target.selecting(merge(pointsInBox(target, drag.camera, m_box), m_points));
            for (const auto& [id, points] : m_others) {
                selection.nodes.insert(selection.nodes.end() - 1, id);
                selection.otherPoints[id] =
                    merge(pointsInBox({m_document, id}, drag.camera, m_box), points);
            }
            m_document.select(std::move(selection));
        } else {
            m_document.select(
                {merge(nodesInBox(m_document, m_dimension, drag.camera, m_box), m_before.nodes)});
        }
    }

    void finish() override { m_finished = true; }
    [[nodiscard]] bool alive() const override { return !m_stale; }

    void draw(DrawList& list, const ViewCamera& camera) const override
    {
        const auto corner = [&](PixelBox::CornerType which) {
            return camera.overlayPoint(m_box.corner(which));
        };
        list.addPane({corner(PixelBox::BottomLeft), corner(PixelBox::BottomRight),
                      corner(PixelBox::TopRight), corner(PixelBox::TopLeft)},
                     palette::selected, 30, 1);
    }

private:
    Document& m_document;
    int m_dimension;
    Selection m_before;
    std::optional<NodeId> m_path;
    std::vector<int> m_points;
    std::map<NodeId, std::vector<int>> m_others;
    PixelBox m_box;
    QMetaObject::Connection m_watch;
    bool m_stale = false;
    bool m_finished = false;
};

class DrawStroke final : public EditGesture {
public:
    DrawStroke(Document& document, NodeId path)
        : EditGesture(document, Tools::tr("Draw")), m_target(document, path)
    {
        setHint(Tools::tr("Release: fit a curve | End at the start: close it | Esc: cancel"));
    }

    void update(const Drag& drag) override
    {
        if (m_stroke.empty())
            extend(drag, m_lastPixel = drag.start);
        // In short steps, so that a quick flick still follows the ground that it crosses.
        const Vec2 from = m_lastPixel;
        const int steps = static_cast<int>((drag.pointer.pixel - from).norm() / 3);
        for (int i = 1; i <= steps; ++i)
            extend(drag, m_lastPixel = from + (drag.pointer.pixel - from) * i / steps);
    }

    void finish() override
    {
        if (m_stroke.size() < 2)
            return;
        const Curve3D& curve = m_target.curve();
        const bool atStart = m_target.addsAtStart();
        const int count = curve.pointCount();
        const double pixel = m_pixelSizes / double(m_stroke.size());
        const auto meet = [&](const Vec3& a, const Vec3& b) { return (a - b).norm() < 14 * pixel; };
        const Vec3 farEnd =
            count > 0 ? m_target.worldPoint(atStart ? count - 1 : 0) : m_stroke.front();
        std::vector<CurvePoint3D> points = fitStroke(m_stroke, 3 * pixel);
        const bool closes = std::ssize(points) + count > 2 && meet(m_stroke.back(), farEnd);

        // A stroke's own ends are not needed where the path already has a point.
        if (count > 0 && !points.empty()
            && meet(m_stroke.front(), m_target.worldPoint(atStart ? 0 : count - 1)))
            points.erase(points.begin());
        if (closes) {
            if (count == 0)
                points.front().in = -points.front().out.normalized() * points.back().in.norm();
            points.pop_back();
        }
        append(points, atStart);
        if (closes)
            setClosed(edit().path(m_target.id()), true);
        EditGesture::finish();
    }

    void draw(DrawList& list, const ViewCamera& /*camera*/) const override
    {
        for (std::size_t i = 1; i < m_stroke.size(); ++i)
            list.lines.push_back(
                {m_stroke[i - 1], m_stroke[i], palette::selected, 2, Occlusion::OnTop});
    }

private:
    void extend(const Drag& drag, const Vec2& pixel)
    {
        const Ray ray = drag.camera.rayThrough(pixel);
        const Ground& ground = document().ground();
        const bool onGround = m_target.dimension() == 3
                              && addsOnGround(drag.camera, drag.snapToGround)
                              && ground.raycast(ray);
        std::optional<Vec3> place =
            placeNewPoint(document(), m_target, drag.camera, ray, drag.snapToGround, {});
        if (!onGround && !m_stroke.empty() && m_target.dimension() == 3) {
            if (isSideView(drag.camera))
                place = hitPlane(ray, m_stroke.back(), drag.camera.forward());
            else if (std::abs(ray.direction.y()) > 0.08)
                place = hitPlane(ray, m_stroke.back(), Vec3::UnitY());
        }
        if (place) {
            m_stroke.push_back(*place);
            m_pixelSizes += drag.camera.unitsPerPixel(*place);
        }
    }

    void append(const std::vector<CurvePoint3D>& points, bool atStart)
    {
        if (!m_target.hasHandles()) {
            for (const CurvePoint3D& point : points) {
                m_target.addPoint(edit(), point.position);
                edit().show();
            }
            return;
        }
        Path drawn;
        for (const CurvePoint3D& point : points) {
            drawn.curve.addPoint(
                m_target.continuing({.position = m_target.localPoint(point.position),
                                     .in = m_target.localVector(point.in),
                                     .out = m_target.localVector(point.out),
                                     .mode = point.mode}));
            if (atStart) {
                // Reversing will negate it.
                const int last = drawn.curve.pointCount() - 1;
                drawn.curve.setPointTilt(last, -drawn.curve.point(last).tilt);
            }
        }
        if (atStart)
            reversePath(drawn);
        Path& path = edit().path(m_target.id());
        insertPoints(path, atStart ? 0 : path.curve.pointCount(), drawn);
        edit().select(m_target.selecting({atStart ? 0 : path.curve.pointCount() - 1}));
    }

    CurveTarget m_target;
    std::vector<Vec3> m_stroke;
    Vec2 m_lastPixel = Vec2::Zero();
    double m_pixelSizes = 0;
};

} // namespace

std::unique_ptr<Gesture> selectBox(Document& document, int dimension)
{
    return std::make_unique<SelectBox>(document, dimension);
}

std::unique_ptr<Gesture> drawStroke(Document& document, NodeId path)
{
    return std::make_unique<DrawStroke>(document, path);
}

} // namespace camber
