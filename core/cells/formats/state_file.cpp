#include "core/cells/formats/state_file.h"

#include "core/cells/engine/reconfigure.h"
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

    const auto isSane = [](int speed) {
        return std::abs(std::int64_t{speed}) <= std::int64_t{2} * Flyer::maxSpeed * Flyer::unit;
    };
    std::vector<Flyer> flyers;
    for (const auto &[motion, cell, unused] : records) {
        const Flyer flyer{
            std::bit_cast<Cell>(cell), {motion[0], motion[1]}, {motion[2], motion[3]}};
        if (flyer.cell.isEmpty() || !isPossible(flyer.cell, world) || flyer.position.x < 0
            || flyer.position.y < 0 || !world.size.contains(flyer.place())
            || !isSane(flyer.velocity.x) || !isSane(flyer.velocity.y))
            plane.fail(Tr::tr("a flying cell does not fit the scene"));
        flyers.push_back(flyer);
    }
    return flyers;
}

Airflow::Values readAirPlane(const JsonNode &plane, std::size_t count, int limit,
                             BundleReader &bundle)
{
    std::vector<qint16_le> stored(count);
    const std::span room = std::as_writable_bytes(std::span(stored));
    if (readPlane(plane, room, bundle) != room.size()
        || std::ranges::any_of(stored, [=](int value) { return std::abs(value) > limit; }))
        plane.fail(Tr::tr("the air does not fit the scene"));
    return {stored.begin(), stored.end()};
}

std::shared_ptr<const Airflow> readAir(const JsonNode &planes, Size size, BundleReader &bundle)
{
    if (!planes.find(Airflow::planes().front().name))
        return nullptr;
    const auto air = std::make_shared<Airflow>(size);
    for (const auto &[name, values, limit] : Airflow::planes())
        (*air).*values = readAirPlane(planes[name], air->blocks.area(), limit, bundle);
    return air;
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
    return {tick, readTiles(planes, world, bundle),
            flyers ? readFlyers(*flyers, world, bundle) : std::vector<Flyer>(),
            readAir(planes, world.size, bundle)};
}

void writeStateFiles(const State &state, Json &node, BundleWriter &bundle)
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
    for (const Airflow::BlockPlane &plane : Airflow::planes()) {
        if (!state.air)
            break;
        const Airflow::Values &values = (*state.air).*plane.values;
        const std::vector<qint16_le> stored(values.begin(), values.end());
        addPlane(planes, plane.name, std::as_bytes(std::span(stored)), bundle);
    }
    node.add("planes", std::move(planes));
}

} // namespace silt::cells
