#pragma once

#include "core/formats/heights/height_grid.h"
#include "core/terrain/design/terrain_simulation.h"

#include <QImage>

namespace silt::terrain {

constexpr int whiteLevel = 65535;
// A picture that Silt exports has its scale in texts with these keys.
constexpr auto cellNote = "Silt cell";
constexpr auto whiteNote = "Silt height";

/// Returns whether a file's suffix is that of a grid of heights rather than a picture.
bool isHeightGridPath(const QString &path);
/// The suffixes are in lower case, without the dot.
QStringList heightMapSuffixes();

/// Heights as fractions of "white", the top of the scale. They come from a picture's brightness or
/// a grid of numbers. If a grid's scale has no top, white is its highest point.
class HeightMap
{
public:
    /// Both are fractions of white.
    struct Range
    {
        double lowest = 0;
        double highest = 1;
    };

    /// `size` is used for a file that does not state its own size. Throws `Error`.
    HeightMap(const QString &name, const QByteArray &bytes, std::optional<Size> size = {});

    Size size() const;
    HeightMap scaledTo(Size size) const;

    /// Returns 0 where the pixel is less than half opaque, or has no data.
    Height heightAt(Point pixel, std::int64_t white) const;

    bool hasData(Point pixel) const;
    Range range() const;

    HeightMap withoutSpikes() const;
    /// Returns how many samples that has changed.
    std::size_t spikeCount() const { return m_spikeCount; }

    /// Returns whether the file's scale has a fixed top.
    bool hasWhite() const { return !m_grid || m_grid->white; }
    /// Returns whether the file has real elevations, which using `notedWhite()` as white preserves.
    bool isElevation() const { return m_grid && m_grid->isInMetres; }
    // Both are in metres, and are empty if the file does not state them.
    std::optional<Spacing> notedSpacing() const;
    std::optional<double> notedWhite() const;

    QStringList warnings() const;

private:
    void take(HeightGrid grid);

    std::size_t m_spikeCount = 0;
    QImage m_picture;
    /// If this is set, it is used instead of the picture.
    std::shared_ptr<const HeightGrid> m_grid;
    // The values of the grid that stand for height 0 and for white.
    double m_black = 0;
    double m_white = 1;
};

} // namespace silt::terrain
