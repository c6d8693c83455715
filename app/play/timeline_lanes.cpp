#include "app/play/timeline_lanes.h"

#include "app/common/messages.h"
#include "core/runtime/track_motion.h"
#include "viewport/tools/timing/keyed_properties.h"

#include <camber/speed_plan.h>

#include <QPainter>
#include <QPalette>

namespace camber {
namespace {

constexpr int journeySamples = 800;
constexpr std::size_t mostMarkerDots = 300;

/// Adds the times within `span` at which keys take a follower to a marker.
void addKeyedMarkers(Lane& lane, const KeyedProperty& keyed, const SpeedPlan& plan, double length,
                     double span)
{
    const double unit = keyed.track.property->ofPathLength ? length : 1;
    const double step = std::max(span / journeySamples, keyed.length / journeySamples);
    std::vector<double> times;
    int atMarker = -1;
    const auto pass = [&](Glide glide) {
        glide.from *= unit;
        glide.to *= unit;
        atMarker = passMarkers(plan, glide, atMarker,
                               [&](const FollowerEvent& event) { times.push_back(event.time); });
    };
    for (int i = 0; i * step < keyed.length && times.size() < mostMarkerDots; ++i)
        forEachGlide(keyed.track, i * step, std::min((i + 1) * step, keyed.length), pass);
    for (int loop = 0; !times.empty() && (loop == 0 || (keyed.loops && loop * keyed.length < span))
                       && lane.markerTimes.size() < mostMarkerDots;
         ++loop) {
        for (const double time : times)
            lane.markerTimes.push_back(loop * keyed.length + time);
    }
}

void traceJourney(Lane& lane, const Document& document, double span)
{
    const Node& node = document.scene().node(lane.follower);
    TravelSettings travel = node.as<Follower>()->travel();
    const BakedCurve3D& baked = document.cache().baked(node.parent);
    const SpeedPlan* plan = &document.cache().plan(document.scene(), node.id);
    SpeedPlan keyedPlan;
    FollowerState state;
    setProgress(state, baked, travel, node.as<Follower>()->progress);
    const double step = span / journeySamples;
    const KeyedProperties all(document.scene());
    const std::optional<KeyedProperty> keyed = all.findProgress(document.scene(), node.id);
    const std::optional<KeyedProperty> speed = all.find(document.scene(), node.id, "speed");
    if (keyed)
        addKeyedMarkers(lane, *keyed, *plan, baked.length(), span);
    for (int i = 0; i <= journeySamples; ++i) {
        // It goes on at its own speed from where the keys leave it.
        if (keyed && keyed->setsAt((i - 1) * step))
            setProgress(state, baked, travel, keyed->progressAt(i * step, baked.length()));
        lane.ratios.push_back(baked.length() > 0 ? float(state.progress / baked.length()) : 0);
        if (keyed && keyed->setsAt(i * step))
            continue;
        if (speed) {
            travel.speed = std::get<double>(speed->valueAt((i + 0.5) * step));
            updateUntimed(keyedPlan, baked, travel);
            plan = &keyedPlan;
        }
        advance(state, *plan, step, [&](const FollowerEvent& event) {
            if (event.type == FollowerEventType::MarkerPassed
                && lane.markerTimes.size() < mostMarkerDots)
                lane.markerTimes.push_back(i * step + event.time);
        });
    }
}

void paintJourney(QPainter& painter, const QRectF& area, double span, const Lane& lane,
                  const QColor& color)
{
    QPolygonF line;
    for (int i = 0; i <= journeySamples; ++i)
        line << QPointF(area.left() + area.width() * i / journeySamples,
                        area.bottom() - area.height() * lane.ratios[i]);
    painter.setPen(QPen(color, 1));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const double time : lane.markerTimes) {
        if (time <= span)
            painter.drawEllipse(line[static_cast<int>(std::lround(time / span * journeySamples))],
                                2.5, 2.5);
    }
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 46));
    painter.drawPolygon(line << area.bottomRight() << area.bottomLeft());
}

void paintKeys(QPainter& painter, const QPalette& palette, const QRectF& area, double span,
               const Track& track, int selectedKey)
{
    const auto xAt = [&](double time) {
        return area.left() + area.width() * std::min(time / span, 2.0);
    };
    const double middle = area.center().y();
    // Each stretch is drawn in the form of its easing.
    for (std::size_t i = 0; i + 1 < track.keys.size(); ++i) {
        const TrackKey& from = track.keys[i];
        const TrackKey& to = track.keys[i + 1];
        const double height = from.value == to.value ? 0 : area.height() * 0.8;
        QPolygonF line;
        for (int j = 0; j <= 48; ++j)
            line << QPointF(xAt(std::lerp(from.time, to.time, j / 48.0)),
                            middle + height * (0.5 - ease(from.easing, j / 48.0)));
        painter.setPen(QPen(palette.link(), 1.25));
        painter.drawPolyline(line);
    }
    painter.setPen(QPen(palette.base(), 1.5));
    for (int i = 0; i < std::ssize(track.keys); ++i) {
        const double x = xAt(track.keys[i].time);
        painter.setBrush(i == selectedKey ? QBrush(QColor(0xffb02e)) : palette.text());
        painter.drawPolygon(
            QPolygonF({{x - 7, middle}, {x, middle - 7}, {x + 7, middle}, {x, middle + 7}}));
    }
}

} // namespace

std::vector<Lane> lanesOf(const Scene& scene)
{
    std::vector<Lane> lanes;
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        for (int i = 0; animation && i < std::ssize(animation->tracks); ++i)
            lanes.push_back({.track = {node.id, i}});
    });
    scene.forEach([&](const Node& node) {
        const Follower* follower = node.as<Follower>();
        if (follower && (follower->speed != 0 || follower->duration > 0)
            && scene.followsPath(node.id))
            lanes.push_back({.follower = node.id});
    });
    return lanes;
}

double naturalSpan(const Document& document)
{
    double longest = 0;
    int followers = 0;
    const Scene& scene = document.scene();
    const KeyedProperties keyed(scene);
    for (const Lane& lane : lanesOf(scene)) {
        if (lane.isTrack()) {
            if (lane.track.track == 0)
                longest = std::max(
                    longest, lengthOf(*scene.node(lane.track.animation).as<Animation>()) * 1.05);
        } else if (++followers <= 8 && !keyed.findProgress(scene, lane.follower)) {
            const SpeedPlan& plan = document.cache().plan(scene, lane.follower);
            longest = std::max(longest, std::min(60.0, plan.duration()));
        }
    }
    return std::clamp(5 * std::ceil(longest / 5), 10.0, 3600.0);
}

QString laneName(const Scene& scene, const Lane& lane)
{
    if (!lane.isTrack())
        return QString::fromStdString(scene.node(scene.node(lane.follower).parent).name + '/'
                                      + scene.node(lane.follower).name);
    const Track& track = *lane.track.findTrack(scene);
    const Property* property = lane.track.findTrackProperty(scene);
    if (!property)
        return App::tr("Missing: %1, %2")
            .arg(QString::fromStdString(track.node), QString::fromStdString(track.property));
    const std::string& name = scene.node(*scene.find(track.node, lane.track.animation)).name;
    return QString::fromStdString(name) + " · " + translated(property->label);
}

void paintLane(QPainter& painter, const QPalette& palette, const QRectF& area, double span,
               const Document& document, Lane& lane, int selectedKey)
{
    const Scene& scene = document.scene();
    if (lane.isTrack())
        return paintKeys(painter, palette, area, span, *lane.track.findTrack(scene), selectedKey);
    if (lane.ratios.empty())
        traceJourney(lane, document, span);
    const Color color = scene.node(scene.node(lane.follower).parent).as<Path>()->color;
    paintJourney(painter, area, span, lane, QColor(color.red, color.green, color.blue));
}

} // namespace camber
