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

/// Draws the sky and the backdrops of a world as they lie for one view.
class BackdropPainter
{
public:
    enum class Depth { Behind, OnSolids, InFront };

    /// What lies in front of the cells in one piece.
    struct Front
    {
        Surfaces surfaces{};
        std::array<std::uint16_t, pieceArea> opacities{}; ///< in 256ths
        std::bitset<pieceSide> rows;                      ///< those that have anything in them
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

    template<typename Cover>
    void forEachPixel(Depth depth, Point piece, const Cover &cover) const;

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
