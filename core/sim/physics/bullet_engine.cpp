#include "core/sim/physics/bullet_support.h"
#include "core/sim/physics/engine.h"

#include <BulletCollision/BroadphaseCollision/btAxisSweep3.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConcaveShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>
#include <LinearMath/btTransformUtil.h>

namespace camber {
namespace {

btTransform placementOf(const Mat3& turn, const Vec3& origin)
{
    return btTransform(
        btMatrix3x3(toBullet(turn.row(0)), toBullet(turn.row(1)), toBullet(turn.row(2))),
        toBullet(origin));
}

const Solid& solidOf(const btCollisionObject* object)
{
    return *static_cast<const Solid*>(object->getUserPointer());
}

/// A terrain or a backdrop, whose triangles are made as Bullet asks for them.
class SurfaceShape final : public btConcaveShape {
public:
    explicit SurfaceShape(const Solid& solid) : m_solid(solid)
    {
        // Not the custom type, which Bullet takes for a distance field.
        m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE;
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low,
                             const btVector3& high) const override
    {
        const auto offer = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
            btVector3 corners[] = {toBullet(a), toBullet(b), toBullet(c)};
            if ((b - a).cross(c - a).squaredNorm() > 1e-24)
                callback->processTriangle(corners, 0, 0);
        };
        m_solid.surface.visit(m_solid.stretchToFrame(), {fromBullet(low), fromBullet(high)},
                              std::cref(offer));
    }

    void getAabb(const btTransform& placement, btVector3& low, btVector3& high) const override
    {
        const Box box = m_solid.surface.bounds(m_solid.stretchToFrame());
        btTransformAabb(toBullet(box.min()), toBullet(box.max()), 0, placement, low, high);
    }

    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return m_scaling; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override
    {
        inertia.setZero();
    }
    const char* getName() const override { return "Surface"; }

private:
    const Solid& m_solid;
    btVector3 m_scaling{1, 1, 1};
};

using PieceShape =
    std::variant<btSphereShape, btBoxShape, btCapsuleShape, btCylinderShape, CoreShape>;

/// Its parts are held by value, so that a body can be remade at every step of a tween.
struct BulletBody final : EngineBody {
    explicit BulletBody(btDynamicsWorld& owner) : world(owner) {}
    ~BulletBody() override { clear(); }

    void clear()
    {
        if (body)
            world.removeRigidBody(&*body);
        body.reset();
        compound.reset();
        shapes.clear();
    }

    btCollisionShape& addShape(const Piece& piece)
    {
        const Vec3 half = piece.half.cwiseMax(Engine::thinnest / 2);
        if (!piece.regular) {
            shapes.emplace_back(std::in_place_type<CoreShape>, piece.convex, Engine::thinnest);
        } else if (piece.kind == ShapeKind::Cuboid) {
            shapes.emplace_back(std::in_place_type<btBoxShape>, toBullet(half));
        } else if (piece.kind == ShapeKind::Cylinder) {
            shapes.emplace_back(std::in_place_type<btCylinderShape>, toBullet(half));
        } else if (piece.kind == ShapeKind::Capsule && half.y() > half.x()) {
            shapes.emplace_back(std::in_place_type<btCapsuleShape>, half.x(),
                                2 * (half.y() - half.x()));
        } else {
            shapes.emplace_back(std::in_place_type<btSphereShape>, half.x());
        }
        return std::visit([](btCollisionShape& shape) -> btCollisionShape& { return shape; },
                          shapes.back());
    }

    btDynamicsWorld& world;
    std::vector<PieceShape> shapes;
    std::vector<btScalar> masses;
    std::optional<btCompoundShape> compound;
    std::optional<SurfaceShape> surface;
    std::optional<btRigidBody> body;
    btTransform massToFrame; ///< Bullet's bodies are at their centre of mass.
};

BulletBody& bulletBodyOf(Solid& solid)
{
    return static_cast<BulletBody&>(*solid.engineBody);
}

class PairFilter final : public btCollisionDispatcher {
public:
    using btCollisionDispatcher::btCollisionDispatcher;

    bool needsCollision(const btCollisionObject* a, const btCollisionObject* b) override
    {
        return btCollisionDispatcher::needsCollision(a, b) && collide(solidOf(a), solidOf(b));
    }
};

/// Bullet meets each triangle alone, so a body that has sunk in a little trips on their edges.
void smoothSeam(btManifoldPoint& contact, const btPersistentManifold& manifold)
{
    const bool surfaceIsSecond = !solidOf(manifold.getBody1()).surface.empty();
    const Solid& ground = solidOf(surfaceIsSecond ? manifold.getBody1() : manifold.getBody0());
    if (ground.surface.empty())
        return;
    const double sign = surfaceIsSecond ? 1 : -1;
    const btCollisionObject* body = surfaceIsSecond ? manifold.getBody0() : manifold.getBody1();
    const Vec3 normal = ground.surface.trueNormal(
        ground.frame * ground.stretchToFrame(),
        fromBullet(surfaceIsSecond ? contact.m_positionWorldOnB : contact.m_positionWorldOnA),
        sign * fromBullet(contact.m_normalWorldOnB),
        fromBullet(body->getWorldTransform().getOrigin()));
    contact.m_normalWorldOnB = toBullet(sign * normal);
    contact.m_distance1 =
        contact.m_normalWorldOnB.dot(contact.m_positionWorldOnA - contact.m_positionWorldOnB);
}

class BulletWorld final : public btDiscreteDynamicsWorld {
public:
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

    /// Bullet leaves kinematic bodies for its caller to move.
    void moveKinematic(double seconds)
    {
        for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
            btRigidBody& body = *m_nonStaticRigidBodies[i];
            if (!body.isKinematicObject() || !body.isActive())
                continue;
            btTransform next = body.getWorldTransform();
            next.getOrigin() += seconds * body.getLinearVelocity();
            if (const btVector3& spin = body.getAngularVelocity(); !spin.fuzzyZero())
                next.setRotation(btQuaternion(spin, spin.length() * seconds) * next.getRotation());
            body.setWorldTransform(next);
        }
    }

private:
    /// Their velocities are given, and need not be worked out.
    void saveKinematicState(btScalar /*seconds*/) override {}

    /// Mixes materials as Box2D does, so that the two dimensions agree.
    void solveConstraints(btContactSolverInfo& info) override
    {
        for (int i = 0; i < m_dispatcher1->getNumManifolds(); ++i) {
            btPersistentManifold& manifold = *m_dispatcher1->getManifoldByIndexInternal(i);
            const Solid& a = solidOf(manifold.getBody0());
            const Solid& b = solidOf(manifold.getBody1());
            if (!collide(a, b))
                manifold.clearManifold();
            for (int point = 0; point < manifold.getNumContacts(); ++point) {
                btManifoldPoint& contact = manifold.getContactPoint(point);
                contact.m_combinedFriction = std::sqrt(a.settings.friction * b.settings.friction);
                contact.m_combinedRestitution = std::max(a.settings.bounce, b.settings.bounce);
                smoothSeam(contact, manifold);
            }
        }
        btDiscreteDynamicsWorld::solveConstraints(info);
    }
};

btDefaultCollisionConstructionInfo smallPools()
{
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 256;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
    return info;
}

class BulletEngine final : public Engine {
public:
    // Bullet's usual broad phase sorts by address, so that its runs would not repeat.
    explicit BulletEngine(std::size_t capacity)
        : m_broadPhase({-2e6, -2e6, -2e6}, {2e6, 2e6, 2e6}, static_cast<unsigned>(capacity),
                       nullptr, true)
    {
        m_world.setGravity({0, -Body::gravity3D, 0});
        m_world.setForceUpdateAllAabbs(false);
        btContactSolverInfo& info = m_world.getSolverInfo();
        // Overlaps are undone without leaving any velocity.
        info.m_splitImpulsePenetrationThreshold = 0;
        // Boxes that only just touch lose their contacts every few steps, and tremble.
        info.m_linearSlop = 0.0005;
        info.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        info.m_numIterations = 20;
        info.m_restitutionVelocityThreshold = 1;
    }

    void build(Solid& solid, bool dynamic) override
    {
        if (!solid.engineBody)
            solid.engineBody = std::make_unique<BulletBody>(m_world);
        BulletBody& own = bulletBodyOf(solid);
        own.clear();
        own.massToFrame.setIdentity();
        const double mass = dynamic ? std::clamp(solid.settings.mass, 1e-6, 1e12) : 0;
        btVector3 inertia(0, 0, 0);
        btCollisionShape* shape = nullptr;
        if (solid.surface.empty())
            shape = &makeCompound(solid, own, mass, inertia);
        else
            shape = &own.surface.emplace(solid);

        btRigidBody& body = own.body.emplace(mass, nullptr, shape, inertia);
        body.setUserPointer(&solid);
        body.setSleepingThresholds(0.01, 0.02);
        body.setWorldTransform(placementOf(solid.frame.linear(), solid.frame.translation())
                               * own.massToFrame);
        if (!dynamic && solid.role != Solid::Role::Static)
            body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        m_world.addRigidBody(&body);
    }

    void put(Solid& solid, const Drive& drive) override
    {
        BulletBody& own = bulletBodyOf(solid);
        btRigidBody& body = *own.body;
        const btTransform placement =
            placementOf(drive.start.linear(), drive.start.translation()) * own.massToFrame;
        body.setCenterOfMassTransform(placement);
        body.setInterpolationWorldTransform(placement);
        body.setLinearVelocity(toBullet(drive.velocity));
        body.setAngularVelocity(toBullet(drive.spin));
        if (body.isKinematicObject()) {
            const bool still = drive.velocity.isZero(0) && drive.spin.isZero(0);
            body.forceActivationState(still ? ISLAND_SLEEPING : DISABLE_DEACTIVATION);
        }
        body.activate();
        m_world.updateSingleAabb(&body);
    }

    void wake(Solid& solid) override { bulletBodyOf(solid).body->activate(); }

    void step(double seconds) override
    {
        m_world.stepSimulation(seconds, 0);
        m_world.moveKinematic(seconds);
    }

    bool fetch(Solid& solid) override
    {
        const BulletBody& own = bulletBodyOf(solid);
        if (!own.body->isActive())
            return false;
        const btTransform frame = own.body->getWorldTransform() * own.massToFrame.inverse();
        for (int row = 0; row < 3; ++row)
            solid.frame.linear().row(row) = fromBullet(frame.getBasis()[row]);
        solid.frame.translation() = fromBullet(frame.getOrigin());
        solid.velocity = fromBullet(own.body->getLinearVelocity());
        solid.spin = fromBullet(own.body->getAngularVelocity());
        return true;
    }

private:
    static btCompoundShape& makeCompound(const Solid& solid, BulletBody& own, double mass,
                                         btVector3& inertia)
    {
        btCompoundShape& compound = own.compound.emplace(false);
        own.shapes.reserve(solid.pieces.size());
        own.masses.clear();
        double bulk = 0;
        for (const Piece& piece : solid.pieces) {
            const Mat3 turn = piece.regular ? piece.turn : Mat3(Mat3::Identity());
            compound.addChildShape(placementOf(turn, piece.convex.centre), &own.addShape(piece));
            bulk += own.masses.emplace_back(bulkOf(piece, 3));
        }
        if (mass == 0)
            return compound;
        for (btScalar& share : own.masses)
            share *= mass / bulk;
        compound.calculatePrincipalAxisTransform(own.masses.data(), own.massToFrame, inertia);
        // A needle would spin about its length faster than any step can follow.
        const double least = 1e-3 * inertia[inertia.maxAxis()];
        inertia.setMax({least, least, least});
        for (int i = 0; i < compound.getNumChildShapes(); ++i) {
            compound.updateChildTransform(
                i, own.massToFrame.inverseTimes(compound.getChildTransform(i)), false);
        }
        compound.recalculateLocalAabb();
        return compound;
    }

    btDefaultCollisionConfiguration m_configuration{smallPools()};
    PairFilter m_dispatcher{&m_configuration};
    bt32BitAxisSweep3 m_broadPhase;
    btSequentialImpulseConstraintSolver m_solver;
    BulletWorld m_world{&m_dispatcher, &m_broadPhase, &m_solver, &m_configuration};
};

} // namespace

std::unique_ptr<Engine> makeBulletEngine(std::size_t capacity)
{
    return std::make_unique<BulletEngine>(capacity);
}

} // namespace camber
