#pragma once

#include "core/goals/history.h"

#include <QColor>
#include <QPointF>
#include <map>

namespace silt {

/// A curve over the ticks of a run.
struct Series
{
    enum class State {
        Shown,
        LeftOut, ///< not drawn, as it would flatten the others, but still in the table
        Hidden,
    };

    QString name;
    QColor colour;
    /// The points are in order of tick. A value that is not a number makes a gap.
    std::vector<QPointF> points;
    /// Counts the pinned runs from 1. The present run has 0.
    int pin = 0;
    QString unit;
    /// The label of the curve's axis. An empty label means the figure's measure.
    QString axis;
    State state = State::Shown;
    /// True if the curve hardly changes while another on its axis does.
    bool isBackground = false;

    /// Returns a point for each sample, taken from its value at index `value`.
    static std::vector<QPointF> pointsOf(const Samples &samples, std::size_t value);

    /// Returns the name with the unit and the pin number.
    QString title() const;
};

struct AxisRange
{
    double from = 0;
    double to = 0;

    bool operator==(const AxisRange &) const = default;
};

/// Maps the label of an axis to its range.
using ValueRanges = std::map<QString, AxisRange>;

/// Holds everything that is needed to draw a plot.
struct Figure
{
    QString measure;
    std::vector<Series> series;
    bool isLogarithmic = false;
    // If these ranges are empty, the figure shows all of its data.
    std::optional<AxisRange> ticks;
    ValueRanges values;

    const QString &axisOf(const Series &curve) const
    {
        return curve.axis.isEmpty() ? measure : curve.axis;
    }
    /// Returns the labels of the axes that the shown curves need. There is always at least one.
    QStringList axes() const;

    AxisRange shownTicks() const;
    /// `atLeast` is a value to keep in view.
    AxisRange shownValues(const QString &axis, double atLeast = 0) const;

    /// Sets each curve's state. `switches` has the user's choices by name. Any other curve is left
    /// out if it is steady and lies beyond the changing curves on its axis.
    void chooseCurves(const std::map<QString, bool> &switches);
};

/// Writes a row for each tick at which any curve has a point, and a column for each curve.
QByteArray csvOf(const Figure &figure);

} // namespace silt
