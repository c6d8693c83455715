#include "core/scene/river.h"

#include <algorithm>
#include <cmath>

namespace camber {

void buildRibbon(const Curve3D& curve, const BakedCurve3D& baked, const Transform& toWorld,
                 std::vector<RibbonSection>& sections)
{
    sections.clear();
    if (!(baked.length() > 0))
        return;
    const auto add = [&](double offset) {
        const Pose3D pose = baked.sampleWithRotation(offset);
        sections.push_back({toWorld * pose.position,
                            toWorld.linear() * pose.basis.col(0) * baked.sampleWidth(offset) / 2,
                            toWorld.linear().col(1).norm() * baked.sampleDepth(offset)});
    };
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const double from = baked.pointOffset(i);
        const double to = i + 1 < curve.pointCount() ? baked.pointOffset(i + 1) : baked.length();
        const double step = std::max({baked.interval(), baked.length() / 4000, (to - from) / 48});
        const int count = static_cast<int>(std::ceil((to - from) / step));
        for (int k = 0; k < count; ++k)
            add(std::lerp(from, to, double(k) / count));
    }
    add(baked.length());
}

} // namespace camber
