#pragma once

#include "app/checks/plot_layout.h"
#include "undo/edit.h"

#include <QPixmap>
#include <QPointer>
#include <QWidget>

namespace camber {

class CurveTarget;
class PathStudy;

/// Plots a PathStudy's profile. Hovering marks a place, the wheel zooms, a drag pans, and a drag of
/// a point in the height lane moves that point up or down.
class ProfilePlot : public QWidget {
    Q_OBJECT

public:
    ProfilePlot();

    /// Both are null on the start page.
    void setSubject(Document* document, PathStudy* study);
    void setQuantities(std::vector<Quantity> quantities);
    void setAgainstTime(bool timed);

    /// Where a point is drawn; nothing if it is not.
    [[nodiscard]] std::optional<QPointF> pointPosition(int index);
    /// The line above the plot: the values at the marked place, or else a summary.
    [[nodiscard]] QString readout();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// One part of the readout.
    struct Reading {
        QString name;
        QString value;
        std::optional<Quantity> quantity;
    };

    struct Drag {
        QPointF start;
        ValueRange shown;
        int point = -1;               ///< With none, it pans.
        Vec3 position = Vec3::Zero(); ///< The point's, in its path's space.
        std::unique_ptr<Edit> edit;
    };

    void invalidate();
    /// Brings the layout up to date. False if there is nothing to plot.
    bool prepare();
    [[nodiscard]] CurveTarget target() const { return {*m_document, m_path}; }
    [[nodiscard]] bool canEdit() const;
    [[nodiscard]] int pointAt(const QPointF& pixel);
    [[nodiscard]] std::vector<Reading> readings();
    void paintPoints(QPainter& painter);
    void paintReadout(QPainter& painter);
    void hover(const QPointF& pixel);
    void dragPoint(const QPointF& pixel);
    void showPart(double from, double part);
    void endDrag(bool keep);

    QPointer<Document> m_document;
    QPointer<PathStudy> m_study;
    std::vector<Quantity> m_quantities{Quantity::Height};
    bool m_timed = false;
    NodeId m_path = NodeId::Root;
    ValueRange m_shown; ///< The part of the axis that is in view.
    PlotLayout m_layout;
    bool m_laidOut = false;
    QPixmap m_picture;
    int m_hoveredPoint = -1;
    std::optional<Drag> m_drag;
};

} // namespace camber
