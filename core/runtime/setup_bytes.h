#pragma once

#include "core/cells/engine/world_setup.h"
#include "core/runtime/byte_archive.h"

namespace silt::cells {

void writeSetup(ByteWriter &writer, const WorldSetup &setup);
/// The result may be used only if the reader is still sound.
WorldSetup readSetup(ByteReader &reader);

} // namespace silt::cells
