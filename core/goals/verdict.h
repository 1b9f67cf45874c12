#pragma once

#include "core/goals/study.h"

namespace silt {

/// Whether a run has met a goal, failed it, or not decided it yet.
struct Verdict
{
    enum class Outcome { Open, Met, Failed };

    Outcome outcome = Outcome::Open;
    // These describe the moment at which the goal was decided.
    Tick tick = 0;
    double value = Reading::none;
    std::optional<Place> place;
};

bool isJudgedAt(const Goal &goal, Tick tick);
/// Judges a goal that is still open, by the value that its subject has at a tick.
Verdict::Outcome outcomeOf(const Goal &goal, Tick tick, double value);

/// For a run that ends at `end`, marks as met each goal without a last tick that has held so far.
std::vector<Verdict> finalVerdicts(std::vector<Verdict> verdicts, const Study &study, Tick end);

} // namespace silt
