#include "viewport/tools/commands/rig_commands.h"

#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "undo/edit.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber::commands {
namespace {

/// Builds a rig that is described in metres with Y up, in either dimension.
class RigBuilder {
public:
    static constexpr double personHeight = 1.8;

    RigBuilder(Document& document, const QString& step, const Focus& focus)
        : m_edit(document, step), m_flat(focus.dimension == 2),
          m_centre(snapped(focus.centre, m_flat ? 16 : 0.5))
    {
        if (!m_flat)
            m_centre.y() = focus.centre.y();
    }

    [[nodiscard]] bool flat() const { return m_flat; }
    [[nodiscard]] double length(double metres) const { return m_flat ? 40 * metres : metres; }
    [[nodiscard]] Vec3 offset(const Vec3& metres) const
    {
        return m_flat ? Vec3(length(metres.x()), -length(metres.y()), 0) : metres;
    }

    /// At the top of the scene, `place` is from the middle of the view.
    Node& add(NodeId parent, std::string_view kind, const QString& name,
              const Vec3& place = Vec3::Zero())
    {
        Node node = findType(std::string(kind) + (m_flat ? "2D" : "3D"))->defaults;
        node.name = name.toStdString();
        node.position = offset(place) + (parent == NodeId::Root ? m_centre : Vec3::Zero());
        return m_edit.node(m_edit.add(parent, std::move(node)));
    }

    /// It turns as `rotation` says in 3D, and not at all in 2D.
    NodeId addFollower(NodeId path, const QString& name, EndMode endMode, RotationMode rotation)
    {
        Node& node = add(path, "PathFollow", name);
        Follower& follower = *node.as<Follower>();
        follower.speed = length(2);
        follower.processCallback = ProcessCallback::Physics;
        follower.endMode = endMode;
        follower.faceTravel = true;
        if (m_flat)
            follower.rotates = false;
        else
            follower.rotationMode = rotation;
        return node.id;
    }

    /// Its top is level with the body's origin.
    void addSlab(NodeId body, const Vec3& size, Color color)
    {
        Shape& shape = *add(body, "Shape", Tools::tr("Shape"), {0, -size.y() / 2, 0}).as<Shape>();
        shape.size = offset(size).cwiseAbs();
        shape.color = color;
    }

    /// Its feet are at the body's origin.
    void addPerson(NodeId body, Color color)
    {
        Shape& shape =
            *add(body, "Shape", Tools::tr("Shape"), {0, personHeight / 2, 0}).as<Shape>();
        shape.kind = ShapeKind::Capsule;
        shape.radius = length(0.4);
        shape.height = length(personHeight);
        shape.color = color;
    }

    [[nodiscard]] Edit& edit() { return m_edit; }

    void finish(NodeId top)
    {
        m_edit.select({{top}});
        m_edit.commit();
    }

private:
    Edit m_edit;
    bool m_flat;
    Vec3 m_centre;
};

bool anyBody(const Scene& scene, int dimension, bool (*suits)(const Body&))
{
    bool found = false;
    scene.forEach([&](const Node& node) {
        const Body* body = node.as<Body>();
        found = found || (body && node.dimension() == dimension && suits(*body));
    });
    return found;
}

bool hasFloor(const Document& document, int dimension)
{
    // Not ground(), whose locked boxes cannot be stood on.
    return (dimension == 3 && !document.cache().carvedGround().empty())
           || anyBody(document.scene(), dimension,
                      [](const Body& body) { return body.kind == BodyKind::Static; });
}

NodeId addSquare(RigBuilder& rig, const Ground& ground)
{
    Node& route = rig.add(NodeId::Root, "Path", Tools::tr("Round"));
    Path& path = *route.as<Path>();
    path.color = Color::rgb(0xff7b72);
    path.curve.setClosed(true);
    for (const Vec2& corner : {Vec2(-5, -4), Vec2(5, -4), Vec2(5, 4), Vec2(-5, 4)}) {
        Vec3 place = rig.offset(rig.flat() ? Vec3(corner.x(), -corner.y(), 0)
                                           : Vec3(corner.x(), 0, corner.y()));
        if (const auto foot = overGround(ground, route.position + place, 0); foot && !rig.flat())
            place.y() = foot->y() - route.position.y();
        path.curve.addPoint({.position = place});
    }
    return route.id;
}

/// At each point that has no marker, facing the way that a follower arrives.
void addPosts(Curve3D& marked, const Curve3D& shape, int dimension)
{
    constexpr int mostPosts = 32;
    const BakedCurve3D baked(shape);
    for (int i = 0; i < std::min(shape.pointCount(), mostPosts); ++i) {
        if (std::ranges::count(marked.markers(), double(i), &Marker::at) > 0)
            continue;
        const Vec3 way = i == 0 && !shape.closed()
                             ? Vec3(-baked.sampleTangent(0))
                             : baked.sampleTangent(baked.pointOffset(i) - 1e-6 * baked.length());
        marked.addMarker({.name = Tools::tr("Post %1").arg(i + 1).toStdString(),
                          .at = double(i),
                          .wait = 2,
                          .facing = facingAlong(way, dimension)});
    }
}

} // namespace

void createLift(Document& document, const Focus& focus)
{
    RigBuilder rig(document, Tools::tr("Create Lift"), focus);
    // To one side, so that it does not come down on a player who is made in the same view.
    Node& shaft = rig.add(NodeId::Root, "Path", Tools::tr("Lift"), {4, 0.3, 0});
    for (const double height : {0.0, 5.0})
        shaft.as<Path>()->curve.addPoint({.position = rig.offset({0, height, 0})});
    const NodeId car =
        rig.addFollower(shaft.id, Tools::tr("Car"), EndMode::PingPong, RotationMode::None);
    rig.addSlab(rig.add(car, "AnimatableBody", Tools::tr("Platform")).id, {3, 0.3, 3},
                Color::rgb(0xf5b041));
    rig.finish(shaft.id);
}

void createPatrol(Document& document, const Focus& focus)
{
    // Seen from the side, a round would go through the floor.
    const auto falls = [](const Body& body) { return body.playerControlled && body.gravity > 0; };
    const bool sideView = focus.dimension == 2 && anyBody(document.scene(), 2, falls);
    RigBuilder rig(document, Tools::tr("Create Patrol"), focus);
    Node& route = rig.add(NodeId::Root, "Path", Tools::tr("Patrol"));
    Path& path = *route.as<Path>();
    path.color = Color::rgb(0xff7b72);
    path.curve.setClosed(!sideView);
    if (sideView) {
        for (const double x : {-3.0, -9.0})
            path.curve.addPoint({.position = rig.offset({x, 0, 0})});
    }
    for (int i = 0; !sideView && i < 8; ++i) {
        const Vec2 round(9 * std::cos(radians(45) * i), 6 * std::sin(radians(45) * i));
        Vec3 place = snapped(
            rig.offset(rig.flat() ? Vec3(round.x(), round.y(), 0) : Vec3(round.x(), 0, round.y())),
            rig.length(0.25));
        if (const auto foot = overGround(document.cache().ground(), route.position + place, 0);
            foot && !rig.flat())
            place.y() = foot->y() - route.position.y();
        insertPoint(path, i, {.position = place, .mode = HandleMode::Auto});
    }
    const NodeId walker =
        rig.addFollower(route.id, Tools::tr("Walker"), sideView ? EndMode::PingPong : EndMode::Loop,
                        RotationMode::Y);
    rig.addPerson(rig.add(walker, "AnimatableBody", Tools::tr("Guard")).id, path.color);
    rig.finish(route.id);
}

void createGuard(Document& document, const Focus& focus)
{
    const std::optional<CurveTarget> chosen = CurveTarget::editable(document, focus.dimension);
    const bool isFree =
        chosen && chosen->baked().length() > 0
        && chosen->node().children.size() == document.scene().waypointsOf(chosen->id()).size();
    RigBuilder rig(document, Tools::tr("Create Guard"), focus);
    const NodeId route = isFree ? chosen->id() : addSquare(rig, document.cache().ground());
    const Curve3D shape = document.scene().curveOf(route);
    addPosts(rig.edit().path(route).curve, shape, focus.dimension);
    const NodeId walker =
        rig.addFollower(route, Tools::tr("Walker"),
                        shape.closed() ? EndMode::Loop : EndMode::PingPong, RotationMode::Y);
    Follower& follower = *rig.edit().node(walker).as<Follower>();
    follower.rotates = true;
    follower.turnRate = radians(180);
    const NodeId body = rig.add(walker, "AnimatableBody", Tools::tr("Guard")).id;
    rig.addPerson(body, Color::rgb(0xff7b72));
    if (rig.flat()) {
        // Seen from above.
        Node& person = rig.edit().node(document.scene().node(body).children.front());
        person.position.setZero();
        person.as<Shape>()->kind = ShapeKind::Sphere;
    }
    Shape& visor = *rig.add(walker, "Shape", Tools::tr("Visor"),
                            rig.flat() ? Vec3(0.45, 0, 0) : Vec3(0, 1.5, -0.35))
                        .as<Shape>();
    visor.size =
        rig.flat() ? Vec3(rig.length(0.4), rig.length(0.3), visor.size.z()) : Vec3(0.5, 0.15, 0.4);
    visor.color = Color::rgb(0xffd166);
    rig.finish(route);
}

void createWave(Document& document, NodeId path)
{
    const CurveTarget lane(document, path);
    const double length = lane.baked().length();
    RigBuilder rig(document, Tools::tr("Create Wave"), {.dimension = lane.dimension()});
    Node& node = rig.add(path, "PathFollow", Tools::tr("Wave"));
    Follower& wave = *node.as<Follower>();
    wave.speed = length > 0 ? snapped(length / 8, std::pow(10, std::floor(std::log10(length / 80))))
                            : rig.length(2);
    wave.endMode = lane.curve().closed() ? EndMode::Loop : EndMode::Stop;
    wave.hideFinished = !lane.curve().closed();
    wave.faceTravel = true;
    wave.count = 8;
    wave.interval = 0.5;
    if (!rig.flat() && lane.curve().upVectorEnabled())
        wave.rotationMode = RotationMode::Oriented;
    Node& shape = rig.add(node.id, "Shape", Tools::tr("Stand-in"));
    const double size = wave.speed / 4;
    shape.as<Shape>()->size = rig.flat() ? Vec3(size, 0.6 * size, shape.as<Shape>()->size.z())
                                         : Vec3(0.6 * size, 0.6 * size, size);
    shape.as<Shape>()->color = Color::rgb(0xff7b72);
    shape.position.y() = rig.flat() ? 0 : 0.3 * size;
    rig.finish(node.id);
}

void createPlayer(Document& document, const Focus& focus)
{
    const bool needsFloor = !hasFloor(document, focus.dimension);
    RigBuilder rig(document, Tools::tr("Create Player"), focus);
    if (needsFloor)
        rig.addSlab(rig.add(NodeId::Root, "StaticBody", Tools::tr("Floor")).id, {30, 1, 30},
                    Color::rgb(0x7d8796));
    Node& player = rig.add(NodeId::Root, "CharacterBody", Tools::tr("Player"), {0, 0.1, 0});
    player.as<Body>()->playerControlled = true;
    rig.addPerson(player.id, Color::rgb(0x61a6fa));
    Node& camera = rig.add(player.id, "Camera", Tools::tr("Camera"), {0, 4, 7});
    if (!rig.flat())
        camera.rotation.x() = radians(-18);
    rig.finish(player.id);
}

} // namespace camber::commands
