#include "core/sim/physics/convex.h"

#include "core/sim/physics/bullet_support.h"

#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <array>

namespace camber {
namespace {

/// Up to four points of the difference of two cores, and the point between them that is nearest
/// the origin.
struct Simplex {
    struct Corner {
        Vec3 difference = Vec3::Zero();
        Vec3 onFirst = Vec3::Zero();
    };

    std::array<Corner, 4> corners;
    int count = 0;
    Corner nearest;
};

/// The weights of the point nearest the origin on the line, plane or space through the corners.
/// They come from areas and volumes, which keeps long thin faces accurate.
std::array<double, 4> weightsOf(const Simplex& simplex)
{
    const Vec3& a = simplex.corners[0].difference;
    const Vec3& b = simplex.corners[1].difference;
    const Vec3& c = simplex.corners[2].difference;
    const Vec3& d = simplex.corners[3].difference;
    if (simplex.count == 1)
        return {1};
    if (simplex.count == 2)
        return {b.dot(b - a), a.dot(a - b)};
    if (simplex.count == 3) {
        const Vec3 normal = (b - a).cross(c - a);
        return {normal.dot(b.cross(c - b)), normal.dot(c.cross(a - c)), normal.dot(a.cross(b - a))};
    }
    return {b.dot(c.cross(d)), -a.dot(c.cross(d)), a.dot(b.cross(d)), -a.dot(b.cross(c))};
}

/// Adds a corner and keeps the face nearest the origin. False if that is no nearer than before.
/// Each candidate is a true blend of corners, so rounding cannot invent an overlap.
bool improve(Simplex& simplex, const Simplex::Corner& added)
{
    const Simplex old = simplex;
    double best = old.nearest.difference.squaredNorm();
    bool improved = false;
    for (int subset = 0; subset < 1 << old.count; ++subset) {
        Simplex face;
        face.corners[face.count++] = added;
        for (int i = 0; i < old.count; ++i) {
            if (subset >> i & 1)
                face.corners[face.count++] = old.corners[i];
        }
        const std::array<double, 4> weights = weightsOf(face);
        const double sum = weights[0] + weights[1] + weights[2] + weights[3];
        bool inside = sum != 0;
        for (int i = 0; i < face.count && inside; ++i) {
            const double weight = weights[i] / sum;
            inside = weight > 0;
            face.nearest.difference += weight * face.corners[i].difference;
            face.nearest.onFirst += weight * face.corners[i].onFirst;
        }
        if (inside && face.nearest.difference.squaredNorm() < best) {
            best = face.nearest.difference.squaredNorm();
            simplex = face;
            improved = true;
        }
    }
    return improved;
}

/// Gilbert, Johnson and Keerthi's search, which ends when it stops getting nearer.
Simplex nearestOfCores(const Convex& a, const Convex& b)
{
    const Vec3 apart = a.centre - b.centre;
    const auto cornerTowards = [&](const Vec3& direction) {
        const Vec3 onFirst = a.support(direction);
        return Simplex::Corner{apart + onFirst - b.support(-direction), onFirst};
    };
    Simplex simplex;
    simplex.nearest = simplex.corners[simplex.count++] = cornerTowards(-apart);
    for (int round = 0; round < 64 && simplex.count < 4; ++round) {
        const Vec3 nearest = simplex.nearest.difference;
        const Simplex::Corner corner = cornerTowards(-nearest);
        if (nearest.dot(nearest - corner.difference) <= 1e-12 * nearest.squaredNorm()
            || !improve(simplex, corner))
            break;
    }
    return simplex;
}

/// Bullet's expanding polytope. Flat shapes are first made too deep to part along Z.
Vec3 shortestWayOut(Convex a, Convex b, int dimension)
{
    if (dimension == 2)
        a.axes(2, 2) = b.axes(2, 2) = a.bounds().sizes().norm() + b.bounds().sizes().norm();
    const CoreShape first(a, 0);
    const CoreShape second(b, 0);
    const btTransform apart(btMatrix3x3::getIdentity(), toBullet(b.centre - a.centre));
    btGjkEpaSolver2::sResults results{};
    if (!btGjkEpaSolver2::Penetration(&first, btTransform::getIdentity(), &second, apart,
                                      btVector3(0, 1, 0), results, false))
        return Vec3::Zero();
    return fromBullet(results.normal);
}

Contact contactAlong(const Convex& a, const Convex& b, const Vec3& normal)
{
    const Vec3 point = a.support(-normal);
    return {normal.dot(a.centre - b.centre + point - b.support(normal)) - a.radius - b.radius,
            normal, a.centre + point};
}

/// Visits one normal, of any length, for each pair of flat faces. Some may be zero.
template <class Visitor>
void forEachFace(const Convex& convex, int dimension, const Visitor& visit)
{
    Mat3 form = convex.axes + convex.round;
    if (dimension == 2)
        form.col(2) = Vec3::UnitZ();
    for (int i = 0; i < 3; ++i)
        visit(Vec3(form.col(i).cross(form.col((i + 1) % 3))));
}

/// The search only approaches a curved core, which leaves the normal a little off. Against a flat
/// face that would steer a slide, so the face's own normal is taken if it parts them as well.
Contact polished(Contact contact, const Convex& a, const Convex& b, int dimension)
{
    const auto offer = [&](const Vec3& face) {
        const Vec3 normal = (face * face.dot(contact.normal)).normalized();
        if (normal.dot(contact.normal) < 0.99)
            return;
        if (const double gap = contactAlong(a, b, normal).gap; gap >= contact.gap - 1e-7)
            contact = {gap, normal, contact.point};
    };
    forEachFace(a, dimension, offer);
    forEachFace(b, dimension, offer);
    return contact;
}

/// For cores that touch or overlap. The faces' normals cover what is too flat for a polytope.
Contact deepContact(const Convex& a, const Convex& b, int dimension)
{
    Contact best{-HUGE_VAL};
    const auto offer = [&](Vec3 normal) {
        if (dimension == 2)
            normal.z() = 0;
        if (!(normal.squaredNorm() > 1e-60))
            return;
        normal.normalize();
        for (const double sign : {1.0, -1.0}) {
            if (const Contact contact = contactAlong(a, b, sign * normal);
                contact.gap > best.gap + 1e-9)
                best = contact;
        }
    };
    offer({0, dimension == 2 ? -1.0 : 1.0, 0});
    offer(Vec3::UnitX());
    offer(Vec3::UnitZ());
    forEachFace(b, dimension, offer);
    forEachFace(a, dimension, offer);
    offer(shortestWayOut(a, b, dimension));

    // The shortest way off one small triangle is sideways, onto the next. Whatever has sunk well
    // into a surface leaves through its face.
    const Vec3 face = b.axes.col(1).cross(b.axes.col(2)).normalized();
    if (b.isTriangle && face.squaredNorm() > 0.5
        && -best.gap > 0.1 * a.bounds().sizes().minCoeff()) {
        const Vec3 upper = face.y() < 0 ? Vec3(-face) : face;
        const double height = upper.dot(a.centre - b.centre);
        const bool isAbove = height > -0.5 * upper.y() * upper.dot(a.support(upper));
        return contactAlong(a, b, isAbove ? upper : Vec3(-upper));
    }
    return best;
}

} // namespace

Convex Convex::triangle(const Vec3& a, const Vec3& b, const Vec3& c)
{
    Convex convex{.centre = a, .isTriangle = true};
    convex.axes.col(1) = b - a;
    convex.axes.col(2) = c - a;
    return convex;
}

Vec3 Convex::support(const Vec3& direction) const
{
    const Vec3 along = axes.transpose() * direction;
    if (isTriangle) {
        const int further = along[2] > along[1] ? 2 : 1;
        return axes.col(along[further] > 0 ? further : 0);
    }
    const Vec3 signs(along[0] < 0 ? -1 : 1, along[1] < 0 ? -1 : 1, along[2] < 0 ? -1 : 1);
    const Vec3 onBall = round.transpose() * direction;
    return axes * signs + round * onBall.normalized();
}

Box Convex::bounds() const
{
    if (isTriangle)
        return {centre + axes.rowwise().minCoeff(), centre + axes.rowwise().maxCoeff()};
    const Vec3 half =
        axes.cwiseAbs().rowwise().sum() + round.rowwise().norm() + Vec3::Constant(radius);
    return {centre - half, centre + half};
}

Convex Convex::moved(const Transform& rigid) const
{
    return {rigid * centre, rigid.linear() * axes, rigid.linear() * round, radius, isTriangle};
}

Contact contactBetween(const Convex& a, const Convex& b, int dimension)
{
    const Simplex simplex = nearestOfCores(a, b);
    const double distance = simplex.nearest.difference.norm();
    // Any nearer, and the direction between them is mostly rounding.
    if (simplex.count == 4 || distance < 1e-7 + 1e-14 * simplex.corners[0].difference.norm())
        return deepContact(a, b, dimension);
    const Contact contact{distance - a.radius - b.radius, simplex.nearest.difference / distance,
                          a.centre + simplex.nearest.onFirst};
    return a.round.isZero(0) && b.round.isZero(0) ? contact : polished(contact, a, b, dimension);
}

std::optional<Impact> impactOn(const Convex& a, const Vec3& motion, const Convex& b, double skin,
                               int dimension)
{
    // The gap is a convex function of the fraction, so Newton's method never steps past its root.
    Convex moving = a;
    Contact contact = contactBetween(moving, b, dimension);
    const double least = std::min(0.5 * skin, contact.gap - 0.02 * skin);
    double fraction = 0;
    for (int round = 0;; ++round) {
        const double closing = -contact.normal.dot(motion);
        if (closing <= 0 || contact.gap - closing * (1 - fraction) >= least)
            return std::nullopt;
        if (contact.gap <= least + 0.01 * skin || round == 32) {
            const double rest = std::clamp(fraction - (skin - contact.gap) / closing, 0.0, 1.0);
            contact.point += (rest - fraction) * motion;
            return Impact{rest, fraction + (contact.gap - least) / closing, contact};
        }
        fraction += (contact.gap - least) / closing;
        moving.centre = a.centre + fraction * motion;
        contact = contactBetween(moving, b, dimension);
    }
}

} // namespace camber
