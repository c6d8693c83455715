#pragma once

#include "viewport/tools/painting/quantities.h"

#include <QRectF>

namespace camber {

/// Where everything in a plot of a profile goes: one lane for each quantity, over one axis.
struct PlotLayout {
    static constexpr double headerHeight = 22;
    static constexpr double axisHeight = 20;

    struct Lane {
        Quantity quantity;
        QRectF box;
        ValueRange range;
        std::vector<double> limits; ///< The designer's, as shown values.

        [[nodiscard]] double yOf(double shown) const;
        [[nodiscard]] double valueAt(double y) const;
    };

    PlotLayout() = default;
    /// `shown` is the part of the whole axis, from 0 to 1, that is in view.
    PlotLayout(const Profile& profile, const Path& path, const std::vector<Quantity>& quantities,
               bool timed, const ValueRange& shown, const QSizeF& size);

    [[nodiscard]] double xOf(double along) const
    {
        return area.left() + area.width() * axis.partOf(along);
    }
    [[nodiscard]] double xOf(const ProfileSample& sample) const { return xOf(sample.*key); }
    [[nodiscard]] double alongAt(double x) const
    {
        return axis.valueAt((x - area.left()) / area.width());
    }
    /// Null if it has none.
    [[nodiscard]] const Lane* lane(Quantity quantity) const;

    QRectF area;
    double ProfileSample::* key = &ProfileSample::distance;
    ValueRange axis;
    std::vector<Lane> lanes;
};

/// Round values in a range that is `pixels` long, at least `gap` pixels apart.
[[nodiscard]] std::vector<double> ticksIn(const ValueRange& range, double pixels, double gap);

} // namespace camber
