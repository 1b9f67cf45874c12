#pragma once

#include "core/cells/render/look.h"

namespace silt::cells {

/// The looks of a piece and of a margin around it, in one array.
class Neighbourhood
{
public:
    /// No pixel's surface depends on a look that is further away than this.
    static constexpr int margin = 12;
    static constexpr int side = pieceSide + 2 * margin;

    /// `looksOf(offset)` returns the piece at that offset from the middle one, or null for an empty
    /// one. Pixels outside `inside` repeat the nearest within it.
    template<typename LooksOf>
    void load(const LooksOf &looksOf, const Box &inside)
    {
        m_hasGas = false;
        Box{{-1, -1}, {3, 3}}.forEach([&](Point offset) {
            const Box part = Box{originOf(offset), {pieceSide, pieceSide}} & bounds & inside;
            if (!part.isEmpty())
                copy(looksOf(offset), part);
        });
        repeatBeyond(inside & bounds);
    }

    /// The place counts from the piece's corner, and the result may be stepped by `side`.
    const Look *at(Point place) const { return &m_looks[bounds.indexOf(place)]; }
    bool hasGas() const { return m_hasGas; }

private:
    static constexpr Box bounds{{-margin, -margin}, {side, side}};

    void copy(const PieceLooks *looks, const Box &part);
    void repeatBeyond(const Box &known);

    std::array<Look, std::size_t{side} * side> m_looks;
    bool m_hasGas = false;
};

} // namespace silt::cells
