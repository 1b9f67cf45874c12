#include "core/cells/formats/clip_formats.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/picture_import.h"
#include "core/cells/formats/pictures.h"
#include "core/formats/picture_file.h"

namespace silt::cells {

Design designOf(const Clip &clip, const QString &name)
{
    WorldSetup world{clip.size(), clip.materials};
    world.settings.objects = clip.objects;
    dropOuterLinks(world.settings.objects);
    Design design = cellDesign(world, name, clip.cells);
    design.prefabs = clip.prefabs;
    return design;
}

Clip clipOf(const Design &design)
{
    if (design.kind != &cellKind())
        throw Error(Tr::tr("it is not a cell scene"));
    const WorldSetup &world = CellSetup::of(*design.setup).world();
    auto cells = std::make_shared<const CellLayer>(world.size);
    const ObjectLayer &objects = world.settings.objects;
    for (const Layer &layer : design.layers) {
        // The copies of prefabs bring their own cells.
        if (design.shows(layer) && layer.isInWorld() && !(layer.copied && objects.isVisible))
            cells = cells->coveredBy(CellLayer::of(*layer.content));
    }
    return {cells,
            world.materials,
            copyOf(objects, objects.isVisible ? allObjectsOf(objects) : ObjectGroup()),
            {},
            design.prefabs};
}

QImage pictureOf(const Clip &clip)
{
    return unlitCellsOf(CellSnapshot::of(*designOf(clip, {}).compose()));
}

Clip clipOf(const QImage &picture, const MaterialsPointer &materials)
{
    const Size size = sizeOf(picture);
    checkSize(size);
    const PictureImport how{.size = size, .choices = materialsOf(Preset::Everything, *materials)};
    return {
        importPicture(picture.convertToFormat(QImage::Format_ARGB32), how, {size, materials}).layer,
        materials};
}

} // namespace silt::cells
