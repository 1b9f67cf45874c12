#include "editor/cells/tools/footing.h"

#include "core/cells/design/prefabs/prefab_parts.h"

namespace silt::cells {
namespace {

bool isFooting(const CellToolContext &context, Point cell)
{
    const MaterialId id = context.materialAt(cell).value_or(MaterialId::Empty);
    const Phase phase = (*context.setup().materials)[id].phase;
    return id != MaterialId::Empty && (phase == Phase::Fixed || phase == Phase::Powder);
}

/// Returns the first ground above or below an open cell.
std::optional<Point> groundFrom(const CellToolContext &context, Point cell, int way, int reach)
{
    if (isFooting(context, cell))
        return std::nullopt;
    for (int step = 1; step <= reach; ++step) {
        if (const Point place = cell + Point{0, way * step}; isFooting(context, place))
            return place;
    }
    return std::nullopt;
}

} // namespace

bool standsOnGround(SceneObject::Type type)
{
    using enum SceneObject::Type;
    return type == Player || type == Creature || type == Checkpoint || type == Exit || type == Lever
           || type == Plate;
}

bool standsOnGround(const Clip &clip)
{
    if (clip.objects.objects.size() != 1)
        return false;
    const SceneObject &frame = clip.objects.objects.front();
    const PrefabPointer prefab = prefabOf(frame, clip.prefabs);
    return prefab && frame.placing && frame.placing->quarterTurns == 0
           && std::ranges::any_of(objectsOf(*prefab).objects, [&](const SceneObject &object) {
                  return standsOnGround(object.type) && object.box.end().y == frame.box.size.height;
              });
}

std::optional<Point> groundAt(const CellToolContext &context, Point cell)
{
    for (const int down : {1, 0, 2, -1, 3, -2, 4, -3}) {
        if (isFooting(context, cell + Point{0, down})
            && !isFooting(context, cell + Point{0, down - 1}))
            return cell + Point{0, down};
    }
    return std::nullopt;
}

std::optional<Point> groundUnder(const CellToolContext &context, Point cell)
{
    constexpr int reach = 28;
    const std::optional<Point> close = groundAt(context, cell);
    return close ? close : groundFrom(context, cell, 1, reach);
}

std::optional<Box> doorwayAt(const CellToolContext &context, Point cell)
{
    // A gate takes the place of the ground in its box, and a narrow one leaves no step in a slope
    // that a player cannot walk up.
    constexpr int width = 4;
    constexpr int reach = 64;
    Box box;
    for (int x = cell.x - width / 2; x < cell.x + width / 2; ++x) {
        const std::optional<Point> ceiling = groundFrom(context, {x, cell.y}, -1, reach);
        const std::optional<Point> floor = groundFrom(context, {x, cell.y}, 1, reach);
        if (!ceiling || !floor)
            return std::nullopt;
        box = box | Box::between(*ceiling + Point{0, 1}, *floor + Point{1, 0});
    }
    return box;
}

} // namespace silt::cells
