#include "core/analysis/problems.h"
#include "core/analysis/route.h"
#include "core/scene/nodes/node_types.h"
#include "tests/levels/level_folder.h"
#include <QRandomGenerator>
#include <numbers>

using namespace camber;
using namespace camber::test;

namespace {

Path routeStartingAt(const Vec2& start, double clearance)
{
    Path path = *typeInfo(NodeType::Path2D).defaults.as<Path>();
    path.curve.setBakeInterval(0.5);
    path.curve.addPoint({.position = {start.x(), start.y(), 0}});
    path.minClearance = clearance;
    return path;
}

int clearanceProblems(OpenedScene opened, const Path& path)
{
    Node node = typeInfo(NodeType::Path2D).defaults;
    node.name = "Tried";
    node.data = path;
    const NodeId id = opened.scene.add(NodeId::Root, node);
    SceneCache cache;
    cache.update(opened.scene, opened.assets);
    return static_cast<int>(std::ranges::count_if(
        findProblems(opened.scene, cache, opened.assets),
        [&](const Problem& each) { return each.node == id && each.rule == "clearance"; }));
}

} // namespace

class TestWalls : public QObject {
    Q_OBJECT

private slots:
    void aCutCornerIsReportedAndARouteIsNot_data()
    {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        QTest::newRow("keep.tscn") << 0.0 << 0.0;
        QTest::newRow("keep.tmx") << 0.0 << 0.0;
        QTest::newRow("keep.ldtk") << 40.0 << -24.0;
    }

    void aCutCornerIsReportedAndARouteIsNot()
    {
        QFETCH(const double, x);
        QFETCH(const double, y);
        const OpenedScene opened = LevelFolder().open(QTest::currentDataTag());
        const Walls walls = wallsOf(opened.scene, opened.cache);
        // The pillar covers 160 to 192 across and 64 to 96 down.
        const Vec2 corner(x, y);
        Path past = routeStartingAt(corner + Vec2(140, 60), 3.9);
        past.curve.addPoint({.position = {x + 210, y + 60, 0}});
        QCOMPARE(clearanceProblems(opened, past), 0);
        past.minClearance = 4.2;
        QCOMPARE(clearanceProblems(opened, past), 1);

        // Round it: two tangents, two arcs and the pillar's side.
        constexpr double radius = 5;
        Path route = routeStartingAt(corner + Vec2(130, 80), radius);
        QVERIFY(routeAroundWalls(route, Transform::Identity(), corner + Vec2(222, 80), walls));
        const double turn = std::atan2(16, 30) + std::asin(radius / 34);
        const double shortest = 2 * (std::sqrt(34 * 34 - radius * radius) + radius * turn) + 32;
        const double length = BakedCurve3D(route.curve).length();
        QVERIFY2(length > shortest - 0.01 && length < shortest * 1.005,
                 qPrintable(describe(length - shortest)));
        QCOMPARE(clearanceProblems(opened, route), 0);

        // The pond is walled in.
        Path stuck = routeStartingAt(corner + Vec2(130, 80), radius);
        QVERIFY(!routeAroundWalls(stuck, Transform::Identity(), corner + Vec2(216, 168), walls));
        QCOMPARE(stuck.curve.pointCount(), 1);
    }

    void aSolidLayerIsAllWalls()
    {
        const LevelFolder folder;
        OpenedScene opened = folder.open("keep.tmx");
        Path across = routeStartingAt({8, 8}, 1);
        across.curve.addPoint({.position = {60, 8, 0}});
        QCOMPARE(clearanceProblems(opened, across), 0);
        nodeOf(opened, "Map/Ground").as<Backdrop>()->solid = true;
        folder.save(opened, "keep.tmx");
        QCOMPARE(clearanceProblems(folder.open("keep.tmx"), across), 1);
    }

    void seededRoutesKeepTheirClearance()
    {
        QRandomGenerator random(3);
        std::string boxes;
        std::vector<Eigen::AlignedBox2d> solid;
        for (int i = 0; i < 25; ++i) {
            const Vec2 centre(60 + random.bounded(380), random.bounded(300));
            const Vec2 size(8 + random.bounded(50), 8 + random.bounded(50));
            solid.emplace_back(centre - size / 2, centre + size / 2);
            boxes +=
                QString(
                    R"(%1{"type": "Shape2D", "name": "B%2", "properties": {"locked": true, "position": [%3, %4], "size": [%5, %6]}})")
                    .arg(i > 0 ? "," : "")
                    .arg(i)
                    .arg(centre.x())
                    .arg(centre.y())
                    .arg(size.x())
                    .arg(size.y())
                    .toStdString();
        }
        const Scene scene = sceneOf(boxes);
        SceneCache cache;
        cache.update(scene, {});
        for (int round = 0; round < 20; ++round) {
            const Vec2 goal(500, random.bounded(300));
            Path route = routeStartingAt({0, random.bounded(300)}, 2 + round);
            QVERIFY(routeAroundWalls(route, Transform::Identity(), goal, wallsOf(scene, cache)));
            QCOMPARE(Vec2(route.curve.point(route.curve.pointCount() - 1).position.head<2>()),
                     goal);
            const BakedCurve3D baked(route.curve);
            QVERIFY(baked.length() > 500);
            for (int i = 0; i < baked.sampleCount(); ++i) {
                for (const Eigen::AlignedBox2d& box : solid)
                    QVERIFY(box.exteriorDistance(Vec2(baked.sampleAt(i).position.head<2>()))
                            >= route.minClearance);
            }
        }
    }

    void aPathOnCellsIsRoutedOnCells()
    {
        OpenedScene opened = LevelFolder().open("keep.ldtk");
        const Node& node = nodeOf(opened, "Keep/Guard patrol");
        Path path = *node.as<Path>();
        path.minClearance = 6;
        QVERIFY(routeAroundWalls(path, node.transform(), {40 + 136, -24 + 56},
                                 wallsOf(opened.scene, opened.cache)));
        for (int i = 0; i < path.curve.pointCount(); ++i) {
            const Vec3 point = path.curve.point(i).position;
            QVERIFY(std::fmod(point.x(), 16) == 8 && std::fmod(point.y(), 16) == 8);
            path.curve.setPointPosition(i, node.transform() * point);
        }
        path.cellSize = 0;
        QCOMPARE(clearanceProblems(opened, path), 0);
    }
};

CAMBER_TEST(TestWalls)
#include "test_walls.moc"
