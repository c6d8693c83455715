#include "core/curve/editing/handles.h"
#include "tests/network/networks.h"

#include <random>
#include <set>

using namespace camber;
using namespace camber::test;

namespace {

std::string roadOfWidth(double width, const std::string& more = {})
{
    return sweepText(R"("width": )" + describe(width).toStdString() + more);
}

Built builtAndLinked(const std::string& nodes, Assets assets = {})
{
    Built built(nodes, std::move(assets));
    linkAll(built.scene);
    built.update();
    return built;
}

std::vector<Face> roadFaces(const Built& built)
{
    std::vector<Face> faces;
    built.scene.forEach([&](const Node& node) {
        if (node.name == "S")
            std::ranges::copy(facesOf(built.mesh(built.scene.pathOf(node.id))),
                              std::back_inserter(faces));
    });
    return faces;
}

/// Once corners within a tenth of a millimetre are one.
int unmatchedEdges(const std::vector<Face>& faces)
{
    std::multimap<double, std::pair<Vec3, int>> known;
    const auto indexOf = [&](const Vec3& place) {
        const double key = place.x() + 0.37 * place.z();
        for (auto each = known.lower_bound(key - 2e-4);
             each != known.end() && each->first < key + 2e-4; ++each) {
            if ((each->second.first - place).norm() < 1e-4)
                return each->second.second;
        }
        return known.emplace(key, std::pair(place, static_cast<int>(known.size())))->second.second;
    };
    std::map<std::pair<int, int>, int> balance;
    for (const Face& face : faces) {
        const std::array corners{indexOf(face[0]), indexOf(face[1]), indexOf(face[2])};
        for (int i = 0; i < 3; ++i)
            balance[std::minmax(corners[i], corners[(i + 1) % 3])] +=
                corners[i] < corners[(i + 1) % 3]   ? 1
                : corners[i] > corners[(i + 1) % 3] ? -1
                                                    : 0;
    }
    return static_cast<int>(
        std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

/// Of each face that looks upwards there.
std::vector<double> heightsUnder(const std::vector<Face>& faces, const Vec3& place)
{
    std::vector<double> heights;
    for (const auto& [a, b, c] : faces) {
        const Vec3 normal = (b - a).cross(c - a);
        const auto isLeftOf = [&](const Vec3& from, const Vec3& to) {
            return (to - from).cross(place - from).y() >= 0;
        };
        if (normal.y() > 0.5 * normal.norm() && isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a))
            heights.push_back(
                a.y()
                - (normal.x() * (place.x() - a.x()) + normal.z() * (place.z() - a.z()))
                      / normal.y());
    }
    return heights;
}

/// The first way in which the roads are not one closed surface that has their centre lines, or
/// empty.
QString faultOf(const Built& built, double reach)
{
    if (!built.cache.roadJunctions().failures().empty())
        return "a junction has no surface";
    const std::vector<Face> faces = roadFaces(built);
    if (const int open = unmatchedEdges(faces); open > 0)
        return QString("%1 open edges").arg(open);
    std::mt19937 random(1);
    const auto number = [&] { return double(random()) / 0x1p31 - 1; };
    for (const Junction& junction : *built.cache.junctions()) {
        for (int i = 0; i < 500; ++i) {
            Vec3 place = junction.place;
            for (const int axis : {0, 2})
                place[axis] += number() * reach;
            if (heightsUnder(faces, place).size() > 1)
                return "roads overlap at " + describe(place);
        }
        for (const PathPoint& point : junction.points) {
            const BakedCurve3D& baked = built.cache.baked(point.path);
            const double half = roadWidth(built.scene, point.path, 0) / 2;
            for (int i = 0; i < 120; ++i) {
                const double offset = baked.pointOffset(point.index) + number() * reach;
                const double aside = i % 2 == 0 ? 0.001 : number() * 0.96 * half;
                // A wide road narrows where it ends on a narrow one.
                if (!baked.closed()
                    && std::min(offset, baked.length() - offset) < (i % 2 == 0 ? 0.01 : 3 * half))
                    continue;
                const Pose3D pose = baked.sampleWithRotation(offset);
                const Vec3 place = built.cache.toWorld(point.path)
                                   * Vec3(pose.position + pose.basis.col(0) * aside);
                const std::vector<double> heights = heightsUnder(faces, place);
                if (heights.size() != 1)
                    return QString("%1 surfaces at %2").arg(heights.size()).arg(describe(place));
                if (i % 2 == 0 && std::abs(heights.front() - place.y()) > 0.06)
                    return QString("%1 off the centre line at %2")
                        .arg(heights.front() - place.y())
                        .arg(describe(place));
            }
        }
    }
    return {};
}

/// Three to six curved arms of unequal width on a slope. Some are one road that goes through.
Built randomJunction(unsigned seed)
{
    std::mt19937 random(seed);
    const auto number = [&](double low, double high) {
        return low + (high - low) * double(random() % 10'001) / 10'000;
    };
    const int count = 3 + int(seed % 4);
    Vec3 slope(0, 0, number(-0.12, 0.12));
    slope.x() = number(-0.12, 0.12);
    Built built("");
    for (int i = 0; i < count; ++i) {
        const double angle = radians(360) * (i + number(-0.25, 0.25)) / count + seed;
        const auto along = [&](double turn, double distance) {
            const Vec3 place = Vec3(std::cos(angle + turn), 0, std::sin(angle + turn)) * distance;
            return Vec3(place + Vec3(0, place.dot(slope), 0));
        };
        Node path{.type = NodeType::Path3D, .name = numbered("P", i), .data = Path()};
        path.scale.x() = seed % 5 == 0 && i == 1 ? -1 : 1;
        Curve3D& curve = path.as<Path>()->curve;
        curve.addPoint({.out = along(0, 20).cwiseProduct(path.scale),
                        .tilt = number(-0.05, 0.05),
                        .junction = 1});
        Vec3 end = along(number(-0.15, 0.15), 70);
        end.y() += number(-2, 2);
        curve.addPoint({.position = end.cwiseProduct(path.scale)});
        if (random() % 2 == 0)
            curve.reverse();
        const NodeId id = built.scene.add(NodeId::Root, path);
        built.scene.add(id, {.type = NodeType::Sweep3D,
                             .name = "S",
                             .data = Sweep{.width = number(4, 12), .height = i == 0 ? 0.5 : 0.3}});
    }
    built.update();
    return built;
}

/// A winding road with a branch that leaves along it, or with another that crosses it anywhere and
/// at any angle.
Built randomRoads(unsigned seed)
{
    std::mt19937 random(seed);
    const auto number = [&](double low, double high) {
        return low + (high - low) * double(random() % 10'001) / 10'000;
    };
    Built built("");
    for (int i = 0; i < 2; ++i) {
        Node path{.type = NodeType::Path3D, .name = numbered("P", i), .data = Path()};
        Curve3D& curve = path.as<Path>()->curve;
        const double angle = i * number(0.2, 1.5);
        for (int k = 0; k < 5; ++k) {
            Vec3 place = Vec3(std::cos(angle), 0, std::sin(angle)) * 45 * (k - 2);
            place.z() += number(-14, 14);
            place.y() = 0.05 * place.x();
            curve.addPoint({.position = place, .mode = HandleMode::Auto});
        }
        for (int k = 0; k < 5; ++k)
            refreshAuto(curve, k);
        if (i == 1 && seed % 2 == 0) {
            const CurvePoint3D fork = built.node("P0").as<Path>()->curve.point(1);
            curve.clearPoints();
            curve.addPoint({.position = fork.position, .out = fork.out * number(0.5, 2)});
            curve.addPoint({.position = {20, 1, number(25, 45)}, .in = {-20, -1, 0}});
        }
        built.scene.add(
            built.scene.add(NodeId::Root, path),
            {.type = NodeType::Sweep3D, .name = "S", .data = Sweep{.width = number(5, 12)}});
    }
    linkAll(built.scene);
    built.update();
    return built;
}

std::string crossroads(const std::string& children = {}, const std::string& more = {})
{
    return listOf(
        {street("A", cornersAt({{-45, -2, 0}, {45, 4, 0}}), {}, roadOfWidth(8, more) + children),
         street("B", cornersAt({{0, 3, -45}, {0, -1, 45}}), {}, roadOfWidth(8, more))});
}

std::string pitLane(double width)
{
    return listOf(
        {street(
             "Track",
             R"({"position": [-150, 0, 0], "out": [80, 0, 0], "tilt": 0.05}, {"position": [150, 6, -20], "in": [-80, 0, 10], "tilt": 0.05})",
             {}, roadOfWidth(12)),
         street(
             "Pit",
             R"({"position": [-150, 0, 0], "out": [30, 0, 0], "tilt": 0.05}, {"position": [-20, 2, 14], "in": [-40, -1, 0]})",
             {}, roadOfWidth(width)),
         street(
             "Before",
             R"({"position": [-220, 0, 0], "tilt": 0.05}, {"position": [-150, 0, 0], "tilt": 0.05})",
             {}, roadOfWidth(12))});
}

} // namespace

class TestJunctionSurfaces : public QObject {
    Q_OBJECT

private slots:
    void seededJunctionsAreOneClosedSurface()
    {
        const unsigned count = qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 500 : 40;
        for (unsigned seed = 0; seed < count; ++seed) {
            const QString fault = faultOf(randomJunction(seed), 30);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void soAreSeededBranchesAndCrossings()
    {
        const unsigned count = qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 150 : 40;
        for (unsigned seed = 0; seed < count; ++seed) {
            const Built built = randomRoads(seed);
            const QString fault = faultOf(built, 50);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void soAreTheUsualKinds_data()
    {
        QTest::addColumn<QString>("nodes");
        const auto row = [](const char* name, const std::string& nodes) {
            QTest::newRow(name) << QString::fromStdString(nodes);
        };
        const auto straight = [](const char* name, const Vec3& from, const Vec3& to,
                                 double width = 8) {
            return street(name, cornersAt({from, to}), {}, roadOfWidth(width));
        };
        const std::string main = straight("Main", {-80, 0, 0}, {80, 0, 0});
        row("a crossroads", crossroads());
        row("a T", listOf({main, straight("B", {0, 0, 0}, {0, 0, 50})}));
        row("a wide stem", listOf({main, straight("B", {0, 0, 0}, {20, 0, 50}, 14)}));
        row("a narrow X", listOf({main, straight("B", {-80, 0, -20}, {80, 0, 20})}));
        row("a corner", listOf({main, straight("B", {80, 0, 0}, {80, 0, 50}, 5)}));
        row("a change of width", listOf({main, straight("B", {80, 0, 0}, {160, 0, 0}, 12)}));
        row("a stub", listOf({main, straight("B", {0, 0, 0}, {0, 0, 3})}));
        row("staggered", listOf({main, straight("B", {0, 0, 0}, {0, 0, 50}),
                                 straight("C", {3, 0, 0}, {3, 0, -50})}));
        row("close together", listOf({main, straight("B", {0, 0, 0}, {0, 0, 50}),
                                      straight("C", {13, 0, 0}, {13, 0, 50})}));
        row("a pit lane", pitLane(6));
        row("a fork of equals", pitLane(12));
        for (const double radius : {18, 9}) {
            row(radius > 10 ? "a roundabout" : "a small roundabout",
                listOf({street("Ring", circlePoints(radius), R"("closed": true)", roadOfWidth(7)),
                        straight("E", {radius, 0, 0}, {70, 0, 0}),
                        straight("W", {-radius, 0, 0}, {-70, 0, 0}),
                        straight("S1", {0, 0, radius}, {0, 0, 70}),
                        straight("N", {0, 0, -radius}, {10, 0, -70})}));
        }
    }

    void soAreTheUsualKinds()
    {
        QFETCH(QString, nodes);
        const Built built = builtAndLinked(nodes.toStdString());
        QVERIFY(!built.cache.junctions()->empty());
        QCOMPARE(faultOf(built, nodes.contains("Pit") ? 100 : 25), "");
    }

    void aCrossroadsHasTheAreaOfItsRoadsAndKerbs()
    {
        for (const bool flat : {false, true}) {
            QString nodes = QString::fromStdString(
                listOf({street("A", R"({"position": [-40, 0, 0]}, {"position": [40, 0, 0]})", {},
                               roadOfWidth(8, R"(, "kerbRadius": 6, "tolerance": 0.01)")),
                        street("B", R"({"position": [0, 0, -40]}, {"position": [0, 0, 40]})", {},
                               roadOfWidth(8))}));
            if (flat)
                nodes.replace("3D", "2D").replace("40, 0, 0]", "40, 0]").replace("[0, 0, ", "[0, ");
            double area = 0;
            for (const auto& [a, b, c] : roadFaces(builtAndLinked(nodes.toStdString())))
                area += std::max(
                    0.0, (b - a).cross(c - a).dot(flat ? Vec3(-Vec3::UnitZ()) : Vec3::UnitY()) / 2);
            COMPARE_NEAR(area, 2 * 80 * 8 - 64 + 36 * (4 - radians(180)), 1.0);
        }
    }

    void barriersAndRepeatsLeaveTheOpeningClear()
    {
        const std::string beside = R"("side": "Both", "hOffset": 4.5)";
        const Built built = builtAndLinked(
            listOf({street("P", cornersAt({{-45, 0, 0}, {45, 0, 0}}), {},
                           listOf({roadOfWidth(8),
                                   nodeText("Sweep3D", "Wall", R"("profile": "Wall", )" + beside),
                                   repeatText(R"("spacing": 1, )" + beside)})),
                    street("B", cornersAt({{0, 0, 0}, {0, 0, 45}}), {}, roadOfWidth(8))}));
        const std::vector<Face> road = roadFaces(built);
        const std::vector<Face> wall = facesOf(built.mesh("P/Wall"));
        for (int x = -44; x <= 44; ++x) {
            const Vec3 place(x + 0.01, 0, 4.51);
            QCOMPARE(heightsUnder(wall, {place.x(), 0, -4.51}).size(), 1U);
            QVERIFY(std::abs(x) > 10
                        ? heightsUnder(wall, place).size() == 1
                        : heightsUnder(wall, place).size() + heightsUnder(road, place).size() <= 1);
        }
        QCOMPARE(openEdgesOf(built.mesh("P/Wall")), 0);
        QVERIFY(built.copies().size() > 160);
        for (const PlacedCopy& copy : built.copies())
            QVERIFY(heightsUnder(road, copy.toNode.translation()).empty());
    }

    void theTerrainIsGradedUnderIt()
    {
        const Built built = builtAndLinked(
            terrainNode + ", " + crossroads({}, R"(, "grade": true)"),
            groundOf([](double x, double z) { return 1 + 3 * std::sin(x / 3) * std::cos(z / 4); }));
        const NodeId id = idOf(built.scene, "Ground");
        Ground ground;
        ground.addTerrain(built.cache.carvedHeights(id), built.cache.geometry(id).terrainShape,
                          built.cache.toWorld(id), 0);
        const std::vector<Face> faces = roadFaces(built);
        for (int i = 0; i < 100 * 100; ++i) {
            const Vec3 place(0.31 * (i % 100) - 15.3, 0, 0.31 * std::floor(i / 100.0) - 15.4);
            for (const double height : heightsUnder(faces, place)) {
                const double gap = height - *ground.heightAt(place.x(), place.z());
                QVERIFY2(gap > 0.005 && gap < 0.45,
                         qPrintable(describe(gap) + " at " + describe(place)));
            }
        }
    }

    void draggingAJunctionRemeshesOnlyItsArms()
    {
        std::string nodes;
        for (int i = 0; i < 8; ++i) {
            nodes += (i > 0 ? ", " : "")
                     + street(numbered("X", i), cornersAt({{-40, 0, 60.0 * i}, {460, 0, 60.0 * i}}),
                              {}, roadOfWidth(8))
                     + ", "
                     + street(numbered("Z", i), cornersAt({{60.0 * i, 0, -40}, {60.0 * i, 0, 460}}),
                              {}, roadOfWidth(8));
        }
        Built built = builtAndLinked(nodes);
        QCOMPARE(built.cache.junctions()->size(), 64U);
        const auto meshes = [&] {
            std::set<std::shared_ptr<const Mesh>> all;
            for (const SceneCache::Placement& placed : built.cache.placements()) {
                for (const Geometry::MeshPart& part : built.cache.geometry(placed.id).meshes) {
                    for (const Mesh::Instance& instance : part.mesh->instances())
                        all.insert(instance.mesh);
                }
            }
            return all;
        };
        const auto before = meshes();
        for (const char* name : {"X3", "Z3"})
            built.node(name).as<Path>()->curve.setPointPosition(4, {184, 0, 177});
        built.update();
        int remade = 0;
        for (const std::shared_ptr<const Mesh>& mesh : meshes()) {
            remade += before.contains(mesh) ? 0 : 1;
            QVERIFY2(before.contains(mesh)
                         || (mesh->bounds().center() - Vec3(180, 0, 180)).norm() < 61,
                     qPrintable(describe(Vec3(mesh->bounds().center()))));
        }
        // Itself, its four arms, and the junction at the end of each.
        QCOMPARE(remade, 9);
    }
};

CAMBER_TEST(TestJunctionSurfaces)
#include "test_junction_surfaces.moc"
