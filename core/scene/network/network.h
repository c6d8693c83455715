#pragma once

// This folder finds ways across linked paths, with the same bits on every platform.
//
// A Network is the graph: its vertices are junctions and the ends of paths. It gives the shortest
// way between two places, and itinerary.h the way of a follower that chooses as it goes. Either is
// a list of legs, of which joined_curve.h makes one curve. route_keeper.h stores that in routes.
#include "core/scene/junctions.h"
#include "core/scene/placement/placed_scene.h"

namespace camber {

/// A stretch of one path. Offsets are in the path's own units, and `to` is the lower against its
/// direction.
struct Leg {
    NodeId path = NodeId::Root;
    double from = 0;
    double to = 0;

    bool operator==(const Leg&) const = default;
};

struct Way {
    double length = 0; ///< In the world.
    std::vector<Leg> legs;
};

struct NetworkPlace {
    NodeId path = NodeId::Root;
    double offset = 0;
    Vec3 world = Vec3::Zero();
};

class Network {
public:
    /// One direction of the stretch between two vertices. The other direction is `step ^ 1`.
    using Step = std::uint32_t;

    /// Refers to the bakes of `placed`, and holds until a path changes or moves.
    Network(const Scene& scene, const PlacedScene& placed);

    /// None if there is no path with a length in that dimension.
    [[nodiscard]] std::optional<NetworkPlace> nearest(const Vec3& world, int dimension) const;
    /// By A*. It keeps to one-way paths' directions, and may turn at any angle.
    [[nodiscard]] std::optional<Way> shortest(const NetworkPlace& from,
                                              const NetworkPlace& to) const;
    /// Between the nearest places.
    [[nodiscard]] std::optional<Way> shortest(const Vec3& from, const Vec3& to,
                                              int dimension) const;

    [[nodiscard]] std::uint32_t vertexCount() const
    {
        return static_cast<std::uint32_t>(m_places.size());
    }
    [[nodiscard]] Step stepCount() const { return static_cast<Step>(m_steps.size()); }
    /// A path's steps in its own direction are every second one in this range, which is empty if
    /// the network lacks it.
    [[nodiscard]] std::pair<Step, Step> stepsOf(NodeId path) const;
    [[nodiscard]] Leg legOf(Step step) const;
    [[nodiscard]] std::uint32_t endOf(Step step) const { return m_steps[step].end; }
    /// Those that leave a vertex, without any against a one-way path.
    [[nodiscard]] std::span<const Step> exitsOf(std::uint32_t vertex) const;
    /// The unit direction in the world in which it sets off.
    [[nodiscard]] Vec3 headingOf(Step step) const;

private:
    struct Track {
        NodeId id = NodeId::Root;
        int dimension = 3;
        bool oneWay = false;
        const BakedCurve3D* baked = nullptr;
        std::unique_ptr<BakedCurve3D> scaled; ///< In the world, if its lengths differ there.
        Transform toWorld = Transform::Identity();
        Box bounds; ///< In the world.
        Step firstStep = 0;
        Step endStep = 0;

        [[nodiscard]] const BakedCurve3D& measured() const { return scaled ? *scaled : *baked; }
        /// From an offset of its own to a distance in the world.
        [[nodiscard]] double distanceAt(double offset) const;
    };

    struct Link {
        double length = 0;     ///< In the world.
        double offset = 0;     ///< Where it ends.
        std::uint32_t end = 0; ///< A vertex.
        std::uint32_t track = 0;
    };

    /// `linked` has the vertex of each linked point, in the order of the points.
    void addTrack(const Scene& scene, const PlacedScene& placed, const Node& node,
                  std::span<const std::pair<int, std::uint32_t>> linked);
    [[nodiscard]] NetworkPlace nearestOn(const Track& track, const Vec3& world) const;
    /// The one in its path's direction that has a place on it.
    [[nodiscard]] Step stepAt(const NetworkPlace& place) const;
    /// How far it is along a step between two offsets. Infinite if that is against the step or its
    /// path.
    [[nodiscard]] double distanceAlong(Step step, double from, double to) const;

    std::vector<Track> m_tracks;
    std::unordered_map<NodeId, std::uint32_t> m_trackOf;
    std::vector<Link> m_steps;
    std::vector<Vec3> m_places;             ///< Of each vertex.
    std::vector<std::uint32_t> m_firstExit; ///< Of each vertex in m_exits, and then the end.
    std::vector<Step> m_exits;
};

} // namespace camber
