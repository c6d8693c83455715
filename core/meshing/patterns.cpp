#include "core/meshing/patterns.h"

#include <cmath>

namespace camber {
namespace {

template <class Paint>
std::shared_ptr<const Picture> paintedPattern(int width, int height, const Paint& paint)
{
    std::vector<Rgba> pixels;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            pixels.push_back(paint((x + 0.5) / width, (y + 0.5) / height));
    }
    return std::make_shared<const Picture>(width, height, std::move(pixels));
}

constexpr Rgba roadPaint{236, 236, 230, 255};

/// With a line near each edge, and darker where wheels run.
Rgba asphaltAt(double u, double /*v*/)
{
    const double fromCentre = std::abs(u - 0.5);
    if (std::abs(fromCentre - 0.461) < 0.012)
        return roadPaint;
    const auto grey = static_cast<std::uint8_t>(76 + 2.5 * std::cos(fromCentre * 27));
    return {grey, static_cast<std::uint8_t>(grey + 2), static_cast<std::uint8_t>(grey + 7), 255};
}

} // namespace

const std::shared_ptr<const Picture>& patternPicture(SurfacePattern pattern)
{
    // Few rows, since a road is seen at a low angle and would otherwise be blurred across too.
    static const std::array pictures{
        std::shared_ptr<const Picture>(),
        paintedPattern(256, 32,
                       [](double u, double v) {
                           return std::abs(u - 0.5) < 0.012 && std::abs(v - 0.5) < 0.2
                                      ? roadPaint
                                      : asphaltAt(u, v);
                       }),
        paintedPattern(256, 4, asphaltAt), paintedPattern(4, 32, [](double, double v) {
            return v < 0.5 ? Rgba{208, 52, 46, 255} : roadPaint;
        })};
    return pictures[static_cast<std::size_t>(pattern)];
}

} // namespace camber
