#pragma once

#include <cstdint>

/// Repeatable noise, from integer arithmetic and + - * / alone.
namespace camber::noise {

/// Well-mixed bits for a point of the integer lattice.
[[nodiscard]] std::uint32_t hash(int x, int y, std::uint32_t seed);

/// Smooth gradient noise, roughly from -1 to 1, with features about one unit across. It repeats
/// every `period` units, which is a power of two.
[[nodiscard]] double gradient(double x, double y, std::uint32_t seed, int period = 1 << 20);

} // namespace camber::noise
