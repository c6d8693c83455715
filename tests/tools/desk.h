#pragma once

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "viewport/tools/editing/gizmo.h"
#include "viewport/tools/picking/point_handles.h"
#include "viewport/tools/scene_view.h"

namespace camber::test {

/// A document in a 1000 x 800 view with no window, and a hand to work it. The node "P" is selected.
/// A 3D view starts orthographic and from the front, so that X and Y are those of the screen.
struct Desk {
    explicit Desk(const std::string& nodes, Assets assets = {})
        : document(sceneOf(nodes), std::move(assets)), view(document, settings)
    {
        view.resize({1000, 800});
        if (const std::optional<NodeId> id = find("P"))
            document.select({{*id}});
        if (view.dimension() == 3) {
            look({5, 0, 40}, {5, 0, 0});
            view.navigate([](Navigator& navigator) { navigator.setOrthographic(true); });
        }
    }

    void look(const Vec3& eye, const Vec3& target)
    {
        view.navigate([&](Navigator& navigator) {
            navigator.setOrthographic(false);
            navigator.lookAt(eye, target);
        });
    }

    [[nodiscard]] std::optional<NodeId> find(const std::string& name) const
    {
        std::optional<NodeId> found;
        document.scene().forEach(
            [&](const Node& each) { found = each.name == name ? each.id : found; });
        return found;
    }
    [[nodiscard]] const Node& node(const std::string& name) const
    {
        return document.scene().node(find(name).value());
    }
    [[nodiscard]] CurveTarget path() const { return CurveTarget::selected(document).value(); }
    [[nodiscard]] const CurvePoint3D& point(int index) const { return path().curve().point(index); }
    [[nodiscard]] int pointCount() const { return path().curve().pointCount(); }
    [[nodiscard]] std::string text() const { return sceneToText(document.scene()); }
    void selectPoints(std::vector<int> points)
    {
        document.select(path().selecting(std::move(points)));
    }

    [[nodiscard]] Vec2 at(const Vec3& world) const { return view.camera().project(world).value(); }
    [[nodiscard]] Vec2 at(Handle::Kind kind, int index, double t = 0) const
    {
        if (kind >= Handle::Kind::GizmoAxis)
            return at(Gizmo::of(document, settings.mode, view.dimension(), view.camera())
                          ->position({kind, {}, index}));
        return at(PointHandles::position(path(), {kind, {}, index, t}, view.camera()));
    }
    [[nodiscard]] Vec2 atPoint(int index) const { return at(Handle::Kind::Point, index); }

    void press(const Vec2& pixel, Qt::KeyboardModifiers keys = {},
               Qt::MouseButton button = Qt::LeftButton)
    {
        view.move(pixel, keys);
        view.press(button, cursor = pixel, keys);
    }
    void moveTo(const Vec2& pixel, Qt::KeyboardModifiers keys = {})
    {
        view.move((cursor + pixel) / 2, keys);
        view.move(cursor = pixel, keys);
    }
    void release(Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton)
    {
        view.release(button, cursor, keys);
    }
    void click(const Vec2& pixel, Qt::KeyboardModifiers keys = {})
    {
        press(pixel, keys);
        release(keys);
    }
    void doubleClick(const Vec2& pixel)
    {
        click(pixel);
        view.doubleClick(Qt::LeftButton, pixel, {});
        release();
    }
    void drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers keys = {},
              Qt::MouseButton button = Qt::LeftButton)
    {
        press(from, keys, button);
        moveTo(to, keys);
        release(keys, button);
    }
    void type(const QString& keys)
    {
        for (const QChar key : keys)
            view.key(key.toUpper().unicode(), true, key, {});
    }

    /// Whether `act` made exactly one undo step of that name, which undoes and redoes to the byte.
    template <class Act>
    [[nodiscard]] bool oneStep(const QString& name, const Act& act)
    {
        const std::string before = text();
        const int steps = document.history().index();
        act();
        const std::string after = text();
        if (document.history().index() != steps + 1 || document.history().undoText() != name) {
            qWarning() << document.history().index() - steps << "steps, the last"
                       << document.history().undoText();
            return false;
        }
        document.undo();
        const bool undone = text() == before;
        document.redo();
        return undone && text() == after && after != before;
    }

    ToolSettings settings;
    Document document;
    SceneView view;
    Vec2 cursor = Vec2::Zero();
};

/// Three points along X, the middle one with mirrored handles.
inline const std::string threePoints = R"({"type": "Path3D", "name": "P", "points": [{},
    {"position": [5, 0, 0], "in": [-2, -1, 0], "out": [2, 1, 0], "mode": "Mirrored"}, {"position": [10, 0, 0]}]})";

inline double slopeHeight(double x, double z)
{
    return x / 4 - z / 8;
}

} // namespace camber::test

#define ONE_STEP(desk, name, ...) QVERIFY((desk).oneStep(name, [&] { __VA_ARGS__; }))
