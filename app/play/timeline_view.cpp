#include "app/play/timeline_view.h"

#include "viewport/tools/playback/playback.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace camber {
namespace {

constexpr int rulerHeight = 20;
constexpr int laneHeight = 24;
constexpr int namesWidth = 176;
constexpr int endMargin = 12;

bool steersTimeline(const QKeyEvent* event)
{
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,
                              Qt::Key_Home, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Escape};
    return std::ranges::count(keys, event->key()) > 0;
}

} // namespace

TimelineView::TimelineView()
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right move the playhead, Up and Down choose a track, and "
                                "Ctrl with Left or Right chooses a key."));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(rulerHeight + laneHeight);
    verticalScrollBar()->setSingleStep(laneHeight / 2);
    viewport()->setMouseTracking(true);
}

void TimelineView::setSubject(Document* document, Playback* playback)
{
    cancelDrag();
    for (QObject* old : std::initializer_list<QObject*>{m_document, m_playback}) {
        if (old) {
            old->disconnect(this);
            old->disconnect(viewport());
        }
    }
    m_document = document;
    m_playback = playback;
    m_spanChosen = false;
    select({});
    if (document) {
        connect(document, &Document::settled, this, &TimelineView::findLanes);
        connect(document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
        connect(playback, &Playback::moved, this, &TimelineView::followPlayhead);
    }
    findLanes();
}

void TimelineView::findLanes()
{
    m_lanes = m_document ? lanesOf(m_document->scene()) : std::vector<Lane>();
    // The scale holds still while someone is working on the keys.
    if (m_document && isVisible() && !m_spanChosen && !m_playback->running() && !selected())
        emit spanChanged(m_span = naturalSpan(*m_document));
    const int room = viewport()->height() - rulerHeight;
    verticalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(m_lanes.size()) * laneHeight - room));
    verticalScrollBar()->setPageStep(room);
    select(selected());
}

void TimelineView::setSpan(double seconds)
{
    m_spanChosen = true;
    emit spanChanged(m_span = std::clamp(seconds, 1.0, 3600.0));
    findLanes();
}

void TimelineView::followPlayhead()
{
    if (m_playback->playhead() > m_span && m_span < 3600 && !m_playback->paused()) {
        emit spanChanged(m_span = std::min(3600.0, 2 * m_span));
        findLanes();
    }
    viewport()->update();
}

std::optional<TrackPlace> TimelineView::selected() const
{
    if (!m_document || !m_selected || !m_selected->findTrack(m_document->scene()))
        return std::nullopt;
    return m_selected->findKey(m_document->scene())
               ? *m_selected
               : TrackPlace{m_selected->animation, m_selected->track};
}

void TimelineView::select(const std::optional<TrackPlace>& place)
{
    const bool changed = std::exchange(m_selected, place) != place;
    for (int i = 0; changed && place && i < std::ssize(m_lanes); ++i) {
        QScrollBar* bar = verticalScrollBar();
        if (m_lanes[i].track == TrackPlace{place->animation, place->track})
            bar->setValue(std::min(std::max(bar->value(), (i + 1) * laneHeight - bar->pageStep()),
                                   i * laneHeight));
    }
    viewport()->update();
    emit selectionChanged();
}

bool TimelineView::exists(const Lane& lane) const
{
    const Scene& scene = m_document->scene();
    return lane.isTrack() ? lane.track.findTrack(scene) != nullptr
                          : scene.contains(lane.follower) && scene.followsPath(lane.follower);
}

double TimelineView::xAt(double time) const
{
    return namesWidth + endMargin
           + time / m_span * std::max(1, viewport()->width() - namesWidth - 2 * endMargin);
}

double TimelineView::timeAt(double x) const
{
    const double time = (x - xAt(0)) / (xAt(m_span) - xAt(0)) * m_span;
    // The roundest time within the pixel, so that whole seconds are easy to hit.
    const double pixel = m_span / (xAt(m_span) - xAt(0));
    double step = 1 / Playback::rate;
    for (const double round : {0.05, 0.1, 0.5, 1.0})
        step = std::abs(std::remainder(time, round)) <= pixel ? round : step;
    return std::clamp(std::round(time / step) / (1 / step), 0.0, m_span);
}

QPoint TimelineView::positionOf(double time, std::optional<int> lane) const
{
    return {qRound(xAt(time)),
            lane ? rulerHeight + *lane * laneHeight + laneHeight / 2 - verticalScrollBar()->value()
                 : rulerHeight / 2};
}

const Lane* TimelineView::laneAt(const QPoint& position) const
{
    const int index = (position.y() - rulerHeight + verticalScrollBar()->value()) / laneHeight;
    return position.y() >= rulerHeight && index < std::ssize(m_lanes) && exists(m_lanes[index])
               ? &m_lanes[index]
               : nullptr;
}

std::optional<TrackPlace> TimelineView::trackAt(const QPoint& position) const
{
    const Lane* lane = laneAt(position);
    if (!lane || !lane->isTrack())
        return std::nullopt;
    TrackPlace place = lane->track;
    const std::vector<TrackKey>& keys = place.findTrack(m_document->scene())->keys;
    double nearest = 8;
    for (int i = 0; i < std::ssize(keys); ++i) {
        if (const double distance = std::abs(xAt(keys[i].time) - position.x());
            distance < nearest) {
            nearest = distance;
            place.key = i;
        }
    }
    return place;
}

void TimelineView::paintRuler(QPainter& painter) const
{
    painter.fillRect(0, 0, width(), rulerHeight, palette().window());
    double step = 600;
    for (const double finer : {300.0, 60.0, 30.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.2, 0.1})
        step = xAt(finer) - xAt(0) >= 48 ? finer : step;
    QColor ink = palette().color(QPalette::PlaceholderText);
    painter.setPen(ink);
    ink.setAlpha(40);
    for (int i = 0; i * step <= m_span + 1e-9; ++i) {
        const int x = qRound(xAt(i * step));
        painter.fillRect(x, 4, 1, height(), ink);
        if (x + 30 < viewport()->width())
            painter.drawText(x + 5, rulerHeight - 6, tr("%L1 s").arg(i * step));
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_document)
        return;
    QPainter painter(viewport());
    QFont small = font();
    small.setPixelSize(12);
    painter.setFont(small);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, 0, namesWidth, height(), palette().window());
    const std::optional<TrackPlace> chosen = selected();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = verticalScrollBar()->value() / laneHeight; i < std::ssize(m_lanes); ++i) {
        Lane& lane = m_lanes[i];
        const int top = positionOf(0, i).y() - laneHeight / 2;
        if (top > height() || !exists(lane))
            break;
        const bool lit = lane.isTrack()
                             ? chosen && lane.track == TrackPlace{chosen->animation, chosen->track}
                             : m_document->selection().contains(lane.follower);
        if (lit)
            painter.fillRect(0, top, namesWidth, laneHeight, palette().highlight());
        painter.setPen(
            palette().color(lit || lane.isTrack() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRect(10, top, namesWidth - 14, laneHeight),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(laneName(m_document->scene(), lane),
                                                          Qt::ElideMiddle, namesWidth - 14));
        paintLane(painter, palette(), QRectF(xAt(0), top + 3, xAt(m_span) - xAt(0), laneHeight - 6),
                  m_span, *m_document, lane, lit && lane.isTrack() ? chosen->key : -1);
    }
    paintRuler(painter);
    if (m_lanes.empty()) {
        painter.drawText(viewport()->rect().adjusted(namesWidth + 20, rulerHeight, -20, 0),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag here to see the scene at any time. Followers and animation "
                            "tracks each get a lane."));
    }
    const double x = std::round(xAt(std::min(m_playback->playhead(), m_span))) + 0.5;
    const QBrush ink = m_playback->running() ? palette().link() : palette().placeholderText();
    painter.setPen(QPen(ink, 1));
    painter.drawLine(QLineF(x, 0, x, height()));
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{x - 4, 1}, {x + 4, 1}, {x + 4, 7}, {x, 12}, {x - 4, 7}}));
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_document)
        return cancelDrag();
    const std::optional<TrackPlace> place = trackAt(event->pos());
    if (event->pos().y() >= rulerHeight)
        select(place);
    if (place && place->key >= 0) {
        m_drag = {*place, *place->findKey(m_document->scene()), event->pos().x()};
    } else if (event->pos().x() >= namesWidth) {
        m_scrubbing = true;
        mouseMoveEvent(event);
    } else if (const Lane* lane = laneAt(event->pos()); lane && !place) {
        m_document->select({{lane->follower}});
    }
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
    const int x = event->pos().x();
    if (m_scrubbing) {
        m_playback->seek(timeAt(x));
    } else if (m_drag && (m_edit || std::abs(x - m_drag->pressX) > 3)) {
        if (!m_edit && m_drag->from.findKey(m_document->scene()))
            m_edit.emplace(*m_document, tr("Move Key"));
        if (!m_edit || !m_edit->isOpen())
            return cancelDrag();
        TrackKey moved = m_drag->key;
        moved.time = timeAt(xAt(moved.time) + x - m_drag->pressX);
        m_edit->rewind();
        const TrackPlace place = commands::replaceKey(*m_edit, m_drag->from, moved);
        m_edit->show();
        select(place);
    } else if (m_document) {
        const std::optional<TrackPlace> place = trackAt(event->pos());
        viewport()->setCursor(place && place->key >= 0 ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    // A click on a key goes to it, so that a change of its value is seen.
    if (m_edit)
        m_edit->commit();
    else if (m_drag)
        m_playback->seek(m_drag->key.time);
    m_edit.reset();
    cancelDrag();
}

void TimelineView::cancelDrag()
{
    if (m_edit && m_drag)
        m_selected = m_drag->from;
    m_drag.reset();
    m_edit.reset();
    m_scrubbing = false;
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

bool TimelineView::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        findLanes();
    // Delete here must never delete the selected node.
    if (event->type() == QEvent::ShortcutOverride
        && steersTimeline(static_cast<QKeyEvent*>(event))) {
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

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (!m_document || !steersTimeline(event))
        return QAbstractScrollArea::keyPressEvent(event);
    const int key = event->key();
    const int way = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key == Qt::Key_Escape) {
        if (m_drag)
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
    } else if (const std::optional<TrackPlace> place = selected()) {
        select({});
        commands::removeKeyOrTrack(*m_document, *place);
    }
}

} // namespace camber
