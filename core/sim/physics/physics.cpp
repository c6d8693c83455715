#include "core/sim/physics/physics.h"

#include "core/sim/physics/areas.h"
#include "core/sim/physics/mover.h"
#include "core/sim/physics/rigid_bodies.h"

#include <tuple>
#include <utility>

namespace camber {

struct Physics::World {
    explicit World(Stage& stage) : solids(stage) {}

    /// Null unless the node is a character.
    Solid* character(NodeId id)
    {
        Solid* solid = solids.find(id);
        return solid && solid->role == Solid::Role::Character ? solid : nullptr;
    }

    template <class Visitor>
    void forEachCharacter(const Visitor& visit)
    {
        for (Solid* solid : solids.all()) {
            if (solid->role == Solid::Role::Character && solid->valid) {
                Mover mover(solids, *solid, seconds);
                visit(*solid, mover);
            }
        }
    }

    /// Notes how a solid has moved in this step. Characters and dynamic bodies keep their own
    /// velocities.
    void measure(Solid& solid)
    {
        solid.move = changeBetween(solid.before, solid.frame);
        if (solid.node->as<Body>() && !solid.movesItself()) {
            solids.stage().body(solid.id).velocity =
                (solid.frame.translation() - solid.before.translation()) / seconds;
        }
    }

    void carryCharacters()
    {
        forEachCharacter([&](Solid& solid, Mover& mover) {
            const Transform from = solid.frame;
            mover.carry();
            if (solid.frame.matrix() != from.matrix())
                solids.write(solid);
        });
    }

    void moveCharacter(Solid& solid, Mover& mover, const Input& input)
    {
        mover.carry();
        if (solid.footing.scripted) {
            mover.pushOut();
        } else {
            Vec3& velocity = solids.stage().body(solid.id).velocity;
            mover.giveWay();
            mover.pushOut();
            if (solid.settings.playerControlled)
                mover.movePlayer(velocity, input);
            else
                mover.moveUnsteered(velocity);
            solid.footing.lastVelocity = velocity;
        }
        solids.write(solid);
        measure(solid);
    }

    // The engines outlive the solids, which hold their bodies.
    RigidBodies rigid3D{3};
    RigidBodies rigid2D{2};
    Solids solids;
    Areas areas;
    double seconds = 1;
    bool inStep = false;
};

Physics::Physics(Stage& stage) : m_world(std::make_unique<World>(stage)) {}

Physics::~Physics() = default;

void Physics::start()
{
    m_world->solids.index();
    m_world->forEachCharacter([](Solid& /*solid*/, Mover& mover) { mover.findFloor(); });
}

void Physics::edited()
{
    m_world->solids.edited();
}

void Physics::beginStep(double seconds)
{
    World& world = *m_world;
    world.seconds = seconds;
    world.inStep = true;
    world.solids.index();
    world.solids.readAll();
    for (Solid* solid : world.solids.all()) {
        // Until its script has run again, what a script moves is taken to be moving as it was.
        if (!solid->movesItself() && (solid->hasMoved() || !solid->movedLate))
            world.measure(*solid);
        solid->movedLate = !solid->hasMoved();
    }
    world.carryCharacters();
}

void Physics::moveAndSlide(NodeId character)
{
    World& world = *m_world;
    if (!world.inStep)
        return;
    world.solids.index();
    Solid* solid = world.character(character);
    if (!solid)
        return;
    Footing& footing = solid->footing;
    if (Solid* floor = footing.floor ? world.solids.find(footing.floor->id) : nullptr) {
        world.solids.read(*floor);
        if (floor->hasMoved() && floor->role <= Solid::Role::Driven)
            world.measure(*floor);
    }
    world.solids.read(*solid);
    if (!solid->valid)
        return;

    Mover mover(world.solids, *solid, world.seconds);
    mover.carry();
    if (!std::exchange(footing.scripted, true))
        mover.giveWay();
    mover.pushOut();
    Vec3& velocity = world.solids.stage().body(character).velocity;
    std::ignore = mover.moveAndSlide(velocity, 0);
    footing.lastVelocity = velocity;
    world.solids.write(*solid);
}

void Physics::finishStep(const Input& input)
{
    World& world = *m_world;
    world.inStep = false;
    world.solids.index();
    world.solids.readAll();
    for (Solid* solid : world.solids.all()) {
        if (!solid->movesItself())
            world.measure(*solid);
    }
    world.rigid3D.step(world.solids, world.seconds);
    world.rigid2D.step(world.solids, world.seconds);
    for (Solid* solid : world.solids.all()) {
        if (solid->role == Solid::Role::Dynamic)
            world.measure(*solid);
    }

    // All are carried before any walks, so that riders of one platform are not in each other's way.
    world.carryCharacters();
    world.forEachCharacter(
        [&](Solid& solid, Mover& mover) { world.moveCharacter(solid, mover, input); });

    // What hangs from a body that has just moved goes with it.
    for (Solid* solid : world.solids.all()) {
        if (solid->holder != NodeId::Root && solid->role == Solid::Role::Area) {
            world.solids.read(*solid);
            world.measure(*solid);
        }
    }
    world.areas.update(world.solids, world.seconds);
    for (Solid* solid : world.solids.all()) {
        solid->movedLate = solid->movedLate && solid->hasMoved();
        solid->before = solid->frame;
        Footing& footing = solid->footing;
        footing.wasScripted = std::exchange(footing.scripted, false);
        footing.carried.setZero();
        footing.dragged = false;
    }
}

bool Physics::isOnFloor(NodeId character) const
{
    const Solid* solid = m_world->character(character);
    return solid && solid->footing.floor;
}

Vec3 Physics::platformVelocity(NodeId character) const
{
    Solid* solid = m_world->character(character);
    return solid ? Mover(m_world->solids, *solid, m_world->seconds).floorVelocity() : Vec3(0, 0, 0);
}

} // namespace camber
