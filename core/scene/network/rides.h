#pragma once

// A follower that chooses at junctions rides a curve of its own, made of its whole itinerary, so
// that nothing else in the runtime needs to know of junctions.
#include "core/scene/network/itinerary.h"
#include "core/scene/network/joined_curve.h"

#include <camber/speed_plan.h>

namespace camber {

/// A crowd with the same path and settings shares one.
struct SharedPlan {
    TravelSettings travel;
    SpeedPlan plan;
};

/// It runs the way that the follower's own path does, so one with a negative speed starts near its
/// end.
struct Ride {
    Itinerary itinerary;
    bool goesBack = false;
    PlacedScene::PathCache path;
    std::vector<JoinedCurve::Piece> pieces; ///< One for each step.
    std::vector<std::pair<NodeId, int>> markerSources;
    mutable std::weak_ptr<SharedPlan> plan; ///< The latest of its riders'.

    /// Between its own offsets and those of a step's path.
    [[nodiscard]] double progressAt(std::size_t step, double offset) const;
    [[nodiscard]] double offsetAt(std::size_t step, double progress) const;
    [[nodiscard]] std::size_t stepAt(double progress) const;
};

class Rides {
public:
    /// What one follower keeps.
    struct Ticket {
        double start = 0; ///< Its progress on its own path.
        int number = -1;  ///< Among those that set off alike.
        int trip = 0;
        std::shared_ptr<const Ride> ride;

        /// Where it starts on that.
        [[nodiscard]] double progress() const
        {
            return ride ? ride->progressAt(ride->itinerary.startsIn, start) : start;
        }
    };

    /// Takes up the paths as they are. Returns whether any ride may be different now.
    bool update(const Scene& scene, const PlacedScene& placed);
    /// Gives a ticket the ride for its trip, which begins with the steps that it has `taken`. It
    /// has none if the follower's path is not in the network.
    void board(const Node& follower, Ticket& ticket, std::span<const Network::Step> taken = {});

private:
    /// The rides of followers that set off alike. After so many, or so much memory, they repeat.
    struct Pool {
        Chooser chooser;
        std::vector<std::shared_ptr<const Ride>> inTurn;
        std::map<std::vector<Network::Step>, std::shared_ptr<const Ride>> known;
        double samples = 0;
        int members = 0;
    };

    std::shared_ptr<const Ride> rideFor(Pool& pool, const Node& follower,
                                        Itinerary itinerary) const;

    const Scene* m_scene = nullptr;
    const PlacedScene* m_placed = nullptr;
    std::vector<double> m_shapes; ///< All that the network was made from.
    std::vector<double> m_switches;
    std::unique_ptr<Network> m_network;
    std::map<std::array<double, 4>, Pool> m_pools;
};

/// That of a follower's first trip, with the switches as they are. It has no ride unless the
/// follower chooses.
[[nodiscard]] Rides::Ticket firstTicket(const Scene& scene, const PlacedScene& placed,
                                        const Node& follower);

} // namespace camber
