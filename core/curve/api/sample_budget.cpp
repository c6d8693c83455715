#include "core/curve/api/sample_budget.h"

#include "core/curve/api/bridge.h"

namespace camber {

std::int64_t estimateSampleCount(const Curve3D& curve)
{
    double samples = curve.pointCount() > 0 ? 1 : 0;
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const detail::Cubic cubic(detail::toKnot(curve.point(i)),
                                  detail::toKnot(curve.point((i + 1) % curve.pointCount())));
        samples += detail::piecesFor(roughLength(cubic), curve.bakeInterval());
    }
    const int limit = std::max(detail::sampleLimit, curve.segmentCount() + 1);
    return static_cast<std::int64_t>(std::min<double>(samples, limit));
}

} // namespace camber
