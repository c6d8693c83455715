#pragma once

#include "core/formats/baked/axes.h"
#include "core/formats/baked/timetable.h"

namespace camber {

/// One export's limit, over all its paths.
inline constexpr std::int64_t exportedSampleLimit = 4'000'000;

/// Whether a follower goes by itself.
[[nodiscard]] bool travels(const Follower& follower);

/// Whether a node is a follower on a path that does that, or that keys move.
[[nodiscard]] bool isTraveller(const Scene& scene, const KeyedFollowers& keyed, const Node& node);

/// Equal steps along a length, and then its end.
struct Steps {
    double length = 0;
    double step = 1;

    /// Stops a little above exportedSampleLimit.
    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] double at(std::int64_t index) const;
};
Result<> checkExportedSamples(std::int64_t count);

/// A place on a path, in world space and in the export's axes and units.
struct PathSample {
    double offset = 0; ///< In the path's own units.
    double distance = 0;
    double time = 0;
    double speed = 0;
    Vec3 position = Vec3::Zero();
    Vec3 forward = Vec3::Zero();
    Vec3 up = Vec3::Zero();
    double width = 0;
    double depth = 0;
};

/// Measures a path out by distance in the world, whatever scale is above it.
class PathSampler {
public:
    /// `follower` gives the timing. With none, the speed is one of the path's own units a second.
    PathSampler(const ExportSource& source, const Node& path, const Node* follower);

    /// The fewest samples that it can have, which is known at once.
    [[nodiscard]] std::int64_t stepCount() const;
    /// Works out the samples and their times. Gives up soon after `mostSamples`.
    void layOut(const KeyedFollowers& keyed, std::int64_t mostSamples);

    [[nodiscard]] const Node& path() const { return *m_path; }
    [[nodiscard]] const Node* follower() const { return m_follower; }
    [[nodiscard]] const BakedCurve3D& baked() const { return *m_baked; }
    /// Those of the export; ours for a 2D path.
    [[nodiscard]] const Axes& axes() const { return m_axes; }

    [[nodiscard]] double length() const { return m_steps.length * m_axes.unit; }
    [[nodiscard]] double step() const { return m_steps.step * m_axes.unit; }
    [[nodiscard]] double duration() const { return m_timetable.duration; }
    /// Whether keys take the follower to and fro over only a part of the path.
    [[nodiscard]] bool leavesOutPlaces() const { return m_timetable.leavesOutPlaces; }

    /// There is a sample at each step, corner and speed limit, and two at a wait. A closed path's
    /// end repeats the pose of its start.
    [[nodiscard]] std::int64_t count() const { return std::ssize(m_timetable.rows); }
    [[nodiscard]] PathSample sample(std::int64_t index) const;
    /// With the time at which the follower first arrives there.
    [[nodiscard]] PathSample sampleAtMarker(int index) const;
    [[nodiscard]] double distanceAt(double offset) const;

private:
    [[nodiscard]] double worldDistance(double offset) const;
    [[nodiscard]] std::vector<Milestone> milestones() const;
    [[nodiscard]] PathSample placeAt(const Passing& passing) const;

    const Node* m_path;
    const Node* m_follower;
    const Curve3D* m_curve;
    const BakedCurve3D* m_baked;
    Transform m_toWorld;
    Axes m_axes;
    /// Only under uneven scale, where distance in the world is no multiple of the offset.
    std::optional<BakedCurve3D> m_inWorld;
    Steps m_steps;
    Timetable m_timetable;
    std::vector<double> m_markerTimes;
};

/// One for each path in the export. A follower as its node means that follower's path and timing.
Result<std::vector<PathSampler>>
samplersFor(const ExportSource& source, std::vector<Message>& losses, bool listsFollowers = false);

/// To nine decimals, so that rounding does not show, and never as "-0".
[[nodiscard]] std::string sampledNumber(double value);

} // namespace camber
