#include "core/cells/formats/picture_export.h"

#include "core/cells/formats/appearance.h"
#include "core/cells/formats/picture_import.h"
#include "core/formats/picture_file.h"
#include "core/scene/files.h"

namespace silt::cells {

KeyedPicture keyedPictureOf(const CellSnapshot &world, const ColourKey &given)
{
    const MaterialTable &materials = *world.setup.materials;
    const std::optional<MaterialId> unkeyed = materials.find(unkeyedId);
    KeyedPicture result{.picture = blankPicture(world.setup.size), .key = given};
    ColourKey &key = result.key;
    if (const std::optional<Rgb> background = key.colourOf(MaterialId::Empty))
        result.picture.fill(background->packed());

    const auto colourOf = [&](const Cell &cell) {
        if (cell.material == unkeyed && cell.isTinted())
            return cell.tint;
        if (const std::optional<Rgb> colour = key.colourOf(cell.material))
            return *colour;
        const Material &material = materials[cell.material];
        const Rgb colour = key.add(cell.material, material.colours.front());
        result.warnings.append(Tr::tr("The key has no colour for %1, so it is drawn in %2.")
                                   .arg(QString::fromStdString(material.id), toText(colour)));
        return colour;
    };
    const CellTiles tiles = withFlyers(world.state);
    tiles.forEachTile([&](Point place, const CellTile &tile) {
        forEachCell(tiles, place, [&](Point pixel, int index) {
            if (const Cell cell = tile.at(index); !cell.isEmpty())
                setColourAt(result.picture, pixel, colourOf(cell));
        });
    });
    return result;
}

void savePng(const QImage &picture, const QString &path)
{
    blaming(path, [&] {
        if (!path.endsWith(".png", Qt::CaseInsensitive))
            throw Error(Tr::tr("a cell scene exports only to a .png file"));
        writeFile(path, encodePng(picture));
    });
}

} // namespace silt::cells
