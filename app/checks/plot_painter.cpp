#include "app/checks/plot_painter.h"

#include "app/common/messages.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/editing/path_study.h"

#include <QPainter>
#include <QPalette>

namespace camber {
namespace {

using PlotLane = PlotLayout::Lane;

bool isLight(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() > 128;
}

QColor faded(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// The unbroken runs of a line, with no more than the extremes of each column of pixels.
template <class ValueOf>
std::vector<QPolygonF> traceLane(const PlotLayout& layout, const PlotLane& lane,
                                 const Profile& profile, const ValueOf& valueOf)
{
    std::vector<QPolygonF> runs(1);
    QPolygonF column;
    const auto flush = [&] {
        if (column.size() > 4) {
            const auto [low, high] = std::ranges::minmax_element(column, {}, &QPointF::y);
            column = QList<QPointF>{column.front(), *std::min(low, high), *std::max(low, high),
                                    column.back()};
        }
        runs.back() << column;
        column.clear();
    };
    double last = NAN;
    for (const ProfileSample& sample : profile.samples) {
        const double value = valueOf(sample);
        // Upside down, a bank goes from one end of its range to the other.
        if (std::isnan(value)
            || (lane.quantity == Quantity::Bank && std::abs(value - last) > 180)) {
            flush();
            if (!runs.back().isEmpty())
                runs.emplace_back();
        }
        last = value;
        if (std::isnan(value))
            continue;
        const QPointF point(layout.xOf(sample), std::clamp(lane.yOf(value), lane.box.top() - 400,
                                                           lane.box.bottom() + 400));
        const auto columnOf = [&](double x) {
            return std::floor(std::clamp(x, lane.box.left() - 2, lane.box.right() + 2));
        };
        if (!column.isEmpty() && columnOf(point.x()) != columnOf(column.back().x()))
            flush();
        column << point;
    }
    flush();
    std::erase_if(runs, [](const QPolygonF& run) { return run.size() < 2; });
    return runs;
}

class PlotPainter {
public:
    PlotPainter(QPainter& painter, const QPalette& palette, const PlotLayout& layout,
                const Profile& profile)
        : m_painter(painter), m_palette(palette), m_layout(layout), m_profile(profile),
          m_muted(palette.color(QPalette::PlaceholderText)),
          m_danger(isLight(palette) ? 0xd92b2b : 0xff6b6b),
          m_ticks(ticksIn(layout.axis, layout.area.width(), 64))
    {
    }

    void axis() const
    {
        const QString unit = m_layout.key == &ProfileSample::time
                                 ? App::tr("s")
                                 : quantityUnit(Quantity::Height, m_profile.dimension);
        m_painter.setPen(m_muted);
        for (const double tick : m_ticks) {
            const QString text = numberText(tick, 6) + ' ' + unit;
            const double width = m_painter.fontMetrics().horizontalAdvance(text);
            m_painter.drawText(QPointF(std::min(m_layout.xOf(tick) - width / 2,
                                                m_layout.area.right() + 10 - width),
                                       m_layout.area.bottom() + 14),
                               text);
        }
    }

    void grid(const PlotLane& lane) const
    {
        const QRectF& box = lane.box;
        m_painter.fillRect(box, m_palette.base());
        for (const double tick : m_ticks)
            m_painter.fillRect(QRectF(std::floor(m_layout.xOf(tick)), box.top(), 1, box.height()),
                               faded(m_muted, 26));
        if (!m_profile.has(lane.quantity))
            return;
        m_painter.setPen(m_muted);
        for (const double tick : ticksIn(lane.range, box.height(), box.height() < 90 ? 13 : 19)) {
            const double y = std::min(std::floor(lane.yOf(tick)), box.bottom() - 1);
            m_painter.fillRect(QRectF(box.left(), y, box.width(), 1),
                               faded(m_muted, tick == 0 ? 80 : 26));
            if (y > box.top() + 7)
                m_painter.drawText(QRectF(0, y - 8, box.left() - 6, 16),
                                   Qt::AlignRight | Qt::AlignVCenter, numberText(tick, 6));
        }
    }

    void spotlight(const PlotLane& lane, const ProblemPlace& place) const
    {
        const auto band = [&](double from, double to) {
            const double a = m_layout.xOf(m_profile.sampleWhere(&ProfileSample::offset, from));
            const double b = m_layout.xOf(m_profile.sampleWhere(&ProfileSample::offset, to));
            m_painter.fillRect(
                QRectF(std::min(a, b) - 1, lane.box.top(), std::abs(b - a) + 2, lane.box.height()),
                faded(m_danger, 45));
        };
        band(place.from, place.to < place.from ? HUGE_VAL : place.to);
        if (place.to < place.from)
            band(0, place.to);
    }

    void ground(const PlotLane& lane) const
    {
        const QColor earth(isLight(m_palette) ? 0x8a7a52 : 0xa89b74);
        for (const QPolygonF& run :
             traceLane(m_layout, lane, m_profile, std::mem_fn(&ProfileSample::ground))) {
            fillTo(run, lane.box.bottom(), faded(earth, 70));
            m_painter.setPen(QPen(earth, 1));
            m_painter.drawPolyline(run);
        }
    }

    void line(const PlotLane& lane, const std::optional<ColorScale>& scale) const
    {
        const QColor color = plotColor(lane.quantity, m_palette);
        const auto valueOf = [&](const ProfileSample& sample) {
            return shownValue(sample, lane.quantity);
        };
        const bool colored = scale && scale->quantity == lane.quantity;
        for (const QPolygonF& run : traceLane(m_layout, lane, m_profile, valueOf)) {
            if (!run.boundingRect().adjusted(-1, -1, 1, 1).intersects(lane.box))
                continue;
            if (lane.quantity != Quantity::Height)
                fillTo(run, lane.range.logarithmic ? lane.box.top() : lane.yOf(0),
                       faded(color, 34));
            m_painter.setPen(QPen(color, 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.drawPolyline(run);
        }
        // The colours that the path has in the viewport, along the lane's own axis.
        for (int row = 0; colored && row < lane.box.height(); ++row) {
            const double y = lane.box.top() + row;
            const Color own = scale->colorAt(scale->range.partOf(lane.valueAt(y)));
            m_painter.fillRect(QRectF(lane.box.left(), y, 3, 1),
                               QColor(own.red, own.green, own.blue));
        }
        m_painter.setPen(QPen(m_danger, 1, Qt::DashLine));
        for (const double limit : lane.limits) {
            const double y = std::floor(lane.yOf(limit)) + 0.5;
            m_painter.drawLine(QPointF(lane.box.left(), y), QPointF(lane.box.right(), y));
        }
    }

    void markers(const PlotLane& lane, const Curve3D& curve, bool named) const
    {
        std::vector<std::pair<double, QString>> placed;
        for (const Marker& marker : curve.markers())
            placed.emplace_back(m_layout.xOf(m_profile.sampleWhere(&ProfileSample::at, marker.at)),
                                QString::fromStdString(marker.name));
        std::ranges::sort(placed);
        double free = -HUGE_VAL;
        for (const auto& [x, name] : placed) {
            m_painter.fillRect(QRectF(std::floor(x), lane.box.top(), 1, lane.box.height()),
                               faded(m_muted, 110));
            if (!named || x < free)
                continue;
            const QString text =
                m_painter.fontMetrics().elidedText(name.simplified(), Qt::ElideRight, 90);
            const double width = m_painter.fontMetrics().horizontalAdvance(text);
            m_painter.setPen(m_palette.color(QPalette::Text));
            m_painter.drawText(QPointF(x + width + 6 < lane.box.right() ? x + 4 : x - 4 - width,
                                       lane.box.bottom() - 4),
                               text);
            free = x + width + 8;
        }
    }

    void title(const PlotLane& lane) const
    {
        const QString name = App::tr("%1 (%2)").arg(
            quantityName(lane.quantity), quantityUnit(lane.quantity, m_profile.dimension));
        QFont font = m_painter.font();
        font.setWeight(QFont::DemiBold);
        m_painter.setFont(font);
        const QRectF plate(lane.box.left() + 4, lane.box.top() + 1,
                           m_painter.fontMetrics().horizontalAdvance(name) + 8, 15);
        m_painter.fillRect(plate, faded(m_palette.color(QPalette::Base), 200));
        m_painter.setPen(plotColor(lane.quantity, m_palette));
        m_painter.drawText(plate, Qt::AlignCenter, name);
        font.setWeight(QFont::Normal);
        m_painter.setFont(font);
        m_painter.setPen(m_muted);
        m_painter.drawText(lane.box, Qt::AlignCenter, whyNoQuantity(m_profile, lane.quantity));
    }

private:
    void fillTo(QPolygonF run, double y, const QColor& color) const
    {
        const QPointF first(run.front().x(), y);
        run << QPointF(run.back().x(), y) << first;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawPolygon(run);
    }

    QPainter& m_painter;
    const QPalette& m_palette;
    const PlotLayout& m_layout;
    const Profile& m_profile;
    QColor m_muted;
    QColor m_danger;
    std::vector<double> m_ticks;
};

} // namespace

QColor plotColor(Quantity quantity, const QPalette& palette)
{
    constexpr std::array<QRgb, 6> onDark{0x61a6fa, 0x7ee787, 0x4fe3d0,
                                         0xff7ad9, 0xffb02e, 0xb38df5};
    constexpr std::array<QRgb, 6> onLight{0x2170d8, 0x26873a, 0x08857a,
                                          0xc02f96, 0xb56a00, 0x7445cf};
    return {(isLight(palette) ? onLight : onDark)[static_cast<std::size_t>(quantity)]};
}

void paintPlot(QPainter& painter, const QPalette& palette, const PlotLayout& layout,
               const Curve3D& curve, PathStudy& study)
{
    const Profile& profile = study.profile();
    const std::optional<ColorScale> scale = study.colorScale();
    const PlotPainter plot(painter, palette, layout, profile);
    plot.axis();
    for (const PlotLane& lane : layout.lanes) {
        plot.grid(lane);
        painter.save();
        painter.setClipRect(lane.box);
        painter.setRenderHint(QPainter::Antialiasing);
        if (study.spotlight())
            plot.spotlight(lane, *study.spotlight());
        if (lane.quantity == Quantity::Height)
            plot.ground(lane);
        if (profile.has(lane.quantity))
            plot.line(lane, scale);
        plot.markers(lane, curve, &lane == &layout.lanes.back());
        plot.title(lane);
        painter.restore();
    }
}

void paintPlotMark(QPainter& painter, const QPalette& palette, const PlotLayout& layout,
                   const ProfileSample& sample)
{
    const double x = layout.xOf(sample);
    if (x < layout.area.left() - 1 || x > layout.area.right() + 1)
        return;
    painter.fillRect(QRectF(std::floor(x), layout.area.top(), 1, layout.area.height()),
                     faded(palette.color(QPalette::Text), 170));
    painter.setPen(QPen(palette.base(), 1.5));
    for (const PlotLane& lane : layout.lanes) {
        const double y = lane.yOf(shownValue(sample, lane.quantity));
        painter.setBrush(plotColor(lane.quantity, palette));
        if (y >= lane.box.top() && y <= lane.box.bottom())
            painter.drawEllipse(QPointF(std::floor(x) + 0.5, y), 4, 4);
    }
}

} // namespace camber
