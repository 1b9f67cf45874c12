#include "core/cells/formats/picture_export.h"

#include "core/cells/formats/picture_import.h"
#include "core/formats/picture_file.h"

namespace silt::cells {

KeyedPicture keyedPictureOf(const CellSnapshot &world, const ColourKey &given,
                            std::span<const ShownLayer> layers, Unpainted unpainted)
{
    const MaterialTable &materials = *world.setup.materials;
    const std::optional<MaterialId> unkeyed = materials.find(unkeyedId);
    KeyedPicture result{.picture = blankPicture(world.setup.size), .key = given};
    ColourKey &key = result.key;
    if (const std::optional<Rgb> air = key.colourOf(MaterialId::Empty)) {
        if (unpainted == Unpainted::Empty)
            result.picture.fill(air->packed());
        for (const ShownLayer &layer : layers) {
            CellLayer::of(*layer.content).forEachPainted([&](Point place, const LayerCell &cell) {
                const bool hasOwn = cell.tint && key.materialOf(*cell.tint) == MaterialId::Empty;
                if (cell.ink == MaterialId::Empty)
                    setColourAt(result.picture, place, hasOwn ? *cell.tint : *air);
            });
        }
    }

    const auto colourOf = [&](const Cell &cell) {
        if (cell.isTinted()
            && (cell.material == unkeyed || key.materialOf(cell.tint) == cell.material))
            return cell.tint;
        if (const std::optional<Rgb> colour = key.colourOf(cell.material))
            return *colour;
        const Material &material = materials[cell.material];
        const Rgb colour = key.add(cell.material, material.colours.front());
        result.warnings.append(Tr::tr("The key has no colour for %1, so it is drawn in %2.")
                                   .arg(QString::fromStdString(material.id), toText(colour)));
        return colour;
    };
    const CellTiles tiles = withAllCells(world.state, *world.setup.materials);
    tiles.forEachTile([&](Point place, const CellTile &tile) {
        forEachCell(tiles, place, [&](Point pixel, int index) {
            if (const Cell cell = tile.at(index); !cell.isEmpty())
                setColourAt(result.picture, pixel, colourOf(cell));
        });
    });
    return result;
}

} // namespace silt::cells
