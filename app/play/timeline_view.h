#pragma once

#include "app/play/lane_painter.h"

#include <QAbstractScrollArea>
#include <QPointer>

namespace camber {

class Playback;

/// The ruler, the playhead and the lanes. What the mouse and the keys do is in timeline_input.cpp.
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
    /// All the selected keys, in the order of their lanes and times. The last is selected().
    [[nodiscard]] std::vector<TrackPlace> selectedKeys() const;
    void selectKeys(std::vector<TrackPlace> keys);
    /// None unless all the selected keys have the same.
    [[nodiscard]] std::optional<Easing> sharedEasing() const;
    [[nodiscard]] bool hasTracks() const { return !m_lanes.empty() && m_lanes.front().isTrack(); }
    void copyKeys();
    [[nodiscard]] bool canPaste() const { return !m_copied.empty(); }
    /// At the playhead.
    void pasteKeys();
    /// The keys, or else the track.
    void deleteSelected();

    /// Whether the selected track is plotted alone, at full height.
    [[nodiscard]] bool showsCurve() const { return m_showsCurve; }
    void showCurve(bool shown);

    /// In the viewport, on the ruler or on a lane.
    [[nodiscard]] QPoint positionOf(double time, std::optional<int> lane) const;

signals:
    void spanChanged(double seconds);
    void selectionChanged();
    void menuWanted(const QPoint& globalPosition);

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
    static constexpr int rulerHeight = 20;
    static constexpr int namesWidth = 176;

    /// What a drag has hold of.
    enum class Grip { Playhead, PlayRange, Marquee, Keys, Wait, WaitEnd };

    struct Press {
        Grip grip = Grip::Playhead;
        QPoint start;
        bool dragging = false;
        std::vector<TrackPlace> keys; ///< As they were selected.
        /// The time of the key that is held, or of the end of the range that is not.
        double time = 0;
        double valuePerPixel = 0; ///< Of a plotted track of single numbers.
        NodeId follower = NodeId::Root;
        int marker = 0;
        double speed = 0; ///< At which that follower goes between its waits.
    };

    void findLanes();
    void followPlayhead();
    void paintRuler(QPainter& painter) const;
    void paintRange(QPainter& painter) const;
    [[nodiscard]] Press pressAt(const QPoint& position, Qt::KeyboardModifiers modifiers) const;
    void dragKeys(const QPoint& position);
    void dragWait(const QPoint& position);
    void dragBox(const QPoint& position);
    void cancelDrag();
    [[nodiscard]] bool isPlotting() const { return m_showsCurve && selected(); }
    [[nodiscard]] int laneHeight() const;
    /// That of the lane that is at the top when the view is not scrolled.
    [[nodiscard]] int firstLane() const;
    [[nodiscard]] LaneArea areaOf(int lane) const;
    [[nodiscard]] bool takesKey(const QKeyEvent* event) const;
    void selectNeighbour(int lanes, int keys);
    void selectAllKeys();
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
    std::vector<TrackPlace> m_keys;
    std::vector<Track> m_copied;
    bool m_showsCurve = false;
    int m_heightOfLanes = 0; ///< Before the curve was shown.
    std::optional<Press> m_press;
    QRect m_box;
    std::optional<Edit> m_edit;
};

} // namespace camber
