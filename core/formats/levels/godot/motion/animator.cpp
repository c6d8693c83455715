#include "core/formats/levels/godot/motion/animator.h"

#include "core/formats/levels/godot/mapping/placement.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

constexpr double wholeNumber = 0.01; ///< The tolerance of a flag or an integer.

/// How far a node may be from its place in Camber, in its parent's units and in radians.
struct Tolerance {
    double distance = 0;
    double angle = 0;
};

/// The tolerance of keys. A follower gets no pose keys while Godot's stays within a few times this.
Tolerance toleranceOf(const Setup& setup, int dimension)
{
    const double distance = 0.002 * (dimension == 2 ? pixelsPerMetre / 2 : 1) / setup.parentScale;
    return {distance, std::clamp(2 * distance / setup.reach, 1e-4, radians(0.1))};
}

double reachOf(const Scene& scene, const Node& node)
{
    double reach = 0;
    for (const NodeId id : node.children)
        reach = std::max(reach, scene.node(id).position.norm() + reachOf(scene, scene.node(id)));
    return reach * node.scale.cwiseAbs().maxCoeff();
}

KeyValue keyOf(const Vec3& vector, int dimension)
{
    return {vector.x(), vector.y(), dimension == 3 ? vector.z() : 0};
}

KeyValue keyOf(const Mat3& rotation, int dimension)
{
    if (dimension == 2)
        return {std::atan2(rotation(1, 0), rotation(0, 0))};
    const Eigen::Quaterniond turn = Eigen::Quaterniond(rotation).normalized();
    return {turn.x(), turn.y(), turn.z(), turn.w()};
}

/// Which parts of a transform get keys.
struct PoseKeys {
    bool position = false;
    bool rotation = false;
    bool scale = false;
    bool progress = true; ///< Of a follower.
};

/// Chooses the properties of a rig's subject that get tracks, and records their keys.
class Animator {
public:
    using Type = TrackedProperty::Type;

    Animator(Rig& rig, const Setup& setup)
        : m_rig(rig), m_node(rig.subject()), m_setup(setup), m_dimension(m_node.dimension()),
          m_tolerance(toleranceOf(setup, m_dimension)), m_toGodot(inverseOf(setup.carry))
    {
    }

    KeyedMotion keyed(const Route* route)
    {
        const bool godot3 = m_setup.context.dialect.godot3;
        const double restored = route ? m_node.as<Follower>()->progress : 0;
        const Rig::Moment start = m_rig.start();
        Cycle cycle = cycleOf(m_rig, start, m_tolerance.distance);
        // Finding the cycle has moved the rig on.
        Rig::Moment moment = start;
        m_rig.advance(moment, 0);
        double stride = HUGE_VAL;
        if (route) {
            const bool driven = isKeyed({"progress", "progressRatio", "speed", "duration"});
            const bool travels = !cycle.still() && (hasSpeed(m_node) || driven);
            const PoseKeys keys = godot3 ? PoseKeys() : poseKeysOn(*route, travels, restored);
            if (travels && keys.progress && route->map.length() > 0)
                addProgress(route->map, start);
            addTransform(
                keys, [this] { return inGodot(m_rig.pose()).position; },
                [this] { return Mat3(inGodot(m_rig.pose()).basis * m_setup.residual.linear()); },
                [this] { return m_node.scale; });
            if (!godot3 && variesOffset()) {
                m_properties.push_back(
                    {"metadata/side", m_dimension == 3 ? Type::Vector3 : Type::Vector2,
                     m_tolerance.distance / m_node.as<Follower>()->offsetVariation, [this] {
                         return keyOf(Vec3(m_toGodot.linear() * m_rig.sideways()), m_dimension);
                     }});
            }
            if (keys.position || keys.rotation) {
                stride = std::max(250 * m_tolerance.distance,
                                  m_rig.cache().ridden(m_node).baked.length() / 100'000);
            }
        } else if (!godot3) {
            addPlacement();
        }
        if (!godot3)
            addAppearance(route && comesAndGoes(m_rig));
        if (m_properties.empty())
            return {.cycle = cycle};
        std::vector<Clip> clips = recordClips(m_rig, start, cycle, m_properties, stride);
        cycle.exact = cycle.exact && std::ranges::none_of(clips, &Clip::cutShort);
        return {std::move(clips), cycle};
    }

private:
    [[nodiscard]] bool isKeyed(std::initializer_list<std::string_view> keys) const
    {
        return std::ranges::any_of(keys, [&](std::string_view key) { return m_rig.isKeyed(key); });
    }

    /// In the space that the path has in Godot, which may be sheared.
    [[nodiscard]] Pose3D inGodot(const Pose3D& pose) const
    {
        if (isIdentity(m_toGodot))
            return pose;
        return {m_toGodot * pose.position, rotationPart(m_toGodot.linear() * pose.basis)};
    }

    /// Whether the way that a follower faces depends on more than its place.
    [[nodiscard]] bool turnsByItself() const
    {
        const Follower& follower = *m_node.as<Follower>();
        const auto faces = [](const Marker& marker) { return marker.facing && marker.wait > 0; };
        const bool reverses = follower.endMode == EndMode::PingPong
                              || isKeyed({"progress", "progressRatio", "speed", "endMode"});
        return follower.facesAlongPath(m_dimension)
               && (follower.turnsSlowly() || (follower.faceTravel && reverses)
                   || std::ranges::any_of(m_rig.cache().ridden(m_node).curve.markers(), faces));
    }

    [[nodiscard]] bool variesOffset() const
    {
        return m_node.as<Follower>()->count > 1 && m_node.as<Follower>()->offsetVariation > 0;
    }

    /// The keys needed for what Godot's follower knows nothing of: tracks, a target or mirroring.
    [[nodiscard]] PoseKeys poseKeysForSettings() const
    {
        const Follower& follower = *m_node.as<Follower>();
        const bool reshaped = m_rig.leavesItsPath()
                              || std::ranges::any_of(m_rig.drivers(), [&](const Driver& driver) {
                                     return driver.track.node != m_node.id
                                            && affectsSpeed(m_rig.scene(), driver, m_node.id);
                                 });
        PoseKeys keys{.progress = !reshaped};
        // In 3D it moves a negative scale to all three axes, or to none.
        keys.scale = isKeyed({"scale"}) || (m_dimension == 3 && m_node.scale.minCoeff() < 0);
        keys.rotation = reshaped || (keys.scale && m_dimension == 3) || m_rig.aims()
                        || turnsByItself()
                        || isKeyed({"rotation", "rotationMode", "rotates", "tiltEnabled",
                                    "lookAhead", "faceTravel", "turnRate", "aimDamping"});
        keys.position =
            reshaped || variesOffset()
            || isKeyed({"hOffset", "vOffset", "sideOffset", "cubicInterp"})
            || (keys.rotation
                && (follower.hOffset != 0 || follower.vOffset != 0 || follower.sideOffset != 0));
        return keys;
    }

    /// Compares Camber's follower with Godot's own: between each two baked points if it travels,
    /// and otherwise where it stands. `restored` is the progress that Godot is given for that.
    PoseKeys poseKeysOn(const Route& route, bool travels, double restored)
    {
        PoseKeys keys = poseKeysForSettings();
        if (m_rig.leavesItsPath() || m_rig.cache().ridden(m_node).baked.length() == 0)
            return keys; // Godot then leaves it where the file or the keys put it.
        const double slack = m_dimension == 2 ? 5 : 7;
        const auto compare = [&](double offset, double progress) {
            const std::optional<Pose3D> theirs =
                route.bake->pose(progress, m_node, m_setup.tiltsLevelModes);
            if (!theirs) {
                keys.progress = false;
            } else if (!keys.position || !keys.rotation) {
                const Pose3D ours = inGodot(m_rig.poseAt(offset));
                const double noise = 1e-6 * ours.position.norm(); // Of single precision.
                keys.position = keys.position
                                || (ours.position - theirs->position).norm()
                                       > slack * m_tolerance.distance + noise;
                keys.rotation =
                    keys.rotation
                    || (ours.basis - theirs->basis).norm() > 4 * std::sqrt(2) * m_tolerance.angle;
            }
        };
        const std::vector<double>& offsets = route.map.offsets();
        if (!travels)
            compare(m_node.as<Follower>()->progress, restored);
        for (std::size_t i = 0; travels && keys.progress && i < offsets.size(); ++i) {
            const double offset = (offsets[i] + offsets[std::min(i + 1, offsets.size() - 1)]) / 2;
            compare(offset, route.map.progressAt(offset));
        }
        // Up to Godot 4.3, a follower may take its pose after the other tracks have been applied.
        if (!m_setup.context.dialect.closesCurves && (keys.position || keys.rotation))
            keys.progress = false;
        if (!keys.progress)
            keys.position = keys.rotation = true;
        return keys;
    }

    /// A follower that loops wraps at Godot's length, and only a ratio is sure not to pass that.
    [[nodiscard]] bool mayRestAtTheEnd(const Rig::Moment& start) const
    {
        const Curve3D& curve = m_rig.cache().ridden(m_node).curve;
        const BakedCurve3D& baked = m_rig.cache().ridden(m_node).baked;
        const auto own = std::ranges::find(m_rig.followers(), m_node.id);
        bool rests =
            start.riders[own - m_rig.followers().begin()].state.progress > 0.99 * baked.length();
        for (int i = 0; i < std::ssize(curve.markers()) && !rests; ++i)
            rests = curve.markers()[i].wait > 0 && baked.markerOffset(i) > 0.99 * baked.length();
        return rests && !curve.closed() && m_node.as<Follower>()->endMode == EndMode::Loop;
    }

    void addProgress(const ProgressMap& map, const Rig::Moment& start)
    {
        const Dialect dialect = m_setup.context.dialect;
        const bool byRatio = dialect.godot3 || mayRestAtTheEnd(start)
                             || isKeyed({"progress", "progressRatio", "speed", "endMode"});
        const double unit = byRatio ? map.length() : 1;
        const double tolerance = std::max(m_tolerance.distance, 2e-7 * map.length());
        const double step = roundingOf(tolerance);
        const double most = byRatio ? 1 : std::floor(map.length() / step + 1e-6) * step;
        m_properties.push_back(
            {byRatio ? dialect.name("progress_ratio", "unit_offset") : "progress", Type::Number,
             tolerance / unit, [this, &map, unit, most] {
                 return KeyValue{
                     std::min(map.progressAt(m_node.as<Follower>()->progress) / unit, most)};
             }});
    }

    /// Adds tracks for the parts of a transform, in the order in which Godot has to apply them.
    void addTransform(const PoseKeys& keys, const std::function<Vec3()>& position,
                      const std::function<Mat3()>& rotation, const std::function<Vec3()>& scale)
    {
        const int dimension = m_dimension;
        const Type vector = dimension == 3 ? Type::Vector3 : Type::Vector2;
        if (keys.position) {
            m_properties.push_back({"position", vector, m_tolerance.distance,
                                    [=] { return keyOf(position(), dimension); }});
        }
        if (keys.scale) {
            m_properties.push_back({"scale", vector, m_tolerance.angle / 2,
                                    [=] { return keyOf(scale(), dimension); }});
        }
        if (keys.rotation) {
            m_properties.push_back({dimension == 3 ? "quaternion" : "rotation",
                                    dimension == 3 ? Type::Quaternion : Type::Angle,
                                    m_tolerance.angle / 2,
                                    [=] { return keyOf(rotation(), dimension); }});
        }
    }

    /// A node's transform in Godot, without any shear.
    [[nodiscard]] Node placed() const
    {
        Node own{.type = m_node.type,
                 .position = m_node.position,
                 .rotation = m_node.rotation,
                 .scale = m_node.scale};
        if (m_rig.aims()) {
            const Scene& scene = m_rig.scene();
            const bool inherits = m_node.parent != NodeId::Root
                                  && scene.node(m_node.parent).dimension() == m_dimension;
            own.setTransform((inherits ? inverseOf(m_rig.cache().findToWorld(scene, m_node.parent))
                                       : Transform::Identity())
                             * m_rig.cache().findToWorld(scene, m_node.id));
        }
        const Placement placement = placementOf(own, m_setup.carry, m_setup.residual);
        Node node{.type = m_dimension == 3 ? NodeType::Node3D : NodeType::Node2D};
        if (placement.parts) {
            node.position = own.position;
            node.rotation = placement.parts->rotation;
            node.scale = placement.parts->scale;
        } else {
            node.setTransform(placement.matrix);
        }
        return node;
    }

    void addPlacement()
    {
        // Godot spreads a negative scale over other axes, so a mirrored node's parts go together.
        const bool joint = !isIdentity(m_setup.carry) || !isIdentity(m_setup.residual)
                           || m_node.scale.minCoeff() <= 0 || isKeyed({"scale"});
        const bool turns = m_rig.aims() || isKeyed({"rotation", "scale"});
        addTransform(
            {.position = m_rig.aims() || isKeyed({"position"}),
             .rotation = turns,
             .scale = turns && joint},
            [this] { return placed().position; },
            [this] { return basisFromRotation(placed().rotation); },
            [this] { return placed().scale; });
    }

    /// Adds a track for a Godot property, whose value at each time is parsed from `text`.
    void addSetting(const std::string& name, Type type, double tolerance,
                    std::function<std::string()> text)
    {
        m_properties.push_back({name, type, tolerance, [text = std::move(text)] {
                                    const std::string now = text();
                                    KeyValue value{toNumber(now).value_or(now == "true" ? 1 : 0)};
                                    if (const auto numbers = toNumbers(now))
                                        std::ranges::copy(*numbers, value.begin());
                                    return value;
                                }});
    }

    void addAppearance(bool hides)
    {
        if (hides || isKeyed({"visible"})) {
            addSetting("visible", Type::Flag, wholeNumber, [this, hides] {
                return boolText(m_node.visible && (!hides || m_node.as<Follower>()->live.active));
            });
        }
        if (const Body* body = m_node.as<Body>(); body && isKeyed({"collisionLayer"})) {
            addSetting("collision_layer", Type::Integer, wholeNumber,
                       [body] { return std::to_string(body->collisionLayer); });
        }
        if (m_node.as<Camera>())
            addLens();
        const std::optional<HeldResource> shape = shapeResource(m_node, m_setup.context);
        if (!shape || !isKeyed({"size", "radius", "height"}))
            return;
        const Type vector = m_dimension == 3 ? Type::Vector3 : Type::Vector2;
        for (std::size_t i = 0; i < shape->settings.size(); ++i) {
            const std::string& key = shape->settings[i].key;
            addSetting(
                shape->key + ':' + key, key == "size" ? vector : Type::Number, m_tolerance.distance,
                [this, i] { return shapeResource(m_node, m_setup.context)->settings[i].value; });
        }
    }

    [[nodiscard]] Settings lens() const
    {
        Node camera = m_node;
        Camera& shown = *camera.as<Camera>() = m_rig.cache().lensOf(m_rig.scene(), m_node.id);
        // Godot refuses any other angle.
        shown.fov = std::clamp(shown.fov, radians(1.001), radians(178.999));
        Settings settings;
        addCameraSettings(camera, m_setup.context, settings);
        return settings;
    }

    void addLens()
    {
        const Settings settings = lens();
        for (std::size_t i = 0; i < settings.size(); ++i) {
            const std::string& key = settings[i].key;
            if (!isKeyed({settings[i].property}) && !(m_rig.aims() && !settings[i].property.empty())
                && !(key == "fov" && zoomingCarrier(m_rig.scene(), m_node)))
                continue;
            addSetting(key,
                       key == "zoom"         ? Type::Vector2
                       : key == "projection" ? Type::Integer
                                             : Type::Number,
                       key == "fov" || key == "far" ? 0.02 : 2e-4,
                       [this, i] { return lens()[i].value; });
        }
    }

    Rig& m_rig;
    const Node& m_node; ///< It changes as the rig moves.
    const Setup& m_setup;
    int m_dimension;
    Tolerance m_tolerance;
    Transform m_toGodot;
    std::vector<TrackedProperty> m_properties;
};

} // namespace

std::vector<double> Setup::numbers() const
{
    std::vector<double> all{std::log2(parentScale), std::log2(reach)};
    for (const Transform* transform : {&carry, &residual})
        all.insert(all.end(), transform->data(), transform->data() + transform->matrix().size());
    return all;
}

Setup setupOf(const Scene& scene, const Node& node, const Transform& parentToWorld)
{
    const auto rounded = [](double size, double least, double most) {
        return std::exp2(std::ceil(std::log2(size > least ? std::min(size, most) : least) - 0.01));
    };
    return {.parentScale = rounded(parentToWorld.linear().colwise().norm().maxCoeff(), 1, 1024),
            .reach = rounded(reachOf(scene, node), 1, 1e6)};
}

bool comesAndGoes(const Rig& rig)
{
    const Follower& follower = *rig.subject().as<Follower>();
    return follower.count > 1 || follower.delay > 0 || follower.hideFinished
           || rig.isKeyed("hideFinished");
}

KeyedMotion keyedMotionOf(Rig& rig, const Setup& setup, const Route* route)
{
    return Animator(rig, setup).keyed(route);
}

} // namespace camber::godot
