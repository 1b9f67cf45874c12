#pragma once

#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/cells/engine/materials/dye.h"
#include "core/cells/engine/state/cell.h"

#include <optional>
#include <vector>

namespace silt::cells {

/// What a brush leaves in a cell. An empty value erases; `MaterialId::Empty` is explicit air, which
/// on a layer also hides the layers below. In a live world the two are the same.
using Ink = std::optional<MaterialId>;

enum class PaintMode { FillEmpty, Replace };

/// Ink on a set of cells. This is the result of using a tool, with no record of which tool it was.
struct Paint
{
    std::vector<Span> spans;
    Ink ink;
    PaintMode mode = PaintMode::Replace;
    double density = 1;     ///< the share of the cells that get ink
    std::uint32_t salt = 0; ///< varies the random choice of those cells
    std::optional<Dye> dye;

    /// Calls `visit(cell)` for each cell of a world of the given size that gets ink.
    template<typename Visit>
    void forEachCell(Size size, Random random, const Visit &visit) const
    {
        const Random spray = random.at(salt);
        for (const Span &whole : spans) {
            const Span span = whole.clippedTo(size);
            for (int x = span.begin; x < span.end; ++x) {
                if (density >= 1 || spray.at(x, span.y).chance(density))
                    visit(Point{x, span.y});
            }
        }
    }
};

/// Colours a set of cells without changing their material. Without a dye, they return to their
/// material's colour.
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

/// A pull for one tick on the rigid body that lay where a drag began.
struct Grab
{
    Point from;
    Point to;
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
