#pragma once

#include "core/analysis/problems.h"
#include "undo/document.h"
#include "viewport/tools/painting/quantities.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// The profile of the selected path, and how a view shows it. The viewport and the Profile panel
/// both look at this, which is how a place hovered in one comes to be marked in the other.
class PathStudy : public QObject {
    Q_OBJECT

public:
    PathStudy(const Document& document, QObject* parent);

    /// The path that is selected, or that the selection rides on or is a waypoint of; else Root.
    [[nodiscard]] NodeId path() const;
    /// Measured when asked for. That of a very long path waits for the end of a drag.
    [[nodiscard]] const Profile& profile();

    [[nodiscard]] const std::optional<Quantity>& coloring() const { return m_coloring; }
    void setColoring(std::optional<Quantity> quantity);
    /// Nothing if the path is not being coloured.
    [[nodiscard]] std::optional<ColorScale> colorScale();
    /// That of the last paint(), for its legend.
    [[nodiscard]] const std::optional<ColorScale>& paintedScale() const { return m_painted; }
    [[nodiscard]] bool showsComb() const { return m_comb; }
    void setShowsComb(bool shown);
    /// Whether a plot is showing it.
    void setPlotted(bool plotted) { m_plotted = plotted; }

    /// The hovered place, as a point's index plus the Bézier parameter.
    [[nodiscard]] const std::optional<double>& mark() const { return m_mark; }
    void setMark(std::optional<double> at);
    /// Marks the place that is under the cursor, if anything would show it.
    void hover(const ViewCamera& camera, const Vec2& pixel);

    /// A problem's stretch, which stands out until the scene or the selection changes.
    [[nodiscard]] const std::optional<ProblemPlace>& spotlight() const { return m_spotlight; }
    void setSpotlight(const std::optional<ProblemPlace>& place);
    /// Around the spotlight, with room to see what it is near.
    [[nodiscard]] Box spotlightBounds() const;

    /// The colouring, the comb and the spotlight.
    void paint(DrawList& list, const ViewCamera& camera, int dimension);
    void paintMark(DrawList& list, const ViewCamera& camera, int dimension);

signals:
    /// The profile, or how it is shown.
    void changed();
    void markMoved();

private:
    void forget();
    [[nodiscard]] bool isShownIn(int dimension) const;

    const Document& m_document;
    Profile m_profile;
    bool m_stale = true;
    std::optional<Quantity> m_coloring;
    std::optional<ColorScale> m_painted;
    bool m_comb = false;
    bool m_plotted = false;
    std::optional<double> m_mark;
    std::optional<ProblemPlace> m_spotlight;
};

} // namespace camber
