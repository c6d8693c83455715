#include "core/formats/levels/godot/motion/rig.h"

#include "core/formats/levels/godot/text/variant_text.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include "core/curve/motion/glide.h"
#include "core/runtime/track_motion.h"
#include <algorithm>
#include <bit>
#include <cmath>

namespace camber::godot {
namespace {

/// As in a simulation, which matters where a speed changes from step to step.
constexpr double stepsPerSecond = 60;
constexpr double longestStepped = 3600;

bool shapesCurve(const Property& property)
{
    return isOneOf(property.key, {"closed", "smooth", "centripetal", "upVectorEnabled",
                                  "tiltInterpolation", "seamTwist", "bakeInterval"});
}

std::span<const Property> ownProperties(const Node& node)
{
    const NodeTypeInfo& type = typeInfo(node);
    return std::span(type.properties).first(type.firstCommon);
}

std::span<const Driver> driversOn(const Drivers& drivers, NodeId id)
{
    const auto found = drivers.find(id);
    return found == drivers.end() ? std::span<const Driver>() : found->second;
}

/// The nodes that a follower faces, or that a camera shows, at one time or another.
std::vector<NodeId> targetsOf(const Scene& scene, const Drivers& drivers, const Node& node)
{
    std::vector<NodeId> targets;
    const auto add = [&](const std::string& name, NodeId from) {
        const std::optional<NodeId> id = name.empty() ? std::nullopt : scene.find(name, from);
        if (id && !scene.isWithin(*id, node.id))
            targets.push_back(*id);
    };
    if (const Camera* camera = node.as<Camera>()) {
        add(camera->shows, node.id);
    } else if (scene.followsPath(node.id)) {
        add(node.as<Follower>()->lookAt, node.id);
        const auto addMarkersOf = [&](const Node& path) {
            for (std::size_t i = 0; path.as<Path>() && i < path.as<Path>()->curve.markers().size();
                 ++i)
                add(path.as<Path>()->curve.markers()[i].lookAt, path.id);
        };
        if (node.as<Follower>()->atJunctions == AtJunctions::Stay)
            addMarkersOf(scene.node(node.parent));
        else
            scene.forEach(addMarkersOf);
    }
    for (const Driver& driver : driversOn(drivers, node.id)) {
        for (std::size_t i = 0; isOneOf(driver.track.property->key, {"lookAt", "shows"})
                                && i < driver.track.keys.size();
             ++i)
            add(std::get<std::string>(driver.track.keys[i].value), node.id);
    }
    return targets;
}

/// Up to when an animation sets its properties, if it is now `time`.
double endOf(const Driver& driver, double time)
{
    return driver.loops ? time : std::min(time, driver.length);
}

void applyDriver(const Driver& driver, double time, Scene& scene, const SceneCache& cache)
{
    const BoundTrack& track = driver.track;
    const double clock = driver.clockAt(time);
    const double length =
        track.property->ofPathLength ? cache.followedLength(scene, track.node) : 0;
    // The keys were checked when they were bound, so no value is refused.
    std::ignore = track.property->set(scene.node(track.node), track.valueAt(clock), length);
    track.blendCameras(clock, scene.node(track.node));
}

/// FNV-1a.
class Hash {
public:
    void add(std::string_view text)
    {
        for (const char c : text)
            mix(static_cast<unsigned char>(c));
    }
    /// In single precision.
    void add(double number)
    {
        const float single = static_cast<float>(std::clamp(number, -1e38, 1e38)) + 0.0F;
        for (int shift = 0; shift < 32; shift += 8)
            mix((std::bit_cast<std::uint32_t>(single) >> shift) & 0xFFU);
    }
    /// For what has been through arithmetic. The steps lie away from round numbers.
    void addRoughly(double number) { add(std::floor(number * 1e4 + 0.318)); }

    void add(const Curve3D& curve)
    {
        for (int i = 0; i < curve.pointCount(); ++i) {
            const CurvePoint3D& point = curve.point(i);
            for (const Vec3* vector : {&point.position, &point.in, &point.out}) {
                for (const double number : *vector)
                    add(number);
            }
            add(point.tilt);
            add(curve.pointChannel(i, "fov").value_or(0));
        }
        for (const Marker& marker : curve.markers()) {
            if (marker.wait > 0 || marker.speed || !marker.lookAt.empty()) {
                for (const double number :
                     {marker.at, marker.wait, marker.speed.value_or(-1), marker.facing.value_or(9),
                      marker.aimOnArrival ? 1.0 : 0.0})
                    add(number);
                add(std::string_view(marker.lookAt));
            }
        }
    }

    void add(const Value& value)
    {
        if (const double* number = std::get_if<double>(&value))
            add(*number);
        else
            add(std::string_view(toJson(value)));
    }

    [[nodiscard]] std::string text() const { return std::to_string(m_value); }

private:
    void mix(std::uint32_t byte) { m_value = (m_value ^ byte) * 1099511628211ULL; }

    std::uint64_t m_value = 14695981039346656037ULL;
};

} // namespace

bool affectsMotion(const Node& node, const Property& property)
{
    if (isOneOf(property.key, {"position", "rotation", "scale", "shows"}))
        return true;
    const auto isIt = [&](const Property& own) { return &own == &property; };
    return node.as<Follower>() ? std::ranges::any_of(ownProperties(node), isIt)
                               : node.as<Path>() && shapesCurve(property);
}

bool affectsAppearance(const Node& node, const Property& property)
{
    return property.key == "visible"
           || (node.as<Camera>()
               && isOneOf(property.key, {"projection", "fov", "size", "near", "far", "zoom"}))
           || (node.as<Shape>() && isOneOf(property.key, {"size", "radius", "height"}))
           || (node.as<Body>() && property.key == "collisionLayer");
}

bool affectsSpeed(const Scene& scene, const Driver& driver, NodeId follower)
{
    const NodeId id = driver.track.node;
    const Property& property = *driver.track.property;
    const NodeId path = scene.node(follower).parent;
    if (id == follower) {
        return isOneOf(property.key, {"speed", "endMode", "duration", "maxAcceleration",
                                      "maxBraking", "maxLateralAcceleration"});
    }
    return id == path ? shapesCurve(property)
                      : scene.node(id).parent == path && scene.isWaypoint(id)
                            && property.key == "position";
}

std::optional<NodeId> zoomingCarrier(const Scene& scene, const Node& camera)
{
    NodeId carrier = camera.type == NodeType::Camera3D ? camera.id : NodeId::Root;
    while (carrier != NodeId::Root && !scene.followsPath(carrier))
        carrier = scene.node(carrier).parent;
    if (carrier == NodeId::Root)
        return std::nullopt;
    const std::vector<Channel>& channels =
        scene.node(scene.node(carrier).parent).as<Path>()->curve.channels();
    return std::ranges::find(channels, "fov", &Channel::name) == channels.end()
               ? std::nullopt
               : std::optional(carrier);
}

Rig::Rig(const Scene& source, const Drivers& drivers, NodeId subject, SceneCache& cache)
    : m_cache(cache), m_subject(subject)
{
    const Node& own = source.node(subject);
    const std::optional<NodeId> carrier = zoomingCarrier(source, own);
    m_aims = !targetsOf(source, drivers, own).empty();
    if (m_aims) {
        addInWorld(source, drivers, subject);
    } else if (source.followsPath(subject)) {
        addOnPath(source, subject);
    } else {
        if (carrier)
            addOnPath(source, *carrier);
        add(source, subject, carrier.value_or(NodeId::Root));
    }

    m_scene.forEach([&](const Node& node) {
        if (m_scene.followsPath(node.id))
            m_followers.push_back(node.id);
    });
    m_scene.forEach([&](const Node& node) {
        for (const Driver& driver : driversOn(drivers, node.id)) {
            const Property& property = *driver.track.property;
            bool paces = false;
            for (const NodeId follower : m_followers) {
                if (!affectsSpeed(m_scene, driver, follower))
                    continue;
                paces = true;
                m_steppedUntil = std::max(m_steppedUntil, driver.loops ? HUGE_VAL : driver.length);
                const NodeId path = m_scene.node(follower).parent;
                if (node.id != follower && std::ranges::count(m_reshapedPaths, path) == 0)
                    m_reshapedPaths.push_back(path);
            }
            if (paces || (setsProgress(driver) && m_scene.followsPath(node.id))
                || ((m_aims || node.id == subject) && affectsMotion(node, property))
                || ((node.id == subject || node.as<Camera>()) && affectsAppearance(node, property)))
                m_drivers.push_back(driver);
        }
    });
    // How it turns slowly, or after a target that moves, also depends on the steps.
    const auto lags = [&](NodeId id) {
        const Follower& follower = *m_scene.node(id).as<Follower>();
        return needsFacing(id) && (follower.turnsSlowly() || follower.blendTime > 0);
    };
    if ((m_aims && (m_followers.size() > 1 || !m_drivers.empty()))
        || std::ranges::any_of(m_followers, lags) || isKeyed("turnRate") || isKeyed("aimDamping"))
        m_steppedUntil = HUGE_VAL;
    m_steppedUntil = std::min(m_steppedUntil, longestStepped);
    m_plans.resize(m_followers.size());
}

void Rig::add(const Scene& source, NodeId id, NodeId parent)
{
    Node node = source.node(id);
    node.parent = parent;
    node.children = {};
    m_scene.put(id, std::move(node));
    m_scene.node(parent).children.push_back(id);
    if (source.node(id).type == NodeType::WaypointPath3D) {
        for (const NodeId waypoint : source.waypointsOf(id))
            add(source, waypoint, id);
    }
}

void Rig::addOnPath(const Scene& source, NodeId follower)
{
    const NodeId path = source.node(follower).parent;
    add(source, path, NodeId::Root);
    m_scene.node(path).position = m_scene.node(path).rotation = Vec3::Zero();
    m_scene.node(path).scale = Vec3::Ones();
    add(source, follower, path);
    m_scene.node(follower).as<Follower>()->lookAt.clear();
}

void Rig::addInWorld(const Scene& source, const Drivers& drivers, NodeId id)
{
    const Node& node = source.node(id);
    if (!m_scene.contains(id))
        addInWorld(source, drivers, node.parent);
    if (m_scene.contains(id))
        return;
    add(source, id, node.parent);
    // Its lens decides how far an offset turns the aim.
    if (const std::optional<NodeId> camera =
            node.as<Follower>() ? cameraOn(source, node) : std::nullopt;
        camera && (!node.as<Follower>()->aimOffset.isZero(0) || drivers.contains(id)))
        addInWorld(source, drivers, *camera);
    // Only so many aims in a row count, and the limit also bounds this recursion.
    constexpr int mostNodes = 1000;
    for (const NodeId target : targetsOf(source, drivers, node)) {
        if (id == m_subject || m_scene.nodeCount() < mostNodes)
            addInWorld(source, drivers, target);
    }
}

void Rig::reshape(const Curve3D& curve)
{
    Node& path = m_scene.node(subject().parent);
    if (path.type == NodeType::WaypointPath3D)
        path.type = NodeType::Path3D;
    path.as<Path>()->curve = curve;
}

void Rig::board(const ChosenWays& ways, int copy)
{
    for (const NodeId id : m_followers) {
        if (ways.of(id).empty())
            continue;
        const Rides::Ticket& ticket = ways.of(id)[id == m_subject ? copy : 0];
        m_rides[id] = ticket.ride;
        m_scene.node(id).as<Follower>()->progress = ticket.progress();
    }
}

std::string Rig::fingerprint(std::span<const double> others) const
{
    Hash hash;
    for (const double number : others)
        hash.addRoughly(number);
    m_scene.forEach([&](const Node& node) {
        Node placed{.position = node.position, .rotation = node.rotation, .scale = node.scale};
        if (m_scene.followsPath(node.id))
            placed.position.setZero();
        const Transform transform = placed.transform();
        for (const double number : transform.matrix().reshaped())
            hash.addRoughly(number);
        for (const Property& property : ownProperties(node)) {
            if ((affectsMotion(node, property) || affectsAppearance(node, property))
                && !property.ofPathLength)
                hash.add(property.get(node));
        }
        if (const Path* path = node.as<Path>())
            hash.add(path->curve);
    });
    for (const auto& [id, ride] : m_rides)
        hash.add(ride->path.curve);
    for (const auto& [track, length, loops] : m_drivers) {
        hash.add(track.property->key);
        hash.add(loops ? -1 - length : length);
        for (const TrackKey& key : track.keys) {
            hash.add(key.time);
            hash.add(key.value);
            hash.add(nameOf(key.easing));
        }
    }
    return hash.text();
}

bool Rig::isKeyed(std::string_view subjectsProperty) const
{
    return std::ranges::any_of(m_drivers, [&](const Driver& driver) {
        return driver.track.node == m_subject && driver.track.property->key == subjectsProperty;
    });
}

Rig::Moment Rig::start()
{
    m_scene.forEach([&](const Node& node) {
        if (node.as<Path>() && (node.id != m_subject || !m_followers.empty()))
            m_cache.updatePath(m_scene, node.id);
    });
    m_cache.forgetFacings();
    m_cache.forgetRides();
    for (const auto& [id, ride] : m_rides)
        m_cache.setRide(id, {ride, &ride->path});
    Moment moment;
    for (const NodeId id : m_followers) {
        const Node& node = m_scene.node(id);
        setProgress(moment.riders.emplace_back().state, m_cache.ridden(node).baked,
                    node.as<Follower>()->travel(), node.as<Follower>()->progress);
    }
    step(moment, 0);
    return moment;
}

void Rig::advance(Moment& moment, double time)
{
    for (double next = 0;
         moment.time < m_steppedUntil
         && (next = (std::floor(moment.time * stepsPerSecond + 1e-6) + 1) / stepsPerSecond)
                < time - 1e-8;)
        step(moment, next);
    step(moment, time);
}

void Rig::step(Moment& moment, double time)
{
    // What an animation leaves when it ends stays, unless one that plays for longer changes it.
    std::vector<const Driver*> order;
    order.reserve(m_drivers.size());
    for (const Driver& driver : m_drivers) {
        const auto later = std::ranges::upper_bound(
            order, endOf(driver, time), {}, [&](const Driver* each) { return endOf(*each, time); });
        order.insert(later, &driver);
    }
    for (const Driver* driver : order) {
        if (!setsProgress(*driver))
            applyDriver(*driver, time, m_scene, m_cache);
    }
    for (const NodeId path : m_reshapedPaths)
        m_cache.updatePath(m_scene, path);
    for (std::size_t i = 0; i < m_followers.size(); ++i)
        travel(i, moment.riders[i], order, moment.time, time);

    NodeFinder finder(m_scene);
    for (std::size_t i = 0; i < m_followers.size(); ++i) {
        const NodeId id = m_followers[i];
        Rider& rider = moment.riders[i];
        const double before = rider.facing.time;
        if (needsFacing(id) && (before >= 0 || m_cache.remembersFacing(m_scene.node(id))))
            m_cache.turn(finder, id, rider.facing,
                         {time, rider.state, rider.jumped ? nullptr : &m_plans[i], rider.cutAt});
        else
            m_cache.forgetFacing(id);
        rider.jumped = rider.jumped && rider.facing.time == before;
    }
    moment.time = time;
}

void Rig::travel(std::size_t index, Rider& rider, std::span<const Driver* const> order, double from,
                 double time)
{
    Node& node = m_scene.node(m_followers[index]);
    Follower& follower = *node.as<Follower>();
    const BakedCurve3D& baked = m_cache.ridden(node).baked;
    double freeFrom = from;
    for (const Driver* driver : order) {
        if (driver->track.node != node.id || endOf(*driver, time) < from)
            continue;
        const double clock = driver->clockAt(time);
        forEachKeyReached(driver->track, std::max(clock - (endOf(*driver, time) - from), 0.0),
                          clock, [&](const TrackKey& key, const Value& before) {
                              if (before != key.value)
                                  rider.cutAt = endOf(*driver, time) - (clock - key.time);
                          });
        if (setsProgress(*driver)) {
            const double left = rider.state.progress;
            applyDriver(*driver, time, m_scene, m_cache);
            setProgress(rider.state, baked, follower.travel(), follower.progress);
            rider.stance = {
                wayOfKeyedMove(left, rider.state.progress, baked.length(), rider.stance.way)};
            rider.jumped = true;
            freeFrom = endOf(*driver, time);
        }
    }
    updateUntimed(m_plans[index], baked, follower.travel());
    if (const double seconds = time - std::max(freeFrom, follower.delay); seconds > 0) {
        camber::advance(rider.state, m_plans[index], seconds);
        rider.stance = stanceOf(follower, rider.state, true, rider.stance);
    }
    follower.progress = rider.state.progress;
    follower.live.stance = rider.stance;
    follower.live.active = isActive(follower, rider.state, time);
}

Vec3 Rig::sideways()
{
    double& shift = m_scene.node(m_subject).as<Follower>()->live.sideShift;
    shift = 1;
    const Vec3 aside = pose().position;
    shift = 0;
    return aside - pose().position;
}

Pose3D Rig::poseAt(double progress)
{
    m_scene.node(m_subject).as<Follower>()->progress = progress;
    return pose();
}

} // namespace camber::godot
