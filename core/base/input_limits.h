#pragma once

#include <cstdint>

/// Past one of these, input is refused. Below them, time and memory grow in step with it.
namespace camber::limits {

inline constexpr std::int64_t textBytes = std::int64_t{256} << 20;
inline constexpr int nesting = 256;
/// Each level of nodes takes two levels of JSON, and a point's vectors three more.
inline constexpr int nodeDepth = (nesting - 4) / 2;
inline constexpr int nodes = 100'000;
inline constexpr int points = 500'000;
/// Markers, tracks, keys, silenced rules and export targets, all together.
inline constexpr int listItems = 4'000'000;
inline constexpr std::int64_t samples = 20'000'000;
/// What one node may build along a path, and the copies that it may make. All the nodes of a scene
/// together may build `builtShares` times as much.
inline constexpr std::int64_t builtTriangles = 1'000'000;
inline constexpr std::int64_t copies = 100'000;
inline constexpr std::int64_t builtShares = 8;
/// Of one node's copies together, which share their meshes.
inline constexpr std::int64_t repeatedTriangles = 50'000'000;
inline constexpr double coordinate = 1e9;
inline constexpr double smallestInterval = 1e-6;

} // namespace camber::limits
