#include "core/terrain/engine/state.h"

#include <bit>

namespace silt::terrain {

State State::atStart(const WorldSetup &setup, ColumnTiles tiles)
{
    State state{.tiles = std::move(tiles)};
    for (const SceneObject &object : setup.objects.active())
        state.liveObjects.push_back(ObjectState::at(
            0, object, setup, [&](Point place) { return columnAt(state.tiles, place); }));
    return state;
}

Hash State::hash() const
{
    Hasher hasher;
    hasher.add(tick);
    std::vector<std::int32_t> numbers;
    const auto flush = [&] {
        hasher.add(std::as_bytes(std::span(numbers)));
        numbers.clear();
    };
    for (int y = 0; y < tiles.cells().height; ++y) {
        for (int x = 0; x < tiles.cells().width; ++x) {
            const Column column = columnAt(tiles, {x, y});
            numbers.push_back(static_cast<std::int32_t>(column.size()));
            for (const auto &[bottom, top, material] : column)
                numbers.insert(numbers.end(), {bottom, top, static_cast<int>(material)});
        }
        flush();
    }
    for (const auto &[column, bottom, amount, speed, material] : clods)
        numbers.insert(numbers.end(),
                       {column.x, column.y, bottom, amount, speed, static_cast<int>(material)});
    for (const auto &[pose, isPlaced, slip, footing, lastMove] : liveObjects) {
        numbers.insert(numbers.end(), {isPlaced ? 1 : 0, slip.x, slip.y});
        if (footing) {
            for (const double value :
                 {footing->datum, footing->height, footing->slope.x, footing->slope.y})
                hasher.add(std::bit_cast<std::int64_t>(value + 0.0));
        }
        for (int axis = 0; axis < 3; ++axis) {
            // Adding zero turns −0 into +0, so that both hash alike.
            hasher.add(std::bit_cast<std::int64_t>(pose.position[axis] + 0.0));
            hasher.add(std::bit_cast<std::int64_t>(pose.angles[axis] + 0.0));
        }
    }
    flush();
    hasher.add(std::as_bytes(std::span(compacted.each)));
    return hasher.result();
}

Volumes State::volumes() const
{
    Volumes result = compacted;
    tiles.forEachTile([&](Point /*place*/, const ColumnTile &tile) {
        for (int index = 0; index < tileArea; ++index)
            result.add(tile.at(index));
    });
    for (const Clod &clod : clods)
        result[clod.material] += clod.amount;
    return result;
}

std::size_t State::bytes() const
{
    return sizeof(*this) + tiles.bytesBeyond({}) + clods.size() * sizeof(Clod);
}

} // namespace silt::terrain
