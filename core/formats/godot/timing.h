#pragma once

// A follower's motion as keys for an AnimationPlayer.
#include "core/formats/godot/variant_text.h"
#include "core/scene/node_names.h"
#include "core/scene/tracks.h"

#include <camber/baked_curve.h>

namespace camber::godot {

/// A track of a Camber Animation that sets a follower's progress.
struct Driver {
    BoundTrack track;
    double length = 0;
    bool loop = false;

    bool operator==(const Driver& other) const
    {
        return track.property == other.track.property && track.keys == other.track.keys
               && length == other.length && loop == other.loop;
    }
};

/// By follower.
[[nodiscard]] std::unordered_map<NodeId, Driver> driversOf(const Scene& scene);
[[nodiscard]] bool drivesOnlyFollowers(NodeFinder& finder, const Node& animation);

/// All that decides how a follower moves.
struct Motion {
    TravelSettings travel;
    double progress = 0;
    std::optional<Driver> driver;

    [[nodiscard]] bool moves() const { return travel.speed != 0 || travel.duration > 0 || driver; }
    bool operator==(const Motion&) const = default;
};

/// What to tell Godot to put a follower at an offset along a path.
class Ruler {
public:
    /// `points` are those that Godot has.
    Ruler(const BakedCurve3D& baked, const std::vector<CurvePoint3D>& points, double bakeInterval,
          bool cubic, Dialect dialect);

    [[nodiscard]] const BakedCurve3D& baked() const { return m_baked; }
    /// As a part of Godot's length, but times Camber's.
    [[nodiscard]] double reading(double offset) const;
    /// How far Godot 3 strays from the curve, which it does most at corners.
    [[nodiscard]] double straying() const { return m_straying; }

private:
    const BakedCurve3D& m_baked;
    std::vector<double> m_offsets;
    std::vector<double> m_readings;
    double m_straying = 0;
};

/// At some bake intervals Godot 3 measures a curve a percent wrong. If this is one, returns the
/// nearest at which it does not, and otherwise 0.
[[nodiscard]] double betterIntervalForGodot3(const std::vector<CurvePoint3D>& points, double length,
                                             double bakeInterval);

struct Clip {
    struct Key {
        double time = 0;
        double reading = 0;
        bool jumps = false; ///< It holds until the next key.
    };

    std::vector<Key> keys;
    double length = 0;
    bool loops = false;
};

/// One clip, or one that sets off and another that then repeats. None if it goes nowhere, or laps
/// too fast to be seen. Linear keys keep within `tolerance` of the motion.
[[nodiscard]] std::vector<Clip> clipsOf(const Motion& motion, const Ruler& ruler, double tolerance);

} // namespace camber::godot
