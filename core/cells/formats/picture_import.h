#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/engine/world_setup.h"
#include "core/cells/formats/colour_matcher.h"
#include "core/cells/formats/key_file.h"
#include "core/cells/formats/presets.h"
#include "core/scene/kind.h"

namespace silt::cells {

struct PictureImport
{
    Size size; ///< what the picture is scaled to
    /// With a key, colours match exactly, and `choices` and `dither` play no part.
    std::optional<ColourKey> key;
    std::vector<MaterialId> choices;
    Dither dither = Dither::Off;
    bool keepsColours = false;
    /// Of the key's file, for the report.
    Warnings keyWarnings;

    /// Takes up a key, and returns the materials that it needs for a picture.
    MaterialsPointer useKey(const KeyFile &file, const QImage &picture, MaterialsPointer materials);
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

/// The pictures of its look and its background, which may lie beside a keyed level.
enum class Companions { Ignored, Added };

/// The same as a design, in which the picture is the top layer. Failures name the file.
Imported importPictureFile(const QString &path, const QImage &picture, const PictureImport &how,
                           WorldSetup world, Companions companions, const Progress &progress = {});

} // namespace silt::cells
