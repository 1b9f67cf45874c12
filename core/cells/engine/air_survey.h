#pragma once

#include "core/cells/engine/field.h"

// Where cells and air meet.

namespace silt::cells {

/// Notes which blocks of a band's stale patches are open, and how much heat their cells give the
/// air.
void surveyAir(Field &field, int band);

/// The cells of a row that air might carry: gases, and grains with air above or beside them.
void findExposed(const Field &field, int y, std::vector<int> &columns);

} // namespace silt::cells
