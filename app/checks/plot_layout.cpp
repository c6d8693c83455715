#include "app/checks/plot_layout.h"

#include <algorithm>

namespace camber {
namespace {

PlotLayout::Lane laneFor(const Profile& profile, const Path& path, Quantity quantity,
                         const QRectF& box)
{
    PlotLayout::Lane lane{quantity, box, rangeOf(profile, quantity)};
    ValueRange& range = lane.range;
    const auto include = [&](double value) {
        range.low = std::fmin(range.low, value);
        range.high = std::fmax(range.high, value);
    };
    if (quantity == Quantity::Height) {
        for (const ProfileSample& sample : profile.samples)
            include(sample.ground);
    } else if (quantity != Quantity::TurnRadius) {
        include(0);
    }
    if (quantity == Quantity::Slope && path.maxSlope > 0)
        lane.limits = {-degrees(path.maxSlope), degrees(path.maxSlope)};
    if (quantity == Quantity::TurnRadius && path.minTurnRadius > 0)
        lane.limits = {path.minTurnRadius};
    for (const double limit : lane.limits)
        include(limit);
    // Room at the top for the lane's name, and at both sides for points.
    const double inner = std::max(10.0, box.height() - 26);
    const bool fromZero = quantity == Quantity::Speed || quantity == Quantity::GForce;
    range = {range.valueAt(fromZero ? 0 : -7 / inner), range.valueAt(1 + 19 / inner),
             range.logarithmic};
    return lane;
}

} // namespace

double PlotLayout::Lane::yOf(double shown) const
{
    return box.bottom() - box.height() * range.partOf(shown);
}

double PlotLayout::Lane::valueAt(double y) const
{
    return range.valueAt((box.bottom() - y) / box.height());
}

PlotLayout::PlotLayout(const Profile& profile, const Path& path,
                       const std::vector<Quantity>& quantities, bool timed, const ValueRange& shown,
                       const QSizeF& size)
    : area(52, headerHeight, std::max(20.0, size.width() - 66),
           std::max(20.0, size.height() - headerHeight - axisHeight)),
      key(timed && profile.timed() ? &ProfileSample::time : &ProfileSample::distance)
{
    const double whole = std::max(profile.samples.front().*key, profile.samples.back().*key);
    axis = {shown.low * whole, shown.high * whole};
    constexpr double gap = 5;
    const double pitch = (area.height() + gap) / static_cast<double>(quantities.size());
    for (const Quantity quantity : quantities) {
        const double top = std::round(area.top() + pitch * static_cast<double>(lanes.size()));
        lanes.push_back(
            laneFor(profile, path, quantity,
                    {area.left(), top, area.width(), std::max(2.0, std::round(pitch - gap))}));
    }
}

const PlotLayout::Lane* PlotLayout::lane(Quantity quantity) const
{
    const auto found = std::ranges::find(lanes, quantity, &Lane::quantity);
    return found == lanes.end() ? nullptr : &*found;
}

std::vector<double> ticksIn(const ValueRange& range, double pixels, double gap)
{
    std::vector<double> ticks;
    if (range.logarithmic && range.high > 5 * range.low) {
        const double decade = pixels / std::log10(range.high / range.low);
        const std::vector<double> digits = decade * 0.3 >= gap    ? std::vector<double>{1, 2, 5}
                                           : decade * 0.47 >= gap ? std::vector<double>{1, 3}
                                                                  : std::vector<double>{1};
        const int stride = static_cast<int>(std::clamp(std::ceil(gap / decade), 1.0, 99.0));
        for (int power = -9; power < 12; power += stride) {
            for (const double digit : digits) {
                if (const double value = digit * std::pow(10, power);
                    value >= range.low && value <= range.high)
                    ticks.push_back(value);
            }
        }
        return ticks;
    }
    // On a logarithmic axis, ticks are closest at the top.
    const double least = range.high - range.valueAt(1 - gap / pixels);
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power
                        * (least <= power       ? 1
                           : least <= 2 * power ? 2
                           : least <= 5 * power ? 5
                                                : 10);
    const double first = std::ceil(range.low / step);
    for (int i = 0; i < 200 && (first + i) * step <= range.high; ++i)
        ticks.push_back((first + i) * step);
    return ticks;
}

} // namespace camber
