#include "editor/cells/tools/easel.h"

#include "core/cells/design/cell_setup.h"
#include "core/scene/error.h"
#include "editor/cells/tools/tool_list.h"

#include "editor/widgets/actions.h"
#include <cmath>

namespace silt::cells {
namespace {

int floorTo(int value, int step)
{
    return static_cast<int>(std::floor(static_cast<double>(value) / step)) * step;
}

} // namespace

const WorldSetup &Easel::setup() const
{
    return CellSetup::of(*document.design().setup).world();
}

Region Easel::mirrored(const Region &region) const
{
    const Region across =
        values().mirrorsAcross ? region | region.flippedAcross(setup().size.width) : region;
    return values().mirrorsDown ? across | across.flippedDown(setup().size.height) : across;
}

Region Easel::confined(const Region &region) const
{
    if (!document.selection()->isEmpty())
        return region & *document.selection();
    std::vector<Span> spans = region.spans();
    for (Span &span : spans)
        span = span.clippedTo(setup().size);
    return Region(std::move(spans));
}

Point Easel::snapped(Point cell) const
{
    const int side = values().snaps ? values().gridSide : 1;
    return {floorTo(cell.x + side / 2, side), floorTo(cell.y + side / 2, side)};
}

Box Easel::boxBetween(Point first, Point second) const
{
    const int side = values().snaps ? values().gridSide : 1;
    Box box = Box::spanning({floorTo(first.x, side), floorTo(first.y, side)},
                            {floorTo(second.x, side), floorTo(second.y, side)});
    box.size = {box.size.width + side - 1, box.size.height + side - 1};
    return box;
}

std::optional<MaterialId> Easel::materialAt(Point cell) const
{
    if (!setup().size.contains(cell))
        return std::nullopt;
    // The frame may be from just before a material was undone.
    const MaterialId material =
        cellAt(CellSnapshot::of(*document.world()).state.tiles, cell).material;
    return setup().materials->contains(material) ? material : MaterialId::Empty;
}

Region Easel::allLike(Point cell) const
{
    const std::optional<MaterialId> material = materialAt(cell);
    return material ? regionOf(CellSnapshot::of(*document.world()), *material) : Region();
}

Paint Easel::paintOf(const Region &region, Tool::Button button) const
{
    if (button == Tool::Button::Secondary)
        return {.spans = region.spans()};
    return {.spans = region.spans(),
            .ink = CellSetup::materialOf(document.currentSubstance()),
            .mode = values().replaces ? PaintMode::Replace : PaintMode::FillEmpty,
            .dye = values().isRainbow ? std::optional(Dye{.isRainbow = true}) : std::nullopt};
}

QString Easel::nameOfPaint(Tool::Button button) const
{
    const auto index = static_cast<std::size_t>(document.currentSubstance());
    return button == Tool::Button::Secondary
               ? Tr::tr("Erase")
               : Tr::tr("Paint %1")
                     .arg(document.design().setup->substances()[index].name.simplified());
}

QString Easel::nameOfPaint(Tool::Button button, ToolId tool) const
{
    const QString toolName = toolList()[static_cast<std::size_t>(tool)].action.text;
    return Tr::tr("%1: %2").arg(plainTextOf(toolName), nameOfPaint(button));
}

void Easel::paint(const Region &region, Tool::Button button, ToolId tool) const
{
    if (const Region cells = confined(mirrored(region)); !cells.isEmpty())
        Stroke(document, nameOfPaint(button, tool))
            .apply(std::make_shared<CellEdit>(paintOf(cells, button)));
}

void Easel::changeObjects(const QString &text, const ObjectLayer &objects,
                          const QString &subject) const
{
    if (objects != setup().settings.objects)
        document.changeSetup(text, CellSetup::of(*document.design().setup).withObjects(objects),
                             subject);
}

void Easel::replace(const QString &text, const Region &erased, const Clip &clip, Point corner) const
{
    if (!document.acceptsPaint())
        return;
    try {
        const Clip own = adoptedBy(setup().materials, clip);
        if (own.materials != setup().materials)
            document.changeSetup(Tr::tr("Add Materials"),
                                 std::make_shared<CellSetup>(
                                     WorldSetup{setup().size, own.materials, setup().settings}));
        Stroke stroke(document, text);
        if (!erased.isEmpty())
            stroke.apply(std::make_shared<CellEdit>(Paint{.spans = erased.spans()}));
        stroke.apply(std::make_shared<CellEdit>(Pasting{corner, own.cells}));
    } catch (const Error &error) {
        Q_EMIT document.announced(error.message());
    }
}

} // namespace silt::cells
