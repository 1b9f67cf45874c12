#pragma once

#include "core/formats/heights/height_grid.h"
#include "core/terrain/design/terrain_simulation.h"

#include <QImage>

namespace silt::terrain {

/// Returns whether a file's suffix is that of a grid of heights rather than a picture.
bool isHeightGridPath(const QString &path);
/// The suffixes are in lower case, without the dot.
QStringList heightMapSuffixes();

/// Heights as fractions of "white", the top of the scale. They come from a picture's brightness or
/// a grid of numbers. If a grid's scale has no top, white is its highest point.
class HeightMap
{
public:
    /// `size` is used for a file that does not state its own size. Throws `Error`.
    HeightMap(const QString &name, const QByteArray &bytes, std::optional<Size> size = {});

    Size size() const;
    HeightMap scaledTo(Size size) const;

    /// Returns 0 where the pixel is less than half opaque, or has no data.
    Height heightAt(Point pixel, std::int64_t white) const;

    /// Returns the height of the brightest pixel as a fraction of white, up to 1.
    double brightest() const;

    /// Returns whether the file's scale has a fixed top.
    bool hasWhite() const { return !m_grid || m_grid->white; }
    /// Returns whether the file has real elevations, which using `notedWhite()` as white preserves.
    bool isElevation() const { return m_grid && m_grid->isInMetres; }
    // Both are in metres, and are empty if the file does not state them.
    std::optional<Spacing> notedSpacing() const;
    std::optional<double> notedWhite() const;

    QStringList warnings() const;

private:
    QImage m_picture;
    /// If this is set, it is used instead of the picture.
    std::shared_ptr<const HeightGrid> m_grid;
    // The values of the grid that stand for height 0 and for white.
    double m_black = 0;
    double m_white = 1;
};

/// Encodes the top heights as a 16-bit PNG. White stands for `white` metres, or for the highest
/// point if that is empty.
QByteArray encodeHeightMap(const TerrainSnapshot &world, std::optional<double> white);
/// Encodes the top heights as CSV in metres, with a line for each row.
QByteArray encodeHeightTable(const TerrainSnapshot &world);

Height topmostOf(const ColumnTiles &tiles);

} // namespace silt::terrain
