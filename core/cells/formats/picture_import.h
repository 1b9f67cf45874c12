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
    /// These warnings come from the key's file, and go into the import report.
    Warnings keyWarnings;

    /// Sets `key` and `keyWarnings` from a file. Returns `materials` with any others that the key
    /// needs for the picture.
    MaterialsPointer useKey(const KeyFile &file, const QImage &picture, MaterialsPointer materials);
};

struct ImportedLayer
{
    /// The given materials, and one more if the picture needs it.
    std::shared_ptr<const MaterialTable> materials;
    std::shared_ptr<const CellLayer> layer;
    Warnings warnings;
};

/// Turns an ARGB32 picture into a layer of the given world, placed at the bottom centre. Throws
/// `Error`.
ImportedLayer importPicture(const QImage &picture, const PictureImport &how,
                            const WorldSetup &world, const Progress &progress = {});

/// Returns a cell with a picture's pixel as its tint, unless that is wholly transparent. A cell
/// without matter gets the first material.
LayerCell withPixel(LayerCell cell, QRgb pixel, const MaterialTable &materials);
/// Turns an ARGB32 picture into a layer for a backdrop, placed at the bottom centre.
std::shared_ptr<const CellLayer> backdropOf(const QImage &picture, const WorldSetup &world);

/// Whether to import the pictures of a keyed level's appearance and background, which may lie
/// beside its file.
enum class Companions { Ignored, Added };

/// Works as `importPicture()` does, but returns a design in which the picture is the top layer.
/// Failures name the file.
Imported importPictureFile(const QString &path, const QImage &picture, const PictureImport &how,
                           WorldSetup world, Companions companions, const Progress &progress = {});

} // namespace silt::cells
