#include "core/analysis/reachability.h"

#include <map>
#include <ranges>

namespace camber {
namespace {

using Neighbours = std::vector<std::vector<std::uint32_t>>;

/// Gives `label` to each vertex that has none (-1) and can be reached from `start` through such.
void flood(const Neighbours& graph, std::uint32_t start, int label, std::vector<int>& labels)
{
    for (std::vector<std::uint32_t> open{start}; !open.empty();) {
        const std::uint32_t vertex = open.back();
        open.pop_back();
        if (labels[vertex] >= 0)
            continue;
        labels[vertex] = label;
        open.insert(open.end(), graph[vertex].begin(), graph[vertex].end());
    }
}

/// Kosaraju's method. Vertices that can all be reached from each other get one label.
std::vector<int> strongParts(const Neighbours& onward, const Neighbours& backward)
{
    std::vector<std::uint32_t> finished;
    std::vector<std::size_t> tried(onward.size(), 0);
    std::vector<bool> seen(onward.size(), false);
    for (std::uint32_t start = 0; start < onward.size(); ++start) {
        for (std::vector<std::uint32_t> trail(seen[start] ? 0 : 1, start); !trail.empty();) {
            const std::uint32_t vertex = trail.back();
            seen[vertex] = true;
            if (tried[vertex] == onward[vertex].size()) {
                finished.push_back(vertex);
                trail.pop_back();
            } else if (const std::uint32_t next = onward[vertex][tried[vertex]++]; !seen[next]) {
                trail.push_back(next);
            }
        }
    }
    std::vector<int> labels(onward.size(), -1);
    for (const std::uint32_t vertex : std::views::reverse(finished))
        flood(backward, vertex, static_cast<int>(vertex), labels);
    return labels;
}

/// Whether traffic may begin or finish at a vertex: all its paths end there, and no two of them
/// head on.
bool isTerminus(const Network& network, std::span<const Network::Step> leaving)
{
    for (const Network::Step a : leaving) {
        for (const Network::Step b : leaving) {
            if (network.headingOf(a).dot(network.headingOf(b)) < -0.9)
                return false;
        }
    }
    return true;
}

} // namespace

std::vector<CutOffStep> findCutOff(const Network& network,
                                   const std::function<bool(NodeId)>& hasRoad)
{
    const std::uint32_t count = network.vertexCount();
    Neighbours onward(count);
    Neighbours backward(count);
    Neighbours either(count);
    Neighbours leaving(count);
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        for (const Network::Step step : network.exitsOf(vertex)) {
            onward[vertex].push_back(network.endOf(step));
            backward[network.endOf(step)].push_back(vertex);
        }
    }
    for (Network::Step step = 0; step < network.stepCount(); ++step) {
        either[network.endOf(step ^ 1)].push_back(network.endOf(step));
        leaving[network.endOf(step ^ 1)].push_back(step);
    }
    std::vector<int> islands(count, -1);
    for (std::uint32_t vertex = 0; vertex < count; ++vertex)
        flood(either, vertex, static_cast<int>(vertex), islands);
    const std::vector<int> parts = strongParts(onward, backward);

    // A part has a loop if it has as many edges as vertices. A label is one of its own vertices.
    std::vector<int> vertices(count, 0);
    std::vector<int> edges(count, 0);
    std::map<int, int> roads;
    for (std::uint32_t vertex = 0; vertex < count; ++vertex)
        ++vertices[parts[vertex]];
    for (Network::Step step = 0; step < network.stepCount(); step += 2) {
        const std::uint32_t end = network.endOf(step);
        edges[parts[end]] += parts[end] == parts[network.endOf(step ^ 1)] ? 1 : 0;
        if (hasRoad(network.legOf(step).path))
            ++roads[islands[end]];
    }
    std::map<int, std::uint32_t> loops;
    for (std::uint32_t part = 0; part < count; ++part) {
        if (vertices[part] == 0 || edges[part] < vertices[part])
            continue;
        if (std::uint32_t& largest = loops.try_emplace(islands[part], part).first->second;
            edges[part] > edges[largest])
            largest = part;
    }
    std::vector<int> reached(count, -1);
    std::vector<int> left(count, -1);
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        const auto loop = loops.find(islands[vertex]);
        if (loop != loops.end() ? loop->second == vertex : isTerminus(network, leaving[vertex])) {
            flood(onward, vertex, 0, reached);
            flood(backward, vertex, 0, left);
        }
    }
    const auto town =
        std::ranges::max_element(roads, {}, [](const auto& island) { return island.second; });
    std::vector<CutOffStep> found;
    for (Network::Step step = 0; step < network.stepCount(); step += 2) {
        const std::uint32_t end = network.endOf(step);
        const bool apart = town != roads.end() && town->second > 1 && islands[end] != town->first
                           && hasRoad(network.legOf(step).path);
        if (const bool isReached = reached[network.endOf(step ^ 1)] == 0 && !apart;
            !isReached || left[end] != 0)
            found.push_back({step, isReached});
    }
    return found;
}

} // namespace camber
