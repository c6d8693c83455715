#pragma once

// Short ways to build things along paths, and to measure the triangles that result.
#include "core/formats/common/export_mesh.h"
#include "core/scene/cache/scene_cache.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber::test {

/// The JSON of a node. `rest` is more of its keys, each after a comma.
[[nodiscard]] std::string nodeText(const std::string& type, const std::string& name,
                                   const std::string& properties, const std::string& children = {},
                                   const std::string& rest = {});
/// A Path3D called P.
[[nodiscard]] std::string pathWith(const std::string& points, const std::string& properties,
                                   const std::string& children);
/// A Sweep3D called S, and a Repeat3D called R.
[[nodiscard]] std::string sweepText(const std::string& properties,
                                    const std::string& children = {});
[[nodiscard]] std::string repeatText(const std::string& properties,
                                     const std::string& children = {});
/// Points with no handles.
[[nodiscard]] std::string cornersAt(std::initializer_list<Vec3> positions);
/// Sixteen points round the Y axis, within a ten-millionth of the radius of a circle.
[[nodiscard]] std::string circlePoints(double radius, double tilt = 0);

/// A closed path over hills, banked, which turns both ways.
inline const std::string hillyLoop = R"(
    {"position": [-30, 1, 0], "in": [0, 0, 14], "out": [0, 0, -14], "tilt": 0.2},
    {"position": [-8, 5, -30], "in": [-10, -1, 0], "out": [10, 1, 0], "tilt": 0.15},
    {"position": [10, 3, -12], "in": [-8, 1, -4], "out": [8, -1, 4], "tilt": -0.2},
    {"position": [34, -2, 8], "in": [0, 0.5, -12], "out": [0, -0.5, 12], "tilt": 0.25},
    {"position": [0, 0, 32], "in": [18, 0, 0], "out": [-16, 0, 0]})";

struct Built {
    explicit Built(const std::string& nodes, Assets given = {})
        : scene(sceneOf(nodes)), assets(std::move(given))
    {
        update();
    }

    void update() { cache.update(scene, assets); }
    [[nodiscard]] Node& node(std::string_view path) { return scene.node(idOf(scene, path)); }
    [[nodiscard]] const Geometry& geometry(std::string_view path) const
    {
        return cache.geometry(idOf(scene, path));
    }
    [[nodiscard]] const BakedCurve3D& baked() const { return cache.baked(idOf(scene, "P")); }
    [[nodiscard]] const std::vector<PlacedCopy>& copies() const { return *geometry("P/R").copies; }
    /// In the world, as a game gets it.
    [[nodiscard]] ExportMesh mesh(std::string_view path = "P/S") const;
    /// Moves one of P's points, and updates.
    void movePoint(int index, const Vec3& by);

    Scene scene;
    Assets assets;
    SceneCache cache;
};

using Face = std::array<Vec3, 3>;

[[nodiscard]] std::vector<Face> facesOf(const ExportMesh& mesh);
[[nodiscard]] double areaOf(const ExportMesh& mesh);
/// Negative if it is inside out.
[[nodiscard]] double volumeOf(const ExportMesh& mesh);
[[nodiscard]] Box boxOf(const ExportMesh& mesh);
/// How many edges have no face that runs the other way along them.
[[nodiscard]] int openEdgesOf(const ExportMesh& mesh);

} // namespace camber::test
