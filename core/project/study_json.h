#pragma once

#include "core/scene/json.h"
#include "core/scene/json_reader.h"
#include "core/scene/study.h"

// The "probes" and "goals" of a scene.
namespace silt {

Study readStudy(const JsonNode &scene, const Setup &setup);
void writeStudy(const Study &study, const Space &space, Json &scene);

} // namespace silt
