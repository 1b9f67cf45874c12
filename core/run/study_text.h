#pragma once

#include "core/goals/verdict.h"
#include "core/scene/space.h"

// These functions describe probes and goals in the user's language.
namespace silt {

QString nameOf(Quantity quantity);
QString unitOf(Quantity quantity, const Space &space);
/// What a goal asks, such as "Basin is at least 500 by tick 900".
QString termsOf(const Goal &goal, const Study &study);
/// Returns the goal's name, or its terms if it has no name.
QString titleOf(const Goal &goal, const Study &study);
/// Formats a reading with as many digits as matter, or as a dash if there is no value.
QString toText(double reading);

/// Describes a verdict in a few words, such as "failed at tick 212: it was 3, at 40, 118".
QString describe(const Verdict &verdict, const Goal &goal, const Space &space);

} // namespace silt
