#include "core/sim/physics/rigid_bodies.h"

#include "core/sim/physics/mover.h"

#include <utility>

namespace camber {
namespace {

// In metres and seconds. Box2D counts in floats, and moves nothing more than 2 m in one go.
constexpr double fastestBody = 200;
constexpr double largestBody = 1e4;
constexpr double furthestBody = 1e6;
constexpr double largestObstacle = 1e10;
constexpr double longestSubstep = 1.0 / 120;
constexpr double wakingReach = 0.05;

bool fitsIn(const Solid& solid, double size, double distance)
{
    const double metre = metreIn(solid.dimension);
    return !solid.bounds.isEmpty() && solid.bounds.sizes().maxCoeff() <= size * metre
           && solid.bounds.center().norm() <= distance * metre
           && solid.frame.translation().norm() <= distance * metre;
}

bool isSimulated(const Solid& solid)
{
    return solid.role == Solid::Role::Dynamic && fitsIn(solid, largestBody, furthestBody);
}

/// Calls `visit` with the bodies that the engine of a dimension moves, and that meet a box.
template <class Visitor>
void forEachSimulatedNear(Solids& solids, int dimension, const Box& box, const Visitor& visit)
{
    solids.forEachNear(box, [&](Solid& body) {
        if (body.role == Solid::Role::Dynamic && body.simulated && body.dimension == dimension)
            visit(body);
    });
}

} // namespace

bool collide(const Solid& a, const Solid& b)
{
    // A character does not weigh on what it stands on, which would be pinned under it.
    const auto avoids = [](const Solid& one, const Solid& other) {
        return one.footing.floor == &other || std::ranges::count(one.passing, other.id) > 0
               || (one.holder == other.id && one.role <= Solid::Role::Driven);
    };
    return !avoids(a, b) && !avoids(b, a);
}

double bulkOf(const Piece& piece, int dimension)
{
    const Vec3 size = (2 * piece.half).cwiseMax(Engine::thinnest * metreIn(dimension));
    const double rounded = piece.kind == ShapeKind::Cuboid                     ? 1
                           : piece.kind == ShapeKind::Sphere && dimension == 3 ? 0.52
                                                                               : 0.79;
    return rounded * size.head(dimension).prod();
}

bool RigidBodies::prepare(Solids& solids)
{
    m_dynamic.clear();
    m_dynamic.reserve(solids.all().size());
    for (Solid* solid : solids.all()) {
        if (solid->dimension != m_dimension || solid->role != Solid::Role::Dynamic)
            continue;
        const bool simulated = isSimulated(*solid);
        solid->reshaped = solid->reshaped || simulated != solid->simulated;
        solid->simulated = simulated;
        if (simulated)
            m_dynamic.push_back(solid);
        else
            solids.stage().body(solid->id).velocity.setZero();
    }
    if (m_dynamic.empty())
        return false;
    if (solids.all().size() > m_capacity) {
        for (Solid* solid : solids.all()) {
            if (solid->dimension == m_dimension)
                solid->engineBody.reset();
        }
        m_capacity = 2 * solids.all().size() + 64;
        m_engine = m_dimension == 3 ? makeBulletEngine(m_capacity) : makeBox2dEngine();
    }

    bool changed = std::exchange(m_removals, solids.removals()) != solids.removals();
    for (Solid* solid : solids.all()) {
        if (solid->dimension != m_dimension || solid->role == Solid::Role::Area)
            continue;
        if (!fitsIn(*solid, largestObstacle, largestObstacle)) {
            changed = changed || solid->engineBody;
            solid->engineBody.reset();
        } else if (std::exchange(solid->reshaped, false) || !solid->engineBody) {
            m_engine->build(*solid, isSimulated(*solid));
            changed = solid->displaced = true;
        }
    }
    if (changed) {
        for (Solid* body : m_dynamic)
            m_engine->wake(*body);
    }
    return true;
}

void RigidBodies::drive(Solids& solids, Solid& solid, double seconds)
{
    const double metre = metreIn(m_dimension);
    Drive drive{solid.frame};
    if (solid.role == Solid::Role::Character) {
        // It goes along with its floor. By its own walking it pushes only as hard as it can.
        drive.velocity = Mover(solids, solid, seconds).floorVelocity();
        drive.start.translation() -= solid.footing.carried;
    } else if (solid.role == Solid::Role::Driven && solid.hasMoved()) {
        const Eigen::AngleAxisd turn(Eigen::Matrix3d(solid.move.linear()));
        drive = {solid.before, (solid.frame.translation() - solid.before.translation()) / seconds,
                 turn.angle() / seconds * turn.axis()};
    } else if (solid.role == Solid::Role::Static && solid.hasMoved()) {
        letPass(solids, solid, seconds);
    }
    if (!(drive.velocity.norm() <= fastestPlatform * metre))
        drive = {solid.frame};

    const bool moving = !drive.velocity.isZero(0) || !drive.spin.isZero(0);
    if (!moving && !solid.displaced && solid.driven.matrix() == drive.start.matrix())
        return;
    m_engine->put(solid, drive);
    // What is moving must be put again, if only to stop it.
    solid.displaced = moving;
    Box near = grown(solid.bounds, wakingReach * metre);
    near.extend(transformedBox(near, changeBetween(solid.frame, solid.driven)));
    solid.driven = drive.start;
    forEachSimulatedNear(solids, m_dimension, near, [&](Solid& body) { m_engine->wake(body); });
}

void RigidBodies::letPass(Solids& solids, const Solid& moved, double seconds)
{
    // An engine would squeeze a body out of the way. So a static body that runs into one from the
    // side, or from above, goes through it. One that is under it still holds it up.
    const double metre = metreIn(m_dimension);
    const Transform change = changeBetween(moved.before, moved.frame);
    const Box near = grown(moved.bounds, wakingReach * metre);
    forEachSimulatedNear(solids, m_dimension, near, [&](Solid& body) {
        if (!moved.surface.empty() || !collide(body, moved))
            return;
        const Vec3 centre = body.bounds.center();
        const Vec3 approach = change * centre - centre;
        const Vec3 origin = body.frame.translation();
        body.translate(approach);
        const std::optional<Contact> contact =
            body.contactWith(moved, approach.norm() + wakingReach * metre);
        body.translate(origin - body.frame.translation());
        if (!contact || contact->normal.dot(upIn(m_dimension)) > 0.5)
            return;
        const Vec3& own = solids.stage().body(body.id).velocity;
        if (approach.dot(contact->normal) > std::max(1e-9, -own.dot(contact->normal) * seconds))
            body.passing.push_back(moved.id);
    });
}

int RigidBodies::substeps(double seconds) const
{
    // Nothing may move far enough in one go to get its middle through a surface.
    double count = seconds / longestSubstep;
    for (const Solid* body : m_dynamic) {
        for (const Piece& piece : body->pieces) {
            const double half = piece.half.head(m_dimension).minCoeff();
            count = std::max(count, std::min(16.0, 1.25 * body->velocity.norm() * seconds
                                                       / std::max(half, Engine::thinnest)));
        }
    }
    return static_cast<int>(std::clamp(std::ceil(count - 1e-9), 1.0, 240.0));
}

void RigidBodies::step(Solids& solids, double seconds)
{
    if (!prepare(solids))
        return;
    const double metre = metreIn(m_dimension);
    for (Solid* body : m_dynamic) {
        std::erase_if(body->passing, [&](NodeId id) {
            const Solid* other = solids.find(id);
            return !other || !body->contactWith(*other, wakingReach * metre);
        });
        const Vec3 wanted = limited(solids.stage().body(body->id).velocity, fastestBody * metre);
        if (std::exchange(body->displaced, false) || wanted != body->velocity) {
            body->velocity = wanted;
            m_engine->put(*body, {body->frame, wanted, body->spin});
        }
    }
    for (Solid* solid : solids.all()) {
        if (solid->dimension == m_dimension && solid->engineBody && !isSimulated(*solid))
            drive(solids, *solid, seconds);
    }

    const int count = substeps(seconds);
    for (int i = 0; i < count; ++i)
        m_engine->step(seconds / count);

    for (Solid* body : m_dynamic) {
        const Transform from = body->frame;
        if (!m_engine->fetch(*body)) {
            body->velocity = body->spin = Vec3::Zero();
        } else if (body->frame.matrix().allFinite() && (body->velocity + body->spin).allFinite()) {
            body->place();
            solids.write(*body);
        } else {
            body->frame = from;
            body->velocity = body->spin = Vec3::Zero();
            body->reshaped = true;
        }
        solids.stage().body(body->id).velocity = body->velocity;
    }
}

} // namespace camber
