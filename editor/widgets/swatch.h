#pragma once

#include "core/scene/setup.h"

#include <QColor>
#include <QIcon>

namespace silt {

inline QColor toQColor(Rgb colour)
{
    return QColor::fromRgb(colour.packed());
}

/// A few grains in a substance's colours.
QIcon swatchOf(const Substance &substance);

} // namespace silt
