#include "viewport/gl/widget/view_scales.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"

#include <QPainter>
#include <QPalette>

#include <cmath>

namespace camber {

namespace {

void useFontSize(QPainter& painter, int pixels)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    painter.setFont(font);
}

/// Between two numbers of a ruler, and the number of parts that this is divided into.
std::pair<double, int> rulerStep(const ViewContents& frame, int axis)
{
    const double least = 60 * frame.camera.orthoHeight / frame.camera.size.y();
    if (!frame.list.cells)
        return {roundNumber(1.5 * least), 5};
    const double cell = frame.list.cells->linear().row(axis).cwiseAbs().sum();
    const double cells = std::exp2(std::max(0.0, std::ceil(std::log2(least / cell))));
    return {cell * cells, static_cast<int>(std::min(cells, 4.0))};
}

} // namespace

void paintRulers(QPainter& painter, const QPalette& palette, const ViewContents& frame)
{
    constexpr int thickness = rulerThickness;
    const ViewCamera& camera = frame.camera;
    const double perPixel = camera.orthoHeight / camera.size.y();
    const Vec3 origin = camera.rayThrough(Vec2::Zero()).origin;
    const QColor ink = palette.color(QPalette::PlaceholderText);
    painter.save();
    useFontSize(painter, 10);
    painter.setPen(ink);
    for (const int axis : {0, 1}) {
        const auto across = [&](double along, double from, double length, double depth) {
            return axis == 0 ? QRectF(along, from, length, depth)
                             : QRectF(from, along, depth, length);
        };
        painter.fillRect(across(0, 0, camera.size[axis], thickness), palette.window());
        const auto [step, parts] = rulerStep(frame, axis);
        const auto first = static_cast<std::int64_t>(std::floor(origin[axis] / step)) * parts;
        for (std::int64_t tick = first;; ++tick) {
            const double value = double(tick) * step / parts;
            const double pixel = std::round((value - origin[axis]) / perPixel);
            if (pixel > camera.size[axis])
                break;
            const int length = tick % parts == 0 ? thickness : 4;
            painter.fillRect(across(pixel, thickness - length, 1, length), ink);
            if (tick % parts != 0)
                continue;
            painter.save();
            painter.translate(axis == 0 ? QPointF(pixel + 4, 11) : QPointF(11, pixel - 4));
            painter.rotate(axis == 0 ? 0 : -90);
            painter.drawText(0, 0, numberText(value, 6));
            painter.restore();
        }
    }
    painter.fillRect(0, 0, thickness, thickness, palette.window());
    painter.restore();
}

QRectF scaleBarPlate(const ViewCamera& camera)
{
    return {std::round(camera.size.x() / 2) - 95, camera.size.y() - 40, 190, 30};
}

void paintScaleBar(QPainter& painter, const ViewCamera& camera)
{
    const double perPixel = camera.orthoHeight / camera.size.y();
    const double length = roundNumber(100 * perPixel);
    const double width = std::round(length / perPixel);
    const QRectF plate = scaleBarPlate(camera);
    const double left = std::round(plate.center().x() - width / 2);
    painter.save();
    painter.fillRect(QRectF(left - 8, plate.top(), width + 16, plate.height()),
                     QColor(14, 17, 23, 170));
    painter.fillRect(QRectF(left, plate.bottom() - 7, width, 1), Qt::white);
    for (const double end : {left, left + width - 1})
        painter.fillRect(QRectF(end, plate.bottom() - 12, 1, 5), Qt::white);
    useFontSize(painter, 11);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(0, 0, 0, -8), Qt::AlignCenter,
                     Tools::tr("%1 m").arg(numberText(length, 6)));
    painter.restore();
}

} // namespace camber
