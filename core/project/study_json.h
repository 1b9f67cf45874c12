#pragma once

#include "core/goals/study.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

// These read and write the "probes" and "goals" of a scene.
namespace silt {

Study readStudy(const JsonNode &scene, const Setup &setup);
void writeStudy(const Study &study, const Space &space, Json &scene);

} // namespace silt
