// The motion in the world before an edit equals the motion after it, over seeded random scenes.
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "core/sim/simulation.h"
#include "tests/proofs/fixtures.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/common/node_edits.h"

#include <camber/speed_plan.h>

namespace camber::test {
namespace {

enum class Change {
    Paste,
    Duplicate,
    Rename,
    Reparent,
    Split,
    Join,
    Reverse,
    MakeFirst,
    Insert,
    Subdivide,
    Open,
    ApplyScale
};

/// "G/P" is a path in a group, with followers that keys of progress, keys of ratio and a speed
/// move. Each carries a "Load". "G/Q" is another such path, and "H" an empty group.
class RandomScene {
public:
    RandomScene(int seed, Change change) : m_dice(seed), m_flat(seed % 4 == 3)
    {
        const bool needsClosed = change == Change::Open || change == Change::MakeFirst;
        closed = needsClosed || (change != Change::Join && seed % 2 == 0);
        // Between two paths, or applied, an uneven scale has no one speed or offset that is right.
        const bool movesPoints = change == Change::Join || change == Change::ApplyScale;
        exact = !movesPoints || seed % 3 != 0;
        m_waypoints =
            !m_flat && seed % 5 == 0 && exact && change != Change::Split && change != Change::Join;
        // Waypoints have no tilt, so their paths are made level.
        m_mode = m_dice.oneIn(2) && !m_waypoints ? RotationMode::Oriented : RotationMode::XYZ;

        const NodeId group = scene.add(NodeId::Root, placed("G", !movesPoints));
        scene.add(NodeId::Root, placed("H", true));
        m_shot = scene.add(NodeId::Root, made(NodeType::Animation, "Shot"));
        addPath(group, "P", !exact || !movesPoints);
        if (change == Change::Join)
            addPath(group, "Q", !exact);
        else if (!movesPoints && m_dice.oneIn(2))
            animateTransform();
    }

    Scene scene;
    bool closed = false;
    bool exact = true;

private:
    static Node made(NodeType type, const std::string& name)
    {
        Node node = typeInfo(type).defaults;
        node.name = name;
        return node;
    }

    Vec3 vector(double reach)
    {
        return m_dice.vector(reach).cwiseProduct(Vec3(1, 1, m_flat ? 0 : 1));
    }
    Vec3 angles()
    {
        const Vec3 all = m_dice.vector(3);
        return m_flat ? Vec3(0, 0, all.z()) : Vec3(all.x() / 15, all.y(), all.z() / 15);
    }

    Node placed(const std::string& name, bool uneven)
    {
        Node node = made(m_flat ? NodeType::Node2D : NodeType::Node3D, name);
        node.position = vector(60);
        node.rotation = angles();
        node.scale = Vec3::Constant(m_dice.between(0.6, 2));
        if (uneven)
            node.scale.x() *= m_dice.between(1.2, 1.6);
        if (m_dice.oneIn(2))
            node.scale.x() *= -1;
        if (m_flat)
            node.scale.z() = 1;
        return node;
    }

    Curve3D curve()
    {
        Curve3D curve = flowingCurve(m_dice, closed);
        curve.setUpVectorEnabled(!m_flat && m_mode == RotationMode::Oriented);
        if (!m_flat && m_dice.oneIn(2))
            curve.setTiltInterpolation(TiltInterpolation::Smooth);
        const auto shaped = [&](const Vec3& v) {
            return m_flat ? Vec3(v.x(), v.z(), 0) : Vec3(v.x(), v.y() / 3, v.z());
        };
        for (int i = 0; i < curve.pointCount(); ++i) {
            const CurvePoint3D& point = curve.point(i);
            curve.setPoint(i, {shaped(point.position), shaped(point.in), shaped(point.out),
                               m_flat || m_waypoints ? 0 : m_dice.between(-1, 1)});
        }
        for (int i = m_dice.below(4); i >= 0; --i) {
            const double at = m_dice.between(0, curve.segmentCount());
            curve.addMarker({.name = "zone",
                             .at = m_dice.oneIn(3) ? std::round(at) : at,
                             .speed = m_dice.oneIn(3) ? 0 : m_dice.between(1, 4)});
        }
        return curve;
    }

    void addPath(NodeId parent, const std::string& name, bool uneven)
    {
        const Node place = placed(name, uneven);
        Node node = made(m_flat        ? NodeType::Path2D
                         : m_waypoints ? NodeType::WaypointPath3D
                                       : NodeType::Path3D,
                         name);
        node.position = place.position;
        node.rotation = place.rotation;
        node.scale = place.scale;
        const Curve3D shape = curve();
        Path& path = *node.as<Path>();
        path.curve = shape;
        if (m_waypoints) {
            path.smooth = false;
            path.curve.clearPoints();
            for (const Marker& marker : shape.markers())
                path.curve.addMarker(marker);
        }
        const NodeId id = scene.add(parent, node);
        for (int i = 0; m_waypoints && i < shape.pointCount(); ++i)
            scene.add(id, {.name = std::to_string(i), .position = shape.point(i).position});
        const double length = BakedCurve3D(scene.curveOf(id)).length();
        addFollower(id, name + "Keyed", length, "progress");
        addFollower(id, name + "Ratio", length, "progressRatio");
        addFollower(id, name + "Driven", length, {});
        if (!m_waypoints)
            scene.add(id, placed(name + "Load", false));
    }

    void addFollower(NodeId path, const std::string& name, double length, const std::string& keyed)
    {
        Node node = made(m_flat ? NodeType::PathFollow2D : NodeType::PathFollow3D, name);
        Follower& follower = *node.as<Follower>();
        follower.progress = m_dice.between(0.05, 0.95) * length;
        follower.endMode = m_dice.oneIn(2) ? EndMode::Loop : EndMode::Stop;
        follower.speed = keyed.empty() ? m_dice.between(-6, 6) : 0;
        follower.duration = keyed.empty() && m_dice.oneIn(2) ? m_dice.between(30, 60) : 0;
        follower.hOffset = exact ? m_dice.between(-1, 1) : 0;
        follower.vOffset = exact ? m_dice.between(-1, 1) : 0;
        if (m_flat) {
            follower.sideOffset = exact ? m_dice.between(-1, 1) : 0;
            follower.rotates = !m_dice.oneIn(3);
        } else {
            follower.rotationMode = m_mode;
        }
        const NodeId id = scene.add(path, node);
        Node load = made(m_flat ? NodeType::Shape2D : NodeType::Shape3D, name + "Load");
        load.position = exact ? vector(0.5) : Vec3::Zero();
        scene.add(id, load);
        if (keyed.empty())
            return;
        Track track{scene.pathOf(id), keyed};
        const double laps = m_dice.oneIn(3) ? 2.3 : 1;
        for (const double time : {0.0, 1.51, 3.0}) {
            const double ratio = time > 2 && m_dice.oneIn(2) ? 1 : m_dice.between(0, laps);
            track.keys.push_back({time, ratio * (keyed == "progress" ? length : 1),
                                  static_cast<Easing>(m_dice.oneIn(2) ? 0 : m_dice.below(11))});
        }
        scene.node(m_shot).as<Animation>()->tracks.push_back(track);
    }

    void animateTransform()
    {
        std::vector<Track>& tracks = scene.node(m_shot).as<Animation>()->tracks;
        const auto add = [&](const char* property, const Value& from, const Value& to) {
            if (m_dice.oneIn(2))
                tracks.push_back({"../G/P", property, {{0, from}, {3, to}}});
        };
        const auto value = [&](const Vec3& v) { return m_flat ? Value(Vec2(v.head<2>())) : v; };
        add("position", value(vector(9)), value(vector(9)));
        add("scale", value(Vec3::Ones()), value(Vec3(2, 1, 1)));
        add("rotation", m_flat ? Value(0.0) : angles(), m_flat ? Value(4.0) : angles());
    }

    Dice m_dice;
    bool m_flat;
    bool m_waypoints = false;
    RotationMode m_mode = RotationMode::XYZ;
    NodeId m_shot = NodeId::Root;
};

void perform(Document& document, Change change, int seed)
{
    const NodeId path = idOf(document.scene(), "G/P");
    document.select({{path}});
    const CurveTarget target(document, path);
    const int point = 1 + seed % (target.curve().pointCount() - 2);
    switch (change) {
    case Change::Paste: {
        const std::string text = commands::copy(document);
        commands::deleteSelection(document);
        QVERIFY(commands::paste(document, text));
        return;
    }
    case Change::Duplicate:
        commands::duplicate(document);
        document.select({{path}});
        return commands::deleteSelection(document);
    case Change::Rename:
        return commands::rename(document, path, "Other");
    case Change::Reparent:
        return commands::reparent(document, {path}, idOf(document.scene(), "H"), -1);
    case Change::Split:
        document.select(target.selecting({point}));
        return commands::split(document);
    case Change::Join:
        document.select({{path, idOf(document.scene(), "G/Q")}});
        return commands::join(document);
    case Change::Reverse:
        return commands::reverse(document);
    case Change::MakeFirst:
        document.select(target.selecting({point}));
        return commands::makeFirstPoint(document);
    case Change::Subdivide:
        return commands::subdivide(document);
    case Change::Open:
        return commands::toggleClosed(document);
    case Change::Insert:
    case Change::ApplyScale:
        break;
    }
    Edit edit(document, "Edit");
    if (change == Change::ApplyScale) {
        applyScale(edit, path);
    } else {
        const int index = target.splitSegment(edit, point, 0.3);
        COMPARE_NEAR(edit.scene().curveOf(path).point(index).position,
                     target.curve().sample(point, 0.3), 1e-9);
    }
    edit.commit();
}

/// What a path is like at one place, in the world.
struct Spot {
    Vec3 position;
    Vec3 up;
    double speed = 0; ///< Of a follower that only the limits hold back; 0 if they do not.
};

Spot spotOn(const SceneCache& cache, NodeId path, double offset)
{
    const BakedCurve3D& baked = cache.baked(path);
    const Transform& toWorld = cache.toWorld(path);
    const Vec3 along = toWorld.linear() * baked.sampleTangent(offset);
    const Vec3 up = toWorld.linear() * baked.sampleUpVector(offset);
    const double speed = SpeedPlan(baked, {.speed = 1000}).speedAt(offset);
    return {toWorld * baked.sample(offset),
            (up - along * along.dot(up) / along.squaredNorm()).normalized(),
            speed < 999 ? speed * along.norm() : 0};
}

Spot nearestSpot(const Scene& scene, const SceneCache& cache, const Vec3& world)
{
    Spot best{Vec3::Constant(1e9), {}};
    scene.forEach([&](const Node& node) {
        if (!node.as<Path>())
            return;
        const double offset =
            cache.baked(node.id).closestOffset(cache.toWorld(node.id).inverse() * world);
        const Spot spot = spotOn(cache, node.id, offset);
        if ((spot.position - world).norm() < (best.position - world).norm())
            best = spot;
    });
    return best;
}

} // namespace

class TestKeptMotion : public QObject {
    Q_OBJECT

    static void comparePaths(const Document& before, const Document& after, Change change,
                             bool exact)
    {
        before.scene().forEach([&](const Node& node) {
            if (!node.as<Path>())
                return;
            const BakedCurve3D& baked = before.cache().baked(node.id);
            const int segments =
                before.cache().curve(node.id).segmentCount() - (change == Change::Open ? 1 : 0);
            for (int i = 0; i < 5 * segments && !QTest::currentTestFailed(); ++i) {
                const Spot was =
                    spotOn(before.cache(), node.id, baked.offsetAtParameter((i + 0.45) / 5));
                const Spot now = nearestSpot(after.scene(), after.cache(), was.position);
                COMPARE_NEAR(now.position, was.position, 0.002);
                if (node.dimension() == 3)
                    COMPARE_NEAR(now.up, was.up, radians(1));
                QCOMPARE(now.speed > 0, was.speed > 0);
                if (exact)
                    COMPARE_NEAR(now.speed, was.speed, 0.002 * was.speed);
            }
        });
    }

    /// Whether an edit has taken away the part of its path that a follower is on or has been over.
    struct Departures {
        Change change;
        double cut; ///< Where the path is cut, or where its closing segment starts.
        std::map<NodeId, double> starts;

        bool excuses(const Simulation& run, const Node& rider)
        {
            const double progress = rider.as<Follower>()->progress;
            const bool onClosing = change == Change::Open && progress > cut;
            if (rider.as<Follower>()->speed == 0)
                return onClosing;
            // By its speed it meets other ends than it did, so it is followed only until then.
            double& start = starts.try_emplace(rider.id, progress).first->second;
            const double length = run.cache().baked(rider.parent).length();
            const bool newEnds = change == Change::Split || change == Change::Open
                                 || change == Change::Join || change == Change::MakeFirst
                                 || change == Change::Reverse;
            const bool atEnd =
                progress == 0 || progress == length || std::abs(progress - start) > length / 2;
            if (newEnds && (atEnd || onClosing || (progress < cut) != (start < cut)))
                start = NAN;
            return std::isnan(start);
        }
    };

    static void compareRuns(const Document& before, const Document& after, Change change,
                            bool exact, int seed, int& compared)
    {
        // Reversing is meant to send a follower with a speed the other way.
        Scene expected = before.scene();
        if (change == Change::Reverse)
            expected.node(idOf(expected, "G/P/PDriven")).as<Follower>()->speed *= -1;
        const NodeId path = idOf(expected, "G/P");
        const int last = before.cache().curve(path).pointCount() - 1;
        const bool atLast = change == Change::Open || change == Change::Reverse;
        const double cut =
            before.cache().baked(path).pointOffset(atLast ? last : 1 + seed % (last - 1));
        Departures departures{change, change == Change::Join ? 0 : cut, {}};
        Simulation was(expected, {}, 10);
        Simulation now(after.scene(), {}, 10);
        for (int step = 0; step < 33; ++step, was.step(), now.step()) {
            for (const SceneCache::Placement& placed : was.cache().placements()) {
                const Node& load = was.scene().node(placed.id);
                const Node& rider = was.scene().node(load.parent);
                const auto* follower = rider.as<Follower>();
                if (!load.name.ends_with("Load")
                    || (follower
                        && (departures.excuses(was, rider) || (!exact && follower->speed != 0))))
                    continue;
                // A follower that is sent the other way faces that way, so only its place is the
                // same.
                const bool ofRider = rider.name == "PDriven" && change == Change::Reverse;
                const Vec3 wanted = was.cache().toWorld(ofRider ? rider.id : load.id).translation();
                double miss = HUGE_VAL;
                now.scene().forEach([&](const Node& node) {
                    const Vec3 place =
                        now.cache().toWorld(ofRider ? node.parent : node.id).translation();
                    if (node.name == load.name)
                        miss = std::min(miss, (place - wanted).norm());
                });
                // A bank that is off by 0.4 degrees moves a load 2 m out by 14 mm, before scales of
                // up to 10.
                const double scale = placed.toWorld.linear().colwise().norm().maxCoeff();
                QVERIFY2(miss < 0.025 * std::max(1.0, scale),
                         qPrintable(QString("%1 is %2 off in step %3")
                                        .arg(QString::fromStdString(load.name))
                                        .arg(miss)
                                        .arg(step)));
                ++compared;
            }
        }
    }

private slots:
    void motionInTheWorldStays_data()
    {
        QTest::addColumn<int>("kind");
        for (int kind = 0; const char* name :
                           {"paste", "duplicate", "rename", "reparent", "split", "join", "reverse",
                            "make first", "insert", "subdivide", "open", "apply scale"})
            QTest::newRow(name) << kind++;
    }
    void motionInTheWorldStays()
    {
        QFETCH(int, kind);
        const auto change = static_cast<Change>(kind);
        const int seeds = qEnvironmentVariableIsSet("CAMBER_SEEDS")
                              ? qEnvironmentVariableIntValue("CAMBER_SEEDS")
                              : 24;
        int compared = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const RandomScene random(seed, change);
            const Document before(random.scene);
            Document after(random.scene);
            perform(after, change, seed);
            QVERIFY(after.modified());
            comparePaths(before, after, change, random.exact);
            compareRuns(before, after, change, random.exact, seed, compared);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            after.goToStep(0);
            QCOMPARE(sceneToText(after.scene()), sceneToText(before.scene()));
        }
        QCOMPARE_GT(compared, 60 * seeds);
    }
};

CAMBER_TEST(TestKeptMotion)

} // namespace camber::test

#include "test_kept_motion.moc"
