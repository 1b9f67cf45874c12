#pragma once

#include "core/terrain/engine/field.h"

namespace silt::terrain {

/// Lets go of the loose spans that have nothing beneath them.
void loosen(Field &field);

/// Moves the clods on by a tick, and lands those that reach something. `cell` is in metres.
void fall(Field &field, double cell);

/// Joins the clods from `first` on that set out from the same place.
void joinClods(Field &field, std::size_t first);

} // namespace silt::terrain
