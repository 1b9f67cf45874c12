#pragma once

#include "core/cells/design/cell_layer.h"

namespace silt::cells {

/// The material of pixels that a key does not know. Its cells keep their colours as tints.
constexpr std::string_view unkeyedId = "unkeyed";

/// A choice of materials by what they do, so that it suits any library.
enum class Preset { Everything, Crumble, Burn, Melt };

/// Any mixture of them does what the preset says, at the default ambient temperature.
std::vector<MaterialId> materialsOf(Preset preset, const MaterialTable &materials);

/// If the choices are fuel and flames alone, sets fire to the top of a picture that is made of
/// them: few pictures have a flame's colour where there is air.
std::shared_ptr<const CellLayer> kindled(std::shared_ptr<const CellLayer> picture,
                                         std::span<const MaterialId> choices,
                                         const MaterialTable &materials);

} // namespace silt::cells
