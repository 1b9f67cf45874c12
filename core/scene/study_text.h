#pragma once

#include "core/scene/study.h"

// Probes and goals in the user's language.
namespace silt {

QString nameOf(Quantity quantity);
QString unitOf(Quantity quantity, const Space &space);
/// What a goal asks, such as "Basin is at least 500 by tick 900".
QString termsOf(const Goal &goal, const Study &study);
/// Its name, or else its terms.
QString titleOf(const Goal &goal, const Study &study);
/// With as many digits as matter, or a dash for no value.
QString toText(double reading);

} // namespace silt
