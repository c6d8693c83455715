#pragma once

// Paths and levels whose measurements are known.
#include "core/ground/mesh.h"
#include "core/scene/cache/scene_cache.h"
#include "tests/support/scenes.h"

#include <QStringList>

namespace camber::test {

/// The node "P". Each argument is JSON without its outer brackets.
inline QString pathNode(const QString& points, const QString& properties = {},
                        const QString& children = {}, const QString& type = "Path3D")
{
    return QString(
               R"({"type": "%1", "name": "P", "properties": {%2}, "points": [%3], "children": [%4]})")
        .arg(type, properties, points, children);
}

/// The node "F".
inline QString followerNode(const QString& properties = {}, const QString& children = {})
{
    return QString(R"({"type": "PathFollow3D", "name": "F", "properties": {%1}, "children": [%2]})")
        .arg(properties, children);
}

/// Points without handles, from "x,y,z x,y,z".
inline QString corners(const QString& positions)
{
    return R"({"position": [)" + positions.split(' ').join(R"(]}, {"position": [)") + "]}";
}

inline QString jsonOf(const Vec3& vector)
{
    return QString("[%1, %2, %3]")
        .arg(vector.x(), 0, 'g', 17)
        .arg(vector.y(), 0, 'g', 17)
        .arg(vector.z(), 0, 'g', 17);
}

/// `count` points an eighth of a circle apart. From the origin it heads along -Z and bends towards
/// `inwards`, and with each point it moves on by `drift`.
inline QString arcPoints(double radius, int count, const Vec3& inwards = Vec3::UnitX(),
                         const Vec3& drift = Vec3::Zero())
{
    QStringList points;
    for (int i = 0; i < count; ++i) {
        const double angle = radians(45) * i;
        const Vec3 place =
            radius * (inwards * (1 - std::cos(angle)) - Vec3::UnitZ() * std::sin(angle))
            + drift * i;
        const Vec3 handle = (radius * (inwards * std::sin(angle) - Vec3::UnitZ() * std::cos(angle))
                             + drift / radians(45))
                            * 4 / 3 * std::tan(radians(45) / 4);
        points << QString(R"({"position": %1, "in": %2, "out": %3})")
                      .arg(jsonOf(place), jsonOf(-handle), jsonOf(handle));
    }
    return points.join(", ");
}

/// A quarter turn to the right that falls by 3 m.
inline const QString rampPoints =
    R"({"out": [0, 0, -6]}, {"position": [10, -3, -10], "in": [-6, 0, 0]})";

/// Level at 0, but for a ridge along Z that is 5 m high at x = 10 and 10 m wide at its foot.
inline double ridgeHeight(double x, double /*z*/)
{
    return std::max(0.0, 5 - std::abs(x - 10));
}

inline const QString levelNode =
    R"({"type": "Backdrop3D", "name": "Level", "properties": {"file": "level.obj"}})";

/// A floor at 0 and a balcony at 6, out to 20 m from the origin; a wall 4 m high across x = 5; and
/// a kerb 0.2 m high across x = -5. Beyond them, from x = 40 to 50, a platform floats at 6.
inline std::shared_ptr<const Mesh> levelMesh()
{
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    const auto strip = [&](float x0, float y0, float x1, float y1) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        vertices.insert(vertices.end(),
                        {{{x0, y0, -20}}, {{x1, y1, -20}}, {{x1, y1, 20}}, {{x0, y0, 20}}});
        triangles.push_back({first, first + 1, first + 2});
        triangles.push_back({first, first + 2, first + 3});
    };
    strip(-20, 0, 20, 0);
    strip(-20, 6, -10, 6);
    strip(5, 0, 5, 4);
    strip(-5, 0, -5, 0.2F);
    strip(40, 6, 50, 6);
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

/// For terrainNode and levelNode; and "gone.obj", which did not load.
inline Assets sampleAssets()
{
    Assets assets = groundOf(ridgeHeight);
    assets[{AssetKind::Model, "level.obj"}] = {.mesh = levelMesh()};
    assets[{AssetKind::Model, "gone.obj"}] = {.error = Error{}};
    return assets;
}

struct Sample {
    explicit Sample(const QString& nodes) : scene(sceneOf(nodes.toStdString())) { update(); }
    void update() { cache.update(scene, assets); }
    [[nodiscard]] NodeId id(const char* name = "P") const { return idOf(scene, name); }
    [[nodiscard]] Path& path() { return *scene.node(id()).as<Path>(); }

    Scene scene;
    Assets assets = sampleAssets();
    SceneCache cache;
};

} // namespace camber::test
