#pragma once

#include "app/play/timeline_lanes.h"

#include <QAbstractScrollArea>
#include <QPointer>

namespace camber {

class Playback;

/// The ruler, the playhead and the lanes. Dragging scrubs, or moves a key.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView();

    /// Both or neither may be null.
    void setSubject(Document* document, Playback* playback);
    [[nodiscard]] double span() const { return m_span; }
    void setSpan(double seconds);

    /// A track, or a key. It always exists.
    [[nodiscard]] std::optional<TrackPlace> selected() const;
    void select(const std::optional<TrackPlace>& place);

    /// In the viewport, on the ruler or on a lane.
    [[nodiscard]] QPoint positionOf(double time, std::optional<int> lane) const;

signals:
    void spanChanged(double seconds);
    void selectionChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { findLanes(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct KeyDrag {
        TrackPlace from;
        TrackKey key;
        int pressX = 0;
    };

    void findLanes();
    void followPlayhead();
    void paintRuler(QPainter& painter) const;
    void cancelDrag();
    void selectNeighbour(int lanes, int keys);
    [[nodiscard]] bool exists(const Lane& lane) const;
    [[nodiscard]] double xAt(double time) const;
    /// The nearest step.
    [[nodiscard]] double timeAt(double x) const;
    [[nodiscard]] const Lane* laneAt(const QPoint& position) const;
    [[nodiscard]] std::optional<TrackPlace> trackAt(const QPoint& position) const;

    QPointer<Document> m_document;
    QPointer<Playback> m_playback;
    std::vector<Lane> m_lanes;
    double m_span = 10;
    bool m_spanChosen = false;
    std::optional<TrackPlace> m_selected;
    bool m_scrubbing = false;
    std::optional<KeyDrag> m_drag;
    std::optional<Edit> m_edit;
};

} // namespace camber
