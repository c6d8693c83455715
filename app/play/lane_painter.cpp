#include "app/play/lane_painter.h"

#include "app/common/value_format.h"
#include "core/runtime/waves.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/view/palette.h"

#include "app/common/messages.h"
#include <QPainter>
#include <QPalette>

namespace camber {
namespace {

constexpr QColor waitColor(0xff, 0x8a, 0x5c);

QColor inkOf(Color color)
{
    return {color.red, color.green, color.blue};
}

/// The line of one copy of a wave, broken where that is hidden.
std::vector<QPolygonF> journeyLines(const LaneArea& area, const Lane& lane, const WaveCopy& copy,
                                    double delay)
{
    std::vector<QPolygonF> lines(1);
    for (std::size_t i = 0; i < lane.ratios.size(); ++i) {
        const double time =
            copy.delay
            + (area.span * double(i) / double(lane.ratios.size() - 1) - delay) / copy.pace;
        if (!std::isnan(lane.ratios[i]) && time <= area.span + 1e-9)
            lines.back() << QPointF(area.xAt(time),
                                    area.box.bottom() - area.box.height() * lane.ratios[i]);
        else if (!lines.back().isEmpty())
            lines.emplace_back();
    }
    std::erase_if(lines, [](const QPolygonF& line) { return line.isEmpty(); });
    return lines;
}

void paintJourney(QPainter& painter, const LaneArea& area, const Lane& lane,
                  const Follower& follower, const QColor& color)
{
    constexpr int mostLines = 40;
    const auto faded = [&](int alpha) {
        return QColor(color.red(), color.green(), color.blue(), alpha);
    };
    const double seen = follower.interval > 0
                            ? std::min<double>(follower.count, area.span / follower.interval + 1)
                            : 1;
    const int stride = static_cast<int>(seen / mostLines) + 1;
    for (int copy = 0; copy < seen; copy += stride) {
        for (QPolygonF& line :
             journeyLines(area, lane, waveCopyOf(follower, copy), follower.delay)) {
            painter.setPen(QPen(faded(copy == 0 ? 255 : 130), 1));
            painter.drawPolyline(line);
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(46));
            const QPolygonF floor{QPointF(line.back().x(), area.box.bottom()),
                                  QPointF(line.front().x(), area.box.bottom())};
            if (copy == 0)
                painter.drawPolygon(line << floor);
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const double time : lane.markerTimes) {
        const float ratio =
            time <= area.span
                ? lane.ratios[std::lround(time / area.span * double(lane.ratios.size() - 1))]
                : NAN;
        if (!std::isnan(ratio))
            painter.drawEllipse(
                QPointF(area.xAt(time), area.box.bottom() - area.box.height() * ratio), 2.5, 2.5);
    }
    for (const Lane::Wait& wait : lane.waits) {
        const QRectF bar(QPointF(area.xAt(wait.from), area.box.top() + 2),
                         QPointF(area.xAt(wait.to), area.box.bottom() - 2));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(waitColor.red(), waitColor.green(), waitColor.blue(), 130));
        painter.drawRoundedRect(bar, 3, 3);
        painter.fillRect(QRectF(bar.right() - 3, bar.top(), 3, bar.height()), waitColor);
    }
}

/// The field of view, from its narrowest at the bottom to its widest at the top.
void paintLens(QPainter& painter, const QPalette& colors, const LaneArea& area,
               std::span<const double> lens)
{
    const auto [low, high] =
        lens.empty() ? std::ranges::minmax_result<double>() : std::ranges::minmax(lens);
    if (low == high)
        return;
    QPolygonF line;
    for (std::size_t i = 0; i < lens.size(); ++i)
        line << QPointF(area.xAt(area.span * double(i) / double(lens.size() - 1)),
                        area.box.bottom() - area.box.height() * (lens[i] - low) / (high - low));
    painter.setPen(QPen(inkOf(palette::knob), 1.25, Qt::DashLine));
    painter.drawPolyline(line);
    const QString text = App::tr("Lens %1 to %2").arg(angleText(low), angleText(high));
    const QRectF box = painter.boundingRect(area.box.adjusted(0, 0, -6, 0),
                                            Qt::AlignRight | Qt::AlignVCenter, text);
    painter.fillRect(box.adjusted(-4, 0, 4, 0), colors.base());
    painter.setPen(colors.color(QPalette::PlaceholderText));
    painter.drawText(box, text);
}

/// Each key's value as numbers to plot. A name stands for the order in which it first comes.
std::vector<std::vector<double>> levelsOf(const Track& track)
{
    std::vector<std::vector<double>> levels;
    std::map<std::string, double> names;
    for (const TrackKey& key : track.keys) {
        if (const auto* pair = std::get_if<Vec2>(&key.value))
            levels.emplace_back(pair->begin(), pair->end());
        else if (const auto* triple = std::get_if<Vec3>(&key.value))
            levels.emplace_back(triple->begin(), triple->end());
        else if (const auto* number = std::get_if<double>(&key.value))
            levels.push_back({*number});
        else if (const auto* name = std::get_if<std::string>(&key.value))
            levels.push_back({names.try_emplace(*name, double(names.size())).first->second});
        else
            levels.push_back({key.value == Value(true) ? 1.0 : 0.0});
    }
    return levels;
}

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const QPalette& palette, const LaneArea& area,
                 const Scene& scene, Lane& lane)
        : m_painter(painter), m_palette(palette), m_area(area),
          m_keys(lane.track.findTrack(scene)->keys),
          m_property(lane.track.findTrackProperty(scene)),
          m_levels(levelsOf(*lane.track.findTrack(scene)))
    {
        const std::size_t parts =
            m_levels.empty() ? 0
                             : std::ranges::min(m_levels, {}, &std::vector<double>::size).size();
        for (std::size_t part = 0; part < parts; ++part) {
            if (std::ranges::any_of(m_levels, [&](const std::vector<double>& each) {
                    return each[part] != m_levels.front()[part];
                }))
                m_parts.push_back(part);
        }
        if (m_parts.empty() && parts > 0)
            m_parts.push_back(0);
        if (!lane.values)
            lane.values = rangeOfValues();
        m_values = *lane.values;
    }

    void paintCurves() const
    {
        for (const std::size_t part : m_parts) {
            QPolygonF line;
            for (std::size_t i = 0; i + 1 < m_keys.size(); ++i)
                addStretch(line, i, part);
            line << QPointF(m_area.xAt(m_keys.back().time), yAt(m_levels.back()[part]));
            m_painter.setPen(QPen(m_levels.front().size() > 1 ? inkOf(palette::axes[part])
                                                              : m_palette.color(QPalette::Link),
                                  1.25));
            m_painter.drawPolyline(line);
        }
    }

    void paintKeys(const TrackPlace& track, std::span<const TrackPlace> selected) const
    {
        for (int i = 0; i < std::ssize(m_keys); ++i) {
            const double x = m_area.xAt(m_keys[i].time);
            const bool chosen =
                std::ranges::count(selected, TrackPlace{track.animation, track.track, i}) > 0;
            m_painter.setPen(QPen(m_palette.base(), 1.5));
            m_painter.setBrush(chosen ? QBrush(inkOf(palette::selected)) : m_palette.text());
            for (const std::size_t part : m_parts) {
                const double y =
                    m_area.plotsKeys ? yAt(m_levels[i][part]) : m_area.box.center().y();
                m_painter.drawPolygon(QPolygonF({{x - 7, y}, {x, y - 7}, {x + 7, y}, {x, y + 7}}));
                if (!m_keys[i].follower.empty())
                    m_painter.fillRect(QRectF(x - 2, y - 2, 4, 4), waitColor);
            }
            paintName(i);
        }
    }

    /// Left of the plot.
    void paintScale() const
    {
        if (!m_property || componentCount(*m_property) == 0)
            return;
        m_painter.setPen(m_palette.color(QPalette::PlaceholderText));
        for (const double value : {m_values.min, m_values.max}) {
            m_painter.drawText(QRectF(m_area.box.left() - 98, yAt(value) - 8, 80, 16),
                               Qt::AlignRight | Qt::AlignVCenter,
                               m_property->isAngular() ? angleText(value) : numberText(value));
        }
    }

private:
    [[nodiscard]] Range rangeOfValues() const
    {
        Range range{HUGE_VAL, -HUGE_VAL};
        for (const std::vector<double>& level : m_levels) {
            for (const std::size_t part : m_parts)
                range = {std::min(range.min, level[part]), std::max(range.max, level[part])};
        }
        return range.max > range.min ? range
               : m_parts.empty()     ? Range{0, 1}
                                     : Range{range.min - 1, range.max + 1};
    }

    [[nodiscard]] double yAt(double value) const
    {
        return m_area.box.bottom()
               - m_area.box.height()
                     * std::clamp((value - m_values.min) / (m_values.max - m_values.min), -2.0,
                                  3.0);
    }

    void addStretch(QPolygonF& line, std::size_t key, std::size_t part) const
    {
        const double from = m_area.xAt(m_keys[key].time);
        const double to = m_area.xAt(m_keys[key + 1].time);
        const bool holds =
            m_keys[key].easing == Easing::Hold || !m_property || !m_property->eases();
        const int steps = holds ? 1 : std::clamp(static_cast<int>((to - from) / 2), 1, 96);
        for (int i = 0; i <= steps; ++i) {
            const double eased = holds ? 0 : ease(m_keys[key].easing, double(i) / steps);
            line << QPointF(std::lerp(from, to, double(i) / steps),
                            yAt(std::lerp(m_levels[key][part], m_levels[key + 1][part], eased)));
        }
    }

    /// Of the node that a key names, where there is room after it.
    void paintName(int key) const
    {
        const auto* name = std::get_if<std::string>(&m_keys[key].value);
        if (!name || !m_property || m_property->type() != PropertyType::NodePath
            || (key > 0 && m_keys[key - 1].value == m_keys[key].value))
            return;
        const double from = m_area.xAt(m_keys[key].time) + 10;
        const double room =
            m_area.xAt(key + 1 < std::ssize(m_keys) ? m_keys[key + 1].time : m_area.span) - from
            - 10;
        const QString text = QString::fromStdString(*name).remove("../").simplified();
        m_painter.setPen(m_palette.color(QPalette::PlaceholderText));
        if (room > 24)
            m_painter.drawText(
                QRectF(from, m_area.box.top(), room, m_area.box.height()), Qt::AlignVCenter,
                m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(room)));
    }

    QPainter& m_painter;
    const QPalette& m_palette;
    const LaneArea& m_area;
    const std::vector<TrackKey>& m_keys;
    const Property* m_property;
    std::vector<std::vector<double>> m_levels;
    std::vector<std::size_t> m_parts; ///< Those of a vector that change.
    Range m_values;
};

} // namespace

void paintLane(QPainter& painter, const QPalette& palette, const LaneArea& area,
               const Document& document, Lane& lane, std::span<const TrackPlace> selected)
{
    const Scene& scene = document.scene();
    if (lane.isTrack()) {
        const TrackPainter track(painter, palette, area, scene, lane);
        track.paintCurves();
        track.paintKeys(lane.track, selected);
        if (area.plotsKeys)
            track.paintScale();
        return;
    }
    if (lane.ratios.empty())
        traceJourney(lane, document, area.span);
    const Node& node = scene.node(lane.follower);
    paintJourney(painter, area, lane, *node.as<Follower>(),
                 inkOf(scene.node(node.parent).as<Path>()->color));
    paintLens(painter, palette, area, lane.lens);
}

} // namespace camber
