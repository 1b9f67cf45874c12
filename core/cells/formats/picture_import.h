#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/engine/world_setup.h"
#include "core/cells/formats/colour_key.h"
#include "core/cells/formats/colour_matcher.h"
#include "core/scene/kind.h"

namespace silt::cells {

/// The material of pixels that a key does not know. Its cells keep their colours as tints.
constexpr std::string_view unkeyedId = "unkeyed";

/// A choice of materials by what they do, so that it suits any library.
enum class Preset { Everything, Crumble, Burn, Melt };

std::vector<MaterialId> materialsOf(Preset preset, const MaterialTable &materials);

struct PictureImport
{
    Size size; ///< what the picture is scaled to
    /// With a key, colours match exactly, and `choices` and `dither` play no part.
    std::optional<ColourKey> key;
    std::vector<MaterialId> choices;
    Dither dither = Dither::Off;
    bool keepsColours = false;
};

struct ImportedLayer
{
    /// The given materials, and one more if the picture needs it.
    std::shared_ptr<const MaterialTable> materials;
    std::shared_ptr<const CellLayer> layer;
    Warnings warnings;
};

/// Turns an ARGB32 picture into a layer of the given world, standing in the middle of its floor.
/// Throws `Error`.
ImportedLayer importPicture(const QImage &picture, const PictureImport &how,
                            const WorldSetup &world, const Progress &progress = {});

} // namespace silt::cells
