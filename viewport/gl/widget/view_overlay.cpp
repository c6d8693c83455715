#include "viewport/gl/widget/view_overlay.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/editing/path_study.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace camber {
namespace {

/// The plate for a text that starts at `anchor`, moved as needed to stay in the view.
QRectF plateFor(const QPainter& painter, const QPointF& anchor, const QString& text,
                const Vec2& room)
{
    const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + 14,
                      painter.fontMetrics().height() + 6);
    const QPointF corner(
        std::max(2.0, std::min(anchor.x(), room.x() - size.width() - 2)),
        std::max(2.0, std::min(anchor.y() - size.height() / 2, room.y() - size.height() - 2)));
    return {corner.toPoint(), size};
}

/// White text on a dark plate.
void paintPlate(QPainter& painter, const QPointF& anchor, const QString& text, const Vec2& room)
{
    const QRectF plate = plateFor(painter, anchor, text, room);
    const QSizeF size = plate.size();
    // Three rectangles round the corners off without needing a multisampled target.
    const QColor ink(14, 17, 23, 215);
    painter.fillRect(plate.adjusted(0, 1, 0, -1), ink);
    painter.fillRect(QRectF(plate.left() + 1, plate.top(), size.width() - 2, 1), ink);
    painter.fillRect(QRectF(plate.left() + 1, plate.bottom() - 1, size.width() - 2, 1), ink);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void setFontSize(QPainter& painter, int pixels)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    painter.setFont(font);
}

void paintLetter(QPainter& painter, const DrawList::Label& label)
{
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(14, 17, 23));
    painter.drawText(QRectF(label.pixel.x() - 10, label.pixel.y() - 10, 20, 20), Qt::AlignCenter,
                     label.text);
    painter.restore();
}

/// What is being read at the cursor takes the place of any other label that it would touch.
void paintLabels(QPainter& painter, const ViewContents& frame)
{
    const Vec2& room = frame.camera.size;
    std::vector<QRectF> taken;
    for (const DrawList* list : {&frame.nearCursor, &frame.list}) {
        for (const DrawList::Label& label : list->labels) {
            if (label.letter) {
                paintLetter(painter, label);
            } else if (label.pixel.minCoeff() > -30 && (room - label.pixel).minCoeff() > -30) {
                const QPointF anchor(label.pixel.x() + 6, label.pixel.y());
                const QRectF plate = plateFor(painter, anchor, label.text, room);
                const auto touches = [&](const QRectF& other) { return other.intersects(plate); };
                if (std::ranges::any_of(taken, touches))
                    continue;
                paintPlate(painter, anchor, label.text, room);
                if (list == &frame.nearCursor)
                    taken.push_back(plate.adjusted(-2, -2, 2, 2));
            }
        }
    }
}

void paintRulers(QPainter& painter, const QPalette& palette, const ViewCamera& camera)
{
    constexpr int thickness = 18;
    const double perPixel = camera.orthoHeight / camera.size.y();
    const double power = std::pow(10, std::floor(std::log10(70 * perPixel)));
    const double step = power
                        * (70 * perPixel <= 2 * power   ? 2
                           : 70 * perPixel <= 5 * power ? 5
                                                        : 10);
    const Vec3 origin = camera.rayThrough(Vec2::Zero()).origin;
    const QColor ink = palette.color(QPalette::PlaceholderText);
    painter.save();
    setFontSize(painter, 10);
    painter.setPen(ink);
    for (const int axis : {0, 1}) {
        const auto across = [&](double along, double from, double length, double depth) {
            return axis == 0 ? QRectF(along, from, length, depth)
                             : QRectF(from, along, depth, length);
        };
        painter.fillRect(across(0, 0, camera.size[axis], thickness), palette.window());
        const auto first = static_cast<std::int64_t>(std::floor(origin[axis] / step)) * 5;
        for (std::int64_t tick = first;; ++tick) {
            const double value = double(tick) * step / 5;
            const double pixel = std::round((value - origin[axis]) / perPixel);
            if (pixel > camera.size[axis])
                break;
            const int length = tick % 5 == 0 ? thickness : 4;
            painter.fillRect(across(pixel, thickness - length, 1, length), ink);
            if (tick % 5 != 0)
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

/// Thirds, and the nine tenths of a picture that every screen shows.
void paintGuides(QPainter& painter, const QRectF& picture)
{
    const QColor ink(255, 255, 255, 90);
    for (const double part : {1.0 / 3, 2.0 / 3}) {
        painter.fillRect(QRectF(std::round(picture.left() + part * picture.width()), picture.top(),
                                1, picture.height()),
                         ink);
        painter.fillRect(QRectF(picture.left(), std::round(picture.top() + part * picture.height()),
                                picture.width(), 1),
                         ink);
    }
    painter.setPen(QColor(255, 209, 102, 150));
    painter.drawRect(picture
                         .adjusted(picture.width() / 20, picture.height() / 20,
                                   -picture.width() / 20, -picture.height() / 20)
                         .toRect());
}

/// Returns the picture between them.
QRectF paintBars(QPainter& painter, const Vec2& size, double aspect)
{
    const Vec2 picture = Vec2(aspect, 1) * std::min(size.x() / aspect, size.y());
    const Vec2 bars = ((size - picture) / 2).array().round();
    for (const QRectF& bar :
         {QRectF(0, 0, bars.x(), size.y()), QRectF(size.x() - bars.x(), 0, bars.x(), size.y()),
          QRectF(0, 0, size.x(), bars.y()), QRectF(0, size.y() - bars.y(), size.x(), bars.y())}) {
        if (!bar.isEmpty())
            painter.fillRect(bar, QColor(0, 0, 0, 170));
    }
    return {bars.x(), bars.y(), picture.x(), picture.y()};
}

/// In the bottom left corner: the colours of a path, and the values at their ends and middle.
void paintLegend(QPainter& painter, const ColorScale& scale, int dimension, const Vec2& room)
{
    constexpr int width = 190;
    const QRect plate(dimension == 2 ? 28 : 10, static_cast<int>(room.y()) - 68, width + 20, 58);
    const QRect bar(plate.left() + 10, plate.top() + 25, width, 8);
    painter.save();
    painter.fillRect(plate, QColor(14, 17, 23, 215));
    for (int x = 0; x < width; ++x) {
        const Color color = scale.colorAt((x + 0.5) / width);
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         QColor(color.red, color.green, color.blue));
    }
    setFontSize(painter, 12);
    painter.setPen(Qt::white);
    painter.drawText(bar.left(), plate.top() + 17, quantityName(scale.quantity));
    setFontSize(painter, 11);
    for (const auto& [part, side] :
         {std::pair(0.0, Qt::AlignLeft), std::pair(0.5, Qt::AlignHCenter),
          std::pair(1.0, Qt::AlignRight)}) {
        painter.drawText(QRect(bar.left(), bar.bottom() + 5, width, 16), side,
                         quantityText(scale.quantity, scale.range.valueAt(part), dimension));
    }
    painter.restore();
}

} // namespace

void paintOverlay(QPainter& painter, const QPalette& palette, SceneView& view)
{
    const ViewContents& frame = view.frame();
    const Vec2& size = frame.camera.size;
    const Playback& playback = view.playback();
    const SceneView::Inset* inset = view.inset();
    QRectF box;
    painter.save();
    if (inset) {
        const Vec2& extent = inset->frame.camera.size;
        box = QRectF(inset->topLeft.x(), inset->topLeft.y(), extent.x(), extent.y());
        painter.setClipRegion(QRegion(QRectF(0, 0, size.x(), size.y()).toRect()) - box.toRect());
    }
    paintLabels(painter, frame);
    painter.restore();
    const std::optional<NodeId> camera = view.piloted() ? view.piloted() : playback.riding();
    const Node* through = camera ? &playback.shown().scene.node(*camera) : nullptr;
    if (through) {
        const QRectF picture = paintBars(painter, size, through->as<Camera>()->aspect);
        if (view.piloted() || (view.showsGuides() && !playback.playing()))
            paintGuides(painter, picture);
    } else if (frame.dimension == 2) {
        paintRulers(painter, palette, frame.camera);
    }

    if (const std::optional<ColorScale>& scale = view.study().paintedScale();
        scale && !through && !playback.playing())
        paintLegend(painter, *scale, frame.dimension, size);
    if (inset) {
        if (view.showsGuides())
            paintGuides(painter, box);
        painter.setPen(QPen(QColor(201, 167, 255), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(-1, -1, 1, 1));
        const QString name =
            painter.fontMetrics().elidedText(inset->name, Qt::ElideMiddle, int(box.width()) - 24);
        paintPlate(painter, box.topLeft() + QPointF(4, 15), name, size);
    }
    if (view.piloted()) {
        const QRectF middle(std::round(size.x() / 2), std::round(size.y() / 2), 1, 1);
        painter.fillRect(middle.adjusted(-7, 0, 7, 0), Qt::white);
        painter.fillRect(middle.adjusted(0, -7, 0, 7), Qt::white);
        const QString name = QString::fromStdString(through->name).simplified().left(40);
        const Scene& scene = view.document().scene();
        paintPlate(painter, {12, 22},
                   scene.followsPath(through->parent)
                       ? Tools::tr("Piloting %1 · %2 · Views: %3. Fly to the next, and press K.")
                             .arg(name, angleText(view.lens()),
                                  QString::number(view.document()
                                                      .cache()
                                                      .curve(scene.node(through->parent).parent)
                                                      .pointCount()))
                       : Tools::tr("Piloting %1 · %2").arg(name, angleText(view.lens())),
                   size);
    } else if (through && !playback.running()) {
        paintPlate(painter, {12, 22},
                   Tools::tr("Looking through %1")
                       .arg(QString::fromStdString(through->name).simplified().left(40)),
                   size);
    } else if (playback.running()) {
        const QString time = QLocale().toString(playback.time(), 'f', playback.paused() ? 2 : 1);
        paintPlate(painter, {28, 38},
                   playback.paused()    ? Tools::tr("Paused · %1 s").arg(time)
                   : playback.playing() ? Tools::tr("Playing · %1 s").arg(time)
                   : playback.riding()  ? Tools::tr("Riding · %1 s").arg(time)
                                        : Tools::tr("Simulating · %1 s").arg(time),
                   size);
    }
}

} // namespace camber
