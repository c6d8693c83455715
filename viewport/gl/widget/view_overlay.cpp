#include "viewport/gl/widget/view_overlay.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/editing/path_study.h"

#include "viewport/gl/widget/view_scales.h"
#include "viewport/tools/view/axis_gizmo.h"
#include "viewport/tools/view/label_layout.h"
#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace camber {
namespace {

using LabelStyle = DrawList::Label::Style;

void setFontSize(QPainter& painter, int pixels)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    painter.setFont(font);
}

QRectF rectOf(const PixelBox& box)
{
    return {box.min().x(), box.min().y(), box.sizes().x(), box.sizes().y()};
}

PixelBox boxOf(const QRectF& rect)
{
    return {Vec2(rect.left(), rect.top()), Vec2(rect.right(), rect.bottom())};
}

QSizeF plateSize(const QFontMetrics& metrics, const QString& text, bool quiet = false)
{
    return QSizeF(metrics.horizontalAdvance(text), metrics.height())
           + (quiet ? QSizeF(8, 1) : QSizeF(14, 6));
}

/// White text on a dark plate.
void paintPlate(QPainter& painter, const QRectF& plate, const QString& text, bool quiet = false)
{
    // Three rectangles round the corners off without needing a multisampled target.
    const QColor ink(14, 17, 23, quiet ? 150 : 215);
    painter.fillRect(plate.adjusted(0, 1, 0, -1), ink);
    painter.fillRect(QRectF(plate.left() + 1, plate.top(), plate.width() - 2, 1), ink);
    painter.fillRect(QRectF(plate.left() + 1, plate.bottom() - 1, plate.width() - 2, 1), ink);
    painter.setPen(quiet ? QColor(0xc9f5cd) : QColor(Qt::white));
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintLabels(QPainter& painter, const ViewContents& frame, const std::vector<PixelBox>& taken)
{
    std::array<QFont, 3> fonts{painter.font(), painter.font(), painter.font()};
    const auto fontOf = [&](LabelStyle style) -> QFont& {
        return fonts[static_cast<std::size_t>(style)];
    };
    fontOf(LabelStyle::Quiet).setPixelSize(11);
    fontOf(LabelStyle::Letter).setPixelSize(11);
    fontOf(LabelStyle::Letter).setBold(true);
    const auto sizeOf = [&](const DrawList::Label& label) {
        const QSizeF size = label.style == LabelStyle::Letter
                                ? QSizeF(20, 20)
                                : plateSize(QFontMetrics(fontOf(label.style)), label.text,
                                            label.style == LabelStyle::Quiet);
        return Vec2(size.width(), size.height());
    };
    for (const auto& [label, box, isFar] :
         placeLabels(frame.list, frame.nearCursor, frame.camera, taken, sizeOf)) {
        painter.setFont(fontOf(label->style));
        if (isFar) {
            const Vec2 end = label->pixel.cwiseMax(box.min()).cwiseMin(box.max());
            const Vec2 start = label->pixel + (end - label->pixel).normalized() * label->gap / 2;
            painter.setPen(QColor(14, 17, 23, 215));
            painter.drawLine(QPointF(start.x(), start.y()), QPointF(end.x(), end.y()));
        }
        painter.setPen(QColor(14, 17, 23));
        if (label->style == LabelStyle::Letter)
            painter.drawText(rectOf(box), Qt::AlignCenter, label->text);
        else
            paintPlate(painter, rectOf(box), label->text, label->style == LabelStyle::Quiet);
    }
}

QString viewName(const ViewCamera& camera)
{
    const Vec3 axis = camera.viewAxis().value_or(Vec3::Zero());
    return axis.y() > 0   ? Tools::tr("Top")
           : axis.y() < 0 ? Tools::tr("Bottom")
           : axis.x() > 0 ? Tools::tr("Right")
           : axis.x() < 0 ? Tools::tr("Left")
           : axis.z() > 0 ? Tools::tr("Front")
           : axis.z() < 0 ? Tools::tr("Back")
                          : Tools::tr("Orthographic");
}

/// What the view is showing, for its top left corner. `through` is the camera whose picture it is.
QString captionOf(SceneView& view, const Node* through)
{
    const Playback& playback = view.playback();
    const QString name =
        through ? QString::fromStdString(through->name).simplified().left(40) : QString();
    const Scene& scene = view.document().scene();
    if (view.piloted() && scene.followsPath(through->parent)) {
        const int views =
            view.document().cache().curve(scene.node(through->parent).parent).pointCount();
        return Tools::tr("Piloting %1 · %2 · Views: %3. Fly to the next, and press K.")
            .arg(name, angleText(view.lens()), QString::number(views));
    }
    if (view.piloted())
        return Tools::tr("Piloting %1 · %2").arg(name, angleText(view.lens()));
    if (through && !playback.running())
        return Tools::tr("Looking through %1").arg(name);
    QStringList parts;
    if (!through && view.dimension() == 3 && view.camera().orthographic())
        parts << viewName(view.camera());
    if (playback.running()) {
        parts << (playback.paused()    ? Tools::tr("Paused · %1 s")
                  : playback.playing() ? Tools::tr("Playing · %1 s")
                  : playback.riding()  ? Tools::tr("Riding · %1 s")
                                       : Tools::tr("Simulating · %1 s"))
                     .arg(QLocale().toString(playback.time(), 'f', playback.paused() ? 2 : 1));
    }
    return parts.join(QStringLiteral(" · "));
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
QRectF paintLegend(QPainter& painter, const ColorScale& scale, int dimension, const Vec2& room)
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
    return plate;
}

} // namespace

void paintOverlay(QPainter& painter, const QPalette& palette, SceneView& view)
{
    const ViewContents& frame = view.frame();
    const Vec2& size = frame.camera.size;
    const Playback& playback = view.playback();
    const std::optional<NodeId> camera = view.piloted() ? view.piloted() : playback.riding();
    const Node* through = camera ? &playback.shown().scene.node(*camera) : nullptr;
    std::vector<PixelBox> taken;
    if (through) {
        const QRectF picture = paintBars(painter, size, through->as<Camera>()->aspect);
        if (view.piloted() || (view.showsGuides() && !playback.playing()))
            paintGuides(painter, picture);
    } else if (frame.dimension == 2) {
        paintRulers(painter, palette, frame);
        taken.emplace_back(Vec2::Zero(), Vec2(size.x(), rulerThickness));
        taken.emplace_back(Vec2::Zero(), Vec2(rulerThickness, size.y()));
    } else {
        const Vec2 axes = axis_gizmo::pixelOf(frame.camera, Vec3::Zero());
        taken.emplace_back(Vec2(axes.array() - 42), Vec2(axes.array() + 42));
        if (frame.camera.orthographic()) {
            paintScaleBar(painter, frame.camera);
            taken.push_back(boxOf(scaleBarPlate(frame.camera)));
        }
    }
    if (const std::optional<ColorScale>& scale = view.study().paintedScale();
        scale && !through && !playback.playing())
        taken.push_back(boxOf(paintLegend(painter, *scale, frame.dimension, size)));

    const auto addPlate = [&](const QPointF& corner, const QString& text) {
        const QRectF plate(corner, plateSize(painter.fontMetrics(), text));
        paintPlate(painter, plate, text);
        taken.push_back(boxOf(plate));
    };
    QRegion free(QRectF(0, 0, size.x(), size.y()).toRect());
    if (const SceneView::Inset* inset = view.inset()) {
        const QRectF box = rectOf(
            taken.emplace_back(inset->topLeft, Vec2(inset->topLeft + inset->frame.camera.size)));
        free -= box.toRect();
        if (view.showsGuides())
            paintGuides(painter, box);
        painter.setPen(QPen(QColor(201, 167, 255), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(-1, -1, 1, 1));
        addPlate(
            box.topLeft() + QPointF(4, 4),
            painter.fontMetrics().elidedText(inset->name, Qt::ElideMiddle, int(box.width()) - 24));
    }
    if (view.piloted()) {
        const QRectF middle(std::round(size.x() / 2), std::round(size.y() / 2), 1, 1);
        painter.fillRect(middle.adjusted(-7, 0, 7, 0), Qt::white);
        painter.fillRect(middle.adjusted(0, -7, 0, 7), Qt::white);
    }
    if (const QString caption = captionOf(view, through); !caption.isEmpty())
        addPlate(!through && frame.dimension == 2 ? QPointF(28, 28) : QPointF(12, 12), caption);
    painter.setClipRegion(free);
    paintLabels(painter, frame, taken);
}

} // namespace camber
