#pragma once

#include "core/scene/setup.h"

#include <QColor>
#include <QIcon>

namespace silt {

inline QColor toQColor(Rgb colour)
{
    return QColor::fromRgb(colour.packed());
}

/// Of a probe on the canvas and in the plots, by its position.
QColor probeColourOf(std::size_t probe);

/// A few grains in a substance's colours.
QIcon swatchOf(const Substance &substance);

} // namespace silt
