#pragma once

// Keeping the bank and the speed limits through an edit. Both depend on more than the nearest
// points: up vectors are carried from the path's start, Smooth tilt looks at the neighbours, and a
// limit holds until the next one. So an edit says where each segment came from, and they are then
// made to match what was there.
#include "core/scene/edits/path_edits.h"
#include "core/scene/scene.h"

#include <camber/baked_curve.h>

#include <span>

namespace camber {

/// What a tilt is measured from.
enum class BankFrame {
    Same,  ///< Nothing that the edit changes.
    Level, ///< The level frame, as XYZ followers have it.
    Own    ///< The path's up vectors, if it has them.
};

/// A curve as it was before an edit.
struct SourceCurve {
    SourceCurve(Curve3D old, BankFrame bankFrame);
    /// Its bank is what its followers show, or with none what it shows itself.
    SourceCurve(const Scene& scene, NodeId path);

    Curve3D curve;
    BakedCurve3D baked;
    BankFrame frame;
    Mat3 linear = Mat3::Identity(); ///< From its space to that of the edited curve.
};

/// The part of an old segment that a segment is. A new one has no source.
struct SegmentOrigin {
    const SourceCurve* source = nullptr;
    int segment = 0;
    /// Bézier parameters. `to` is the lower if it was reversed.
    double from = 0;
    double to = 1;
};
using SegmentOrigins = std::vector<SegmentOrigin>;

/// `count` whole segments from `first`, across the seam if need be.
[[nodiscard]] SegmentOrigins originsIn(const SourceCurve& source, int first, int count);
[[nodiscard]] SegmentOrigins originsIn(const SourceCurve& source);

/// Splits a path's segments, and their origins likewise.
void splitSegments(Path& path, SegmentOrigins& origins, std::span<const SegmentCut> cuts);

/// Gives each point the tilt that leans as the path did there.
void matchTilts(Path& path, const SegmentOrigins& origins);
/// Does that, and adds points where the bank between them is then more than `keptBankTolerance`
/// off. The shape stays.
void keepBank(Path& path, SegmentOrigins& origins);
inline constexpr double keptBankTolerance = radians(0.4);

/// Gives every stretch the speed limit that it had. Where a limit must start and there is no
/// marker, it adds one named "limit"; and it removes such markers once they say nothing.
void keepLimits(Curve3D& curve, const SegmentOrigins& origins);

} // namespace camber
