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

} // namespace camber
