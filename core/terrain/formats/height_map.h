#pragma once

#include "core/terrain/design/terrain_simulation.h"

#include <QImage>

namespace silt::terrain {

/// A picture whose brightness stands for height, at up to 16 bits.
class HeightMap
{
public:
    /// Throws `Error`.
    explicit HeightMap(const QByteArray &bytes);

    Size size() const { return {m_picture.width(), m_picture.height()}; }
    bool isGrey() const { return m_picture.allGray(); }
    HeightMap scaledTo(Size size) const;

    /// None where it is under half opaque.
    Height heightAt(Point pixel, Height white) const;

    /// Of the brightest pixel, up to 1.
    double brightest() const;

    // In metres, if Silt wrote the picture.
    std::optional<double> notedCell() const;
    std::optional<double> notedWhite() const;

private:
    QImage m_picture;
};

/// A 16-bit PNG of the top heights. White stands for `white` metres, or else for the highest one.
QByteArray encodeHeightMap(const TerrainSnapshot &world, std::optional<double> white);
/// The top heights in metres, a line for each row.
QByteArray encodeHeightTable(const TerrainSnapshot &world);

Height topmostOf(const ColumnTiles &tiles);

} // namespace silt::terrain
