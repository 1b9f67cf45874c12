#pragma once

#include "core/cells/engine/world_setup.h"
#include "core/scene/scene_format.h"

namespace silt::cells {

constexpr std::array<Spelling<Edges>, 2> edgeSpellings{
    {{Edges::Solid, "solid"}, {Edges::Open, "open"}}};
constexpr std::array<Spelling<GravityDirection>, 5> gravitySpellings{
    {{GravityDirection::Down, "down"},
     {GravityDirection::Left, "left"},
     {GravityDirection::Right, "right"},
     {GravityDirection::Up, "up"},
     {GravityDirection::None, "none"}}};

const SceneFormat &cellFormat();

} // namespace silt::cells
