#pragma once

#include "core/base/scenery.h"
#include "core/cells/render/look.h"

#include <bitset>
#include <memory>
#include <span>

namespace silt::cells {

/// The picture of a backdrop, with a pixel for each cell of the world.
class BackdropPicture
{
public:
    virtual ~BackdropPicture() = default;

    /// Reads every `step`th pixel of a row, from `first` on. Colours are not multiplied by their
    /// alpha, and the edges go on outside the world.
    virtual void readRow(Point first, int step, std::span<Pixel> pixels) const = 0;
};

struct ShownBackdrop
{
    Backdrop settings;
    std::shared_ptr<const BackdropPicture> picture;
    bool isPinned = false; ///< if set, it does not shift with the view

    bool operator==(const ShownBackdrop &) const = default;
};

/// Returns what to add to a cell of the world to find the pixel of a backdrop that is seen there.
Point parallaxShift(const Backdrop &backdrop, Size world, const Box &view);

/// Draws the sky and the backdrops of a world as they lie for one view.
class BackdropPainter
{
public:
    enum class Depth { Behind, OnSolids, InFront };

    /// What lies in front of the cells in one piece.
    struct Front
    {
        Surfaces surfaces{};         ///< the alpha of the unlit ones is their opacity
        std::bitset<pieceSide> rows; ///< those that have anything in them

        void cover(int index, Surfaces &behind) const
        {
            const auto [lit, unlit] = surfaces.at(index);
            behind.cover(index, {lit, unlit & colourMask}, in256ths(alphaOf(unlit)));
        }
    };

    BackdropPainter() = default;
    /// The lowest backdrop comes first. Each lies where it was drawn while `view`, in cells, is
    /// centred on the world.
    BackdropPainter(const Scenery &scenery, std::span<const ShownBackdrop> backdrops, Size world,
                    const Box &view, int step);

    bool hasAny(Depth depth) const;
    void drawBehind(Point piece, Surfaces &surfaces) const;
    /// Returns null if there is nothing at that depth.
    std::unique_ptr<Front> drawFront(Depth depth, Point piece) const;

    bool operator==(const BackdropPainter &) const = default;

private:
    struct Placed
    {
        ShownBackdrop backdrop;
        Point shift;

        bool operator==(const Placed &) const = default;
    };

    /// Returns the rows that anything has covered.
    std::bitset<pieceSide> cover(Depth depth, Point piece, Surfaces &surfaces) const;

    std::vector<Rgb> m_sky;
    std::vector<Placed> m_placed;
    unsigned m_distantLight = 0; ///< in 256ths
    int m_height = 1;
    int m_step = 1;
};

void coverWith(const BackdropPainter::Front &front, Surfaces &surfaces);
void coverSolidsWith(const BackdropPainter::Front &front, const PieceLooks &looks,
                     Surfaces &surfaces);

} // namespace silt::cells
