#include "core/scene/network/itinerary.h"

#include "core/curve/api/bridge.h"
#include "core/curve/math/heap_sort.h"

namespace camber {

double seededNumber(int seed, std::uint32_t index)
{
    std::uint64_t bits = (std::uint64_t(seed) << 32 | index) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

Chooser::Chooser(const Scene& scene, const Network& network, const Node& follower, double progress)
    : m_scene(scene), m_network(network), m_rule(follower.as<Follower>()->atJunctions),
      m_seed(follower.as<Follower>()->seed),
      m_loops(follower.as<Follower>()->endMode != EndMode::Stop),
      m_interval(scene.node(follower.parent).as<Path>()->curve.bakeInterval())
{
    const auto [first, end] = network.stepsOf(follower.parent);
    if (follower.as<Follower>()->speed < 0) {
        for (m_start = m_first = end - 1;
             m_start > first + 1 && network.legOf(m_start).to > progress;)
            m_start -= 2;
    } else {
        for (m_start = m_first = first; m_start + 2 < end && network.legOf(m_start).to < progress;)
            m_start += 2;
    }
}

const Path& Chooser::pathOf(Network::Step step) const
{
    return *m_scene.node(m_network.legOf(step).path).as<Path>();
}

std::vector<Network::Step> Chooser::optionsAfter(Network::Step step) const
{
    // About 25° from turning right round, as onto the other rail of a switch.
    constexpr double sharpest = 0.9;
    const detail::Triple behind = detail::toTriple(m_network.headingOf(step ^ 1));
    std::vector<std::pair<double, Network::Step>> found;
    for (const Network::Step exit : m_network.exitsOf(m_network.endOf(step))) {
        const bool goesOn = &pathOf(exit) == &pathOf(step) && exit % 2 == step % 2;
        const double turn = dot(behind, detail::toTriple(m_network.headingOf(exit)));
        if (goesOn || (exit != (step ^ 1) && turn < sharpest && pathOf(exit).weight > 0))
            found.emplace_back(goesOn ? -2 : std::round(turn * 1024) / 1024, exit);
    }
    heapSort(found);
    std::vector<Network::Step> options;
    options.reserve(found.size());
    for (const auto& each : found)
        options.push_back(each.second);
    return options;
}

Network::Step Chooser::byWeight(std::span<const Network::Step> options, std::size_t choice) const
{
    double left = 0;
    for (const Network::Step option : options)
        left += pathOf(option).weight;
    left *= seededNumber(m_seed, static_cast<std::uint32_t>((m_made + 1) * mostSteps + choice));
    for (const Network::Step option : options) {
        left -= pathOf(option).weight;
        if (left < 0)
            return option;
    }
    return options.front();
}

Itinerary Chooser::next(std::span<const Network::Step> taken)
{
    // A tour that repeats has at least this many choices, so that it is not seen to.
    constexpr std::size_t longTour = 36;
    Itinerary made{{m_first}};
    std::map<Network::Step, std::size_t> visits;
    std::size_t choices = 0;
    std::size_t midRound = 0; // Junctions whose options have not all had as many turns.
    std::size_t lastReturn = 0;
    bool started = false;
    while (true) {
        const Network::Step step = made.steps.back();
        const Leg leg = m_network.legOf(step);
        made.samples += std::abs(leg.to - leg.from) / m_interval;
        if (!started && step != m_start) {
            made.startsIn = made.steps.size();
            made.steps.push_back(step % 2 != 0 ? step - 2 : step + 2);
            continue;
        }
        started = true;
        const std::vector<Network::Step> options = optionsAfter(step);
        if (options.empty())
            break;
        Network::Step chosen = options.front();
        if (options.size() > 1 && m_rule == AtJunctions::ByWeight) {
            chosen = byWeight(options, choices);
        } else if (options.size() > 1 && m_rule == AtJunctions::InTurn) {
            const std::size_t visit = visits[step]++;
            chosen = options[(m_turns[step] + visit) % options.size()];
            midRound +=
                (visit % options.size() == 0 ? 1 : 0) - ((visit + 1) % options.size() == 0 ? 1 : 0);
        } else if (const auto set = std::ranges::find_if(options,
                                                         [&](Network::Step option) {
                                                             return pathOf(option).switchedTo
                                                                    && &pathOf(option)
                                                                           != &pathOf(step);
                                                         });
                   set != options.end()) {
            chosen = *set;
        }
        const bool isTaken = made.steps.size() < taken.size()
                             && taken[made.steps.size() - 1] == step
                             && std::ranges::count(m_network.exitsOf(m_network.endOf(step)),
                                                   taken[made.steps.size()])
                                    > 0;
        chosen = isTaken ? taken[made.steps.size()] : chosen;
        choices += options.size() > 1 ? 1 : 0;
        lastReturn = chosen == m_first && !isTaken ? made.steps.size() : lastReturn;
        const bool varies = m_loops && choices < longTour
                            && (m_rule == AtJunctions::ByWeight ? choices > 0 : midRound > 0);
        const bool full = made.samples > mostSamples || made.steps.size() >= mostSteps;
        if ((lastReturn == made.steps.size() && !varies) || (full && !isTaken)) {
            made.closed = lastReturn > 0;
            made.steps.resize(made.closed ? lastReturn : made.steps.size());
            break;
        }
        made.steps.push_back(chosen);
    }
    for (const auto& visit : visits)
        ++m_turns[visit.first];
    ++m_made;
    return made;
}

} // namespace camber
