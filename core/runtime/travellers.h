#pragma once

#include "core/curve/motion/glide.h"
#include "core/runtime/event.h"
#include "core/scene/network/rides.h"

#include <camber/speed_plan.h>
#include <utility>

namespace camber {

/// The state of every follower that is on a path. It keeps each node's progress current.
class Travellers {
public:
    /// Refers to both until it is called again. A follower carries on from its earlier state if its
    /// node still has the progress that was last given to it.
    void index(Scene& scene, PlacedScene& cache, double time);
    /// Takes up the progress that has been put in a node.
    void jump(NodeId follower);
    /// Takes up any other change to a node.
    void settingsChanged(const Node& node, PlacedScene& cache);
    void noteCut(const Cut& cut);
    /// After its bake has changed.
    void pathChanged(NodeId path);
    /// After a change to anything else that followers choose by.
    void networkChanged() { m_ridesStale = true; }
    /// Puts it back at the end that it sets out from, at rest and heading out.
    void restart(NodeId follower);
    /// It does not advance in the frame that ends at `time`. Forgets its glides of that frame.
    void hold(NodeId follower, double time);
    /// Says how a held follower got where it is. The next advance() reports the markers on the way.
    void glide(NodeId follower, const Glide& glide);
    void advance(ProcessCallback callback, double from, double seconds,
                 std::vector<SimulationEvent>& events);
    /// Turns the followers that need it, once everything has moved. See PlacedScene::turn().
    void turn(const Scene& scene, PlacedScene& cache, double time);
    [[nodiscard]] bool anyTurns();
    /// Calls `visit` with each follower that has turned round, appeared or gone since the last
    /// call, and with whether it was one of the last two.
    template <class Visit>
    void takeChanges(const Visit& visit)
    {
        for (const std::uint32_t index : m_changed) {
            Traveller& each = m_travellers[index];
            each.listed = false;
            visit(each.node, std::exchange(each.toggled, false));
        }
        m_changed.clear();
    }

    /// Along its path now: negative while its progress falls, and 0 while it waits.
    [[nodiscard]] double speedOf(NodeId follower);
    /// The seconds that one trip takes, or 0 if it does not move.
    [[nodiscard]] double tripTime(NodeId follower);
    /// Null unless it chooses at junctions.
    [[nodiscard]] const Rides::Ticket* ticketOf(NodeId follower);

private:
    struct Traveller {
        NodeId node;
        NodeId path;
        Follower* follower;
        const Curve3D* curve;
        const BakedCurve3D* baked;
        FollowerState state;
        std::shared_ptr<SharedPlan> shared;
        double heldUntil = 0;
        std::vector<Glide> glides;
        int heldAtMarker = -1;                            ///< The state's `atMarker` before those.
        ProcessCallback callback = ProcessCallback::Idle; ///< As it was last sorted by.
        std::unique_ptr<Facing> facing;                   ///< If it remembers one.
        std::unique_ptr<Rides::Ticket>
            ticket; ///< If it chooses at junctions. `curve` and `baked` are then its ride's.
        double cutAt = -1;
        int way = 0;         ///< As its stance has it, for when the node is replaced.
        bool jumped = false; ///< Since it last turned.
        bool driven = false; ///< The next jump is by keys or a tween.
        bool listed = false; ///< In m_changed.
        bool toggled = false;

        /// Otherwise it goes at a constant speed, which costs less.
        [[nodiscard]] bool needsPlan() const;
        /// Its trip is left out unless it is `timed`.
        [[nodiscard]] const SpeedPlan& plan(bool timed = false);
        void passGlidedMarkers(std::vector<SimulationEvent>& events);
        void report(std::vector<SimulationEvent>& events, double time, FollowerEventType type,
                    int marker) const;
    };

    /// All that most steps of a traveller at a constant speed need, in little enough memory to be
    /// quick.
    struct Pace {
        double* shown = nullptr; ///< The node's progress.
        double progress = 0;     ///< It is newer than the state's.
        double velocity = 0;
        double length = 0; ///< Of the path, or 0 if the next step must be a full one.
    };

    /// With its state current. Its next step will be a full one.
    [[nodiscard]] Traveller* find(NodeId follower);
    Traveller& wake(std::size_t index);
    void advanceFully(std::size_t index, double from, double seconds,
                      std::vector<SimulationEvent>& events);
    /// Moves it on from `start`, by so many seconds of its own time.
    void travel(Traveller& each, double start, double seconds,
                std::vector<SimulationEvent>& events);

    // These are in choosing.cpp.
    /// Gives it the ride for its trip, on which it is at its start, or else at the end that it sets
    /// out from.
    void board(Traveller& each, bool atStart);
    /// Takes up changed paths and switches. Each keeps the way that it has come.
    void chooseAgain();
    void takeRide(Traveller& each);
    /// The seconds after which it starts again from the far end, if that is within these.
    [[nodiscard]] static std::optional<double> timeToNextTrip(Traveller& each, double seconds);

    /// Sets what a follower shows of its state.
    void show(Traveller& each, const Stance& stance, bool active);
    /// Lists which advance when, and which turn.
    void sort();

    std::vector<Traveller> m_travellers;
    std::vector<Pace> m_paces; ///< Of each of those.
    std::array<std::vector<std::uint32_t>, 2> m_byCallback;
    std::vector<double> m_idleUntil; ///< Of each: up to then, a step would change nothing.
    std::vector<std::uint32_t> m_turning;
    std::vector<std::uint32_t> m_changed;
    bool m_sorted = true;
    std::vector<std::uint32_t> m_glided; ///< Those that may have glides.
    std::unordered_map<NodeId, std::size_t> m_indexOf;
    const Scene* m_scene = nullptr;
    PlacedScene* m_placed = nullptr;
    Rides m_rides;
    bool m_ridesStale = false;
};

} // namespace camber
