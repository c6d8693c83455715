#pragma once

// How the quantities of a profile are named, written, scaled and coloured.
#include "core/analysis/profile.h"

#include <QString>

namespace camber {

/// Stable and never translated, as in action ids: "turn-radius".
[[nodiscard]] QString quantityId(Quantity quantity);
[[nodiscard]] QString quantityName(Quantity quantity);
[[nodiscard]] QString quantityTip(Quantity quantity);
[[nodiscard]] QString quantityUnit(Quantity quantity, int dimension);
/// In that unit: angles become degrees.
[[nodiscard]] double shownValue(const ProfileSample& sample, Quantity quantity);
/// A shown value with its unit, to about three figures.
[[nodiscard]] QString quantityText(Quantity quantity, double shown, int dimension);
/// Why a profile has no such quantity; empty if it has.
[[nodiscard]] QString whyNoQuantity(const Profile& profile, Quantity quantity);

/// The shown values that an axis or a legend covers.
struct ValueRange {
    double low = 0;
    double high = 1;
    bool logarithmic = false;

    /// 0 at `low` and 1 at `high`. Not clamped.
    [[nodiscard]] double partOf(double value) const;
    [[nodiscard]] double valueAt(double part) const;
};

/// Wide enough that rounding noise looks flat. A turn radius is logarithmic, and leaves out bends a
/// hundred times gentler than the tightest.
[[nodiscard]] ValueRange rangeOf(const Profile& profile, Quantity quantity);

/// Tight, fast, heavy and high are hot. Slope and bank are pale at zero, and blue below it.
struct ColorScale {
    ColorScale(const Profile& profile, Quantity colored);

    [[nodiscard]] Color colorAt(double part) const;

    Quantity quantity;
    ValueRange range;
};

} // namespace camber
