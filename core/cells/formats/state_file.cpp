#include "core/cells/formats/state_file.h"

#include "core/cells/design/material_json.h"
#include "core/cells/engine/bodies/body_numbers.h"
#include "core/cells/engine/play/play_numbers.h"
#include "core/cells/engine/state/soundness.h"
#include "core/formats/planes.h"
#include "core/io/error.h"

#include <QtEndian>
#include <bit>

namespace silt::cells {
namespace {

constexpr auto flyersName = "flyers";

/// A flyer in a file.
struct FlyerRecord
{
    std::array<qint32_le, 4> motion; ///< x, y, and the velocity's x and y
    CellBytes cell;
    std::array<std::uint8_t, 3> unused;
};
static_assert(sizeof(FlyerRecord) == 28);

CellTiles readTiles(const JsonNode &planes, const WorldSetup &world, BundleReader &bundle)
{
    std::array<std::vector<std::uint8_t>, storedPlaneCount> bytes;
    for (int index = 0; index < storedPlaneCount; ++index) {
        const std::optional<JsonNode> plane = index < plainPlaneCount
                                                  ? planes[storedPlaneNames[index]]
                                                  : planes.find(storedPlaneNames[index]);
        if (!plane)
            continue;
        bytes[index].resize(world.size.area());
        if (readPlane(*plane, std::as_writable_bytes(std::span(bytes[index])), bundle)
            != bytes[index].size())
            plane->fail(Tr::tr("it does not have one byte for each cell of the scene"));
    }
    CellTiles tiles(world.size);
    const auto readTile = [&](Point place, const CellTiles::Pointer &) {
        CellTile tile;
        forEachCell(tiles, place, [&](Point at, int index) {
            const std::size_t offset = static_cast<std::size_t>(at.y) * world.size.width + at.x;
            CellBytes cellBytes{};
            for (int plane = 0; plane < storedPlaneCount; ++plane)
                cellBytes[plane] = bytes[plane].empty() ? 0 : bytes[plane][offset];
            const auto cell = std::bit_cast<Cell>(cellBytes);
            if (!isPossible(cell, world))
                planes.fail(Tr::tr("the cell at %1, %2 does not fit the scene's materials")
                                .arg(at.x)
                                .arg(at.y));
            if (!cell.isEmpty())
                tile.set(index, cell);
        });
        return CellTile::share(std::move(tile));
    };
    for (int y = 0; y < tiles.rows(); ++y)
        tiles.updateRow(y, readTile);
    return tiles;
}

std::vector<Flyer> readFlyers(const JsonNode &plane, const WorldSetup &world, BundleReader &bundle)
{
    std::vector<FlyerRecord> records(Flyer::maxCount);
    const std::size_t size = readPlane(plane, std::as_writable_bytes(std::span(records)), bundle);
    if (size % sizeof(FlyerRecord) != 0)
        plane.fail(Tr::tr("it is damaged"));
    records.resize(size / sizeof(FlyerRecord));

    std::vector<Flyer> flyers;
    for (const auto &[motion, cell, unused] : records) {
        const Flyer flyer{
            std::bit_cast<Cell>(cell), {motion[0], motion[1]}, {motion[2], motion[3]}};
        if (!isPossible(flyer, world))
            plane.fail(Tr::tr("a flying cell does not fit the scene"));
        flyers.push_back(flyer);
    }
    return flyers;
}

constexpr auto surfaceName = "liquid_surface";

/// `values` has the length that the plane must have.
template<typename Value, typename Limit>
void readNumbers(const JsonNode &plane, std::vector<Value> &values, Limit limit,
                 BundleReader &bundle)
{
    const std::span room = std::as_writable_bytes(std::span(values));
    const bool isWhole = readPlane(plane, room, bundle) == room.size();
    qFromLittleEndian<Value>(values.data(), std::ssize(values), values.data());
    if (!isWhole || !std::ranges::all_of(values, [=](Value value) {
            return -limit <= value && value <= limit;
        }))
        plane.fail(Tr::tr("it is damaged"));
}

template<typename Value>
void addNumbers(Json &planes, const char *name, std::vector<Value> values, BundleWriter &bundle)
{
    qToLittleEndian<Value>(values.data(), std::ssize(values), values.data());
    addPlane(planes, name, std::as_bytes(std::span(values)), bundle);
}

/// Returns null if the file lacks these planes, which means that all is at rest.
template<typename Blocks>
std::shared_ptr<Blocks> readBlocks(const JsonNode &planes, Size size, BundleReader &bundle)
{
    if (!planes.find(Blocks::planes().front().name))
        return nullptr;
    auto blocks = std::make_shared<Blocks>(size);
    for (const auto &[name, values, limit] : Blocks::planes())
        readNumbers(planes[name], (*blocks).*values, limit, bundle);
    return blocks;
}

template<typename Blocks>
void addBlocks(Json &planes, const Blocks &blocks, BundleWriter &bundle)
{
    for (const auto &plane : Blocks::planes())
        addNumbers(planes, plane.name, blocks.*plane.values, bundle);
}

std::shared_ptr<const LiquidFlow> readLiquid(const JsonNode &planes, Size size,
                                             BundleReader &bundle)
{
    const std::shared_ptr<LiquidFlow> flow = readBlocks<LiquidFlow>(planes, size, bundle);
    if (!flow)
        return nullptr;
    readNumbers(planes[surfaceName], flow->surface, LiquidFlow::maxDistance, bundle);
    if (!isPossible(*flow))
        planes.fail(Tr::tr("it is damaged"));
    return flow;
}

constexpr auto roomAirName = "room_air";
constexpr auto roomRunsName = "room_runs";

std::shared_ptr<const Rooms> readRooms(const JsonNode &node, const WorldSetup &world,
                                       BundleReader &bundle)
{
    const std::optional<JsonNode> sizes = node.find("rooms");
    if (!sizes)
        return nullptr;
    const JsonNode planes = node["planes"];
    const int runCount = (*sizes)["runs"].toInt(1, static_cast<int>(world.size.area() / 2));
    const int count = (*sizes)["count"].toInt(1, runCount);
    std::vector<float> air(std::size_t{4} * count);
    std::vector<std::int32_t> runs(std::size_t{4} * runCount);
    readNumbers(planes[roomAirName], air, float{INT16_MAX}, bundle);
    readNumbers(planes[roomRunsName], runs, INT32_MAX, bundle);
    std::vector<Room> list;
    for (std::size_t at = 0; at < air.size(); at += 4)
        list.push_back({air[at], air[at + 1], air[at + 2], air[at + 3]});
    std::vector<RoomRun> roomRuns;
    for (std::size_t at = 0; at < runs.size(); at += 4)
        roomRuns.push_back({{runs[at], runs[at + 1], runs[at + 2]}, RoomId{runs[at + 3]}});
    std::optional<Rooms> rooms = roomsFrom(std::move(list), std::move(roomRuns), world.size);
    if (!rooms)
        sizes->fail(Tr::tr("it is damaged"));
    return std::make_shared<Rooms>(std::move(*rooms));
}

void addRooms(Json &node, Json &planes, const Rooms &rooms, BundleWriter &bundle)
{
    std::vector<float> air;
    for (const Room &room : rooms.list)
        air.insert(air.end(), {room.pressure, room.warmth, room.oxygen, room.packing});
    std::vector<std::int32_t> runs;
    for (const auto &[span, room] : rooms.runs)
        runs.insert(runs.end(), {span.y, span.begin, span.end, static_cast<int>(room)});
    node.add("rooms", Json::object({{"count", static_cast<int>(rooms.list.size())},
                                    {"runs", static_cast<int>(rooms.runs.size())}}));
    addNumbers(planes, roomAirName, std::move(air), bundle);
    addNumbers(planes, roomRunsName, std::move(runs), bundle);
}

constexpr auto bodiesName = "bodies";
constexpr auto playName = "play";

/// Returns nothing if the state has no such list.
std::optional<std::vector<double>> readNumberList(const JsonNode &node, const char *name,
                                                  BundleReader &bundle)
{
    const std::optional<JsonNode> count = node.find(name);
    if (!count)
        return std::nullopt;
    constexpr int maxNumbers = 1 << 26;
    std::vector<double> numbers(count->toInt(1, maxNumbers));
    readNumbers(node["planes"][name], numbers, std::numeric_limits<double>::max(), bundle);
    return numbers;
}

void addNumberList(Json &node, Json &planes, const char *name, std::vector<double> numbers,
                   BundleWriter &bundle)
{
    node.add(name, static_cast<int>(numbers.size()));
    addNumbers(planes, name, std::move(numbers), bundle);
}

std::shared_ptr<const Bodies> readBodies(const JsonNode &node, const CellTiles &tiles,
                                         const WorldSetup &world, BundleReader &bundle)
{
    const auto numbers = readNumberList(node, bodiesName, bundle);
    if (!numbers)
        return nullptr;
    std::optional<Bodies> bodies = bodiesFrom(*numbers, world);
    if (!bodies || !agrees(*bodies, tiles))
        node["planes"][bodiesName].fail(Tr::tr("it is damaged"));
    return std::make_shared<Bodies>(std::move(*bodies));
}

std::shared_ptr<const PlayState> readPlay(const JsonNode &node, const WorldSetup &world,
                                          BundleReader &bundle)
{
    // A game that was added to a saved run by hand starts afresh.
    const auto numbers = readNumberList(node, playName, bundle);
    std::optional<PlayState> play = numbers ? playFrom(*numbers, world) : startPlay(world);
    if (numbers && !play)
        node["planes"][playName].fail(Tr::tr("it is damaged"));
    return play ? std::make_shared<PlayState>(std::move(*play)) : nullptr;
}

constexpr auto residuesName = "residues";

std::shared_ptr<const Residues> readResidues(const JsonNode &node, const MaterialTable &materials)
{
    const std::optional<JsonNode> list = node.find(residuesName);
    if (!list)
        return nullptr;
    const auto residues = std::make_shared<Residues>();
    for (const JsonNode &item : list->items(0, materialIdCount))
        (*residues)[indexOf(readMaterialId(item["solution"], materials))] =
            item["units"].toInt(-maxResidue, maxResidue);
    return residues;
}

Json writeResidues(const Residues &residues, const MaterialTable &materials)
{
    Json list = Json::list();
    for (const MaterialId id : materials.ids()) {
        if (const int units = residues[indexOf(id)]; units != 0)
            list.append(Json::object({{"solution", materials[id].id}, {"units", units}}));
    }
    return list;
}

/// Returns one plane of the whole world, row after row. The result is empty if no tile has that
/// plane.
std::vector<std::uint8_t> gather(const CellTiles &tiles, int plane)
{
    const Size size = tiles.cells();
    std::vector<std::uint8_t> bytes(plane < plainPlaneCount ? size.area() : 0);
    tiles.forEachTile([&](Point place, const CellTile &tile) {
        if (plane >= tile.planes())
            return;
        bytes.resize(size.area());
        const std::uint8_t *source = tile.plane(static_cast<Plane>(plane));
        const Point origin = originOf(place);
        const Size extent = tiles.extentOf(place);
        for (int y = origin.y; y < origin.y + extent.height; ++y, source += tileSide)
            std::copy_n(source, extent.width,
                        &bytes[static_cast<std::size_t>(y) * size.width + origin.x]);
    });
    return bytes;
}

} // namespace

State readStateFiles(const JsonNode &node, Tick tick, const WorldSetup &world, BundleReader &bundle)
{
    const JsonNode planes = node["planes"];
    const std::optional<JsonNode> flyers = planes.find(flyersName);
    const CellTiles tiles = readTiles(planes, world, bundle);
    return {tick,
            tiles,
            flyers ? readFlyers(*flyers, world, bundle) : std::vector<Flyer>(),
            readBlocks<Airflow>(planes, world.size, bundle),
            readLiquid(planes, world.size, bundle),
            readRooms(node, world, bundle),
            readBodies(node, tiles, world, bundle),
            nullptr,
            {},
            readPlay(node, world, bundle),
            readResidues(node, *world.materials)};
}

void writeStateFiles(const State &state, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle)
{
    Json planes = Json::object();
    for (int index = 0; index < storedPlaneCount; ++index) {
        if (const std::vector<std::uint8_t> bytes = gather(state.tiles, index); !bytes.empty())
            addPlane(planes, storedPlaneNames[index], std::as_bytes(std::span(bytes)), bundle);
    }
    std::vector<FlyerRecord> records;
    records.reserve(state.flyers.size());
    for (const auto &[cell, position, velocity] : state.flyers) {
        records.push_back({{qint32_le(position.x), qint32_le(position.y), qint32_le(velocity.x),
                            qint32_le(velocity.y)},
                           std::bit_cast<CellBytes>(cell),
                           {}});
    }
    if (!records.empty())
        addPlane(planes, flyersName, std::as_bytes(std::span(records)), bundle);
    if (state.air)
        addBlocks(planes, *state.air, bundle);
    if (state.liquid) {
        addBlocks(planes, *state.liquid, bundle);
        addNumbers(planes, surfaceName, state.liquid->surface, bundle);
    }
    if (state.rooms)
        addRooms(node, planes, *state.rooms, bundle);
    if (state.bodies)
        addNumberList(node, planes, bodiesName, numbersOf(*state.bodies), bundle);
    if (state.play)
        addNumberList(node, planes, playName, numbersOf(*state.play), bundle);
    if (state.residues)
        node.add(residuesName, writeResidues(*state.residues, materials));
    node.add("planes", std::move(planes));
}

} // namespace silt::cells
