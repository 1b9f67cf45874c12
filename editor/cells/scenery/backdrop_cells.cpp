#include "editor/cells/scenery/backdrop_cells.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/picture_import.h"
#include "core/formats/picture_file.h"

namespace silt::cells {

Region regionLike(const CellLayer &backdrop, Point place)
{
    const auto lookAt = [&](Point cell) {
        const LayerTile *tile = backdrop.tiles.at(tileOf(cell)).get();
        const int index = indexInTile(cell);
        const std::optional<Rgb> tint = tile ? tile->tintAt(index) : std::nullopt;
        return std::pair(tile && !tint ? tile->materialAt(index) : MaterialId::Empty, tint);
    };
    const auto wanted = lookAt(place);
    std::vector<Span> spans;
    Box{{}, backdrop.tiles.cells()}.forEach([&](Point cell) {
        if (lookAt(cell) == wanted)
            extendSpans(spans, cell);
    });
    return Region(std::move(spans));
}

std::shared_ptr<const CellLayer> withTintsMoved(const CellLayer &layer, MaterialId from,
                                                MaterialId to)
{
    return CellLayer::generate(layer.tiles.cells(), [&](Point place) {
        LayerCell cell = layer.at(place);
        if (cell.ink == from && cell.tint)
            cell.ink = to;
        return cell;
    });
}

Clip backdropClipOf(const QImage &picture, const MaterialsPointer &materials)
{
    checkSize(sizeOf(picture));
    return {
        backdropOf(picture.convertToFormat(QImage::Format_ARGB32), {sizeOf(picture), materials}),
        materials};
}

} // namespace silt::cells
