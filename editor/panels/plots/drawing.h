#pragma once

#include "editor/panels/plots/series.h"

class QCustomPlot;
class QPalette;

// What plots on the screen and on paper have in common.
namespace silt {

void applyStyle(QCustomPlot &plot, const QPalette &palette);
/// Beside the curves, so that it covers none of them.
void placeLegend(QCustomPlot &plot);

/// Gives a plot a graph for each series, in their order. A width of 0 is one pixel, which is a
/// hundred times quicker to draw than any other.
void drawSeries(QCustomPlot &plot, const Figure &figure, const QPalette &palette, double penWidth);
void drawAxes(QCustomPlot &plot, const Figure &figure, double valueInView = 0);

} // namespace silt
