#include "app/play/timeline_view.h"

#include "viewport/tools/playback/playback.h"

#include <QPainter>
#include <QScrollBar>
#include <QTimer>

namespace camber {
namespace {

constexpr int rowHeight = 24;
constexpr int endMargin = 12;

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
    setMinimumHeight(rulerHeight + rowHeight);
    verticalScrollBar()->setSingleStep(rowHeight / 2);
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
        connect(playback, &Playback::stateChanged, viewport(), qOverload<>(&QWidget::update));
    }
    findLanes();
}

void TimelineView::findLanes()
{
    m_lanes = m_document ? lanesOf(m_document->scene()) : std::vector<Lane>();
    // The scale holds still while someone is working on the keys.
    if (m_document && isVisible() && !m_spanChosen && !selected() && !m_press)
        emit spanChanged(
            m_span = std::max(naturalSpan(*m_document), m_playback->running() ? m_span : 0));
    // The row of key fields takes its room from the view, not from the first three lanes.
    const int rows = hasTracks() ? std::min(3, static_cast<int>(m_lanes.size())) : 1;
    setMinimumHeight(rulerHeight + (m_showsCurve ? 6 : rows) * rowHeight);
    const int room = viewport()->height() - rulerHeight;
    verticalScrollBar()->setRange(
        0, isPlotting() ? 0 : std::max(0, static_cast<int>(m_lanes.size()) * rowHeight - room));
    verticalScrollBar()->setPageStep(room);
    m_keys = selectedKeys();
    m_selected = selected();
    viewport()->update();
    emit selectionChanged();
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
    m_keys.assign(place && place->key >= 0 ? 1 : 0, place.value_or(TrackPlace()));
    if (changed && m_showsCurve && !m_press)
        findLanes();
    for (int i = 0; changed && place && i < std::ssize(m_lanes); ++i) {
        QScrollBar* bar = verticalScrollBar();
        if (m_lanes[i].track == TrackPlace{place->animation, place->track})
            bar->setValue(std::min(std::max(bar->value(), (i + 1) * laneHeight() - bar->pageStep()),
                                   i * laneHeight()));
    }
    viewport()->update();
    emit selectionChanged();
}

std::vector<TrackPlace> TimelineView::selectedKeys() const
{
    std::vector<TrackPlace> keys = m_keys;
    std::erase_if(keys, [&](const TrackPlace& key) {
        return !m_document || !key.findKey(m_document->scene());
    });
    return keys;
}

void TimelineView::selectKeys(std::vector<TrackPlace> keys)
{
    std::ranges::sort(keys, {}, [](const TrackPlace& key) {
        return std::tuple(key.animation, key.track, key.key);
    });
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    if (!keys.empty())
        m_selected = keys.back();
    else if (m_selected)
        m_selected->key = -1;
    m_keys = std::move(keys);
    viewport()->update();
    emit selectionChanged();
}

std::optional<Easing> TimelineView::sharedEasing() const
{
    std::optional<Easing> shared;
    for (const TrackPlace& key : selectedKeys()) {
        const Easing own = key.findKey(m_document->scene())->easing;
        if (std::exchange(shared, own).value_or(own) != own)
            return std::nullopt;
    }
    return shared;
}

void TimelineView::copyKeys()
{
    if (const std::vector<TrackPlace> keys = selectedKeys(); !keys.empty())
        m_copied = commands::copyKeys(m_document->scene(), keys);
    emit selectionChanged();
}

void TimelineView::pasteKeys()
{
    selectKeys(commands::pasteKeys(*m_document, m_copied, m_playback->playhead(), selected()));
}

void TimelineView::deleteSelected()
{
    const std::vector<TrackPlace> keys = selectedKeys();
    const std::optional<TrackPlace> place = selected();
    select({});
    if (keys.size() > 1)
        commands::removeKeys(*m_document, keys);
    else if (place)
        commands::removeKeyOrTrack(*m_document, *place);
}

void TimelineView::showCurve(bool shown)
{
    m_showsCurve = shown;
    m_heightOfLanes = shown ? height() : m_heightOfLanes;
    if (shown && !selected() && hasTracks())
        select(m_lanes.front().track);
    findLanes();
    if (!shown) {
        // For long enough that the layouts give back the room that the curve took.
        setMaximumHeight(std::max(m_heightOfLanes, minimumHeight()));
        QTimer::singleShot(50, this, [this] { setMaximumHeight(QWIDGETSIZE_MAX); });
    }
}

int TimelineView::laneHeight() const
{
    const int room = viewport()->height() - rulerHeight;
    return isPlotting() ? std::max(rowHeight, room)
                        : std::clamp(room / std::max(1, static_cast<int>(m_lanes.size())),
                                     rowHeight, 3 * rowHeight);
}

int TimelineView::firstLane() const
{
    if (!isPlotting())
        return 0;
    return static_cast<int>(std::ranges::find(m_lanes,
                                              TrackPlace{m_selected->animation, m_selected->track},
                                              &Lane::track)
                            - m_lanes.begin());
}

LaneArea TimelineView::areaOf(int lane) const
{
    const double height = isPlotting() ? 0.72 * laneHeight() : laneHeight() - 6;
    return {QRectF(xAt(0), positionOf(0, lane).y() - height / 2, xAt(m_span) - xAt(0), height),
            m_span, isPlotting()};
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
    return {qRound(xAt(time)), lane ? rulerHeight + (*lane - firstLane()) * laneHeight()
                                          + laneHeight() / 2 - verticalScrollBar()->value()
                                    : rulerHeight / 2};
}

const Lane* TimelineView::laneAt(const QPoint& position) const
{
    const int index =
        firstLane() + (position.y() - rulerHeight + verticalScrollBar()->value()) / laneHeight();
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

void TimelineView::paintRange(QPainter& painter) const
{
    QColor ink = palette().color(QPalette::Link);
    if (const Playback::Range& range = m_playback->range(); range.isSet()) {
        const double from = xAt(std::min(range.from, 2 * m_span));
        const double to = xAt(std::min(range.to, 2 * m_span));
        QColor shade = palette().color(QPalette::Window);
        shade.setAlpha(150);
        painter.fillRect(QRectF(QPointF(namesWidth, rulerHeight), QPointF(from, height())), shade);
        painter.fillRect(QRectF(to, rulerHeight, width(), height()), shade);
        painter.fillRect(QRectF(from, rulerHeight - 3, to - from, 3), ink);
        for (const double x : {from - 3, to})
            painter.fillRect(QRectF(x, 4, 3, rulerHeight - 4), ink);
    }
    ink.setAlpha(50);
    painter.fillRect(m_box, ink);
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
    const std::vector<TrackPlace> keys = selectedKeys();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = firstLane() + verticalScrollBar()->value() / laneHeight(); i < std::ssize(m_lanes);
         ++i) {
        Lane& lane = m_lanes[i];
        const int top = positionOf(0, i).y() - laneHeight() / 2;
        if (top >= viewport()->height() || !exists(lane))
            break;
        const bool lit = lane.isTrack()
                             ? chosen && lane.track == TrackPlace{chosen->animation, chosen->track}
                             : m_document->selection().contains(lane.follower);
        if (lit && !isPlotting())
            painter.fillRect(0, top, namesWidth, laneHeight(), palette().highlight());
        painter.setPen(
            palette().color(lit || lane.isTrack() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRect(10, top, namesWidth - 14, laneHeight()),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(laneName(m_document->scene(), lane),
                                                          Qt::ElideMiddle, namesWidth - 14));
        paintLane(painter, palette(), areaOf(i), *m_document, lane, keys);
    }
    paintRuler(painter);
    paintRange(painter);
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

} // namespace camber
