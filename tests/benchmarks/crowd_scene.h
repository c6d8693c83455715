#pragma once

#include "tests/benchmarks/bench_curve.h"

#include <sstream>

namespace camber::test {

/// A scene file: the benchmark curve, turned by `yaw`, with 1,000 Oriented followers along it.
inline std::string crowdSceneText(double yaw = 0)
{
    const Curve3D curve = benchCurve();
    const Eigen::IOFormat list(Eigen::FullPrecision, Eigen::DontAlignCols, "", ",", "", "", "[",
                               "]");
    std::ostringstream text;
    text << R"({"format": "camber", "nodes": [{"type": "Path3D", "name": "Rail", "properties": {)"
         << R"("position": [1, 2, 3], "rotation": [0, )" << yaw
         << R"(, 0], "upVectorEnabled": true}, "points": [)";
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        text << (i > 0 ? "," : "") << R"({"position": )" << point.position.format(list)
             << R"(, "in": )" << point.in.format(list) << R"(, "out": )" << point.out.format(list)
             << R"(, "tilt": )" << point.tilt << '}';
    }
    text << R"(], "children": [)";
    for (int i = 0; i < 1000; ++i) {
        text << (i > 0 ? "," : "") << R"({"type": "PathFollow3D", "name": "F)" << i
             << R"(", "properties": {"speed": 7, "rotationMode": "Oriented", "progress": )"
             << 10.17 * i << "}}";
    }
    text << "]}]}";
    return text.str();
}

} // namespace camber::test
