#pragma once

#include <QRgb>

namespace silt {

/// How a layer's colours mix with those beneath it. The order is that of Aseprite's files.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Add,
    Subtract,
    Divide,
};

/// Lays one pixel over another. Neither they nor the result are premultiplied.
QRgb blended(QRgb lower, QRgb upper, double opacity, BlendMode mode);

} // namespace silt
