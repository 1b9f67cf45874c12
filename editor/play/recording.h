#pragma once

#include "core/scene/scene.h"

namespace silt::cells {

/// A play from the start of a level.
struct Recording
{
    Design design;
    Take take;
    Ending ending;

    /// Whether the take does the same in another version of the design.
    bool fits(const Design &other) const;
    bool solves(const Design &other) const
    {
        return ending.result == Ending::Result::Won && !ending.isAssisted && fits(other);
    }
};

/// Returns the fewest edits that play the same up to `end`, and nothing beyond. The last of them
/// reaches that far, so that the take tells how long it is.
Take compacted(const Take &take, Tick end);
/// Returns the tick that the last step of a take leads to.
Tick lengthOf(const Take &take);

/// Returns the design with the player's feet at a cell. One without a player gets a default one.
Design startingAt(Design design, Point feet);

} // namespace silt::cells
