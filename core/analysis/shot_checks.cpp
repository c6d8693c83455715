#include "core/analysis/shot_checks.h"

#include "core/runtime/frame_loop.h"
#include "core/scene/placement/turning.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr double shotRate = FrameLoop::defaultRate;
constexpr double longestShot = 120;
/// By this much, a frame's turn may differ from that of the frame before.
constexpr double mostJerk = radians(3);
constexpr double longestHidden = 0.5;

/// One camera, frame by frame. It reports the first of each kind of problem.
class ShotWatcher {
public:
    ShotWatcher(const Ground& level, NodeId camera, NodeId follower, double seconds)
        : m_level(level), m_camera(camera), m_follower(follower), m_seconds(seconds)
    {
    }

    [[nodiscard]] double seconds() const { return m_seconds; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return m_problems; }

    void watch(RunningScene& running, std::span<const Cut> cuts,
               std::span<const SimulationEvent> events)
    {
        if (running.time() > m_seconds
            || !running.scene().node(m_follower).as<Follower>()->live.active)
            return;
        const Transform toWorld = running.toWorld(m_camera);
        const Pose3D pose{toWorld.translation(), rotationPart(toWorld.linear())};
        // A leap to another place is a cut, and is meant.
        const auto wraps = [&](const SimulationEvent& event) {
            return event.node == m_follower && event.type == EventType::Looped;
        };
        const bool keyed = std::ranges::count(cuts, m_follower, &Cut::node) > 0
                           && (pose.position - m_last.position).norm() > 2 * m_step + 0.01;
        m_frames = keyed || std::ranges::any_of(events, wraps) ? 0 : m_frames;
        m_step = (pose.position - m_last.position).norm();
        const double turn = m_frames > 0 ? Turn(m_last.basis, pose.basis, 1).angle() : 0;
        if (m_frames > 1 && std::abs(turn - m_turn) > mostJerk) {
            report(running, "aim-jerk",
                   {CAMBER_TR("Problem", "At %1 s its aim jerks by %2 in one frame. Give its "
                                         "follower a Blend time or Damping."),
                    timeOf(running), angleFigure(std::abs(turn - m_turn))});
        }
        watchWalls(running, pose.position);
        watchTarget(running, pose.position);
        m_last = pose;
        m_turn = turn;
        ++m_frames;
    }

private:
    static double timeOf(const RunningScene& running)
    {
        return std::round(running.time() * 10) / 10;
    }

    void watchWalls(RunningScene& running, const Vec3& eye)
    {
        const Camera lens = running.placed().lensOf(running.scene(), m_camera);
        const double half = std::tan(lens.fov / 2);
        // As far as the corners of the near plane.
        std::optional<GroundHit> hit =
            nearestGround(m_level, eye, lens.nearClip * Vec3(half * lens.aspect, half, 1).norm());
        if (const Vec3 step = eye - m_last.position; !hit && m_frames > 0 && step.norm() > 0)
            hit = m_level.raycast({m_last.position, step.normalized()}, step.norm());
        if (hit) {
            report(running, "camera-clips",
                   {CAMBER_TR("Problem", "At %1 s it cuts into \"%2\", and shows what is behind."),
                    timeOf(running), running.scene().node(NodeId{hit->owner}).name});
        }
    }

    void watchTarget(RunningScene& running, const Vec3& eye)
    {
        const Scene& scene = running.scene();
        const Look look = running.placed().lookOf(scene, m_follower);
        const NodeId target = look.part > 0.5 ? look.next : look.target;
        const Vec3 sight = target == NodeId::Root
                               ? Vec3(Vec3::Zero())
                               : Vec3(running.toWorld(target).translation() - eye);
        // A target often lies on the ground, or a little in it.
        const double reach = 0.95 * sight.norm() - 0.5;
        const std::optional<GroundHit> hit =
            reach > 0 ? m_level.raycast({eye, sight.normalized()}, reach) : std::nullopt;
        m_hidden = hit && !scene.isWithin(NodeId{hit->owner}, target)
                           && !scene.isWithin(target, NodeId{hit->owner})
                       ? m_hidden + 1
                       : 0;
        if (hit && m_hidden > longestHidden * shotRate) {
            report(running, "hidden-target",
                   {CAMBER_TR("Problem", "At %1 s its target \"%2\" is hidden by \"%3\"."),
                    timeOf(running), scene.node(target).name, scene.node(NodeId{hit->owner}).name});
        }
    }

    void report(RunningScene& running, std::string_view rule, Message message)
    {
        if (std::ranges::count(m_problems, rule, &Problem::rule) > 0)
            return;
        const Node& follower = running.scene().node(m_follower);
        const double offset = follower.as<Follower>()->progress;
        const Vec3 position = running.toWorld(follower.parent)
                              * running.placed().ridden(follower).baked.sample(offset);
        m_problems.push_back({m_camera,
                              rule,
                              Severity::Warning,
                              std::move(message),
                              {},
                              ProblemPlace{follower.parent, offset, offset, offset, position}});
    }

    const Ground& m_level;
    NodeId m_camera;
    NodeId m_follower;
    double m_seconds;
    Pose3D m_last;
    double m_step = 0;
    double m_turn = 0;
    int m_frames = 0; ///< Since the last cut.
    int m_hidden = 0;
    std::vector<Problem> m_problems;
};

/// A trip with its waits, or the longest animation if that is longer.
double secondsToWatch(const Scene& scene, const SceneCache& cache, NodeId follower, double keyed)
{
    const Follower& own = *scene.node(follower).as<Follower>();
    const double trip =
        own.delay
        + cache.plan(scene, follower).duration() * (own.endMode == EndMode::PingPong ? 2 : 1);
    return std::min(std::max(trip, keyed) + own.blendTime, longestShot);
}

} // namespace

void checkShots(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems)
{
    constexpr std::size_t mostCameras = 32;
    double keyed = 0;
    scene.forEach([&](const Node& node) {
        keyed = std::max(keyed, node.as<Animation>() ? lengthOf(*node.as<Animation>()) : 0);
    });
    Ground level;
    std::vector<ShotWatcher> watchers;
    double seconds = 0;
    scene.forEach([&](const Node& node) {
        NodeId follower = node.type == NodeType::Camera3D && node.as<Camera>()->shows.empty()
                              ? node.id
                              : NodeId::Root;
        while (follower != NodeId::Root && !scene.followsPath(follower))
            follower = scene.node(follower).parent;
        if (cache.followedLength(scene, follower) > 0 && watchers.size() < mostCameras)
            seconds =
                std::max(seconds, watchers
                                      .emplace_back(level, node.id, follower,
                                                    secondsToWatch(scene, cache, follower, keyed))
                                      .seconds());
    });
    if (watchers.empty())
        return;
    level = cache.carvedGround();
    for (const Ground::Backdrop& box : cache.ground().backdrops()) {
        if (cache.geometry(NodeId(box.owner)).isBlock)
            level.addMesh(box.mesh, box.toWorld, HUGE_VAL, box.owner);
    }

    RunningScene running(scene, std::make_shared<PlacedScene>(cache));
    running.index();
    FrameListener nothing;
    FrameLoop loop(running, shotRate, nothing);
    loop.start();
    const double frames =
        std::min(seconds * shotRate,
                 2e7 / double(scene.nodeCount() + level.backdrops().size() * watchers.size()));
    for (int frame = 0; frame <= frames; ++frame) {
        loop.forgetEvents();
        loop.runTo(frame / shotRate);
        for (ShotWatcher& watcher : watchers)
            watcher.watch(running, loop.cuts(), loop.events());
    }
    for (const ShotWatcher& watcher : watchers) {
        for (const Problem& found : watcher.problems()) {
            // Where the rail itself goes through something, that is the thing to mend.
            const auto explains = [&](const Problem& other) {
                return other.node == found.place->path
                       && (other.rule == "underground" || other.rule == "clearance");
            };
            if (found.rule != "camera-clips" || std::ranges::none_of(problems, explains))
                problems.push_back(found);
        }
    }
}

} // namespace camber
