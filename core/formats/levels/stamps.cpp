#include "core/formats/levels/stamps.h"
#include "core/ground/polygon.h"
#include <charconv>

namespace camber {
namespace {

std::shared_ptr<const Picture> placeholderPicture()
{
    constexpr Rgba light{222, 92, 200, 170};
    constexpr Rgba dark{70, 40, 76, 170};
    static const auto chequer =
        std::make_shared<const Picture>(2, 2, std::vector{light, dark, dark, light});
    return chequer;
}

} // namespace

Rgba rgbaOfTint(const Tint& tint)
{
    const auto byte = [&](int i) {
        return static_cast<std::uint8_t>(tint[i] > 0 ? std::lround(255 * std::min(tint[i], 1.0))
                                                     : 0);
    };
    return {byte(0), byte(1), byte(2), byte(3)};
}

Tint tintOfHex(std::string_view text, const Tint& otherwise)
{
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t argb = 0;
    if ((text.size() != 6 && text.size() != 8)
        || std::from_chars(text.data(), text.data() + text.size(), argb, 16).ptr
               != text.data() + text.size())
        return otherwise;
    return Tint(argb >> 16 & 255, argb >> 8 & 255, argb & 255, text.size() == 8 ? argb >> 24 : 255)
           / 255;
}

Eigen::Affine2d rectangleAt(const Vec2& corner, const Vec2& size)
{
    return Eigen::Translation2d(corner) * Eigen::Scaling(size.x(), size.y());
}

Eigen::Affine2d flipOfSquare(bool horizontal, bool vertical, bool transposed)
{
    Eigen::Affine2d flip = rectangleAt({horizontal ? 1 : 0, vertical ? 1 : 0},
                                       {horizontal ? -1 : 1, vertical ? -1 : 1});
    if (transposed)
        flip.matrix().col(0).swap(flip.matrix().col(1));
    return flip;
}

std::vector<Vec2> transformedOutline(std::vector<Vec2> outline, const Eigen::Affine2d& transform)
{
    for (Vec2& corner : outline)
        corner = transform * corner;
    return outline;
}

Canvas::Stamp blankStamp(const Cutting& cutting)
{
    Canvas::Stamp stamp{cutting.picture ? cutting.picture : placeholderPicture(),
                        {},
                        cutting.sharp || !cutting.picture,
                        cutting.repeats};
    const Eigen::AlignedBox2d whole(Vec2::Zero(),
                                    Vec2(stamp.picture->width(), stamp.picture->height()));
    const Eigen::AlignedBox2d part = whole.intersection(cutting.source);
    stamp.source =
        (cutting.picture && !cutting.repeats && (part.sizes().array() > 0.5).all() ? part : whole)
            .cast<float>();
    return stamp;
}

Canvas::Stamp quadStamp(const Cutting& cutting, const Eigen::Affine2d& placement, const Tint& tint)
{
    Canvas::Stamp stamp = blankStamp(cutting);
    const Eigen::AlignedBox2d source =
        cutting.picture ? cutting.source : stamp.source.cast<double>();
    for (const Vec2& unit :
         {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(0, 1), Vec2(1, 0), Vec2(1, 1)}) {
        stamp.corners.push_back({(placement * unit).cast<float>(),
                                 (source.min() + source.sizes().cwiseProduct(unit)).cast<float>(),
                                 rgbaOfTint(tint)});
    }
    return stamp;
}

Canvas::Stamp polygonStamp(std::span<const Vec2> outline, const Tint& tint)
{
    Canvas::Stamp stamp{.source = {Eigen::Vector2f::Zero(), Eigen::Vector2f::Ones()}};
    for (const std::array<int, 3>& triangle : triangulate(outline)) {
        for (const int index : triangle)
            stamp.corners.push_back({outline[index].cast<float>(), {0, 0}, rgbaOfTint(tint)});
    }
    return stamp;
}

Canvas::Stamp lineStamp(std::vector<Vec2> points, bool closed, double width, const Tint& tint)
{
    Canvas::Stamp stamp = polygonStamp({}, tint);
    points.erase(std::ranges::unique(points).begin(), points.end());
    const auto count = static_cast<int>(points.size());
    const auto at = [&](int i) {
        return points[closed ? (i + count) % count : std::clamp(i, 0, count - 1)];
    };
    const auto corner = [&](int i, double distance, int side) {
        const Vec2 in = (at(i) - at(i - 1)).normalized();
        const Vec2 out = (at(i + 1) - at(i)).normalized();
        const Vec2 along = (in + out).normalized();
        const double reach = width / 2 / std::max({along.dot(in), along.dot(out), 0.5});
        const Vec2 place = at(i) + Vec2(-along.y(), along.x()) * reach * (2 * side - 1);
        return Canvas::Corner{place.cast<float>(), Vec2(distance, side).cast<float>(),
                              rgbaOfTint(tint)};
    };
    double distance = 0;
    for (int i = 0; count > 1 && i < count - (closed ? 0 : 1); ++i) {
        const double before = std::exchange(distance, distance + (at(i + 1) - at(i)).norm());
        stamp.corners.insert(stamp.corners.end(),
                             {corner(i, before, 0), corner(i + 1, distance, 0),
                              corner(i, before, 1), corner(i, before, 1),
                              corner(i + 1, distance, 0), corner(i + 1, distance, 1)});
    }
    return stamp;
}

} // namespace camber
