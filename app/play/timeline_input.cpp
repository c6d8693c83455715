// The part of TimelineView that answers the mouse and the keys.
#include "app/play/timeline_view.h"

#include "core/scene/tracks.h"
#include "viewport/tools/playback/playback.h"

#include <QMouseEvent>

namespace camber {
namespace {

bool steersTimeline(const QKeyEvent* event)
{
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,
                              Qt::Key_Home, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Escape};
    return std::ranges::count(keys, event->key()) > 0;
}

} // namespace

TimelineView::Press TimelineView::pressAt(const QPoint& position,
                                          Qt::KeyboardModifiers modifiers) const
{
    Press press{.start = position};
    const Scene& scene = m_document->scene();
    const auto isAt = [&](double time) { return std::abs(xAt(time) - position.x()) <= 5; };
    if (const Playback::Range& range = m_playback->range(); position.y() < rulerHeight) {
        const bool onEnd = range.isSet() && (isAt(range.from) || isAt(range.to));
        press.grip =
            onEnd || modifiers.testFlag(Qt::ShiftModifier) ? Grip::PlayRange : Grip::Playhead;
        press.time = !onEnd ? timeAt(position.x()) : isAt(range.to) ? range.from : range.to;
        return press;
    }
    const Lane* lane = laneAt(position);
    if (const std::optional<TrackPlace> place = trackAt(position); place && place->key >= 0) {
        press.grip = Grip::Keys;
        press.time = place->findKey(scene)->time;
        if (isPlotting() && lane->values)
            press.valuePerPixel =
                (lane->values->max - lane->values->min) / areaOf(firstLane()).box.height();
    } else if (lane && !lane->isTrack()) {
        // The markers of one that chooses may be those of any path.
        if (scene.node(lane->follower).as<Follower>()->atJunctions != AtJunctions::Stay)
            return press;
        for (const Lane::Wait& wait : lane->waits) {
            if (isAt(wait.to) || (position.x() >= xAt(wait.from) && position.x() < xAt(wait.to))) {
                press.grip = isAt(wait.to) ? Grip::WaitEnd : Grip::Wait;
                press.follower = lane->follower;
                press.marker = wait.marker;
            }
        }
    } else if (hasTracks()) {
        press.grip = Grip::Marquee;
    }
    return press;
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    const bool wasDragging = m_press.has_value();
    cancelDrag();
    if (!m_document || wasDragging
        || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    const QPoint position = event->pos();
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const std::optional<TrackPlace> place = trackAt(position);
    std::vector<TrackPlace> keys = selectedKeys();
    Press press = pressAt(position, event->modifiers());
    if (press.grip == Grip::Keys && adds) {
        if (std::erase(keys, *place) == 0)
            keys.push_back(*place);
        return selectKeys(keys);
    }
    if (position.y() >= rulerHeight && !adds && !(place && std::ranges::count(keys, *place) > 0))
        select(place);
    if (event->button() == Qt::RightButton) {
        if (position.x() >= namesWidth && press.grip != Grip::Keys)
            m_playback->seek(timeAt(position.x()));
        return emit menuWanted(event->globalPosition().toPoint());
    }
    if (position.x() < namesWidth) {
        if (const Lane* lane = laneAt(position); lane && !place)
            m_document->select({{lane->follower}});
        return;
    }
    press.keys = selectedKeys();
    m_press = press;
    if (press.grip == Grip::Playhead)
        m_playback->seek(timeAt(position.x()));
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<TrackPlace> place = m_document ? trackAt(event->pos()) : std::nullopt;
    if (place && place->key < 0 && event->pos().x() >= namesWidth
        && event->button() == Qt::LeftButton)
        select(commands::addKey(*m_document, *place, timeAt(event->pos().x())));
    else
        mousePressEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint position = event->pos();
    if (!m_document)
        return;
    if (!m_press) {
        const Grip grip = pressAt(position, {}).grip;
        return viewport()->setCursor(position.x() < namesWidth || grip == Grip::Playhead
                                             || grip == Grip::Marquee
                                         ? Qt::ArrowCursor
                                     : grip == Grip::Wait ? Qt::OpenHandCursor
                                                          : Qt::SizeHorCursor);
    }
    m_press->dragging = m_press->dragging || m_press->grip == Grip::Playhead
                        || (position - m_press->start).manhattanLength() > 3;
    if (!m_press->dragging)
        return;
    const double time = timeAt(position.x());
    switch (m_press->grip) {
    case Grip::Playhead:
        return m_playback->seek(time);
    case Grip::PlayRange:
        return m_playback->setRange({std::min(time, m_press->time), std::max(time, m_press->time),
                                     m_playback->range().loops});
    case Grip::Marquee:
        return dragBox(position);
    case Grip::Keys:
        return dragKeys(position);
    default:
        return dragWait(position);
    }
}

void TimelineView::dragBox(const QPoint& position)
{
    m_box = QRect(m_press->start, position).normalized();
    std::vector<TrackPlace> keys = m_press->keys;
    for (int i = 0; i < std::ssize(m_lanes) && m_lanes[i].isTrack() && exists(m_lanes[i]); ++i) {
        const QRectF area = areaOf(i).box;
        if (area.bottom() < m_box.top() || area.top() > m_box.bottom()
            || (isPlotting() && i != firstLane()))
            continue;
        TrackPlace place = m_lanes[i].track;
        for (const TrackKey& key : place.findTrack(m_document->scene())->keys) {
            ++place.key;
            if (xAt(key.time) >= m_box.left() - 3 && xAt(key.time) <= m_box.right() + 3)
                keys.push_back(place);
        }
    }
    selectKeys(keys);
}

void TimelineView::dragKeys(const QPoint& position)
{
    const Scene& scene = m_document->scene();
    const Press& press = *m_press;
    if (!m_edit)
        m_edit.emplace(*m_document, press.keys.size() == 1 ? tr("Move Key") : tr("Move Keys"));
    if (m_edit->isOpen())
        m_edit->rewind();
    if (!m_edit->isOpen() || press.keys.empty()
        || !std::ranges::all_of(press.keys,
                                [&](const TrackPlace& key) { return key.findKey(scene); }))
        return cancelDrag();
    const QPoint moved = position - press.start;
    const double time = std::abs(moved.x()) > 3 || press.valuePerPixel == 0
                            ? timeAt(xAt(press.time) + moved.x())
                            : press.time;
    double shift = time - press.time;
    for (const TrackPlace& key : press.keys)
        shift = std::max(shift, -key.findKey(scene)->time);
    const Property* property = press.keys.front().findTrackProperty(scene);
    const bool lifts = press.valuePerPixel > 0 && std::abs(moved.y()) > 3 && property
                       && property->type() == PropertyType::Number;
    const std::vector<TrackPlace> places =
        commands::changeKeys(*m_edit, press.keys, [&](TrackKey& key) {
            key.time =
                key.time == press.time && shift == time - press.time ? time : key.time + shift;
            if (const double* number = std::get_if<double>(&key.value); number && lifts)
                key.value = withinRange(*property, *number - moved.y() * press.valuePerPixel);
        });
    m_edit->show();
    selectKeys(places);
}

void TimelineView::dragWait(const QPoint& position)
{
    const Scene& scene = m_document->scene();
    Press& press = *m_press;
    if (!m_edit && scene.contains(press.follower) && scene.followsPath(press.follower)) {
        const Node& node = scene.node(press.follower);
        double moving = m_document->cache().plan(scene, node.id).duration();
        for (const Marker& marker : m_document->cache().curve(node.parent).markers())
            moving -= marker.wait;
        press.speed =
            std::copysign(m_document->cache().baked(node.parent).length() / std::max(moving, 0.1),
                          node.as<Follower>()->speed);
        if (press.marker < std::ssize(m_document->cache().curve(node.parent).markers())) {
            press.time = m_document->cache().baked(node.parent).markerOffset(press.marker);
            m_edit.emplace(*m_document,
                           press.grip == Grip::WaitEnd ? tr("Set Marker Wait") : tr("Move Marker"));
        }
    }
    if (!m_edit || !m_edit->isOpen())
        return cancelDrag();
    m_edit->rewind();
    const NodeId path = scene.node(press.follower).parent;
    const double seconds = (position.x() - press.start.x()) / (xAt(1) - xAt(0));
    Marker marker = m_edit->path(path).curve.markers()[press.marker];
    const BakedCurve3D& baked = m_document->cache().baked(path);
    if (press.grip == Grip::WaitEnd)
        marker.wait = std::max(0.0, std::round((marker.wait + seconds) * 10) / 10);
    else
        marker.at = baked.parameterAtOffset(
            std::clamp(press.time + seconds * press.speed, 0.0, baked.length()));
    m_edit->path(path).curve.setMarker(press.marker, marker);
    m_edit->show();
    findLanes();
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (m_edit) {
        m_edit->commit();
    } else if (press && !press->dragging && press->grip == Grip::Keys) {
        // A click on a key goes to it, so that a change of its value is seen.
        select(trackAt(press->start));
        m_playback->seek(press->time);
    } else if (press && !press->dragging) {
        m_playback->seek(timeAt(event->pos().x()));
    }
    m_edit.reset();
    cancelDrag();
}

void TimelineView::cancelDrag()
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    const bool wasEditing = m_edit.has_value();
    m_edit.reset();
    m_box = {};
    if (wasEditing && press && m_document)
        selectKeys(press->keys);
    viewport()->update();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        setSpan(std::round(m_span * std::pow(1.25, -event->angleDelta().y() / 120.0) * 10) / 10);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TimelineView::focusOutEvent(QFocusEvent* event)
{
    cancelDrag();
    QAbstractScrollArea::focusOutEvent(event);
}

bool TimelineView::takesKey(const QKeyEvent* event) const
{
    return steersTimeline(event) || (event->matches(QKeySequence::SelectAll) && hasTracks())
           || (event->matches(QKeySequence::Paste) && canPaste())
           || ((event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut))
               && !selectedKeys().empty());
}

bool TimelineView::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        findLanes();
    // Delete, Copy and Paste here are of keys, and never of the selected node.
    if (event->type() == QEvent::ShortcutOverride && takesKey(static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void TimelineView::selectNeighbour(int lanes, int keys)
{
    const auto tracks = std::ranges::count_if(m_lanes, &Lane::isTrack);
    if (tracks == 0)
        return;
    const TrackPlace old = selected().value_or(TrackPlace());
    const auto index =
        std::ranges::find(m_lanes, TrackPlace{old.animation, old.track}, &Lane::track)
        - m_lanes.begin();
    TrackPlace place =
        m_lanes[selected() ? std::clamp<std::ptrdiff_t>(index + lanes, 0, tracks - 1) : 0].track;
    if (const Track* track = place.findTrack(m_document->scene());
        track && keys != 0 && !track->keys.empty()) {
        place.key = std::clamp(old.key + keys, 0, static_cast<int>(track->keys.size()) - 1);
        m_playback->seek(track->keys[place.key].time);
    }
    select(place);
}

void TimelineView::selectAllKeys()
{
    std::vector<TrackPlace> keys;
    for (const Lane& lane : m_lanes) {
        for (int key = 0; lane.isTrack() && exists(lane)
                          && key < std::ssize(lane.track.findTrack(m_document->scene())->keys);
             ++key)
            keys.push_back({lane.track.animation, lane.track.track, key});
    }
    selectKeys(keys);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (!m_document || !takesKey(event))
        return QAbstractScrollArea::keyPressEvent(event);
    const int key = event->key();
    const int way = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key == Qt::Key_Escape) {
        if (m_press)
            cancelDrag();
        else if (m_playback->playing())
            m_playback->stop();
        else if (m_playback->riding())
            m_playback->leaveRide();
        else
            select({});
    } else if (key == Qt::Key_Home) {
        m_playback->seek(0);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectNeighbour(way, 0);
    } else if (sideways && event->modifiers().testFlag(Qt::ControlModifier)) {
        selectNeighbour(0, way);
    } else if (sideways) {
        m_playback->seek(
            m_playback->playhead()
            + way * (event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 1 / Playback::rate));
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAllKeys();
    } else if (event->matches(QKeySequence::Paste)) {
        pasteKeys();
    } else {
        if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut))
            copyKeys();
        if (!event->matches(QKeySequence::Copy))
            deleteSelected();
    }
}

} // namespace camber
