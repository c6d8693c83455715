#include "core/ground/hills.h"

#include "core/ground/noise.h"

#include <algorithm>
#include <cmath>

// Every constant and the order of every operation here is part of the scene file format. Only
// + - * / and sqrt are used, because other functions differ between maths libraries.

namespace camber {
namespace {

/// A square of heights. Reads beyond the edge repeat it.
struct Land {
    int side;
    std::vector<double> heights;

    explicit Land(int samples) : side(samples), heights(samples * samples) {}

    double& operator()(int x, int z) { return heights[z * side + x]; }
    [[nodiscard]] double at(int x, int z) const
    {
        return heights[std::clamp(z, 0, side - 1) * side + std::clamp(x, 0, side - 1)];
    }
};

double ease(double from, double to, double value)
{
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// A stand-in for cos(2 pi turns).
double wave(double turns)
{
    const double shifted = turns + 64;
    const double t = std::abs(shifted - static_cast<int>(shifted) - 0.5) * 2;
    return t * t * (6 - 4 * t) - 1;
}

/// The land before water has worked on it, for x and z from -0.5 to 0.5.
double uplands(double x, double z, std::uint32_t seed)
{
    const auto layer = [seed](double u, double v, double scale, std::uint32_t which) {
        // Turned, so that the noise's lattice does not line up with the terrain's edges.
        return noise::gradient((0.8 * u + 0.6 * v) * scale + 0.37 * which,
                               (0.8 * v - 0.6 * u) * scale + 0.61 * which, seed * 16 + which);
    };
    const double u = x + 0.05 * layer(x, z, 3, 1);
    const double v = z + 0.05 * layer(x, z, 3, 2);

    const double course = 0.07 * wave(0.9 * z + noise::hash(0, 0, seed) % 256 / 256.0);
    const double fromCourse = std::abs(u - course) + 0.045 * layer(u, v, 5.5, 3);
    const double rise = ease(0.045, 0.36, fromCourse);

    const double crest = layer(u, v, 3.1, 4);
    const double ridges = 1 - std::sqrt(crest * crest + 0.012);
    const double rolling = layer(u, v, 4.3, 5) + 0.38 * layer(u, v, 8.9, 6);
    const double hills = 0.36 + 0.5 * ridges * ridges + 0.2 * rolling + 0.16 * layer(u, v, 1.7, 7);
    const double floor = 0.04 * z + 0.016 * rolling + 0.06 * ease(0, 0.2, std::abs(u - course));
    return floor + rise * hills;
}

/// Twice the resolution, by cubic interpolation.
Land doubled(const Land& coarse)
{
    const auto between = [](double a, double b, double c, double d) {
        return (9 * (b + c) - (a + d)) / 16;
    };
    Land fine(coarse.side * 2 - 1);
    for (int z = 0; z < coarse.side; ++z) {
        for (int x = 0; x < fine.side; ++x) {
            const int left = x / 2;
            fine(x, 2 * z) = x % 2 == 0 ? coarse.at(left, z)
                                        : between(coarse.at(left - 1, z), coarse.at(left, z),
                                                  coarse.at(left + 1, z), coarse.at(left + 2, z));
        }
    }
    for (int z = 1; z < fine.side; z += 2) {
        for (int x = 0; x < fine.side; ++x) {
            fine(x, z) =
                between(fine.at(x, z - 3), fine.at(x, z - 1), fine.at(x, z + 1), fine.at(x, z + 3));
        }
    }
    return fine;
}

/// Stripes, from -1 to 1, that vary along (acrossX, acrossZ) about once a unit. Each cell of a
/// jittered lattice starts stripes of its own, so they stay even however the direction turns.
double stripes(double x, double z, double acrossX, double acrossZ, std::uint32_t seed)
{
    const int nearestX = static_cast<int>(x);
    const int nearestZ = static_cast<int>(z);
    double sum = 0;
    double weights = 0;
    for (int cellZ = nearestZ - 1; cellZ <= nearestZ + 1; ++cellZ) {
        for (int cellX = nearestX - 1; cellX <= nearestX + 1; ++cellX) {
            const std::uint32_t bits = noise::hash(cellX, cellZ, seed);
            const double dx = x - cellX - 0.2 - (bits & 0xffff) * (0.6 / 65536);
            const double dz = z - cellZ - 0.2 - (bits >> 16) * (0.6 / 65536);
            const double nearness = std::max(1.44 - dx * dx - dz * dz, 0.0);
            const double weight = nearness * nearness * nearness;
            sum += weight * wave(dx * acrossX + dz * acrossZ);
            weights += weight;
        }
    }
    return sum / weights;
}

/// Cuts gullies `spacing` samples apart that run straight downhill, deeper where it is steeper.
/// Finer gullies follow the sides of coarser ones, and so branch from them as streams do.
Land gullied(const Land& land, double spacing, double depth, std::uint32_t seed)
{
    Land result(land.side);
    const double gentle = 1.5 / land.side;
    for (int z = 0; z < land.side; ++z) {
        for (int x = 0; x < land.side; ++x) {
            const double slopeX = (land.at(x + 1, z) - land.at(x - 1, z)) / 2;
            const double slopeZ = (land.at(x, z + 1) - land.at(x, z - 1)) / 2;
            const double steep = slopeX * slopeX + slopeZ * slopeZ;
            const double scale = 1 / std::sqrt(steep + gentle * gentle);
            const double stripe =
                stripes(x / spacing, z / spacing, -slopeZ * scale, slopeX * scale, seed);
            // Rounded spurs between narrow streams.
            const double profile = std::sqrt(0.53 + 0.5 * stripe) - 0.68;
            result(x, z) = land.at(x, z) + depth * profile * steep * scale * scale;
        }
    }
    return result;
}

} // namespace

std::shared_ptr<const HeightField> generateHills(std::uint32_t seed)
{
    // Made with a margin that is cut off at the end, so that the edges are like anywhere else.
    constexpr int side = 513;
    constexpr int margin = 16;
    Land land((side + 2 * margin) / 4 + 1);
    for (int z = 0; z < land.side; ++z) {
        for (int x = 0; x < land.side; ++x)
            land(x, z) =
                uplands((4 * x - margin) / 512.0 - 0.5, (4 * z - margin) / 512.0 - 0.5, seed);
    }
    land = gullied(land, 15, 0.15, seed * 16 + 8);
    land = gullied(doubled(land), 15, 0.062, seed * 16 + 9);
    land = gullied(land, 7.5, 0.024, seed * 16 + 10);
    land = gullied(doubled(land), 7, 0.008, seed * 16 + 11);

    std::vector<double> kept;
    kept.reserve(side * side);
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x)
            kept.push_back(land.at(x + margin, z + margin));
    }
    const auto range = std::ranges::minmax(kept);
    std::vector<float> samples(kept.size());
    std::ranges::transform(kept, samples.begin(), [&](double height) {
        return static_cast<float>((height - range.min) / (range.max - range.min));
    });
    return std::make_shared<const HeightField>(side, side, samples);
}

} // namespace camber
