#include "core/cells/design/clip.h"

#include "core/base/runs.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/object_layout.h"

#include <cmath>

namespace silt::cells {
namespace {

template<typename CellAt>
std::shared_ptr<const CellLayer> lift(const Region &region, const CellAt &cellAt)
{
    const Box bounds = region.bounds();
    return CellLayer::generate(bounds.size, [&](Point place) {
        return region.contains(bounds.corner + place) ? cellAt(bounds.corner + place) : LayerCell{};
    });
}

/// Appends a span, or joins it to the last one if it continues that span.
void extend(std::vector<Span> &spans, Span more)
{
    if (!spans.empty() && spans.back().y == more.y && spans.back().end == more.begin)
        spans.back().end = more.end;
    else
        spans.push_back(more);
}

} // namespace

bool lacksMaterialOf(const SceneObject &object, const MaterialTable &materials)
{
    const auto isMissing = [&](const std::string &id) {
        return !id.empty() && !materials.find(id);
    };
    return isMissing(object.material)
           || std::ranges::any_of(object.tools, isMissing, &PlayerTool::material);
}

void dropUnusableTools(SceneObject &object, const MaterialTable &materials)
{
    std::erase_if(object.tools, [&](const PlayerTool &tool) {
        const std::optional<MaterialId> id = materials.find(tool.material);
        return tool.kind != PlayerTool::Kind::Dig && (!id || materials[*id].phase == Phase::Fixed);
    });
}

LayerCell bakedCell(const Cell &cell, const WorldSetup &world)
{
    if (cell.isEmpty())
        return {};
    const bool isAsNew =
        cell.warmth() == world.settings.warmthOf(world.startingTemperature(cell.material));
    return {cell.material, cell.isTinted() ? std::optional(cell.tint) : std::nullopt,
            isAsNew ? std::nullopt : std::optional(world.settings.temperatureOf(cell.warmth()))};
}

Clip clipOf(const CellLayer &layer, const WorldSetup &world, const Region &region)
{
    return {lift(region, [&](Point place) { return layer.at(place); }), world.materials};
}

Clip clipOf(const CellSnapshot &world, const Region &region)
{
    return {
        lift(region,
             [&](Point place) { return bakedCell(cellAt(world.state.tiles, place), world.setup); }),
        world.setup.materials};
}

Clip clipOf(const WorldSetup &world, const ObjectGroup &group)
{
    const auto [corner, size] = extentOf(world.settings.objects, group);
    // Objects may reach out of the world, and further than any layer could.
    const Size room{std::min(size.width, world.size.width),
                    std::min(size.height, world.size.height)};
    return {std::make_shared<const CellLayer>(room), world.materials,
            copiesFrom(corner, world.settings.objects, group)};
}

ObjectLayer copiesFrom(Point corner, const ObjectLayer &layer, const ObjectGroup &group)
{
    ObjectLayer copies = copyOf(layer, group);
    shiftGroup(copies, allObjectsOf(copies), Point{} - corner);
    return copies;
}

Clip convertedTo(const MaterialsPointer &materials, const Clip &clip)
{
    if (materials->beginsWith(*clip.materials))
        return {clip.cells, materials, clip.objects, clip.home, clip.prefabs};
    const auto isKnown = [&](MaterialId id) {
        return materials->find((*clip.materials)[id].id).has_value();
    };
    bool lacksAny = std::ranges::any_of(clip.objects.objects, [&](const SceneObject &object) {
        return lacksMaterialOf(object, *materials);
    });
    clip.cells->forEachPainted(
        [&, seen = std::bitset<materialIdCount>()](Point, const LayerCell &cell) mutable {
            const MaterialId id = cell.ink.value_or(MaterialId::Empty);
            lacksAny = lacksAny || (!seen[indexOf(id)] && !isKnown(id));
            seen.set(indexOf(id));
        });
    const MaterialsPointer table =
        lacksAny ? withMissingOf(*materials, *clip.materials) : materials;
    std::array<MaterialId, materialIdCount> ids{};
    for (const MaterialId id : clip.materials->ids())
        ids[indexOf(id)] = table->find((*clip.materials)[id].id).value_or(MaterialId::Empty);
    const auto translate = [&](Point place) {
        LayerCell cell = clip.cells->at(place);
        if (cell.ink)
            cell.ink = ids[indexOf(*cell.ink)];
        return cell;
    };
    return {CellLayer::generate(clip.size(), translate), table, clip.objects, clip.home,
            clip.prefabs};
}

Size ClipTransform::sizeFor(Size source) const
{
    const auto scaled = [this](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    const bool isSideways = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    return isSideways ? Size{scaled(source.height), scaled(source.width)}
                      : Size{scaled(source.width), scaled(source.height)};
}

Point ClipTransform::sourceOf(Point place, Size source) const
{
    const Size turned = ClipTransform{turn}.sizeFor(source);
    const Size size = sizeFor(source);
    const int x = (2 * place.x + 1) * turned.width / (2 * size.width);
    const int y = (2 * place.y + 1) * turned.height / (2 * size.height);
    switch (turn) {
    case Turn::FlipAcross:
        return {source.width - 1 - x, y};
    case Turn::FlipDown:
        return {x, source.height - 1 - y};
    case Turn::Half:
        return {source.width - 1 - x, source.height - 1 - y};
    case Turn::Clockwise:
        return {y, source.height - 1 - x};
    case Turn::Anticlockwise:
        return {source.width - 1 - y, x};
    case Turn::None:
        break;
    }
    return {x, y};
}

Clip ClipTransform::of(const Clip &clip) const
{
    checkSize(sizeFor(clip.size()));
    MaterialsPointer materials = clip.materials;
    std::array<Ink, materialIdCount> turnedInks;
    const auto cellAt = [&](Point place) {
        LayerCell cell = clip.cells->at(sourceOf(place, clip.size()));
        if (!cell.ink)
            return cell;
        Ink &ink = turnedInks[indexOf(*cell.ink)];
        if (!ink) {
            materials = withTurned(materials, *cell.ink, turn);
            ink = findTurned(*materials, *cell.ink, turn);
        }
        cell.ink = ink;
        return cell;
    };
    const std::shared_ptr<const CellLayer> cells =
        CellLayer::generate(sizeFor(clip.size()), cellAt);
    ObjectLayer objects = clip.objects;
    turnGroup(objects, allObjectsOf(objects), turn, {{}, clip.size()}, {{}, sizeFor(clip.size())});
    return {cells, materials, std::move(objects), clip.home, clip.prefabs};
}

Region ClipTransform::of(const Region &region) const
{
    const Box bounds = region.bounds();
    const Size size = sizeFor(bounds.size);
    std::vector<Span> spans;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (region.contains(bounds.corner + sourceOf({x, y}, bounds.size)))
                extend(spans, {y, x, x + 1});
        }
    }
    return Region(std::move(spans));
}

Region regionOf(const CellSnapshot &world, MaterialId material)
{
    static const CellTile empty;
    const CellTiles &tiles = world.state.tiles;
    const auto wanted = static_cast<std::uint8_t>(material);
    std::vector<Span> spans;
    for (int y = 0; y < tiles.cells().height; ++y) {
        for (int column = 0; column < tiles.columns(); ++column) {
            const Point place{column, y / tileSide};
            const std::uint8_t *row =
                (tiles.at(place) ? *tiles.at(place) : empty).plane(Plane::Material)
                + indexInTile({0, y});
            const std::span cells(row, tiles.extentOf(place).width);
            for (int first = 0, end = 0; first < std::ssize(cells); first = end) {
                end = first + lengthOfRun(cells.subspan(first));
                if (cells[first] == wanted)
                    extend(spans, {y, column * tileSide + first, column * tileSide + end});
            }
        }
    }
    return Region(std::move(spans));
}

} // namespace silt::cells
