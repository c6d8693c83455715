#include "core/formats/baked/motion.h"

#include "core/formats/baked/path_sampler.h"
#include "core/load/conventions.h"
#include "core/scene/node_names.h"
#include "core/scene/tracks.h"
#include "core/sim/simulation.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Unless the length is given.
constexpr double longestSeconds = 600;
/// Steps times nodes, which bounds both the time and the memory.
constexpr double mostPlacements = 20e6;

/// The time until a follower has stopped, or is back where it began and going the same way.
double cycleSeconds(const BakedCurve3D& baked, const Follower& follower)
{
    const TravelSettings travel = follower.travel();
    const SpeedPlan plan(baked, travel);
    FollowerState state;
    setProgress(state, baked, travel, follower.progress);
    const bool atAnEnd = state.progress == 0 || state.progress == baked.length();
    std::vector<double> ends;
    advance(state, plan, 8 * plan.duration() + longestSeconds, [&](const FollowerEvent& event) {
        if (event.type != FollowerEventType::MarkerPassed && event.time > 1e-9 && ends.size() < 3)
            ends.push_back(event.time);
    });
    if (travel.endMode == EndMode::Stop)
        return ends.empty() ? 0 : ends.front();
    const std::size_t trips = travel.endMode == EndMode::PingPong ? 2 : 1;
    if (ends.size() <= trips)
        return double(trips) * plan.duration();
    return atAnEnd ? ends[trips - 1] : ends[trips] - ends.front();
}

bool drivesAny(NodeFinder& finder, const Node& animation, const std::vector<bool>& exported)
{
    return std::ranges::any_of(animation.as<Animation>()->tracks, [&](const Track& track) {
        const std::optional<NodeId> id = finder.find(track.node, animation.id);
        return id && std::size_t(*id) < exported.size() && exported[std::size_t(*id)];
    });
}

double naturalSeconds(const ExportSource& source, std::span<const Node* const> nodes)
{
    const Scene& scene = source.scene;
    std::vector<bool> exported;
    double seconds = 0;
    for (const Node* node : nodes) {
        exported.resize(std::max(exported.size(), std::size_t(node->id) + 1));
        exported[std::size_t(node->id)] = true;
        if (scene.followsPath(node->id) && travels(*node->as<Follower>())) {
            seconds = std::max(
                seconds, cycleSeconds(source.cache.baked(node->parent), *node->as<Follower>()));
        }
    }
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        if (animation && animation->playing && drivesAny(finder, node, exported))
            seconds = std::max(seconds, lengthOf(*animation));
    });
    return seconds;
}

LocalPose localPose(const Simulation& simulation, NodeId id)
{
    const Node& node = simulation.scene().node(id);
    LocalPose pose{.position = node.position, .scale = node.scale};
    Mat3 basis = basisFromRotation(node.rotation);
    if (node.as<Follower>() || node.as<Body>()) {
        const Transform local = simulation.cache().parentToWorld(simulation.scene(), id).inverse()
                                * simulation.cache().toWorld(id);
        const Mat3 turned = local.linear() * node.scale.cwiseInverse().asDiagonal();
        if (local.translation().allFinite())
            pose.position = local.translation();
        if (turned.allFinite())
            basis = rotationPart(turned);
    }
    pose.rotation = Eigen::Quaterniond(Eigen::Matrix3d(basis)).normalized();
    if (node.dimension() == 2) {
        pose.position = uprightMetres(pose.position);
        pose.rotation = pose.rotation.conjugate();
    }
    return pose;
}

/// Rounded, so that a node that only arithmetic has moved counts as still.
template <class Vector>
void addVector(Keys& keys, double time, const Vector& vector)
{
    std::array<float, Vector::SizeAtCompileTime> value{};
    for (std::size_t i = 0; i < value.size(); ++i)
        value[i] = static_cast<float>(std::round(vector[Eigen::Index(i)] * 1e8) / 1e8 + 0.0);
    keys.add(time, value);
}

void addPose(NodeMotion& motion, double time, const LocalPose& pose)
{
    Eigen::Vector4d rotation = pose.rotation.coeffs();
    if (const std::vector<float>& before = motion.rotation.values; !before.empty()) {
        if (rotation.dot(Eigen::Vector4f(&before[before.size() - 4]).cast<double>()) < 0)
            rotation = -rotation;
    }
    addVector(motion.position, time, pose.position);
    addVector(motion.rotation, time, rotation);
    addVector(motion.scale, time, pose.scale);
}

} // namespace

void Keys::add(double time, std::span<const float> value)
{
    const auto at = static_cast<float>(time);
    if (!times.empty() && at <= times.back())
        return;
    const auto repeats = [&](std::size_t back) {
        return std::ranges::equal(value,
                                  std::span(values).last(back * value.size()).first(value.size()));
    };
    if (times.size() >= 2 && repeats(1) && repeats(2)) {
        times.back() = at;
        return;
    }
    times.push_back(at);
    values.insert(values.end(), value.begin(), value.end());
}

bool Keys::changes() const
{
    return times.size() > 2
           || (times.size() == 2
               && !std::ranges::equal(std::span(values).first(values.size() / 2),
                                      std::span(values).last(values.size() / 2)));
}

Vec3 uprightMetres(const Vec3& pixels)
{
    return Vec3(pixels.x(), 0.0 - pixels.y(), 0) / pixelsPerMetre;
}

Result<std::vector<NodeMotion>> recordMotion(const ExportSource& source,
                                             std::span<const Node* const> nodes,
                                             std::vector<Message>& losses)
{
    constexpr double rate = Simulation::defaultRate;
    const double affordable = std::floor(mostPlacements / rate / (source.scene.nodeCount() + 1));
    double seconds = source.options.seconds;
    if (seconds > affordable) {
        return Error{{CAMBER_TR("Export", "An animation of this scene can be at most %1 seconds."),
                      affordable}};
    }
    if (seconds == 0) {
        const double natural = naturalSeconds(source, nodes);
        seconds = std::min({natural, longestSeconds, affordable});
        if (seconds < natural) {
            losses.emplace_back(
                CAMBER_TR("Export", "The animation ends after %1 of the %2 seconds of the motion."),
                seconds, std::ceil(natural));
        }
    }

    Simulation simulation(source.scene, source.assets, rate);
    std::vector<NodeMotion> motions(nodes.size());
    std::vector<LocalPose> poses(nodes.size());
    std::unordered_map<NodeId, double> jumps;
    const auto steps = static_cast<std::int64_t>(std::ceil(seconds * rate - 1e-4));
    for (std::int64_t step = 0; step <= steps; ++step) {
        const double time = step < steps ? double(step) / rate : seconds;
        // Just short of the end, where rounding could already have wrapped a follower round.
        if (step > 0)
            simulation.runTo(step < steps ? time : time - 1e-12 * (1 + time));
        jumps.clear();
        for (const SimulationEvent& event : simulation.events()) {
            if (event.type == EventType::Looped
                && !source.cache.baked(source.scene.node(event.node).parent).closed())
                jumps[event.node] = event.time;
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const NodeId id = nodes[i]->id;
            const LocalPose pose = localPose(simulation, id);
            if (const auto jump = jumps.find(id); jump != jumps.end() && step > 0) {
                // Two keys all but together, or a player would fly it back along the path.
                constexpr double gap = 2e-4;
                const double at = std::min(jump->second, time - 2 * gap);
                addPose(motions[i], at, poses[i]);
                addPose(motions[i], std::max(at, double(step - 1) / rate) + gap, pose);
            }
            addPose(motions[i], time, pose);
            poses[i] = pose;
            if (step == 0)
                motions[i].start = pose;
            if (nodes[i]->type == NodeType::Camera3D) {
                const double fov = simulation.cache().fieldOfView(simulation.scene(), id);
                motions[i].fov.add(time, std::array{static_cast<float>(fov)});
                if (step == 0)
                    motions[i].startFov = fov;
            }
        }
    }
    return motions;
}

} // namespace camber
