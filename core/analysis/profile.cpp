#include "core/analysis/profile.h"

#include "core/analysis/surroundings.h"

#include <camber/speed_plan.h>

#include <algorithm>

namespace camber {
namespace {

double bankOf(const Mat3& basis)
{
    const Vec3 forward = -basis.col(2).normalized();
    const Vec3 right = forward.cross(Vec3::UnitY());
    return right.norm() > 1e-4
               ? std::atan2(basis.col(1).dot(right), basis.col(1).dot(right.cross(forward)))
               : NAN;
}

/// The rate at which speed changes at a sample: the gentler of those before and after it, so that
/// a follower with no limits, whose speed jumps, shows no spike.
double speedingUp(const std::vector<ProfileSample>& samples, std::size_t index)
{
    const auto towards = [&](int step) {
        const ProfileSample& own = samples[index];
        for (auto i = static_cast<std::ptrdiff_t>(index) + step; i >= 0 && i < std::ssize(samples);
             i += step) {
            if (const double run = samples[i].distance - own.distance; run != 0)
                return (samples[i].speed * samples[i].speed - own.speed * own.speed) / (2 * run);
        }
        return double(NAN);
    };
    const double before = towards(-1);
    const double after = towards(1);
    if (std::isnan(before) || std::isnan(after))
        return std::isnan(before) ? after : before;
    return before * after <= 0 ? 0 : std::abs(before) < std::abs(after) ? before : after;
}

/// Two samples at rest for each wait, so that it shows against time.
void addWaits(Profile& profile, const Curve3D& curve, const BakedCurve3D& baked,
              const SpeedPlan& plan, bool backwards)
{
    std::vector<ProfileSample> waits;
    for (int i = 0; i < std::ssize(curve.markers()); ++i) {
        const double offset = baked.markerOffset(i);
        const double arrival = plan.timeAt(offset);
        // A duration stretches waits too, so the plan is asked when the follower leaves.
        const double leaving = plan.timeAt(offset + (backwards ? -1e-12 : 1e-12) * baked.length());
        if (!(curve.markers()[i].wait > 0 && leaving > arrival))
            continue;
        ProfileSample rest = profile.sampleWhere(&ProfileSample::offset, offset);
        rest.offset = offset;
        rest.speed = 0;
        rest.gForce = profile.dimension == 3 ? 1 : 0;
        rest.sideways = profile.dimension == 3 ? -std::sin(rest.bank) * std::cos(rest.slope) : 0;
        for (const double time : {arrival, leaving}) {
            rest.time = time;
            waits.push_back(rest);
        }
    }
    if (waits.empty())
        return;
    profile.samples.insert(profile.samples.end(), waits.begin(), waits.end());
    std::ranges::stable_sort(profile.samples, {}, [&](const ProfileSample& sample) {
        return std::pair(sample.offset, backwards ? -sample.time : sample.time);
    });
}

} // namespace

double ProfileSample::value(Quantity quantity) const
{
    switch (quantity) {
    case Quantity::Height:
        return height;
    case Quantity::Slope:
        return slope;
    case Quantity::TurnRadius:
        return bend.norm() > 1e-9 ? 1 / bend.norm() : HUGE_VAL;
    case Quantity::Bank:
        return bank;
    case Quantity::Speed:
        return speed;
    case Quantity::GForce:
        return gForce;
    }
    return NAN;
}

bool Profile::has(Quantity quantity) const
{
    if (samples.empty())
        return false;
    if (quantity == Quantity::Bank)
        return dimension == 3;
    return (quantity != Quantity::Speed && quantity != Quantity::GForce)
           || !std::isnan(samples.front().speed);
}

ProfileSample Profile::sampleWhere(double ProfileSample::* key, double value) const
{
    // Time falls along the path for a follower that runs backwards.
    const double sign = samples.back().*key < samples.front().*key ? -1 : 1;
    const auto next = std::ranges::partition_point(
        samples, [&](const ProfileSample& sample) { return sign * (sample.*key) <= sign * value; });
    if (next == samples.begin() || next == samples.end())
        return next == samples.begin() ? samples.front() : samples.back();
    ProfileSample mixed = *(next - 1);
    const double part = (value - mixed.*key) / ((*next).*key - mixed.*key);
    using Sample = ProfileSample;
    for (const auto field :
         {&Sample::at, &Sample::offset, &Sample::distance, &Sample::time, &Sample::height,
          &Sample::ground, &Sample::slope, &Sample::speed, &Sample::gForce, &Sample::sideways})
        mixed.*field += ((*next).*field - mixed.*field) * part;
    mixed.bank += std::remainder(next->bank - mixed.bank, radians(360)) * part;
    mixed.position += (next->position - mixed.position) * part;
    mixed.bend += (next->bend - mixed.bend) * part;
    return mixed;
}

NodeId riderOf(const Scene& scene, NodeId path, NodeId chosen)
{
    NodeId best = NodeId::Root;
    int bestRank = -1;
    for (const NodeId child : scene.node(path).children) {
        if (!scene.followsPath(child))
            continue;
        if (scene.isWithin(chosen, child))
            return child;
        const Follower& follower = *scene.node(child).as<Follower>();
        const int rank = (follower.speed != 0 || follower.duration > 0 ? 2 : 0)
                         + (follower.rotationMode == RotationMode::Oriented ? 1 : 0);
        if (rank > bestRank) {
            best = child;
            bestRank = rank;
        }
    }
    return best;
}

FollowerSettings3D ridingStyle(const Scene& scene, NodeId follower)
{
    const Follower* own = scene.node(follower).as<Follower>();
    if (!own)
        return {.rotationMode = RotationMode::Oriented};
    // One that does not pitch does not roll either.
    return {.rotationMode = std::max(own->rotationMode, RotationMode::XY),
            .tiltEnabled = own->tiltEnabled};
}

double trueBank(const BakedCurve3D& baked, const Transform& toWorld, double offset,
                const FollowerSettings3D& style)
{
    return bankOf(toWorld.linear() * followerPose(baked, offset, style).basis);
}

Profile profileOf(const Scene& scene, const SceneCache& cache, NodeId path, NodeId follower,
                  int budget)
{
    const Curve3D& curve = cache.curve(path);
    const BakedCurve3D& baked = cache.baked(path);
    const Transform& toWorld = cache.toWorld(path);
    Profile profile{path, follower, scene.node(path).dimension()};
    const bool flat = profile.dimension == 2;
    const FollowerSettings3D style = ridingStyle(scene, follower);
    const Follower* rider = scene.node(follower).as<Follower>();
    const SpeedPlan none;
    const SpeedPlan& plan = rider ? cache.plan(scene, follower) : none;
    const bool timed = plan.duration() > 0 && std::isfinite(plan.duration());
    const Mat3 toLocal = toWorld.linear().inverse();

    const std::vector<Station> stations = stationsAlong(curve, baked, toWorld, 0, budget);
    const Ground ground = flat ? Ground() : groundAlong(scene, cache, path);
    std::vector<Vec3> rights;
    rights.reserve(stations.size());
    profile.samples.reserve(stations.size());
    for (const Station& station : stations) {
        ProfileSample sample{.at = station.segment + station.t,
                             .offset = station.offset,
                             .distance = station.distance,
                             .position = station.position,
                             .bend = station.bend,
                             .height = flat ? -station.position.y() : station.position.y(),
                             .slope = slopeOf(station.tangent, profile.dimension)};
        // A point's first station is still on the segment that arrives.
        const double offset = station.offset - (station.t == 1 ? 1e-12 * baked.length() : 0);
        if (flat) {
            rights.emplace_back(-station.tangent.y(), station.tangent.x(), 0);
        } else {
            const Mat3 basis = toWorld.linear() * followerPose(baked, offset, style).basis;
            rights.emplace_back(station.tangent.cross(basis.col(1)).normalized());
            sample.bank = bankOf(basis);
            // From a little higher, so that a path that skims an upper floor is not over the next
            // one down.
            sample.ground = ground.floorAt(station.position + Vec3(0, 0.25, 0)).value_or(NAN);
        }
        if (timed) {
            const double stretch = toLocal.allFinite() ? 1 / (toLocal * station.tangent).norm() : 1;
            sample.speed = plan.speedAt(station.offset) * stretch;
            sample.time = plan.timeAt(station.offset);
        }
        profile.samples.push_back(sample);
    }
    if (!timed || stations.empty())
        return profile;

    const double gravity = flat ? Body::gravity2D : Body::gravity3D;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        ProfileSample& sample = profile.samples[i];
        const Vec3 load = (sample.bend * sample.speed * sample.speed
                           + stations[i].tangent * speedingUp(profile.samples, i))
                              / gravity
                          + Vec3(0, flat ? 0 : 1, 0);
        sample.gForce = load.norm();
        sample.sideways = load.dot(rights[i]);
    }
    addWaits(profile, curve, baked, plan, rider->speed < 0);
    return profile;
}

} // namespace camber
