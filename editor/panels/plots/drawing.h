#pragma once

#include "editor/panels/plots/series.h"

class QCPAxis;
class QCPPainter;
class QCustomPlot;
class QPalette;

// What plots on the screen and on paper have in common.
namespace silt {

void applyStyle(QCustomPlot &plot, const QPalette &palette);

/// Gives a plot an axis for each of the figure's, left and right in turn, and a graph for each
/// series, in their order. A width of 0 is one pixel, which is a hundred times quicker to draw than
/// any other.
void drawFigure(QCustomPlot &plot, const Figure &figure, const QPalette &palette, double penWidth,
                double valueInView = 0);

/// A piece of a curve with its mark, for a legend.
void drawSample(QCPPainter &painter, const Figure &figure, std::size_t series,
                const QPalette &palette, QSize size);

/// Those that the figure uses. Each has its label.
QList<QCPAxis *> valueAxesOf(const QCustomPlot &plot);

} // namespace silt
