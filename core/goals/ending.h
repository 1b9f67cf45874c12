#pragma once

#include "core/base/tick.h"

namespace silt {

/// How the play of a level has ended, if it has.
struct Ending
{
    enum class Result { Open, Won, Lost };

    Result result = Result::Open;
    Tick tick = 0;
    /// Whether the world was edited before that, in a way that no player could.
    bool isAssisted = false;

    bool operator==(const Ending &) const = default;
};

} // namespace silt
