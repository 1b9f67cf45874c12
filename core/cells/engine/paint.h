#pragma once

#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/cells/engine/cell.h"
#include "core/cells/engine/dye.h"

#include <optional>
#include <vector>

namespace silt::cells {

/// What a brush leaves in a cell. Nothing at all erases; `MaterialId::Empty` is explicit air, which
/// on a layer also hides the layers below. In a live world the two are the same.
using Ink = std::optional<MaterialId>;

enum class PaintMode { FillEmpty, Replace };

/// Ink on a set of cells: all that is left of a tool once it has done its work.
struct Paint
{
    std::vector<Span> spans;
    Ink ink;
    PaintMode mode = PaintMode::Replace;
    double density = 1;     ///< the share of the cells that get ink
    std::uint32_t salt = 0; ///< chooses which ones
    std::optional<Dye> dye;

    /// Calls `visit(cell)` for each cell of a world of the given size that gets ink.
    template<typename Visit>
    void forEachCell(Size size, Dice dice, const Visit &visit) const
    {
        const Dice spray = dice.at(salt);
        for (const Span &whole : spans) {
            const Span span = whole.clippedTo(size);
            for (int x = span.begin; x < span.end; ++x) {
                if (density >= 1 || spray.at(x, span.y).chance(density))
                    visit(Point{x, span.y});
            }
        }
    }
};

/// A colour for a set of cells, which stay what they are. Without a dye they get their own back.
struct Tinting
{
    std::vector<Span> spans;
    std::optional<Dye> dye;
};

/// Heat added to a set of cells, or taken from them.
struct Warming
{
    std::vector<Span> spans;
    double degrees = 0;
};

/// A push on the air over a set of cells.
struct Gust
{
    std::vector<Span> spans;
    Point velocity; ///< in `Airflow::unit`s
};

/// Calls `visit(cell)` for each cell of the spans that lies in a world of the given size.
template<typename Visit>
void forEachCell(const std::vector<Span> &spans, Size size, const Visit &visit)
{
    for (const Span &whole : spans) {
        const Span span = whole.clippedTo(size);
        for (int x = span.begin; x < span.end; ++x)
            visit(Point{x, span.y});
    }
}

} // namespace silt::cells
