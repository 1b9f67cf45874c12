#pragma once

#include "core/run/history.h"

#include <QColor>
#include <QPointF>
#include <map>

namespace silt {

/// A curve over the ticks of a run.
struct Series
{
    enum class State {
        Shown,
        LeftOut, ///< of the plot but not of its table, as it would only flatten the others
        Hidden,
    };

    QString name;
    QColor colour;
    /// In order of tick. A value that is not a number is a gap.
    std::vector<QPointF> points;
    /// Counts the pinned runs from 1. The present run has 0.
    int pin = 0;
    QString unit;
    /// The label of its axis, if that is not the figure's measure.
    QString axis;
    State state = State::Shown;
    /// It hardly changes, while another on its axis does.
    bool isBackground = false;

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

/// By the label of the axis.
using ValueRanges = std::map<QString, Stretch>;

/// All that it takes to draw a plot.
struct Figure
{
    QString measure;
    std::vector<Series> series;
    bool isLogarithmic = false;
    // Without these, it shows all that there is.
    std::optional<Stretch> ticks;
    ValueRanges values;

    const QString &axisOf(const Series &curve) const
    {
        return curve.axis.isEmpty() ? measure : curve.axis;
    }
    /// The labels of those that a shown curve needs; never none.
    QStringList axes() const;

    Stretch shownTicks() const;
    /// `atLeast` is a value to keep in view.
    Stretch shownValues(const QString &axis, double atLeast = 0) const;

    /// Gives each curve its state: by its name as the user has switched it, or else left out if it
    /// is steady and lies beyond the changing curves of its axis.
    void chooseCurves(const std::map<QString, bool> &switches);
};

/// A row for each tick at which any curve has a point, and a column for each curve.
QByteArray csvOf(const Figure &figure);

} // namespace silt
