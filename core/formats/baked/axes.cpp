#include "core/formats/baked/axes.h"

namespace camber {

Axes::Axes(ExportAxes axes)
{
    switch (axes) {
    case ExportAxes::Camber:
        break;
    case ExportAxes::Unity:
        turn << -1, 0, 0, 0, 1, 0, 0, 0, 1;
        break;
    case ExportAxes::Unreal:
        turn << 1, 0, 0, 0, 0, 1, 0, 1, 0;
        unit = 100;
        break;
    case ExportAxes::Blender:
        turn << 1, 0, 0, 0, 0, -1, 0, 1, 0;
        break;
    }
}

void convertPath(Path& path, const Transform& transform, double unit, bool mirrors)
{
    for (int i = 0; i < path.curve.pointCount(); ++i) {
        CurvePoint3D point = path.curve.point(i);
        point.position = transform * point.position;
        point.in = transform.linear() * point.in;
        point.out = transform.linear() * point.out;
        point.tilt = mirrors ? 0.0 - point.tilt : point.tilt;
        point.width *= unit;
        point.depth *= unit;
        path.curve.setPoint(i, point);
    }
    for (int i = 0; i < std::ssize(path.curve.markers()); ++i) {
        Marker marker = path.curve.markers()[i];
        if (marker.speed)
            *marker.speed *= unit;
        path.curve.setMarker(i, marker);
    }
}

} // namespace camber
