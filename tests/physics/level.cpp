#include "tests/physics/level.h"

#include "core/scene/nodes/node_types.h"

#include <QTest>

namespace camber::test {

Level::Level()
{
    QFETCH_GLOBAL(int, space);
    QFETCH_GLOBAL(int, hertz);
    dimension = space;
    rate = hertz;
}

void Level::addRows()
{
    QTest::addColumn<int>("space");
    QTest::addColumn<int>("hertz");
    for (const int space : {3, 2}) {
        for (const int hertz : {30, 60, 144})
            QTest::addRow("%dD at %d Hz", space, hertz) << space << hertz;
    }
}

Vec3 Level::toScene(const Vec3& metres) const
{
    return dimension == 3 ? metres : Vec3(100 * metres.x(), -100 * metres.y(), 0);
}

Vec3 Level::toMetres(const Vec3& inScene) const
{
    return dimension == 3 ? inScene : Vec3(inScene.x() / 100, -inScene.y() / 100, inScene.z());
}

NodeId Level::add(const std::string& type, const Vec3& at, NodeId parent)
{
    Node node = findType(type + (dimension == 3 ? "3D" : "2D"))->defaults;
    node.name = scene.freeName(parent, type);
    node.position = toScene(at);
    return scene.add(parent, std::move(node));
}

NodeId Level::group(const Vec3& at, NodeId parent)
{
    return add("Node", at, parent);
}

NodeId Level::body(BodyKind kind, const Vec3& at, NodeId parent)
{
    constexpr std::array types{"StaticBody", "AnimatableBody", "RigidBody", "CharacterBody",
                               "Area"};
    return add(types.at(static_cast<std::size_t>(kind)), at, parent);
}

NodeId Level::shape(NodeId body, ShapeKind kind, const Vec3& size, const Vec3& at)
{
    const NodeId id = add("Shape", at, body);
    const Vec3 extent = toScene(size).cwiseAbs();
    *scene.node(id).as<Shape>() = {kind, extent, extent.x() / 2, extent.y()};
    return id;
}

NodeId Level::box(BodyKind kind, const Vec3& at, const Vec3& size, NodeId parent)
{
    const NodeId id = body(kind, at, parent);
    shape(id, ShapeKind::Cuboid, size);
    return id;
}

NodeId Level::floor()
{
    return box(BodyKind::Static, {0, -0.5, 0}, {200, 1, 200});
}

NodeId Level::character(const Vec3& at, ShapeKind kind, NodeId parent)
{
    const NodeId id = body(BodyKind::Character, at, parent);
    shape(id, kind, {1, 2, 1}, {0, kind == ShapeKind::Sphere ? 0.5 : 1, 0});
    return id;
}

NodeId Level::player(const Vec3& at, ShapeKind kind)
{
    const NodeId id = character(at, kind);
    settings(id).playerControlled = true;
    settings(id).walkSpeed = toScene({4, 0, 0}).x();
    return id;
}

NodeId Level::shuttle(const Vec3& from, const Vec3& to, double speed)
{
    const NodeId path = add("Path", Vec3::Zero(), NodeId::Root);
    for (const Vec3& point : {from, to})
        scene.node(path).as<Path>()->curve.addPoint({.position = toScene(point)});
    const NodeId id = add("PathFollow", Vec3::Zero(), path);
    *scene.node(id).as<Follower>() = {.speed = toScene({speed, 0, 0}).x(),
                                      .endMode = EndMode::PingPong,
                                      .processCallback = ProcessCallback::Physics,
                                      .rotationMode = RotationMode::None,
                                      .rotates = false};
    return id;
}

void Level::tilt(NodeId id, double angle)
{
    scene.node(id).rotation.z() = dimension == 3 ? angle : -angle;
}

void Level::run(double seconds, const std::function<void()>& afterStep)
{
    if (!simulation)
        simulation = std::make_unique<Simulation>(scene, assets, rate);
    for (long step = std::lround(seconds * rate); step > 0; --step) {
        simulation->setInput(input);
        simulation->step();
        time = simulation->time();
        for (const SimulationEvent& event : simulation->events()) {
            if (event.type == EventType::BodyEntered || event.type == EventType::BodyExited)
                areaEvents.push_back(event);
        }
        if (afterStep)
            afterStep();
    }
}

void Level::hold(std::initializer_list<std::string_view> keys, const Vec3& forward)
{
    input = {.forward = forward};
    for (const std::string_view key : keys)
        input.set(key, true);
}

void Level::runScript(double seconds, const std::function<void()>& script)
{
    if (!stage) {
        stage = std::make_unique<Stage>(scene, assets);
        physics = std::make_unique<Physics>(*stage);
        physics->start();
    }
    for (long step = std::lround(seconds * rate); step > 0; --step) {
        time += 1 / rate;
        physics->beginStep(1 / rate);
        script();
        physics->finishStep(input);
    }
}

void Level::put(NodeId id, const Vec3& position)
{
    stage->setWorldPosition(id, toScene(position));
}

void Level::moveAndSlide(NodeId id, const Vec3& velocity)
{
    stage->body(id).velocity = toScene(velocity);
    physics->moveAndSlide(id);
}

Transform Level::toWorld(NodeId id)
{
    return stage ? stage->toWorld(id) : simulation->cache().toWorld(id);
}

Vec3 Level::velocity(NodeId id) const
{
    return toMetres((stage ? stage->scene() : simulation->scene()).node(id).as<Body>()->velocity);
}

bool Level::isOnFloor(NodeId id) const
{
    return physics ? physics->isOnFloor(id) : simulation->isOnFloor(id);
}

} // namespace camber::test
