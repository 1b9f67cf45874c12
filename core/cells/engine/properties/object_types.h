#pragma once

#include "core/cells/engine/play/objects.h"

#include <array>

namespace silt::cells {

/// The names that files and the C library have for the types of objects, in their order.
constexpr std::array objectTypeNames{
    "emitter",    "gate",   "marker", "lamp",   "path",  "polygon", "player", "creature", "ladder",
    "checkpoint", "pickup", "exit",   "region", "zone",  "lever",   "plate",  "contact",  "timer",
    "probe",      "goal",   "and",    "or",     "not",   "delay",   "count",  "fan",      "spark",
    "blast",      "text",   "win",    "lose",   "hinge", "rope",    "spring", "slider"};
static_assert(objectTypeNames.size() == static_cast<std::size_t>(SceneObject::Type::Slider) + 1);

} // namespace silt::cells
