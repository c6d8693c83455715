#pragma once

// What a path is like along its length, in world space.
#include "core/analysis/stations.h"
#include "core/scene/cache/scene_cache.h"

#include <array>
#include <cmath>

namespace camber {

enum class Quantity { Height, Slope, TurnRadius, Bank, Speed, GForce };
inline constexpr std::array allQuantities{Quantity::Height, Quantity::Slope, Quantity::TurnRadius,
                                          Quantity::Bank,   Quantity::Speed, Quantity::GForce};

/// What cannot be known at a place is NaN.
struct ProfileSample {
    double at = 0;       ///< A point's index plus the Bézier parameter.
    double offset = 0;   ///< In the path's own units.
    double distance = 0; ///< In the world.
    double time = NAN;   ///< Into the follower's trip.
    Vec3 position = Vec3::Zero();
    Vec3 bend = Vec3::Zero(); ///< Towards the centre of the turn, and one over its radius long.
    double height = 0;        ///< In 2D, up the screen: -Y.
    double ground = NAN;      ///< The height of the floor beneath, or else of that above.
    double slope = 0;
    double bank = NAN; ///< Against level, and positive with the right side down.
    double speed = NAN;
    double gForce = NAN;   ///< All that a rider feels. In 2D, without gravity.
    double sideways = NAN; ///< The part of that across the rider's seat, positive in a right turn.

    /// A straight has an infinite turn radius.
    [[nodiscard]] double value(Quantity quantity) const;
};

struct Profile {
    NodeId path = NodeId::Root;
    NodeId follower = NodeId::Root; ///< Whose speed and bank these are; Root if no one's.
    int dimension = 3;
    /// In order along the path. There are two at each point, and more where the follower waits.
    std::vector<ProfileSample> samples;

    [[nodiscard]] bool has(Quantity quantity) const;
    [[nodiscard]] bool timed() const { return has(Quantity::Speed); }
    /// Blends the two samples around the place where `key` has `value`. The key is `at`, `offset`,
    /// `distance` or `time`. There must be samples.
    [[nodiscard]] ProfileSample sampleWhere(double ProfileSample::* key, double value) const;
};

/// The follower that speaks for a path: the one that `chosen` is or rides on, or else the first of
/// those that move, with Oriented ones before others. Root if it has none.
[[nodiscard]] NodeId riderOf(const Scene& scene, NodeId path, NodeId chosen = NodeId::Root);
/// How a follower turns, without its offsets and its aim. For Root, as the path's own frame does.
[[nodiscard]] FollowerSettings3D ridingStyle(const Scene& scene, NodeId follower);

/// The roll of a follower against level in the world. NaN where the path is vertical.
[[nodiscard]] double trueBank(const BakedCurve3D& baked, const Transform& toWorld, double offset,
                              const FollowerSettings3D& style);

/// With about `budget` samples, or a few for each segment if that is more.
[[nodiscard]] Profile profileOf(const Scene& scene, const SceneCache& cache, NodeId path,
                                NodeId follower, int budget = 2000);

} // namespace camber
