#pragma once

#include "core/terrain/engine/body.h"
#include "core/terrain/engine/displace.h"
#include "core/terrain/engine/motion.h"

namespace silt::terrain {

/// The loose matter that lies on a body, held aside while that moves.
class Load
{
public:
    /// Takes it out of the field.
    Load(Field &field, const Cast &body);

    /// Puts it on the body, which has moved. The load goes along, unless ground in its way holds it
    /// back: that is how a spade gets under what it is going to lift. Returns what found the body
    /// in its place.
    std::vector<Parcel> setDown(Field &field, Body &body, const Motion &motion) const;

private:
    struct Pile
    {
        Point column;
        Height base = 0;
        std::size_t first = 0; ///< of its spans
        std::size_t count = 0;
    };

    bool isHeldBack(const Field &field, const Motion &motion) const;

    std::vector<Pile> m_piles;
    std::vector<HeightSpan> m_spans;
};

} // namespace silt::terrain
