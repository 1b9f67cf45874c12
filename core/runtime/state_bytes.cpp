#include "core/runtime/state_bytes.h"

#include "core/cells/engine/bodies/body_numbers.h"
#include "core/cells/engine/play/play_numbers.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/state/number_archive.h"
#include "core/cells/engine/state/soundness.h"

namespace silt::cells {
namespace {

/// Doing this twice gives the tile back.
void toggleFreshBits(CellTile &tile, Point place, const WorldSetup &setup, Seed seed)
{
    const Random random = Random(seed).at(RandomStream::Design);
    Box{originOf(place), {tileSide, tileSide}}.forEach([&](Point at) {
        const int index = indexInTile(at);
        const MaterialId id{tile.plane(Plane::Material)[index]};
        const Cell fresh = setup.materials->contains(id) ? setup.makeCell(id, at, random) : Cell();
        tile.plane(Plane::Marks)[index] ^= fresh.marks;
        tile.plane(Plane::Timer)[index] ^= fresh.timer;
        tile.plane(Plane::Motion)[index] ^= fresh.motion;
    });
}

void writeTiles(ByteWriter &writer, const CellTiles &tiles, const WorldSetup &setup,
                std::optional<Seed> seed)
{
    Box{{}, {tiles.columns(), tiles.rows()}}.forEach([&](Point place) {
        if (!writer.optional(tiles.at(place)))
            return;
        CellTile tile = *tiles.at(place);
        if (seed)
            toggleFreshBits(tile, place, setup, *seed);
        writer.number(tile.hasTint(), 0, 1);
        writer.block(tile.bytes());
    });
}

CellTiles readTiles(ByteReader &reader, const WorldSetup &setup, std::optional<Seed> seed)
{
    const auto readTile = [&](Point place, const CellTiles::Pointer &) -> CellTiles::Pointer {
        if (reader.count(1) == 0)
            return nullptr;
        std::vector<std::uint8_t> bytes(
            std::size_t{tileArea} * (reader.count(1) == 1 ? storedPlaneCount : plainPlaneCount));
        reader.block(std::span(bytes));
        CellTile tile(std::move(bytes));
        if (seed)
            toggleFreshBits(tile, place, setup, *seed);
        Box{originOf(place), {tileSide, tileSide}}.forEach([&](Point at) {
            const Cell cell = tile.at(indexInTile(at));
            reader.require(isPossible(cell, setup) && (cell.isEmpty() || setup.size.contains(at)));
        });
        return CellTile::share(std::move(tile));
    };
    CellTiles tiles(setup.size);
    for (int y = 0; y < tiles.rows(); ++y)
        tiles.updateRow(y, readTile);
    return tiles;
}

void transferFlyers(auto &archive, auto &flyers)
{
    archive.list(flyers, Flyer::maxCount, [&](auto &flyer) {
        archive.block(std::span(&flyer.cell, 1));
        transfer(archive, flyer.position, INT32_MAX);
        transfer(archive, flyer.velocity, INT32_MAX);
    });
}

void transferPlane(auto &archive, auto &values, auto limit)
{
    archive.block(std::span(values));
    archive.require(
        std::ranges::all_of(values, [=](auto value) { return -limit <= value && value <= limit; }));
}

template<typename Blocks>
void transferBlocks(auto &archive, Blocks &blocks)
{
    for (const auto &[name, values, limit] : Blocks::planes())
        transferPlane(archive, blocks.*values, limit);
    if constexpr (requires { blocks.surface; })
        transferPlane(archive, blocks.surface, LiquidFlow::maxDistance);
}

template<typename Blocks>
std::shared_ptr<const Blocks> readBlocks(ByteReader &reader, Size size)
{
    // The planes take at least half a byte for each cell.
    if (reader.count(1) == 0 || !reader.has(size.area() / 2))
        return nullptr;
    const auto blocks = std::make_shared<Blocks>(size);
    transferBlocks(reader, *blocks);
    return blocks;
}

void transferRooms(auto &archive, auto &rooms)
{
    archive.list(rooms.list, maxSquare.area(), [&](auto &room) {
        for (auto *value : {&room.pressure, &room.warmth, &room.oxygen, &room.packing})
            archive.number(*value, -INT16_MAX, INT16_MAX);
    });
    archive.list(rooms.runs, maxSquare.area(), [&](auto &run) {
        for (auto *value : {&run.span.y, &run.span.begin, &run.span.end})
            archive.number(*value, 0, maxSide);
        archive.number(run.room, 0, INT32_MAX);
    });
}

void transferNumbers(auto &archive, auto &numbers)
{
    constexpr double largest = std::numeric_limits<double>::max();
    archive.list(numbers, INT32_MAX, [&](auto &each) { archive.number(each, -largest, largest); });
}

/// Reads a part of the state that is a list of numbers, and that `make` checks.
template<typename Part>
std::shared_ptr<const Part> readPart(ByteReader &reader, const WorldSetup &setup,
                                     std::optional<Part> (*make)(std::span<const double>,
                                                                 const WorldSetup &))
{
    if (reader.count(1) == 0)
        return nullptr;
    std::vector<double> numbers;
    transferNumbers(reader, numbers);
    std::optional<Part> part = make(numbers, setup);
    reader.require(part.has_value());
    return part ? std::make_shared<Part>(std::move(*part)) : nullptr;
}

void writePart(ByteWriter &writer, const auto &part)
{
    if (writer.optional(part)) {
        const std::vector<double> numbers = numbersOf(*part);
        transferNumbers(writer, numbers);
    }
}

} // namespace

void writeState(ByteWriter &writer, const State &state, const WorldSetup &setup,
                std::optional<Seed> seed)
{
    writer.number(state.tick, 0, 0);
    writeTiles(writer, state.tiles, setup, seed);
    transferFlyers(writer, state.flyers);
    if (writer.optional(state.air))
        transferBlocks(writer, *state.air);
    if (writer.optional(state.liquid))
        transferBlocks(writer, *state.liquid);
    if (writer.optional(state.rooms))
        transferRooms(writer, *state.rooms);
    writePart(writer, state.bodies);
    writePart(writer, state.play);
    if (writer.optional(state.residues))
        transferPlane(writer, *state.residues, maxResidue);
}

State readState(ByteReader &reader, const WorldSetup &setup, std::optional<Seed> seed)
{
    State state;
    reader.number(state.tick, 0, static_cast<double>(lastTick));
    state.tiles = readTiles(reader, setup, seed);
    transferFlyers(reader, state.flyers);
    for (const Flyer &flyer : state.flyers)
        reader.require(isPossible(flyer, setup));
    state.air = readBlocks<Airflow>(reader, setup.size);
    state.liquid = readBlocks<LiquidFlow>(reader, setup.size);
    reader.require(!state.liquid || isPossible(*state.liquid));
    if (Rooms read; reader.count(1) == 1) {
        transferRooms(reader, read);
        std::optional<Rooms> rooms = roomsFrom(read.list, read.runs, setup.size);
        reader.require(rooms.has_value());
        state.rooms = std::make_shared<Rooms>(std::move(rooms).value_or(Rooms()));
    }
    state.bodies = readPart(reader, setup, bodiesFrom);
    reader.require(reader.isSound() && (!state.bodies || agrees(*state.bodies, state.tiles)));
    state.play = readPart(reader, setup, playFrom);
    reader.require((state.play != nullptr) == startPlay(setup).has_value());
    if (Residues residues{}; reader.count(1) == 1) {
        transferPlane(reader, residues, maxResidue);
        state.residues = std::make_shared<Residues>(residues);
    }
    return state;
}

} // namespace silt::cells
