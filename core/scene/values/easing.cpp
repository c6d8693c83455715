#include "core/scene/values/easing.h"

#include "core/curve/math/trig.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber {
namespace {

enum class EasingFamily { Sine, Quad, Cubic, Quart, Quint, Expo, Circ, Back, Elastic, Bounce };

/// By its Taylor series, since the last bits of the C library's differ by platform.
double powerOfTwo(double exponent)
{
    const double whole = std::round(exponent);
    double sum = 1;
    for (int term = 14; term > 0; --term)
        sum = 1 + sum * (exponent - whole) * std::numbers::ln2 / term;
    return std::ldexp(sum, static_cast<int>(whole));
}

/// Four parabolas, each a quarter as high as the one before.
double bounceOut(double t)
{
    const double x = 2.75 * t;
    const auto arch = [x](double middle, double top) { return (x - middle) * (x - middle) + top; };
    return x < 1     ? arch(0, 0)
           : x < 2   ? arch(1.5, 0.75)
           : x < 2.5 ? arch(2.25, 0.9375)
                     : arch(2.625, 0.984375);
}

/// Penner's curves. His in-out forms of back and elastic have constants of their own.
double easeIn(EasingFamily family, double t, bool half)
{
    constexpr double pi = std::numbers::pi;
    switch (family) {
    case EasingFamily::Sine:
        return 1 - detail::sineCosine(t * pi / 2).cosine;
    case EasingFamily::Quad:
        return t * t;
    case EasingFamily::Cubic:
        return t * t * t;
    case EasingFamily::Quart:
        return t * t * t * t;
    case EasingFamily::Quint:
        return t * t * t * t * t;
    case EasingFamily::Expo:
        return powerOfTwo(10 * (t - 1));
    case EasingFamily::Circ:
        return 1 - std::sqrt(1 - t * t);
    case EasingFamily::Back: {
        const double overshoot = 1.70158 * (half ? 1.525 : 1);
        return t * t * ((overshoot + 1) * t - overshoot);
    }
    case EasingFamily::Elastic:
        return powerOfTwo(10 * (t - 1))
               * detail::sineCosine((t - 1) * 2 * pi / (half ? 0.45 : 0.3)).cosine;
    case EasingFamily::Bounce:
        break;
    }
    return 1 - bounceOut(1 - t);
}

} // namespace

std::optional<Easing> easingFromName(std::string_view name)
{
    const auto found = std::ranges::find(easingNames, name);
    if (found == easingNames.end())
        return std::nullopt;
    return static_cast<Easing>(found - easingNames.begin());
}

double ease(Easing easing, double time)
{
    if (time >= 1)
        return 1;
    if (!(time > 0) || easing == Easing::Hold)
        return 0;
    if (easing == Easing::Linear)
        return time;
    const int index = static_cast<int>(easing) - 2;
    const auto family = static_cast<EasingFamily>(index / 3);
    if (index % 3 == 0)
        return easeIn(family, time, false);
    if (index % 3 == 1)
        return 1 - easeIn(family, 1 - time, false);
    return time < 0.5 ? easeIn(family, 2 * time, true) / 2
                      : 1 - easeIn(family, 2 - 2 * time, true) / 2;
}

} // namespace camber
