#include "core/sim/physics/mover.h"

#include <array>
#include <tuple>
#include <utility>

namespace camber {
namespace {

// In metres, seconds and kilograms.
constexpr double characterSkin = 0.001;
constexpr double snapReach = 0.1;
constexpr double wedgeReach = 0.05;
constexpr double fastestCharacter = 1e4;
/// A faster wall pushes only what it ends up overlapping, since it may have been put there.
constexpr double fastestWall = 30;
constexpr double pushForce = 600;

constexpr int mostSlides = 6;

Vec3 withoutPartInto(const Vec3& vector, const Vec3& normal)
{
    return vector - std::min(0.0, vector.dot(normal)) * normal;
}

/// The walls that one move has met.
class TouchedWalls {
public:
    void add(const Vec3& normal) { m_normals[m_count++] = normal; }

    /// Along the latest wall, or its crease with another, or nothing in a corner.
    [[nodiscard]] Vec3 along(const Vec3& vector) const
    {
        const std::span<const Vec3> all(m_normals.data(), m_count);
        const auto isFree = [&](const Vec3& way) {
            return std::ranges::all_of(
                all, [&](const Vec3& normal) { return way.dot(normal) >= -1e-7 * vector.norm(); });
        };
        if (Vec3 way = withoutPartInto(vector, all.back()); isFree(way))
            return way;
        for (const Vec3& other : all) {
            const Vec3 crease = all.back().cross(other);
            if (crease.squaredNorm() < 1e-12)
                continue;
            if (Vec3 way = crease * crease.dot(vector) / crease.squaredNorm(); isFree(way))
                return way;
        }
        return Vec3::Zero();
    }

private:
    std::array<Vec3, mostSlides> m_normals;
    std::size_t m_count = 0;
};

} // namespace

Mover::Mover(Solids& solids, Solid& character, double seconds)
    : m_solids(solids), m_self(character), m_footing(character.footing), m_seconds(seconds),
      m_metre(metreIn(character.dimension)), m_skin(characterSkin * m_metre),
      m_leastFloorRise(std::max(0.02, std::cos(character.settings.maxFloorAngle + 1e-3))),
      m_up(upIn(character.dimension))
{
}

bool Mover::isTopDown() const
{
    return m_self.dimension == 2 && m_self.settings.gravity == 0;
}

bool Mover::isFloor(const Vec3& normal) const
{
    return normal.dot(m_up) >= m_leastFloorRise && !isTopDown();
}

bool Mover::isCarried() const
{
    return m_footing.floor
           && (m_footing.floor->settings.collisionLayer & m_self.settings.platformFloorLayers) != 0;
}

bool Mover::isObstacle(const Solid& other, Obstacles obstacles) const
{
    using enum Solid::Role;
    if (&other == &m_self || other.dimension != m_self.dimension || other.role == Area)
        return false;
    if (obstacles == Obstacles::Still
        && (other.role == Dynamic || other.role == Character || other.hasMoved()))
        return false;
    // What it holds goes along with it, and would always be in the way.
    return other.holder != m_self.id;
}

Vec3 Mover::floorVelocity() const
{
    if (!isCarried())
        return Vec3::Zero();
    const Vec3 feet = m_self.frame.translation() + m_footing.anchor.dot(m_up) * m_up;
    const Vec3 velocity = m_footing.floor->velocityAt(feet, m_seconds);
    return velocity.norm() <= fastestPlatform * m_metre ? velocity : Vec3(0, 0, 0);
}

std::optional<Mover::Hit> Mover::sweep(const Vec3& motion, Obstacles obstacles,
                                       const Solid* only) const
{
    std::optional<Hit> first;
    double firstScore = HUGE_VAL;
    for (const Convex& own : m_self.placed) {
        Box reach = grown(own.bounds(), m_skin);
        reach.extend(reach.translated(motion));
        m_solids.forEachNear(reach, [&](Solid& other) {
            if ((only && &other != only) || !isObstacle(other, obstacles))
                return;
            other.forEachConvex(reach, [&](const Convex& theirs) {
                const auto impact = impactOn(own, motion, theirs, m_skin, m_self.dimension);
                if (!impact)
                    return;
                // Near ties go to a floor, to a face rather than the edge of its neighbour, and to
                // the floor that it has.
                const double score =
                    std::lerp(impact->fraction, impact->latest, 0.1) * motion.norm()
                    - (isFloor(impact->contact.normal) ? 0.2 * m_skin : 0)
                    - (&other == m_footing.floor ? 1e-3 * m_skin : 0);
                if (score < firstScore) {
                    firstScore = score;
                    first = {impact->fraction, impact->contact, &other};
                }
            });
        });
    }
    return first;
}

void Mover::standOn(const Solid& floor, const Contact& contact)
{
    m_footing.floor = &floor;
    m_footing.floorFrame = floor.frame;
    m_footing.anchor = contact.point - m_self.frame.translation();
}

void Mover::findFloor()
{
    if (!std::exchange(m_footing.lost, false))
        return;
    m_footing.floor = nullptr;
    const Vec3 drop = -snapReach * m_metre * m_up;
    if (std::optional<Hit> hit = sweep(drop, Obstacles::All); hit && isFloor(hit->contact.normal)) {
        hit->contact.point -= hit->fraction * drop;
        standOn(*hit->solid, hit->contact);
    }
}

void Mover::carry()
{
    findFloor();
    if (!m_footing.floor || m_footing.floor->frame.matrix() == m_footing.floorFrame.matrix())
        return;
    const Transform change = changeBetween(m_footing.floorFrame, m_footing.floor->frame);
    m_footing.floorFrame = m_footing.floor->frame;
    if (!isCarried())
        return;

    // The anchor stays on its spot of the floor. The character turns with it but stays upright.
    const Vec3 origin = m_self.frame.translation();
    const Vec3 target = change * Vec3(origin + m_footing.anchor);
    const Mat3 turn = change.linear();
    if (const double yaw = std::atan2(turn(0, 2) - turn(2, 0), turn(0, 0) + turn(2, 2));
        yaw != 0 && m_self.dimension == 3)
        m_self.turn(yaw);
    shift(target - m_footing.anchor - origin);
    m_footing.carried += m_self.frame.translation() - origin;
}

void Mover::shift(Vec3 motion)
{
    if (motion.norm() > fastestWall * m_metre * m_seconds + m_metre)
        return m_self.translate(motion);
    TouchedWalls walls;
    for (int round = 0; round < mostSlides && motion.norm() > 0; ++round) {
        const std::optional<Hit> hit = sweep(motion, Obstacles::Still);
        m_self.translate((hit ? hit->fraction : 1) * motion);
        if (!hit)
            return;
        walls.add(hit->contact.normal);
        motion = walls.along((1 - hit->fraction) * motion);
    }
}

Vec3 Mover::wayOut(const Vec3& normal, double depth) const
{
    const double rise = normal.dot(m_up);
    return isFloor(normal) && rise > 0.2 ? Vec3(depth / rise * m_up) : Vec3(depth * normal);
}

void Mover::giveWay()
{
    if (m_self.placed.empty())
        return;
    // Seen from what has moved, it is the character that comes. So a thin wall cannot skip it.
    const double furthest = fastestWall * m_metre * m_seconds;
    m_solids.forEachNear(grown(m_self.bounds, furthest), [&](const Solid& other) {
        if (other.role > Solid::Role::Driven || !other.hasMoved()
            || (&other == m_footing.floor && isCarried()))
            return;
        const Vec3 centre = m_self.bounds.center();
        const Vec3 approach =
            changeBetween(other.before, other.frame) * centre - centre - m_footing.carried;
        if (approach.norm() > furthest)
            return;
        const Vec3 origin = m_self.frame.translation();
        m_self.translate(approach);
        const std::optional<Hit> hit = sweep(-approach, Obstacles::All, &other);
        m_self.translate(origin - m_self.frame.translation());
        if (!hit)
            return;
        const Vec3& normal = hit->contact.normal;
        shift(wayOut(normal, (1 - hit->fraction) * approach.dot(normal)));
        if (isFloor(normal) && !m_footing.floor)
            m_lifter = &other;
    });
}

void Mover::pushOut()
{
    for (int round = 0; round < 4; ++round) {
        const Solid* deepestIn = nullptr;
        Contact deepest{0.9 * m_skin};
        m_solids.forEachNear(grown(m_self.bounds, m_skin), [&](const Solid& other) {
            if (!isObstacle(other, Obstacles::All))
                return;
            // A rigid body holds a character up, but is for its engine to move out of one.
            const std::optional<Contact> contact = m_self.contactWith(other, m_skin);
            if (contact && contact->gap < deepest.gap
                && (other.role != Solid::Role::Dynamic || isFloor(contact->normal))) {
                deepest = *contact;
                deepestIn = &other;
            }
        });
        if (!deepestIn)
            return;
        const Vec3 out = wayOut(deepest.normal, m_skin - deepest.gap);
        if (isObstacle(*deepestIn, Obstacles::Still))
            m_self.translate(out);
        else
            shift(out);
        if (isFloor(deepest.normal) && !m_footing.floor)
            m_lifter = deepestIn;
    }
}

bool Mover::snap(double reach)
{
    const Vec3 drop = -reach * m_up;
    const std::optional<Hit> hit = sweep(drop, Obstacles::All);
    if (!hit || !isFloor(hit->contact.normal))
        return false;
    m_self.translate(hit->fraction * drop);
    standOn(*hit->solid, hit->contact);
    return true;
}

void Mover::push(Solid& body, const Vec3& direction, const Vec3& velocity)
{
    Vec3& theirs = m_solids.stage().body(body.id).velocity;
    const double most = pushForce * m_metre * m_seconds / body.settings.mass;
    theirs += std::clamp((velocity - theirs).dot(direction), 0.0, most) * direction;
}

void Mover::slide(Vec3 motion, Vec3& velocity, bool walking)
{
    TouchedWalls walls;
    const Solid* pushed = nullptr;
    std::optional<Hit> slope;
    const bool rising = velocity.dot(m_up) > 0;
    for (int round = 0; round < mostSlides && motion.norm() > 1e-9 * m_skin; ++round) {
        const std::optional<Hit> hit = sweep(motion, Obstacles::All);
        m_self.translate((hit ? hit->fraction : 1) * motion);
        if (!hit)
            return;
        motion *= 1 - hit->fraction;
        Vec3 normal = hit->contact.normal;
        const double rise = isTopDown() ? 0 : normal.dot(m_up);
        if (isFloor(normal)) {
            // It keeps its heading and its speed over the map, and loses its fall.
            motion = level(motion) - level(motion).dot(normal) / rise * m_up;
            if (!rising) {
                standOn(*hit->solid, hit->contact);
                walking = true;
            }
            continue;
        }

        const Vec3 across = level(normal).normalized();
        if (walking) {
            normal = across;
            motion = level(motion);
        }
        if (hit->solid->role == Solid::Role::Dynamic
            && std::exchange(pushed, hit->solid) != hit->solid)
            push(*hit->solid, -normal, velocity + floorVelocity());
        walls.add(normal);
        if (rise > 1e-6 && !walking) {
            // A slope that is too steep cannot be climbed, and does not slow a fall.
            velocity = withoutPartInto(velocity, across);
            motion = withoutPartInto(motion, across);
            slope = hit;
        } else {
            velocity = walls.along(velocity);
        }
        motion = walls.along(motion);
        // Such slopes and walls may together leave no way down that is steeper than a floor.
        // Wedged there, it can stand and jump.
        if (slope && !rising
            && walls.along(-m_up).squaredNorm() < 1 - m_leastFloorRise * m_leastFloorRise)
            return standOn(*slope->solid, slope->contact);
    }
}

void Mover::walk(Vec3& velocity)
{
    const Vec3 wanted = velocity;
    const Vec3 start = m_self.frame.translation();
    slide(velocity * m_seconds, velocity, true);
    if (velocity == wanted || m_self.settings.stepHeight <= 0)
        return;
    const Vec3 stopped = m_self.frame.translation();
    m_self.translate(start - stopped);
    // A round foot that has only just reached the edge would slide off it, so it may go further.
    const double stride = wanted.norm() * m_seconds;
    const double halfWidth = m_self.bounds.sizes().x() / 2;
    for (const double further : {0.0, 0.1, 0.2, 0.35}) {
        if (stepUp(wanted.normalized() * (stride + further * halfWidth))) {
            velocity = wanted;
            return;
        }
    }
    m_self.translate(stopped - m_self.frame.translation());
}

bool Mover::stepUp(const Vec3& motion)
{
    const Vec3 start = m_self.frame.translation();
    const double feet = std::min(m_self.bounds.min().dot(m_up), m_self.bounds.max().dot(m_up));
    const double highest = m_self.settings.stepHeight;
    const auto advance = [&](const Vec3& by) {
        std::optional<Hit> hit = sweep(by, Obstacles::All);
        m_self.translate((hit ? hit->fraction : 1) * by);
        return hit;
    };
    advance((highest + m_skin) * m_up);
    const double raised = (m_self.frame.translation() - start).dot(m_up);
    const std::optional<Hit> tread = advance(motion) ? std::nullopt : advance(-raised * m_up);
    if (tread && isFloor(tread->contact.normal) && !tread->solid->movesItself()
        && (tread->contact.point - tread->contact.normal * m_self.placed.front().radius).dot(m_up)
                   - feet
               <= highest + m_skin
        && (m_self.frame.translation() - start).dot(m_up) > m_skin) {
        standOn(*tread->solid, tread->contact);
        return true;
    }
    m_self.translate(start - m_self.frame.translation());
    return false;
}

bool Mover::wedge()
{
    const Vec3 origin = m_self.frame.translation();
    Vec3 velocity = Vec3::Zero();
    m_footing.floor = nullptr;
    slide(-wedgeReach * m_metre * m_up, velocity, false);
    const Vec3 back = origin - m_self.frame.translation();
    // Settling by less than the skin would only be undone in the next step.
    if (!m_footing.floor || back.norm() < m_skin)
        m_self.translate(back);
    return m_footing.floor != nullptr;
}

Vec3 Mover::moveAndSlide(Vec3& velocity, double gravity)
{
    // Half of the gravity acts before the move and half after, so a jump is the same at any rate.
    const Vec3 halfFall = -0.5 * gravity * m_seconds * m_up;
    velocity = limited(velocity, fastestCharacter * m_metre);
    const Vec3 carrying = floorVelocity();
    const Solid* stoodOn = isTopDown() ? nullptr : m_footing.floor;
    bool walking = stoodOn && velocity.dot(m_up) <= 1e-9;
    if (const Solid* lifter = std::exchange(m_lifter, nullptr)) {
        // A floor that catches up with it is landed on, though both may be rising.
        const Vec3 theirs = lifter->velocityAt(m_self.frame.translation(), m_seconds);
        if (velocity.dot(m_up) <= std::max(0.0, theirs.dot(m_up))) {
            velocity = level(velocity);
            walking = true;
        }
    }

    if (walking) {
        const double down = std::min(0.0, velocity.dot(m_up));
        const double steepest = std::min(3.0, std::tan(std::acos(m_leastFloorRise)));
        const double reach = snapReach * m_metre + steepest * level(velocity).norm() * m_seconds;
        velocity = level(velocity);
        walk(velocity);
        if (!snap(reach) && !wedge()) {
            velocity += down * m_up + halfFall;
            slide(velocity.dot(m_up) * m_seconds * m_up, velocity, false);
        }
    } else {
        m_footing.floor = nullptr;
        velocity += halfFall;
        slide(velocity * m_seconds, velocity, false);
        if (m_footing.floor)
            std::ignore = snap(snapReach * m_metre);
    }

    if (m_footing.floor) {
        velocity = level(velocity);
        return Vec3::Zero();
    }
    const PlatformOnLeave mode = m_self.settings.platformOnLeave;
    Vec3 kept = Vec3::Zero();
    if (stoodOn && !m_footing.dragged && mode != PlatformOnLeave::DoNothing)
        kept = mode == PlatformOnLeave::AddVelocity ? carrying : withoutPartInto(carrying, m_up);
    velocity += halfFall + kept;
    return kept;
}

} // namespace camber
