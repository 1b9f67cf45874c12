#pragma once

#include "core/scene/setup.h"

#include <QColor>
#include <QIcon>

namespace silt {

inline QColor toQColor(Rgb colour)
{
    return QColor::fromRgb(colour.packed());
}

/// Returns the colour of the probe with this index, for the canvas and the plots.
QColor probeColourOf(std::size_t probe);

/// Returns an icon of a few grains in a substance's colours.
QIcon swatchOf(const Substance &substance);

} // namespace silt
