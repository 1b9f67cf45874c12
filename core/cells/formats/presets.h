#pragma once

#include "core/cells/design/cell_layer.h"

namespace silt::cells {

/// The material of pixels that a key does not know. Its cells keep their colours as tints.
constexpr std::string_view unkeyedId = "unkeyed";

/// A choice of materials by what they do, so that it suits any library.
enum class Preset { Everything, Crumble, Burn, Melt };

/// Returns materials of which any mixture does what the preset says, at the default ambient
/// temperature.
std::vector<MaterialId> materialsOf(Preset preset, const MaterialTable &materials);

/// If the choices are fuel and flames alone, takes the flames out and returns the first. A picture
/// that was matched to flames would be gone in a moment, and light nothing.
std::optional<MaterialId> takeFlame(std::vector<MaterialId> &choices,
                                    const MaterialTable &materials);

/// Sets fire to the top of a picture that is made of fuel.
std::shared_ptr<const CellLayer> withFireOnTop(const CellLayer &picture, MaterialId flame,
                                               const MaterialTable &materials);

} // namespace silt::cells
