#pragma once

#include <QString>

namespace camber {

/// For a label or a field: at most `decimals` places, no trailing zeros, in the user's locale.
[[nodiscard]] QString numberText(double value, int decimals = 2);
/// "12.5 m" or "40 px".
[[nodiscard]] QString lengthText(double length, int dimension);
/// "25°", from radians.
[[nodiscard]] QString angleText(double angle);

} // namespace camber
