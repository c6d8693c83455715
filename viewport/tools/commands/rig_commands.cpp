#include "viewport/tools/commands/rig_commands.h"

#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "undo/edit.h"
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
