#include "core/ground/polygon.h"
#include <numeric>

namespace camber {
namespace {

double turnAt(const Vec2& before, const Vec2& corner, const Vec2& after)
{
    const Vec2 in = corner - before;
    const Vec2 out = after - corner;
    return in.x() * out.y() - in.y() * out.x();
}

} // namespace

double signedArea(std::span<const Vec2> outline)
{
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += turnAt(outline[0], outline[i - 1], outline[i]);
    return twice / 2;
}

std::vector<std::array<int, 3>> triangulate(std::span<const Vec2> outline)
{
    const double sign = signedArea(outline) < 0 ? -1 : 1;
    const auto turn = [&](int a, int b, int c) {
        return sign * turnAt(outline[a], outline[b], outline[c]);
    };
    std::vector<int> left(outline.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<std::array<int, 3>> triangles;
    // Enough for a few thousand corners. The time would otherwise grow with their cube.
    std::int64_t work = 100'000'000;
    for (std::size_t at = 0, failures = 0; left.size() > 3 && failures < left.size() && work > 0;) {
        at %= left.size();
        work -= std::ssize(left);
        const int a = left[(at + left.size() - 1) % left.size()];
        const int b = left[at];
        const int c = left[(at + 1) % left.size()];
        const auto isInside = [&](int other) {
            return turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0
                   && outline[other] != outline[a] && outline[other] != outline[b]
                   && outline[other] != outline[c];
        };
        if (turn(a, b, c) < 0 || (turn(a, b, c) > 0 && std::ranges::any_of(left, isInside))) {
            ++at;
            ++failures;
            continue;
        }
        triangles.push_back({a, b, c});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
        failures = 0;
    }
    for (std::size_t i = 2; i < left.size(); ++i)
        triangles.push_back({left[0], left[i - 1], left[i]});
    return triangles;
}

std::vector<Vec2> ellipseOutline(const Vec2& centre, const Vec2& radii)
{
    std::vector<Vec2> outline(32);
    for (int i = 0; i < 32; ++i) {
        const double angle = radians(360.0 / 32 * i);
        outline[i] = centre + radii.cwiseProduct(Vec2(std::cos(angle), std::sin(angle)));
    }
    return outline;
}

std::vector<Vec2> rectangleOutline(const Vec2& low, const Vec2& high)
{
    return {low, {high.x(), low.y()}, high, {low.x(), high.y()}};
}

} // namespace camber
