#include "editor/cells/views/layer_marks.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/render/appearance.h"
#include "editor/cells/views/shade.h"

namespace silt::cells {

void drawReferences(const Design &design, const FlatCamera &camera, QPainter &painter)
{
    const MaterialTable &materials = CellSetup::of(*design.setup).materials();
    for (const Layer &layer : design.layers) {
        if (!layer.isReference || !design.shows(layer))
            continue;
        const int opacity = qRound(100 * layer.shownOpacity());
        shade(camera, painter, [&, &cells = CellLayer::of(*layer.content)](Point place) -> QRgb {
            const LayerCell cell = cells.at(place);
            return cell.ink
                       ? cell.tint.value_or(materials[*cell.ink].colours.front()).packed(opacity)
                       : 0;
        });
    }
}

void dimOtherLayers(const Draft &draft, const CellSnapshot &world, const FlatCamera &camera,
                    QPainter &painter)
{
    const CellLayer &cells = CellLayer::of(*draft.layer().content);
    const std::optional<Backdrop> &backdrop = draft.layer().backdrop;
    const bool isBehind = backdrop && backdrop->side == Backdrop::Side::Behind;
    shade(camera, painter, [&](Point place) {
        const bool isCovered = isBehind && !cellAt(world.state.tiles, place).isEmpty();
        return background.packed(cells.at(place).ink && !isCovered ? 0 : 175);
    });
}

} // namespace silt::cells
