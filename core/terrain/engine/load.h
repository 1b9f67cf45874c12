#pragma once

#include "core/terrain/engine/displace.h"
#include "core/terrain/engine/live_object.h"
#include "core/terrain/engine/motion.h"

namespace silt::terrain {

/// The loose matter that lies on an object, set aside while the object moves.
class Load
{
public:
    /// Takes the load out of the live state.
    Load(LiveState &live, const ColumnCast &liveObject);

    /// Puts the load back on the object after its move. The load travels with the object unless
    /// ground in front holds it back, which lets a spade slide under what it is going to lift.
    /// Returns the matter that no longer had room.
    std::vector<DisplacedMatter> setDown(LiveState &live, LiveObject &liveObject,
                                         const Motion &motion) const;

private:
    struct Pile
    {
        Point column;
        Height base = 0;
        std::size_t first = 0; ///< index of its first span in `m_spans`
        std::size_t count = 0;
    };

    bool isHeldBack(const LiveState &live, const Motion &motion) const;

    std::vector<Pile> m_piles;
    std::vector<HeightSpan> m_spans;
};

} // namespace silt::terrain
