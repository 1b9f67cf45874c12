#pragma once

#include "core/base/scenery.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt {

/// The scenery's keys stand at the top level of a scene.
Scenery readScenery(const JsonNode &scene);
void writeScenery(const Scenery &scenery, Json &scene);
bool statesTints(const JsonNode &scene);

Backdrop readBackdrop(const JsonNode &node);
Json writeBackdrop(const Backdrop &backdrop);

} // namespace silt
