#pragma once

#include <QApplication>
#include <QFont>

namespace silt {

/// Returns the font for axes and legends.
inline QFont plotFont()
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

} // namespace silt
