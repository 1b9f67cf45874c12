#pragma once

#include "core/run/history.h"

#include <QColor>
#include <QPointF>

namespace silt {

/// A curve over the ticks of a run.
struct Series
{
    QString name;
    QColor colour;
    /// In order of tick. A value that is not a number is a gap.
    std::vector<QPointF> points;
    /// Counts the pinned runs from 1. The present run has 0.
    int pin = 0;
    QString unit;

    /// One of the values of each sample.
    static std::vector<QPointF> pointsOf(const Samples &samples, std::size_t value);

    /// With its unit and its pin.
    QString title() const;
};

struct Stretch
{
    double from = 0;
    double to = 0;

    bool operator==(const Stretch &) const = default;
};

/// All that it takes to draw a plot.
struct Figure
{
    QString measure;
    std::vector<Series> series;
    bool isLogarithmic = false;
    // Without these, it shows all that there is.
    std::optional<Stretch> ticks;
    std::optional<Stretch> values;

    Stretch shownTicks() const;
    /// `atLeast` is a value to keep in view.
    Stretch shownValues(double atLeast = 0) const;
};

/// A row for each tick at which any curve has a point, and a column for each curve.
QByteArray csvOf(const Figure &figure);

} // namespace silt
