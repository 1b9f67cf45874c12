#pragma once

#include "core/cells/engine/bodies/bodies.h"
#include "core/cells/engine/play/objects.h"

namespace silt::cells {

/// Attaches each joint of a layer to the bodies that lie under it. A joint that the `earlier` layer
/// had in the same place stays as it is.
void attachJoints(Bodies &bodies, const ObjectLayer &layer, const ObjectLayer &earlier = {});

/// Hands each joint on a body that has been cut to the piece that has its anchor, or else breaks
/// it.
void shareJoints(Bodies &bodies, const ObjectLayer &layer, BodyId whole,
                 std::span<const BodyId> pieces);

/// Attaches a new body to the joints that were fastened to its cells while they stood still.
void carryJoints(Bodies &bodies, const ObjectLayer &layer, BodyId id);

/// Breaks the ropes and springs that were tied to cells that have been cut away.
void releaseJoints(Bodies &bodies, const ObjectLayer &layer, std::span<const Span> cuts);

} // namespace silt::cells
