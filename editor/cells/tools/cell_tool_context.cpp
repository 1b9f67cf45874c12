#include "editor/cells/tools/cell_tool_context.h"

#include "core/cells/design/cell_setup.h"
#include "core/io/error.h"
#include "editor/cells/scenery/backdrop_cells.h"
#include "editor/cells/tools/tool_list.h"
#include "editor/document/step_text.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/swatch.h"

#include <cmath>

namespace silt::cells {
namespace {

int floorTo(int value, int step)
{
    return static_cast<int>(std::floor(static_cast<double>(value) / step)) * step;
}

void provideMaterials(const CellToolContext &context, const MaterialsPointer &materials)
{
    const WorldSetup &world = context.setup();
    if (materials != world.materials)
        context.document.changeSetup(
            Tr::tr("Add Materials"),
            std::make_shared<CellSetup>(WorldSetup{world.size, materials, world.settings}));
}

std::optional<Rgb> tintSeenAt(const CellToolContext &context, Point place)
{
    if (const ContentPointer cells = context.backdrop()) {
        const LayerCell cell = CellLayer::of(*cells).at(place);
        return cell.ink != MaterialId::Empty ? cell.tint : std::nullopt;
    }
    const Cell cell = cellAt(CellSnapshot::of(*context.document.world()).state.tiles, place);
    return cell.isTinted() ? std::optional(cell.tint) : std::nullopt;
}

std::optional<Dye> dyeOfPaint(const ToolOptions::Values &values)
{
    if (values.colouring == Colouring::Material)
        return std::nullopt;
    return values.colouring == Colouring::Rainbow ? Dye{.isRainbow = true} : Dye{values.tint};
}

} // namespace

const WorldSetup &CellToolContext::setup() const
{
    return CellSetup::of(*document.design().setup).world();
}

ObjectGroup CellToolContext::chosenObjects() const
{
    ObjectGroup group = options.chosenObjects();
    std::erase_if(group, [this](std::size_t index) { return index >= objects().objects.size(); });
    return withoutFramedMembers(objects(), std::move(group));
}

std::vector<Turn> CellToolContext::mirrors() const
{
    std::vector turns{Turn::None};
    if (values().mirrorsAcross)
        turns.push_back(Turn::FlipAcross);
    if (values().mirrorsDown)
        turns.push_back(Turn::FlipDown);
    if (values().mirrorsAcross && values().mirrorsDown)
        turns.push_back(Turn::Half);
    return turns;
}

Region CellToolContext::reflected(const Region &region, Turn mirror) const
{
    const Point signs = turned({1, 1}, mirror);
    const Region across = signs.x < 0 ? region.flippedAcross(setup().size.width) : region;
    return signs.y < 0 ? across.flippedDown(setup().size.height) : across;
}

Region CellToolContext::mirrored(const Region &region) const
{
    Region all;
    for (const Turn mirror : mirrors())
        all = all | reflected(region, mirror);
    return all;
}

std::vector<MirrorImage> CellToolContext::imagesOf(const std::function<Region(Turn)> &cellsOf) const
{
    std::vector<MirrorImage> images;
    for (const Turn mirror : mirrors()) {
        Region cells = confined(cellsOf(mirror));
        for (const MirrorImage &earlier : images)
            cells = cells - earlier.cells;
        if (!cells.isEmpty())
            images.push_back({mirror, std::move(cells)});
    }
    return images;
}

std::vector<MirrorImage> CellToolContext::imagesOf(const Region &region) const
{
    return imagesOf([&](Turn mirror) { return reflected(region, mirror); });
}

Region CellToolContext::confined(const Region &region) const
{
    if (!document.selection()->isEmpty())
        return region & *document.selection();
    std::vector<Span> spans = region.spans();
    for (Span &span : spans)
        span = span.clippedTo(setup().size);
    return Region(std::move(spans));
}

Point CellToolContext::snapped(Point cell) const
{
    const int side = values().snaps ? values().gridSide : 1;
    return {floorTo(cell.x + side / 2, side), floorTo(cell.y + side / 2, side)};
}

Point CellToolContext::placed(Point cell) const
{
    const auto [x, y] = snapped(cell);
    const Size world = setup().size;
    return {std::clamp(x, 0, world.width - 1), std::clamp(y, 0, world.height - 1)};
}

Box CellToolContext::boxBetween(Point first, Point second) const
{
    const int side = values().snaps ? values().gridSide : 1;
    Box box = Box::spanning({floorTo(first.x, side), floorTo(first.y, side)},
                            {floorTo(second.x, side), floorTo(second.y, side)});
    box.size = {box.size.width + side - 1, box.size.height + side - 1};
    return box;
}

ContentPointer CellToolContext::backdrop() const
{
    const Layer &layer = document.draft().layer();
    return layer.backdrop && !document.playback().run() ? layer.content : nullptr;
}

bool CellToolContext::paintsAsSeen() const
{
    const std::optional<Backdrop> &settings = document.draft().layer().backdrop;
    const bool selects = options.tool() >= ToolId::SelectBox && options.tool() <= ToolId::Stamp;
    return values().keepsParallax && backdrop() && settings
           && settings->side == Backdrop::Side::Behind && settings->parallax != 1 && !selects
           && document.selection()->isEmpty();
}

std::optional<MaterialId> CellToolContext::materialAt(Point cell) const
{
    if (!setup().size.contains(cell))
        return std::nullopt;
    if (const ContentPointer cells = backdrop())
        return CellLayer::of(*cells).at(cell).ink.value_or(MaterialId::Empty);
    // The frame may be from just before a material was undone.
    const MaterialId material =
        cellAt(CellSnapshot::of(*document.world()).state.tiles, cell).material;
    return setup().materials->contains(material) ? material : MaterialId::Empty;
}

Region CellToolContext::allLike(Point cell) const
{
    const std::optional<MaterialId> material = materialAt(cell);
    if (!material)
        return {};
    const ContentPointer cells = backdrop();
    return cells ? regionLike(CellLayer::of(*cells), cell)
                 : regionOf(CellSnapshot::of(*document.world()), *material);
}

void CellToolContext::pick(Point cell) const
{
    const std::optional<MaterialId> material = materialAt(cell);
    if (!material)
        return;
    const std::optional<Rgb> tint = tintSeenAt(*this, cell);
    if (!tint || (!backdrop() && options.tool() != ToolId::Tint))
        document.setCurrentSubstance(static_cast<SubstanceId>(*material));
    if (!tint)
        return;
    if (options.tool() == ToolId::Picker)
        options.resumePainting();
    options.chooseColour(*tint);
}

bool CellToolContext::addMirroredMaterials(Tool::Button button) const
{
    if (button == Tool::Button::Secondary)
        return true;
    if (!document.acceptsPaint() || !document.takeWantedSubstance())
        return false;
    try {
        MaterialsPointer materials = setup().materials;
        for (const Turn mirror : mirrors())
            materials =
                withTurned(materials, CellSetup::materialOf(document.currentSubstance()), mirror);
        provideMaterials(*this, materials);
        return true;
    } catch (const Error &error) {
        Q_EMIT document.announced(error.message());
        return false;
    }
}

Paint CellToolContext::paintOf(const MirrorImage &image, Tool::Button button) const
{
    if (button == Tool::Button::Secondary)
        return {.spans = image.cells.spans()};
    const std::optional<Dye> dye = dyeOfPaint(values());
    MaterialId chosen = CellSetup::materialOf(document.currentSubstance());
    // On a backdrop only the colour shows, but air could not carry it.
    if (dye && chosen == MaterialId::Empty && backdrop())
        chosen = MaterialId{1};
    return {.spans = image.cells.spans(),
            .ink = findTurned(*setup().materials, chosen, image.turn).value_or(chosen),
            .mode = values().replaces ? PaintMode::Replace : PaintMode::FillEmpty,
            .dye = dye};
}

QString CellToolContext::nameOfPaint(Tool::Button button, ToolId tool) const
{
    const QString toolName = plainTextOf(toolList()[static_cast<std::size_t>(tool)].action.text);
    if (button == Tool::Button::Secondary)
        return tool == ToolId::Eraser ? toolName : stepText(toolName, Tr::tr("Erase"));
    const auto index = static_cast<std::size_t>(document.currentSubstance());
    QString name = document.design().setup->substances()[index].name.simplified();
    if (values().colouring == Colouring::Chosen)
        name = (backdrop() ? QString() : name + ' ') + toQColor(values().tint).name();
    return stepText(toolName, name);
}

void CellToolContext::paint(const Region &region, Tool::Button button, ToolId tool) const
{
    const std::vector<MirrorImage> images = imagesOf(region);
    const auto oneStep = document.joinSteps();
    if (images.empty() || !addMirroredMaterials(button))
        return;
    Stroke stroke(document, nameOfPaint(button, tool));
    for (const MirrorImage &image : images)
        stroke.apply(std::make_shared<CellEdit>(paintOf(image, button)));
}

void CellToolContext::changeObjects(const QString &text, const ObjectLayer &objects,
                                    const QString &subject) const
{
    if (objects != setup().settings.objects)
        document.changeSetup(text, CellSetup::of(*document.design().setup).withObjects(objects),
                             subject);
}

Clip CellToolContext::importClip(const Clip &clip) const
{
    Clip own = convertedTo(setup().materials, clip);
    provideMaterials(*this, own.materials);
    return own;
}

void CellToolContext::replace(const QString &text, const Region &erased,
                              std::vector<PlacedClip> clips) const
{
    if (!document.acceptsPaint())
        return;
    const auto oneStep = document.joinSteps();
    try {
        MaterialsPointer materials = setup().materials;
        for (PlacedClip &each : clips) {
            each.clip = convertedTo(materials, each.clip);
            materials = each.clip.materials;
        }
        provideMaterials(*this, materials);
        Stroke stroke(document, text);
        if (!erased.isEmpty())
            stroke.apply(std::make_shared<CellEdit>(Paint{.spans = erased.spans()}));
        for (const auto &[clip, corner] : clips)
            stroke.apply(std::make_shared<CellEdit>(Pasting{corner, clip.cells}));
    } catch (const Error &error) {
        Q_EMIT document.announced(error.message());
    }
}

} // namespace silt::cells
