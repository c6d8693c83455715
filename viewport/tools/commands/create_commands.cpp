#include "viewport/tools/commands/create_commands.h"

#include "core/analysis/repairs.h"
#include "core/curve/editing/shapes.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber::commands {
namespace {

Vec3 roundCentre(const Focus& focus)
{
    return snapped(focus.centre, roundNumber(focus.radius) / 100);
}

Node newNode(NodeType type, const QString& name)
{
    Node node = typeInfo(type).defaults;
    node.name = name.toStdString();
    // Rivers and waypoint paths keep the level frame: water stays level, and waypoints have no
    // tilt with which to undo the roll that up vectors gather.
    if (type == NodeType::Path3D)
        node.as<Path>()->curve.setUpVectorEnabled(true);
    if (type == NodeType::WaypointPath3D)
        node.as<Path>()->centripetal = true;
    if (type == NodeType::PathFollow3D) {
        node.as<Follower>()->rotationMode = RotationMode::Oriented;
        node.as<Follower>()->faceTravel = true;
    }
    return node;
}

/// What makes a new body solid.
Node firstShapeOf(const Node& body)
{
    Node node =
        newNode(body.dimension() == 2 ? NodeType::Shape2D : NodeType::Shape3D, Tools::tr("Shape"));
    if (body.as<Body>()->kind == BodyKind::Character)
        node.as<Shape>()->kind = ShapeKind::Capsule;
    else if (body.as<Body>()->kind == BodyKind::Area)
        node.as<Shape>()->size *= 4;
    return node;
}

/// A speed at which a lap takes about twenty seconds.
double pleasantSpeed(double length, int dimension)
{
    return length > 0 ? roundNumber(length / 20) : dimension == 2 ? 100 : 5;
}

void finishCreating(Edit& edit, NodeId id)
{
    edit.select({{id}});
    edit.commit();
}

/// The level direction in which the ground falls most across the focus; with none, along X.
Vec3 downhill(const Ground& ground, const Focus& focus)
{
    const auto fall = [&](const Vec3& axis) {
        const Vec3 a = focus.centre - axis * focus.radius;
        const Vec3 b = focus.centre + axis * focus.radius;
        return ground.heightAt(a.x(), a.z()).value_or(a.y())
               - ground.heightAt(b.x(), b.z()).value_or(b.y());
    };
    const Vec3 slope(fall(Vec3::UnitX()), 0, fall(Vec3::UnitZ()));
    return slope.isZero() ? Vec3::UnitX() : slope.normalized();
}

} // namespace

NodeId parentForNew(const Document& document, NodeType type)
{
    const Scene& scene = document.scene();
    const Node& made = typeInfo(type).defaults;
    const bool carried = made.as<Camera>() || made.as<Shape>() || made.as<Body>()
                         || made.as<Image>() || made.as<Group>() || made.as<Tree>();
    NodeId id = document.selection().current().value_or(NodeId::Root);
    for (; id != NodeId::Root; id = scene.node(id).parent) {
        const Node& node = scene.node(id);
        const bool repeatable = made.as<Shape>() || made.as<Image>() || made.as<Group>()
                                || made.as<Tree>() || made.as<Backdrop>();
        if (node.as<Repeat>() && repeatable
            && (made.dimension() == node.dimension() || made.as<Image>()))
            break;
        // A second camera on one follower would only show the same picture.
        if (made.as<Camera>() && node.as<Follower>()
            && std::ranges::any_of(node.children,
                                   [&](NodeId child) { return scene.node(child).type == type; }))
            continue;
        const bool group = node.as<Group>() && !scene.isWaypoint(id);
        const bool takes =
            made.as<Bridge>() || made.as<ExtraMaterial>() ? node.type == NodeType::Sweep3D
            : made.as<Follower>() || made.along()
                ? node.as<Path>() != nullptr
                : group || (carried && node.as<Follower>())
                      || (carried && node.as<Body>()
                          && (!made.as<Body>() || made.as<Body>()->kind == BodyKind::Area))
                      || (type == NodeType::Node3D && node.type == NodeType::WaypointPath3D);
        if (takes && node.dimension() == made.dimension())
            break;
    }
    return id;
}

void createNode(Document& document, const QString& name, Node node, const Focus& focus)
{
    Edit edit(document, name);
    const NodeId parent = parentForNew(document, node.type);
    const Node& above = document.scene().node(parent);
    if (Follower* follower = node.as<Follower>()) {
        follower->speed = pleasantSpeed(
            above.as<Path>() ? document.cache().baked(parent).length() : 0, node.dimension());
        follower->faceTravel = true;
        // It takes the path's own up, which is the one that tilt rings and exports show.
        if (node.dimension() == 3
            && (!above.as<Path>() || above.as<Path>()->curve.upVectorEnabled()))
            follower->rotationMode = RotationMode::Oriented;
    } else if (node.as<Path>()) {
        node = newNode(node.type, QString::fromStdString(node.name));
        if (node.type == NodeType::River3D)
            node.as<Path>()->bankWidth = roundNumber(focus.radius / 12);
        else if (node.type != NodeType::WaypointPath3D)
            node.as<Path>()->color = freshPathColor(document.scene());
    } else if (node.along() || node.as<ExtraMaterial>()) {
        if (node.as<Bridge>())
            suitNewBridge(document, parent, *node.along());
    } else if (above.as<Repeat>() || document.scene().isTemplate(parent)) {
        // It stands on the place of each copy.
        node.position =
            Vec3(0, node.type == NodeType::Shape3D ? node.as<Shape>()->extent().y() / 2 : 0, 0);
    } else if (node.as<Image>()) {
        if (parent != NodeId::Root)
            node.position.setZero(); // A sprite, and not a backdrop.
    } else if (!above.as<Follower>() && !above.as<Body>() && !node.as<Animation>()
               && !node.as<Terrain>() && !node.as<Backdrop>()
               && node.dimension() == focus.dimension) {
        // A new camera sees what the view sees; anything else stands in the middle of it.
        Vec3 centre = roundCentre(focus);
        if (node.type == NodeType::Shape3D)
            centre.y() += node.as<Shape>()->extent().y() / 2;
        else if (node.as<Body>() && node.dimension() == 3)
            centre.y() += firstShapeOf(node).as<Shape>()->extent().y() / 2;
        const Transform world =
            node.type == NodeType::Camera3D
                ? makeTransform(focus.eye.position, focus.eye.basis, Vec3::Ones())
                : makeTransform(centre, Mat3::Identity(), Vec3::Ones());
        const Transform local = document.cache().toWorld(parent).inverse() * world;
        if (local.matrix().allFinite())
            node.position = local.translation();
        if (local.matrix().allFinite() && node.type == NodeType::Camera3D)
            node.rotation = rotationFromBasis(rotationPart(local.linear()));
    } else if (above.as<Follower>() && node.type == NodeType::Camera3D) {
        node.position.y() = 1.5; // Eye height, so that the rail is seen below.
    }
    const NodeId added = edit.add(parent, node);
    if (node.as<Body>()) {
        edit.add(added, firstShapeOf(node));
        if (above.as<Follower>())
            edit.node(parent).as<Follower>()->processCallback = ProcessCallback::Physics;
    }
    if (node.as<Repeat>()) {
        Node first = newNode(node.dimension() == 2 ? NodeType::Shape2D : NodeType::Shape3D,
                             Tools::tr("Shape"));
        first.position.y() = node.dimension() == 2 ? 0 : 0.5;
        edit.add(added, std::move(first));
    }
    finishCreating(edit, added);
}

void carry(Document& document, const QString& name, NodeId follower, Node cargo)
{
    Edit edit(document, name);
    const std::vector<NodeId> children = document.scene().node(follower).children;
    if (children.size() == 1
        && document.scene().node(children.front()).name == Tools::tr("Stand-in").toStdString()
        && document.scene().node(children.front()).children.empty())
        edit.remove(children.front());
    cargo.position.setZero();
    // glTF's front is +Z, and a follower's is -Z.
    if (const Backdrop* model = cargo.as<Backdrop>();
        model && (model->file.ends_with(".glb") || model->file.ends_with(".gltf")))
        cargo.rotation.y() = radians(180);
    edit.add(follower, std::move(cargo));
    finishCreating(edit, follower);
}

void createShape(Document& document, ReadyShape shape, const Focus& focus)
{
    const double radius = roundNumber(focus.radius);
    QString name;
    Curve3D curve;
    switch (shape) {
    case ReadyShape::Circle:
        name = Tools::tr("Circle");
        curve = circleCurve(radius);
        break;
    case ReadyShape::RoundedRectangle:
        name = Tools::tr("Rounded Rectangle");
        curve = roundedRectangleCurve({2.4 * radius, 1.6 * radius}, 0.4 * radius);
        break;
    case ReadyShape::Arc:
        name = Tools::tr("Arc");
        curve = arcCurve(radius, radians(180));
        break;
    case ReadyShape::Helix:
        name = Tools::tr("Helix");
        curve = arcCurve(radius / 2, radians(1080), radius);
        break;
    }
    const bool flat = focus.dimension == 2 && shape != ReadyShape::Helix;
    Node node = newNode(flat ? NodeType::Path2D : NodeType::Path3D, name);
    Path& path = *node.as<Path>();
    path.curve.setClosed(curve.closed());
    path.color = freshPathColor(document.scene());
    for (int i = 0; i < curve.pointCount(); ++i)
        path.curve.addPoint(curve.point(i));
    if (flat) {
        Mat3 lay;
        lay << 1, 0, 0, 0, 0, 1, 0, 0, 0;
        transformPath(path, makeTransform(Vec3::Zero(), lay, Vec3::Ones()));
    }
    node.position = roundCentre(focus);
    Edit edit(document, Tools::tr("Create %1").arg(name));
    finishCreating(edit, edit.add(NodeId::Root, std::move(node)));
}

void createCameraRail(Document& document, const Focus& focus)
{
    Edit edit(document, Tools::tr("Create Camera Rail"));
    const double radius = roundNumber(focus.radius);
    Node rail = newNode(NodeType::Path3D, Tools::tr("Rail"));
    Path& path = *rail.as<Path>();
    path.heightAbove = radius / 4;
    path.color = freshPathColor(document.scene());
    path.curve.setClosed(true);
    // The cosines of eighths of a turn. A system's own function would give it numbers of its own.
    constexpr double diagonal = std::numbers::sqrt2 / 2;
    constexpr std::array cosines{1.0, diagonal, 0.0, -diagonal, -1.0, -diagonal, 0.0, diagonal};
    for (int i = 0; i < 8; ++i) {
        const Vec3 level = roundCentre(focus) + Vec3(cosines[i], 0, cosines[(i + 2) % 8]) * radius;
        const double floor =
            document.cache().ground().heightAt(level.x(), level.z()).value_or(level.y());
        insertPoint(path, i,
                    {.position = {level.x(), floor + path.heightAbove, level.z()},
                     .tilt = radians(-10),
                     .mode = HandleMode::Auto});
    }
    const NodeId railId = edit.add(NodeId::Root, std::move(rail));

    Node cart = newNode(NodeType::PathFollow3D, Tools::tr("Cart"));
    cart.as<Follower>()->speed = pleasantSpeed(radians(360) * radius, 3);
    Node eye = newNode(NodeType::Camera3D, Tools::tr("Eye"));
    eye.position.y() = std::min(1.5, radius / 20);
    edit.add(edit.add(railId, std::move(cart)), std::move(eye));
    finishCreating(edit, railId);
}

void createRiver(Document& document, const Focus& focus)
{
    Edit edit(document, Tools::tr("Create River"));
    const Ground& ground = document.cache().ground();
    const Vec3 along = downhill(ground, focus) * focus.radius;
    const double width = roundNumber(focus.radius / 12);
    Node river = newNode(NodeType::River3D, Tools::tr("River"));
    Path& path = *river.as<Path>();
    path.carve = true;
    path.bankWidth = 2 * width;
    double level = HUGE_VAL;
    for (int i = 0; i < 7; ++i) {
        Vec3 place = focus.centre + along * (i - 3) / 2.5
                     + along.cross(Vec3::UnitY()) * (i % 2 == 0 ? 0.08 : -0.08);
        // Water never climbs: where the ground does, the river cuts through it.
        level = std::min(level, ground.heightAt(place.x(), place.z()).value_or(place.y()));
        place.y() = level;
        insertPoint(
            path, i,
            {.position = place, .width = width, .depth = width / 4, .mode = HandleMode::Auto});
    }
    flowDownhill(path, Transform::Identity());
    finishCreating(edit, edit.add(NodeId::Root, std::move(river)));
}

} // namespace camber::commands
