#include "core/ground/noise.h"

namespace camber::noise {

std::uint32_t hash(int x, int y, std::uint32_t seed)
{
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U
                         + static_cast<std::uint32_t>(y) * 0x85ebca77U + seed * 0xc2b2ae3dU + 1;
    bits = (bits ^ bits >> 16) * 0x7feb352dU;
    bits = (bits ^ bits >> 15) * 0x846ca68bU;
    return bits ^ bits >> 16;
}

double gradient(double x, double y, std::uint32_t seed, int period)
{
    const auto below = [](double value) {
        const int whole = static_cast<int>(value);
        return whole > value ? whole - 1 : whole;
    };
    const int left = below(x);
    const int top = below(y);
    const double u = x - left;
    const double v = y - top;
    const auto corner = [&](int right, int down) {
        const std::uint32_t bits =
            hash((left + right) & (period - 1), (top + down) & (period - 1), seed);
        return ((bits & 0xffff) - 32767.5) * (u - right) + ((bits >> 16) - 32767.5) * (v - down);
    };
    const auto blend = [](double from, double to, double t) {
        return from + (to - from) * (t * t * t * (t * (t * 6 - 15) + 10));
    };
    return blend(blend(corner(0, 0), corner(1, 0), u), blend(corner(0, 1), corner(1, 1), u), v)
           * (1.0 / 18000);
}

} // namespace camber::noise
