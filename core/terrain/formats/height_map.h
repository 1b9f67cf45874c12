#pragma once

#include "core/formats/heights/height_grid.h"
#include "core/terrain/design/terrain_simulation.h"

#include <QImage>

namespace silt::terrain {

/// Whether a file's name shows it to hold heights, and no picture.
bool isHeightGridPath(const QString &path);
/// Without the dot, in lower case.
QStringList heightMapSuffixes();

/// Heights as shares of "white": from a picture's brightness, or from a grid of numbers. For a grid
/// whose scale has no top, white is its highest point.
class HeightMap
{
public:
    /// `size` is for a file that does not know its own. Throws `Error`.
    HeightMap(const QString &name, const QByteArray &bytes, std::optional<Size> size = {});

    Size size() const;
    HeightMap scaledTo(Size size) const;

    /// None where it is under half opaque, or has no data.
    Height heightAt(Point pixel, std::int64_t white) const;

    /// Of the brightest pixel, up to 1.
    double brightest() const;

    /// Whether its scale has a top.
    bool hasWhite() const { return !m_grid || m_grid->white; }
    /// Whether it has the heights of a real place, which `notedWhite()` keeps.
    bool isElevation() const { return m_grid && m_grid->isInMetres; }
    // In metres, if the file says.
    std::optional<Spacing> notedSpacing() const;
    std::optional<double> notedWhite() const;

    QStringList warnings() const;

private:
    QImage m_picture;
    /// In place of the picture.
    std::shared_ptr<const HeightGrid> m_grid;
    // The values of the grid that stand for height 0 and for white.
    double m_black = 0;
    double m_white = 1;
};

/// A 16-bit PNG of the top heights. White stands for `white` metres, or else for the highest one.
QByteArray encodeHeightMap(const TerrainSnapshot &world, std::optional<double> white);
/// The top heights in metres, a line for each row.
QByteArray encodeHeightTable(const TerrainSnapshot &world);

Height topmostOf(const ColumnTiles &tiles);

} // namespace silt::terrain
