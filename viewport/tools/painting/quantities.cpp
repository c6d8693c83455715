#include "viewport/tools/painting/quantities.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/palette.h"

#include <QStringList>

#include <algorithm>

namespace camber {
namespace {

bool isAngle(Quantity quantity)
{
    return quantity == Quantity::Slope || quantity == Quantity::Bank;
}

} // namespace

QString quantityId(Quantity quantity)
{
    return QStringList{"height", "slope", "turn-radius", "bank", "speed", "g-force"}.at(
        int(quantity));
}

QString quantityName(Quantity quantity)
{
    return QStringList{Tools::tr("Height"), Tools::tr("Slope"), Tools::tr("Radius"),
                       Tools::tr("Bank"),   Tools::tr("Speed"), Tools::tr("G-force")}
        .at(int(quantity));
}

QString quantityTip(Quantity quantity)
{
    return QStringList{
        Tools::tr("The height in the world, and the ground beneath."),
        Tools::tr("The angle at which the path climbs or falls."),
        Tools::tr("The radius of the turn. Less is tighter."),
        Tools::tr("The true roll against level. It is positive with the right side down."),
        Tools::tr("The follower's planned speed."),
        Tools::tr("The load that a rider of the follower feels.")}
        .at(int(quantity));
}

QString quantityUnit(Quantity quantity, int dimension)
{
    if (isAngle(quantity))
        return QStringLiteral("°");
    if (quantity == Quantity::GForce)
        return Tools::tr("g");
    if (quantity == Quantity::Speed)
        return dimension == 2 ? Tools::tr("px/s") : Tools::tr("m/s");
    return dimension == 2 ? Tools::tr("px") : Tools::tr("m");
}

double shownValue(const ProfileSample& sample, Quantity quantity)
{
    return isAngle(quantity) ? degrees(sample.value(quantity)) : sample.value(quantity);
}

QString quantityText(Quantity quantity, double shown, int dimension)
{
    if (std::isnan(shown))
        return QStringLiteral("–");
    if (quantity == Quantity::TurnRadius && shown >= 1e6)
        return Tools::tr("straight");
    const int decimals = std::abs(shown) >= 100                       ? 0
                         : std::abs(shown) >= 10 || isAngle(quantity) ? 1
                                                                      : 2;
    return numberText(shown, decimals) + (isAngle(quantity) ? "" : " ")
           + quantityUnit(quantity, dimension);
}

QString whyNoQuantity(const Profile& profile, Quantity quantity)
{
    if (profile.has(quantity))
        return {};
    if (profile.samples.empty())
        return profile.path == NodeId::Root ? Tools::tr("Select a path to see its profile.")
                                            : Tools::tr("The path has no length yet.");
    return quantity == Quantity::Bank ? Tools::tr("A 2D path has no bank.")
                                      : Tools::tr("This needs a follower that has a speed.");
}

double ValueRange::partOf(double value) const
{
    return logarithmic ? std::log(value / low) / std::log(high / low)
                       : (value - low) / (high - low);
}

double ValueRange::valueAt(double part) const
{
    return logarithmic ? low * std::pow(high / low, part) : std::lerp(low, high, part);
}

ValueRange rangeOf(const Profile& profile, Quantity quantity)
{
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    // Over a loop a bank swings to half a turn, which would flatten the banking of every bend.
    const auto steep = [](const ProfileSample& sample) {
        return std::abs(sample.slope) > radians(60);
    };
    const bool loops = quantity == Quantity::Bank && std::ranges::any_of(profile.samples, steep);
    for (const ProfileSample& sample : profile.samples) {
        if (loops && (steep(sample) || std::abs(sample.bank) > radians(90)))
            continue;
        low = std::fmin(low, shownValue(sample, quantity));
        high = std::fmax(high, shownValue(sample, quantity));
    }
    if (quantity == Quantity::TurnRadius) {
        if (!(low < 1e6))
            return {10, 1000, true};
        return high > 1.5 * low ? ValueRange{low, std::min(high, 100 * low), true}
                                : ValueRange{low / 1.5, low * 1.5, true};
    }
    if (!(low <= high))
        return {};
    const double least = isAngle(quantity) ? 12 : quantity == Quantity::GForce ? 0.2 : 1;
    const double spare = std::max(0.0, least - (high - low)) / 2;
    const bool floored = quantity == Quantity::Speed || quantity == Quantity::GForce;
    return {floored ? std::max(0.0, low - spare) : low - spare, high + spare};
}

ColorScale::ColorScale(const Profile& profile, Quantity colored)
    : quantity(colored), range(rangeOf(profile, colored))
{
    if (isAngle(quantity)) {
        range.high = std::max(-range.low, range.high);
        range.low = -range.high;
    }
}

Color ColorScale::colorAt(double part) const
{
    // Neither runs from red to green, and none of their stops is the green of hills.
    static constexpr std::array<std::uint32_t, 5> rising{0x3d5afe, 0x2fc4f2, 0xf6f09a, 0xff9a2e,
                                                         0xf0283c};
    static constexpr std::array<std::uint32_t, 5> bothWays{0x2a5cff, 0x5fb8ff, 0xf4f4f4, 0xffa04d,
                                                           0xf0283c};
    if (std::isnan(part))
        return palette::neutral;
    const auto& stops = isAngle(quantity) ? bothWays : rising;
    const double along =
        4 * std::clamp(quantity == Quantity::TurnRadius ? 1 - part : part, 0.0, 1.0);
    const int stop = std::min(static_cast<int>(along), 3);
    return Color::rgb(stops[stop]).mixed(Color::rgb(stops[stop + 1]), along - stop);
}

} // namespace camber
