#include "core/formats/baked/motion.h"

#include "core/formats/baked/path_sampler.h"
#include "core/scene/node_names.h"
#include "core/scene/tracks.h"
#include "core/sim/simulation.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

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

LocalPose localPose(const Simulation& simulation, NodeId id)
{
    const Node& node = simulation.scene().node(id);
    LocalPose pose{.position = node.position, .scale = node.scale};
    Mat3 basis = basisFromRotation(node.rotation);
    if (node.as<Follower>() || node.as<Body>()
        || (node.as<Camera>() && !node.as<Camera>()->shows.empty())) {
        const Transform local = simulation.cache().parentToWorld(simulation.scene(), id).inverse()
                                * simulation.cache().toWorld(id);
        const Mat3 turned = local.linear() * node.scale.cwiseInverse().asDiagonal();
        if (local.translation().allFinite())
            pose.position = local.translation();
        if (turned.allFinite())
            basis = rotationPart(turned);
    }
    pose.rotation = Eigen::Quaterniond(Eigen::Matrix3d(basis)).normalized();
    // glTF cannot hide a node.
    if (node.as<Follower>() && !node.as<Follower>()->live.active)
        pose.scale.setZero();
    if (node.dimension() == 2) {
        pose.position = uprightMetres(pose.position);
        pose.rotation = pose.rotation.conjugate();
    }
    return pose;
}

/// Turns one value's steps into keys. A cut gets two keys all but together, or a player would sweep
/// through it. Each step waits for the next, which tells a jump from the start of a fast move.
template <int Size>
class KeyRecorder {
public:
    using Vector = Eigen::Matrix<double, Size, 1, Eigen::DontAlign>;

    struct Step {
        double time = 0;
        Vector value = Vector::Zero();
        double cutTime = 0;  ///< When a jump in this step would have been.
        bool ownCut = false; ///< Keys or a wrap have cut this very node.
    };

    void add(Keys& keys, Step step)
    {
        if (!m_waiting) {
            write(keys, step.time, step.value);
            m_written = step;
        } else {
            // A quaternion and its negative are one rotation, and a player must take the short way.
            if (Size == 4 && step.value.dot(m_waiting->value) < 0)
                step.value = -step.value;
            flush(keys, (step.value - m_waiting->value).norm());
        }
        m_waiting = step;
    }

    /// Writes the step that is waiting, given how far the next one goes.
    void flush(Keys& keys, double nextChange = 0)
    {
        if (!m_waiting)
            return;
        const Step& step = *m_waiting;
        const Vector change = step.value - m_written.value;
        const bool jumps = step.ownCut
                               ? (change - m_change).norm() > std::max(1e-6, m_change.norm() / 4)
                               : change.norm() > 1e-3 + 4 * std::max(m_change.norm(), nextChange);
        if (jumps) {
            const double gap = std::max(2e-4, 4e-7 * step.time); // What a float can tell apart.
            const double at = std::min(std::max(step.cutTime, m_written.time + gap), step.time);
            write(keys, at - gap, m_written.value);
            write(keys, at, step.value);
        }
        write(keys, step.time, step.value);
        m_change = jumps ? Vector(Vector::Zero()) : change;
        m_written = step;
    }

private:
    /// Rounded, so that a node that only arithmetic has moved counts as still.
    static void write(Keys& keys, double time, const Vector& vector)
    {
        const auto at = static_cast<float>(time);
        if (!keys.times.empty() && at <= keys.times.back())
            return;
        std::array<float, Size> value{};
        for (int i = 0; i < Size; ++i)
            value[i] = static_cast<float>(std::round(vector[i] * 1e8) / 1e8 + 0.0);
        const auto repeats = [&](int back) {
            return std::equal(value.begin(), value.end(), keys.values.end() - back * Size);
        };
        if (keys.times.size() >= 2 && repeats(1) && repeats(2)) {
            keys.times.back() = at;
            return;
        }
        keys.times.push_back(at);
        keys.values.insert(keys.values.end(), value.begin(), value.end());
    }

    Step m_written;
    std::optional<Step> m_waiting;
    Vector m_change = Vector::Zero(); ///< In the step that was last written.
};

struct NodeRecorder {
    KeyRecorder<3> position;
    KeyRecorder<4> rotation;
    KeyRecorder<3> scale;
    KeyRecorder<1> fov;
};

/// When each node was cut in the simulation's last step, by keys or by wrapping on an open path.
std::unordered_map<NodeId, double> cutsIn(const Simulation& simulation)
{
    std::unordered_map<NodeId, double> cuts;
    for (const Cut& cut : simulation.cuts())
        cuts[cut.node] = cut.time;
    for (const SimulationEvent& event : simulation.events()) {
        if (event.type == EventType::Looped
            && !simulation.cache().ridden(simulation.scene().node(event.node)).baked.closed())
            cuts[event.node] = event.time;
    }
    return cuts;
}

} // namespace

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

double naturalSeconds(const Scene& scene, const PlacedScene& placed,
                      std::span<const Node* const> nodes)
{
    std::unordered_set<NodeId> exported;
    double seconds = 0;
    for (const Node* node : nodes) {
        exported.insert(node->id);
        if (scene.followsPath(node->id) && travels(*node->as<Follower>())) {
            Follower follower = *node->as<Follower>();
            const Node& path = scene.node(node->parent);
            const Rides::Ticket ticket = path.copy > 0 ? Rides::Ticket{follower.progress}
                                                       : firstTicket(scene, placed, *node);
            follower.progress = ticket.progress();
            seconds = std::max(
                seconds, follower.delay
                             + cycleSeconds(ticket.ride ? ticket.ride->path.baked
                                                        : placed.baked(path.copy > 0 ? path.original
                                                                                     : path.id),
                                            follower)
                                   / follower.live.pace);
        }
    }
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        const auto isExported = [&](const Track& track) {
            const std::optional<NodeId> id = finder.find(track.node, node.id);
            return id && exported.contains(*id);
        };
        if (animation && animation->playing && std::ranges::any_of(animation->tracks, isExported))
            seconds =
                std::max(seconds, (lengthOf(*animation) - animation->firstClock) / animation->pace);
    });
    return seconds;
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
        const double natural = naturalSeconds(source.scene, source.cache, nodes);
        seconds = std::min({natural, longestSeconds, affordable});
        if (seconds < natural) {
            losses.emplace_back(
                CAMBER_TR("Export", "The animation ends after %1 of the %2 seconds of the motion."),
                seconds, std::ceil(natural));
        }
    }

    Simulation simulation(source.scene, source.assets, rate);
    std::vector<NodeMotion> motions(nodes.size());
    std::vector<NodeRecorder> recorders(nodes.size());
    const auto steps = static_cast<std::int64_t>(std::ceil(seconds * rate - 1e-4));
    for (std::int64_t step = 0; step <= steps; ++step) {
        const double time = step < steps ? double(step) / rate : seconds;
        // Just short of the end, where rounding could already have wrapped a follower round.
        if (step > 0)
            simulation.runTo(step < steps ? time : time - 1e-12 * (1 + time));
        const std::unordered_map<NodeId, double> cuts = cutsIn(simulation);
        // What looks at a node, or rides on it, jumps when that does.
        double firstCut = time;
        for (const auto& [node, cutTime] : cuts)
            firstCut = std::min(firstCut, cutTime);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const NodeId id = nodes[i]->id;
            const auto cut = cuts.find(id);
            const bool own = cut != cuts.end();
            const double cutTime = own ? cut->second : firstCut;
            const LocalPose pose = localPose(simulation, id);
            NodeMotion& motion = motions[i];
            NodeRecorder& recorder = recorders[i];
            recorder.position.add(motion.position, {time, pose.position, cutTime, own});
            recorder.rotation.add(motion.rotation, {time, pose.rotation.coeffs(), cutTime, own});
            recorder.scale.add(motion.scale, {time, pose.scale, cutTime, own});
            if (step == 0)
                motion.start = pose;
            if (nodes[i]->type == NodeType::Camera3D) {
                const double fov = simulation.cache().fieldOfView(simulation.scene(), id);
                recorder.fov.add(motion.fov, {time, KeyRecorder<1>::Vector(fov), cutTime, own});
                if (step == 0)
                    motion.startFov = fov;
            }
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        recorders[i].position.flush(motions[i].position);
        recorders[i].rotation.flush(motions[i].rotation);
        recorders[i].scale.flush(motions[i].scale);
        recorders[i].fov.flush(motions[i].fov);
    }
    return motions;
}

} // namespace camber
