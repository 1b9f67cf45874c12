#pragma once

#include "editor/panels/plots/series.h"

class QCPAxis;
class QCPPainter;
class QCustomPlot;
class QPalette;

// Applies the style that plots on the screen and on paper share.
namespace silt {

void applyStyle(QCustomPlot &plot, const QPalette &palette);

/// Gives a plot the figure's axes, left and right in turn, and a graph for each series, in order. A
/// `penWidth` of 0 means one pixel, which draws a hundred times faster than any other width.
void drawFigure(QCustomPlot &plot, const Figure &figure, const QPalette &palette, double penWidth,
                double valueInView = 0);

/// Draws a short piece of a curve with its mark, for a legend.
void drawSample(QCPPainter &painter, const Figure &figure, std::size_t series,
                const QPalette &palette, QSize size);

/// Returns the value axes that the figure uses, each with its label set.
QList<QCPAxis *> valueAxesOf(const QCustomPlot &plot);

} // namespace silt
