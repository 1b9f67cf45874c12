#pragma once

#include "core/base/colour.h"

#include <QString>
#include <span>
#include <vector>

class QPainter;

namespace silt::cells {

/// Maps values to colours. Its stops are evenly spaced in the legend, whatever their values.
struct Scale
{
    struct Stop
    {
        double value = 0;
        Rgb colour;
        QString label; ///< shown in place of the value
    };

    QString title;
    std::vector<Stop> stops; ///< in ascending order of value
    bool isStepped = false;  ///< the stops are separate things, with nothing between them

    Rgb colourOf(double value) const;
};

/// Draws the legends side by side in the upper left corner. The painter's units are real pixels.
void drawLegends(std::span<const Scale> scales, QPainter &painter);

} // namespace silt::cells
