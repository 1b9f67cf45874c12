#pragma once

#include "core/cells/engine/state/state.h"
#include "core/runtime/byte_archive.h"

namespace silt::cells {

// Given the seed of a design, cells are stored as their difference from those that it makes. Their
// random shades then take no room in a compressed world at tick 0.

void writeState(ByteWriter &writer, const State &state, const WorldSetup &setup,
                std::optional<Seed> seed = {});
/// The result may be used only if the reader is still sound.
State readState(ByteReader &reader, const WorldSetup &setup, std::optional<Seed> seed = {});

} // namespace silt::cells
