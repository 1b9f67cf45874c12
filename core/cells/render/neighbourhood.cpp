#include "core/cells/render/neighbourhood.h"

namespace silt::cells {

void Neighbourhood::copy(const PieceLooks *looks, const Box &part)
{
    m_hasGas = m_hasGas
               || (looks
                   && !(looks->gas
                        & Box{{(part.corner.x + pieceSide) % pieceSide,
                               (part.corner.y + pieceSide) % pieceSide},
                              part.size})
                           .isEmpty());
    for (Point first = part.corner; first.y < part.end().y; ++first.y) {
        Look *const row = &m_looks[bounds.indexOf(first)];
        if (looks)
            std::copy_n(&looks->pixels[indexInTile(first + Point{pieceSide, pieceSide})],
                        part.size.width, row);
        else
            std::fill_n(row, part.size.width, Look());
    }
}

void Neighbourhood::repeatBeyond(const Box &known)
{
    if (known == bounds)
        return;
    const auto rowAt = [this](int y) { return &m_looks[bounds.indexOf({-margin, y})]; };
    const int first = known.corner.x + margin;
    const int end = known.end().x + margin;
    for (int y = known.corner.y; y < known.end().y; ++y) {
        std::fill(rowAt(y), rowAt(y) + first, rowAt(y)[first]);
        std::fill(rowAt(y) + end, rowAt(y) + side, rowAt(y)[end - 1]);
    }
    for (int y = -margin; y < bounds.end().y; ++y) {
        if (const int nearest = std::clamp(y, known.corner.y, known.end().y - 1); nearest != y)
            std::copy_n(rowAt(nearest), side, rowAt(y));
    }
}

} // namespace silt::cells
