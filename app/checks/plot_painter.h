#pragma once

#include "app/checks/plot_layout.h"

class QColor;
class QPainter;
class QPalette;

namespace camber {

class PathStudy;

/// The colour of a quantity's line, in a theme.
[[nodiscard]] QColor plotColor(Quantity quantity, const QPalette& palette);

/// All of a plot that does not follow the mouse: lanes, axes, lines, limits and markers.
void paintPlot(QPainter& painter, const QPalette& palette, const PlotLayout& layout,
               const Curve3D& curve, PathStudy& study);

/// A line through every lane at a sample, with a dot on each value.
void paintPlotMark(QPainter& painter, const QPalette& palette, const PlotLayout& layout,
                   const ProfileSample& sample);

} // namespace camber
