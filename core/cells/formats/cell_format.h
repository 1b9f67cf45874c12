#pragma once

#include "core/cells/engine/world_setup.h"
#include "core/scene/scene_format.h"

namespace silt::cells {

constexpr std::array<Spelling<Edges>, 2> edgeSpellings{
    {{Edges::Solid, "solid"}, {Edges::Open, "open"}}};

const SceneFormat &cellFormat();

} // namespace silt::cells
