#pragma once

#include "core/formats/common/exchange.h"

#include <array>

namespace camber {

/// In the order of ExportAxes.
inline constexpr std::array<std::string_view, 4> axesNames{"camber", "unity", "unreal", "blender"};

/// How another program's coordinates follow from ours.
struct Axes {
    explicit Axes(ExportAxes axes);

    /// Only swaps and negates, so it serves directions too.
    Mat3 turn = Mat3::Identity();
    /// Its units in a metre.
    double unit = 1;

    [[nodiscard]] bool mirrors() const { return turn.determinant() < 0; }
    [[nodiscard]] Transform transform() const { return Transform(Mat3(turn * unit)); }
};

/// Takes a path's points into other coordinates, in which a metre is `unit` long. A mirror negates
/// the tilt, so that turning by it about the tangent leans the same way.
void convertPath(Path& path, const Transform& transform, double unit, bool mirrors);

} // namespace camber
