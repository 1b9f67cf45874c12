#pragma once

#include "core/scene/study.h"

namespace silt {

/// How a run stands with a goal.
struct Verdict
{
    enum class Outcome { Open, Met, Failed };

    Outcome outcome = Outcome::Open;
    // Of when it was decided.
    Tick tick = 0;
    double value = Reading::none;
    std::optional<Place> place;
};

/// In a few words, such as "failed at tick 212, with 3 at 40, 118".
QString describe(const Verdict &verdict, const Goal &goal, const Space &space);

} // namespace silt
