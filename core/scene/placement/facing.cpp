// The part of PlacedScene that poses a follower on its path, and turns it as time passes.
#include "core/curve/math/trig.h"
#include "core/curve/motion/flat_pose.h"
#include "core/scene/node_names.h"
#include "core/scene/placement/placed_scene.h"
#include "core/scene/placement/turning.h"
#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber {

Stance stanceOf(const Follower& follower, const FollowerState& state, bool planned,
                const Stance& before)
{
    Stance stance = {before.way};
    if (planned && state.velocity != 0)
        stance.way = state.velocity > 0 ? 1 : -1;
    else if (follower.speed != 0 || follower.duration > 0)
        stance.way = (follower.speed < 0) != state.returning ? -1 : 1;
    if (planned && state.waitLeft > 0)
        stance = {stance.way, state.atMarker, state.waitLeft};
    return stance;
}

int wayOfKeyedMove(double from, double to, double length, int before)
{
    return from == to || std::abs(to - from) > length / 2 ? before : to > from ? 1 : -1;
}

/// One follower at one moment, apart from its place on its path.
class PlacedScene::Poser {
public:
    Poser(const PlacedScene& placed, NodeFinder& finder, const Node& node, const PathCache& path,
          const Transform& pathToWorld, int aims)
        : m_placed(placed), m_finder(finder), m_node(node), m_follower(*node.as<Follower>()),
          m_path(path), m_pathToWorld(pathToWorld), m_aims(aims),
          m_flat(node.type == NodeType::PathFollow2D)
    {
    }

    [[nodiscard]] double progress() const
    {
        const double progress = m_follower.progress;
        if (progress > 0 && progress <= m_path.length)
            return progress;
        FollowerState state;
        setProgress(state, m_path.baked, m_follower.travel(), progress);
        return state.progress;
    }

    [[nodiscard]] Look lookFrom(double progress) const
    {
        if (m_follower.lookAt.empty() && m_path.looks.empty())
            return {};
        const auto offsetOf = [&](int marker) { return m_path.baked.markerOffset(marker); };
        const std::vector<Marker>& markers = m_path.curve.markers();
        const auto next = std::ranges::upper_bound(m_path.looks, progress, {}, offsetOf);
        const bool passed = next != m_path.looks.begin();
        Look look = {passed ? find(markers[next[-1]].lookAt, m_node.parent)
                            : find(m_follower.lookAt, m_node.id)};
        if (next == m_path.looks.end() || !markers[*next].aimOnArrival)
            return look;
        const double start =
            std::max(passed ? offsetOf(next[-1]) : 0,
                     m_path.baked.offsetAtParameter(std::ceil(markers[*next].at) - 1));
        look.next = find(markers[*next].lookAt, m_node.parent);
        look.part = progress > start ? eased((progress - start) / (offsetOf(*next) - start)) : 0;
        return look;
    }

    /// In the path's space. None if it faces along the path.
    [[nodiscard]] std::optional<Vec3> aimFrom(double progress, const Facing* facing,
                                              double time) const
    {
        const Look look = lookFrom(progress);
        const bool blends =
            facing && facing->look.target == look.target
            && (time - facing->changedAt) * m_follower.live.pace < m_follower.blendTime;
        std::optional<Vec3> aim = placeOf(look.target);
        if (look.part > 0)
            aim = blended(progress, aim, placeOf(look.next), look.part);
        if (!blends)
            return aim;
        return blended(
            progress, facing->leftPlace ? facing->leftPlace : placeOf(facing->left), aim,
            eased((time - facing->changedAt) * m_follower.live.pace / m_follower.blendTime));
    }

    /// As it would be if it could turn at once.
    [[nodiscard]] Pose3D wantedPose(double progress, const Stance& stance, const Facing* facing,
                                    double time) const
    {
        if (!m_follower.facesAlongPath(m_flat ? 2 : 3))
            return alongPath(progress, 0);
        const std::optional<Vec3> aim = aimFrom(progress, facing, time);
        Pose3D pose =
            aim ? towards(progress, *aim, facing) : alongPath(progress, m_follower.lookAhead);
        if (!aim && m_follower.faceTravel && m_follower.goesBack(stance))
            pose.basis = facingBack(progress, stance, pose.basis);

        const std::vector<Marker>& markers = m_path.curve.markers();
        if (stance.waitingAt < 0 || stance.waitingAt >= std::ssize(markers)
            || !markers[stance.waitingAt].facing)
            return pose;
        const Marker& marker = markers[stance.waitingAt];
        const Mat3 faced = basisFromRotation(Vec3::Unit(up()) * *marker.facing);
        // It turns back in time to set off, but looks for at least half of its wait.
        const bool leaves =
            m_follower.turnRate > 0 && stance.waitLeft < marker.wait / 2
            && stance.waitLeft * m_follower.turnRate < Turn(faced, pose.basis, up()).angle();
        if (!leaves)
            pose.basis = faced;
        return pose;
    }

    void turn(Facing& facing, const Arrival& arrival) const
    {
        const Facing before = facing;
        const bool starts = before.time < 0 || !m_follower.live.active;
        const double progress = this->progress();
        facing.time = arrival.time;
        facing.state = arrival.state;
        facing.look = lookFrom(progress);
        std::optional<double> change;
        if (starts) {
            facing.changedAt = -HUGE_VAL;
        } else if (changesSuddenly(before.look, facing.look)) {
            change = partOfChange(before, facing.look.target, arrival);
            leave(facing, before, before.time + (arrival.time - before.time) * *change);
        }
        const double seconds = starts ? 0 : (arrival.time - before.time) * m_follower.live.pace;
        if (const std::optional<Vec3> aim = aimFrom(progress, &facing, facing.time); aim && !m_flat)
            advanceAim(facing.aim, m_path.baked, progress, *aim,
                       m_follower.settings3D(m_node.rotation), seconds);
        if (!m_follower.turnsSlowly() && !starts) {
            facing.turned = false;
            return;
        }
        facing.wanted = wantedPose(progress, m_follower.live.stance, &facing, facing.time).basis;
        facing.turned = m_follower.turnsSlowly();
        if (starts || !before.turned) {
            facing.basis = facing.wanted;
            return;
        }
        // Up to the very moment of a corner, it still turns to where it faced before.
        Mat3 earlier = before.wanted;
        const double part = change && m_follower.blendTime == 0
                                ? *change
                                : partOfJump(before, facing, arrival, earlier);
        facing.basis = turned(turned(before.basis, earlier, seconds * part), facing.wanted,
                              seconds * (1 - part));
    }

private:
    [[nodiscard]] int up() const { return m_flat ? 2 : 1; }

    [[nodiscard]] double eased(double part) const
    {
        const auto kind = static_cast<int>(m_follower.blendEasing);
        // The three of the sine come after Linear and Hold.
        return ease(kind == 0 ? Easing::Linear : static_cast<Easing>(kind + 1), part);
    }

    [[nodiscard]] NodeId find(const std::string& name, NodeId from) const
    {
        const std::optional<NodeId> id = name.empty() ? std::nullopt : m_finder.find(name, from);
        // It cannot face what it carries.
        return id && !m_finder.scene().isWithin(*id, m_node.id) ? *id : NodeId::Root;
    }

    [[nodiscard]] std::optional<Vec3> placeOf(NodeId id) const
    {
        const Scene& scene = m_finder.scene();
        if (id == NodeId::Root || m_aims <= 0 || !scene.contains(id))
            return std::nullopt;
        return placeWithin(
            m_pathToWorld,
            m_placed.findToWorld(m_finder, scene.node(id), m_aims - 1).translation());
    }

    [[nodiscard]] std::optional<Vec3> blended(double progress, const std::optional<Vec3>& from,
                                              const std::optional<Vec3>& to, double part) const
    {
        if (!from && !to)
            return std::nullopt;
        const Vec3 eye = m_path.baked.sample(progress);
        const auto orAhead = [&](const std::optional<Vec3>& place) -> Vec3 {
            if (place)
                return *place;
            const Mat3 basis = alongPath(progress, m_follower.lookAhead).basis;
            const bool back = m_follower.faceTravel && m_follower.goesBack(m_follower.live.stance);
            // Far enough that its offsets make no difference.
            return eye + basis.col(m_flat ? 0 : 2) * (m_flat != back ? 1024 : -1024);
        };
        return blendSights(eye, orAhead(from), orAhead(to), part, up());
    }

    [[nodiscard]] Pose3D flatPoseOf(double progress, const FollowerSettings2D& settings) const
    {
        const auto [position, axis] = flatPose(m_path.flat, progress, settings);
        Pose3D pose = {{position.x(), position.y(), 0}};
        pose.basis.topLeftCorner<2, 2>() << axis.x(), 0 - axis.y(), axis.y(), axis.x();
        return pose;
    }

    [[nodiscard]] Pose3D flatPoseAlong(double progress, const Vec3& sight) const
    {
        FollowerSettings2D settings = m_follower.settings2D(m_node.rotation);
        if (sight.x() != 0 || sight.y() != 0) {
            settings.rotates = false;
            settings.restRotation = detail::arcTangent(sight.y(), sight.x());
        }
        return flatPoseOf(progress, settings);
    }

    [[nodiscard]] Pose3D alongPath(double progress, double lookAhead) const
    {
        const BakedCurve3D& baked = m_path.baked;
        if (!m_flat) {
            FollowerSettings3D settings = m_follower.settings3D(m_node.rotation);
            settings.lookAhead = lookAhead;
            return followerPose(baked, progress, settings);
        }
        if (lookAhead == 0)
            return flatPoseOf(progress, m_follower.settings2D(m_node.rotation));
        // An open path is taken to go straight on, as in 3D.
        const double reach = progress + lookAhead;
        const double beyond = baked.closed() ? 0 : reach - baked.wrapOffset(reach);
        const Vec3 ahead = baked.sample(reach) - baked.sample(progress);
        const Vec3 further = baked.sampleTangent(reach) * beyond;
        return flatPoseAlong(progress, ahead + further);
    }

    [[nodiscard]] Mat3 facingBack(double progress, const Stance& stance, Mat3 basis) const
    {
        if (m_follower.lookAhead != 0)
            return alongPath(progress, -m_follower.lookAhead).basis;
        // On a corner, the tangent is that of the side that it has come from.
        if (stance.waitingAt >= 0)
            basis = alongPath(progress - 1e-9 * m_path.length, 0).basis;
        basis.col(0) *= -1;
        basis.col(m_flat ? 1 : 2) *= -1;
        return basis;
    }

    [[nodiscard]] Pose3D towards(double progress, const Vec3& aim, const Facing* facing) const
    {
        const BakedCurve3D& baked = m_path.baked;
        if (m_flat)
            return flatPoseAlong(progress, aim - baked.sample(progress));
        FollowerSettings3D settings = m_follower.settings3D(m_node.rotation);
        const AimState memory = facing ? facing->aim : AimState{};
        Pose3D pose = followerPoseFacing(baked, progress, aim, settings, memory);
        if (m_follower.aimOffset.isZero(0))
            return pose;
        // It faces as it would from so far aside that the target is dead ahead.
        const std::optional<NodeId> camera = cameraOn(m_finder.scene(), m_node);
        const Camera lens = camera ? m_placed.lensOf(m_finder.scene(), *camera) : Camera();
        const detail::SineCosine half = detail::sineCosine(lens.fov / 2);
        const double across = m_follower.aimOffset.x() * lens.aspect * (half.sine / half.cosine);
        const double above = m_follower.aimOffset.y() * (half.sine / half.cosine);
        const Vec3 sight = aim - pose.position;
        const double depth = norm(detail::Triple{sight.x(), sight.y(), sight.z()})
                             / norm(detail::Triple{across, above, 1});
        settings.hOffset += across * depth;
        settings.vOffset += above * depth;
        pose.basis = followerPoseFacing(baked, progress, aim, settings, memory).basis;
        return pose;
    }

    /// One that it has turned to on its way is no change.
    static bool changesSuddenly(const Look& before, const Look& now)
    {
        return before.target != now.target && !(before.next == now.target && before.part > 0)
               && !(now.next == before.target && now.part > 0);
    }

    void leave(Facing& facing, const Facing& before, double time) const
    {
        const bool wasBlending =
            (time - before.changedAt) * m_follower.live.pace < m_follower.blendTime;
        facing.left = before.look.target;
        facing.leftPlace.reset();
        if (wasBlending) {
            facing.leftPlace = blended(
                progress(), before.leftPlace ? before.leftPlace : placeOf(before.left),
                placeOf(before.look.target),
                eased((time - before.changedAt) * m_follower.live.pace / m_follower.blendTime));
        }
        facing.changedAt = time;
    }

    /// Where it was when `part` of the step had gone.
    [[nodiscard]] std::pair<double, Stance> within(const Facing& before, const Arrival& arrival,
                                                   double part) const
    {
        if (!arrival.plan)
            return {before.state.progress + (progress() - before.state.progress) * part,
                    m_follower.live.stance};
        const double time = before.time + (arrival.time - before.time) * part;
        FollowerState state = before.state;
        advance(state, *arrival.plan,
                (time - std::max(before.time, m_follower.delay)) * m_follower.live.pace);
        return {state.progress, stanceOf(m_follower, state, true, m_follower.live.stance)};
    }

    /// How much of the step had gone when it came to look at `target`.
    [[nodiscard]] double partOfChange(const Facing& before, NodeId target,
                                      const Arrival& arrival) const
    {
        if (lookFrom(before.state.progress).target == target) {
            const bool keyed = arrival.cutAt > before.time && arrival.cutAt < arrival.time;
            return keyed ? (arrival.cutAt - before.time) / (arrival.time - before.time) : 1;
        }
        double part = 1;
        for (double step = 0.5; step > 1e-7; step /= 2)
            part -=
                lookFrom(within(before, arrival, part - step).first).target == target ? step : 0;
        return part;
    }

    /// The same for a jump in the way that it wants to face, or 0 if there was none. Sets `earlier`
    /// to that way just before.
    [[nodiscard]] double partOfJump(const Facing& before, const Facing& now, const Arrival& arrival,
                                    Mat3& earlier) const
    {
        const auto apart = [](const Mat3& a, const Mat3& b) {
            return (a - b).cwiseAbs().maxCoeff();
        };
        Mat3 later = now.wanted;
        double part = 0;
        for (double step = 0.5; step > 1e-3 && apart(earlier, later) > 0.02; step /= 2) {
            const auto [progress, stance] = within(before, arrival, part + step);
            const Mat3 middle = wantedPose(progress, stance, &now,
                                           before.time + (now.time - before.time) * (part + step))
                                    .basis;
            if (apart(earlier, middle) > 3 * apart(middle, later)) {
                later = middle;
            } else if (apart(middle, later) > 3 * apart(earlier, middle)) {
                earlier = middle;
                part += step;
            } else {
                break;
            }
        }
        return part;
    }

    [[nodiscard]] Mat3 turned(const Mat3& basis, const Mat3& wanted, double seconds) const
    {
        if (seconds <= 0 || basis == wanted)
            return basis;
        const Turn turn(basis, wanted, up());
        const double part = seconds / (m_follower.aimDamping + seconds);
        const double most = m_follower.turnRate * seconds;
        return turn.at(most > 0 && turn.angle() * part > most ? most / turn.angle() : part);
    }

    const PlacedScene& m_placed;
    NodeFinder& m_finder;
    const Node& m_node;
    const Follower& m_follower;
    const PathCache& m_path;
    const Transform& m_pathToWorld;
    int m_aims;
    bool m_flat;
};

std::optional<NodeId> cameraOn(const Scene& scene, const Node& follower)
{
    const auto found = std::ranges::find_if(follower.children,
                                            [&](NodeId id) { return scene.node(id).as<Camera>(); });
    return found == follower.children.end() ? std::nullopt : std::optional(*found);
}

std::optional<NodeId> directorOf(const Scene& scene, int dimension)
{
    std::optional<NodeId> found;
    scene.forEach([&](const Node& node) {
        if (!found && node.as<Camera>() && !node.as<Camera>()->shows.empty()
            && node.dimension() == dimension)
            found = node.id;
    });
    return found;
}

const Facing* PlacedScene::facingOf(NodeId follower) const
{
    const auto found = m_facings.empty() ? m_facings.end() : m_facings.find(follower);
    return found == m_facings.end() ? nullptr : &found->second;
}

Pose3D PlacedScene::poseOn(NodeFinder& finder, const Node& node, const PathCache& path,
                           const Transform& pathToWorld, int aims) const
{
    const Follower& follower = *node.as<Follower>();
    const Poser poser(*this, finder, node, path, pathToWorld, aims);
    const Facing* const facing = facingOf(node.id);
    Pose3D pose =
        poser.wantedPose(poser.progress(), follower.live.stance, facing, facing ? facing->time : 0);
    if (facing && facing->turned && follower.turnsSlowly())
        pose.basis = facing->basis;
    return pose;
}

Pose3D PlacedScene::localPose(const Scene& scene, NodeId follower) const
{
    NodeFinder finder(scene);
    const Node& node = scene.node(follower);
    return poseOn(finder, node, ridden(node), findToWorld(scene, node.parent), mostAims);
}

Look PlacedScene::lookOf(const Scene& scene, NodeId follower) const
{
    NodeFinder finder(scene);
    const Node& node = scene.node(follower);
    const Transform unused = Transform::Identity();
    const Poser poser(*this, finder, node, ridden(node), unused, 0);
    return poser.lookFrom(poser.progress());
}

bool PlacedScene::remembersFacing(const Node& follower) const
{
    const Follower& settings = *follower.as<Follower>();
    return settings.turnsSlowly() || settings.blendTime > 0 || !settings.lookAt.empty()
           || !ridden(follower).looks.empty();
}

bool PlacedScene::facesPlainly(const Node& follower) const
{
    const PathCache& path = ridden(follower);
    return !remembersFacing(follower) && !path.hasFacings && !m_rides.contains(follower.id)
           && !(follower.as<Follower>()->faceTravel && !path.curve.markers().empty());
}

void PlacedScene::turn(NodeFinder& finder, NodeId follower, Facing& facing, const Arrival& arrival)
{
    const Node& node = finder.scene().node(follower);
    const Transform pathToWorld = findToWorld(finder, finder.scene().node(node.parent), mostAims);
    Facing next = facing;
    Poser(*this, finder, node, ridden(node), pathToWorld, mostAims).turn(next, arrival);
    m_facings[follower] = next;
    // Between two steps of turning it is only shown, and the next starts from the last whole one.
    const double steps = arrival.time * turnsPerSecond;
    if (facing.time < 0 || std::abs(steps - std::round(steps)) < 1e-6
        || arrival.time - facing.time > 2 / turnsPerSecond)
        facing = next;
}

} // namespace camber
