#pragma once

#include "core/cells/design/cell_simulation.h"

#include <QImage>

namespace silt::cells {

/// The colour behind empty cells.
constexpr Rgb backdrop{18, 20, 28};

/// How each material looks in each of its states: a table that the shader and the CPU both draw
/// from, so that they agree.
class Appearance
{
public:
    struct Look
    {
        Rgb colour;
        std::uint8_t opacity = 0;
        std::uint8_t glow = 0;
    };

    // A material's row of the table has a column for each shade, then one for each value of the
    // timer while it ages, and the same again while it burns.
    static constexpr int ageingColumn = marks::shadeCount;
    static constexpr int burningColumn = ageingColumn + 256;
    static constexpr int columns = burningColumn + 256;

    // One more row, the last, has the looks that are laid over any material: first the glow of each
    // degree of incandescence, and then the look of each value of the charge.
    static constexpr int chargeColumn = 256;

    explicit Appearance(const WorldSetup &setup);

    /// Returns a value from 0, for anything that is not red-hot, to 255 for white heat.
    std::uint8_t incandescenceOf(Warmth warmth) const
    {
        constexpr Warmth warmthPerStep = 6 * warmthPerDegree;
        // The arithmetic stays in 16 bits, so that the compiler can vectorise a loop of calls.
        const auto red = static_cast<std::int16_t>(m_redHeat);
        const auto above =
            static_cast<std::uint16_t>(std::max(static_cast<std::int16_t>(warmth), red) - red);
        return static_cast<std::uint8_t>(std::min<std::int16_t>(
            static_cast<std::int16_t>(above / std::uint16_t{warmthPerStep}), 255));
    }
    /// Gases and materials with a glow of their own keep their looks, however hot they are.
    bool canGlow(MaterialId id) const { return m_canGlow[indexOf(id)]; }

    /// The looks are stored row after row.
    std::span<const Look> table() const { return m_looks; }
    Look lookOf(const Cell &cell) const;

    /// Draws a tile into its place in a picture of the world, in `QImage::Format_ARGB32`.
    void draw(const CellTile *tile, Point place, QImage &picture) const;

private:
    std::vector<Look> m_looks;
    std::array<bool, materialIdCount> m_canGlow{};
    Warmth m_redHeat;
};

/// Draws one pixel per cell, which is transparent where the world is empty.
QImage pictureOf(const CellSnapshot &world);

/// Throws `std::bad_alloc` where QImage would silently be null.
QImage blankPicture(Size size, QImage::Format format = QImage::Format_ARGB32);

} // namespace silt::cells
