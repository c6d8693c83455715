#pragma once

#include "core/scene/network/network.h"

#include <map>

namespace camber {

/// The whole way of a follower that chooses at junctions, from the end of its own path that it goes
/// away from. It is decided ahead, so that one speed plan covers it.
struct Itinerary {
    std::vector<Network::Step> steps;
    std::size_t startsIn =
        0; ///< The step that has the follower's start. Up to there it keeps to its path.
    bool closed = false; ///< It has come back to its first step. Otherwise it has met a dead end,
                         ///< or its limit.
    double samples = 0;  ///< That its bake will have.
};

/// Makes the itineraries of followers that set off alike, one after another.
class Chooser {
public:
    static constexpr double mostSamples = 250'000;
    static constexpr std::size_t mostSteps = 2000;

    /// The network must have the path. `progress` is where they start on it.
    Chooser(const Scene& scene, const Network& network, const Node& follower, double progress);

    /// It begins with those of `taken` that are still possible.
    [[nodiscard]] Itinerary next(std::span<const Network::Step> taken = {});
    /// The step that they start in.
    [[nodiscard]] Network::Step start() const { return m_start; }

private:
    [[nodiscard]] const Path& pathOf(Network::Step step) const;
    /// Where it can go on from a step, the straightest first.
    [[nodiscard]] std::vector<Network::Step> optionsAfter(Network::Step step) const;
    [[nodiscard]] Network::Step byWeight(std::span<const Network::Step> options,
                                         std::size_t choice) const;

    const Scene& m_scene;
    const Network& m_network;
    AtJunctions m_rule;
    int m_seed;
    bool m_loops;
    double m_interval;
    Network::Step m_first = 0;
    Network::Step m_start = 0;
    int m_made = 0;
    std::map<Network::Step, std::size_t>
        m_turns; ///< How many itineraries have chosen after each step.
};

/// In [0, 1), by SplitMix64.
[[nodiscard]] double seededNumber(int seed, std::uint32_t index);

} // namespace camber
