#include "core/cells/engine/world_setup.h"

#include "core/cells/engine/materials/texture.h"
#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/state/state.h"

namespace silt::cells {
namespace {

/// Rounds to the nearest eighth of a degree, without a call into the maths library.
Warmth inEighths(Celsius temperature)
{
    constexpr int offset = 1 << 15;
    return static_cast<Warmth>(temperature * warmthPerDegree + (offset + 0.5)) - offset;
}

/// One random number gives a byte to each of this many cells in a row.
constexpr int cellsPerDraw = 8;

std::uint64_t randomBitsAt(Point place, Random random)
{
    return random.at(place.y, place.x / cellsPerDraw).bits();
}

std::uint8_t byteOf(std::uint64_t bits, int x)
{
    return static_cast<std::uint8_t>(bits >> static_cast<unsigned>(x) % cellsPerDraw * 8);
}

/// A new cell counts as falling until it finds support, or a block in mid-air would slump as if it
/// stood.
std::uint8_t firstMotion(std::uint8_t chance)
{
    return motion::speedUnit | motion::stamina | (chance % 2 * motion::headsRight);
}

std::uint8_t firstTimer(const Lifetime &lifetime, Point place, Random random)
{
    Random own = random.at(place.x, place.y, 0);
    return timer::draw(lifetime.ticks, own);
}

} // namespace

Warmth Settings::warmthOf(Celsius temperature) const
{
    return inEighths(temperature) - inEighths(ambient);
}

Celsius Settings::temperatureOf(Warmth warmth) const
{
    return static_cast<Celsius>(inEighths(ambient) + warmth) / warmthPerDegree;
}

Warmth Settings::limited(Warmth warmth) const
{
    return std::clamp(warmth, warmthOf(minTemperature), warmthOf(maxTemperature));
}

Cell WorldSetup::makeCell(MaterialId id, Point place, Random random) const
{
    if (id == MaterialId::Empty)
        return {};
    const Material &material = (*materials)[id];
    const std::uint8_t chance = byteOf(randomBitsAt(place, random), place.x);
    Cell cell{.material = id, .marks = chance};
    shadeRow(material, place, {&cell.marks, 1});
    if (material.isLoose())
        cell.motion = firstMotion(chance);
    if (material.lifetime)
        cell.timer = firstTimer(*material.lifetime, place, random);
    else if (material.repeats)
        cell.timer = static_cast<std::uint8_t>(*material.repeats);
    return material.temperature ? cell.withWarmth(settings.warmthOf(*material.temperature)) : cell;
}

void WorldSetup::makeCells(MaterialId id, Span span, Random random, CellTile &tile) const
{
    if (id == MaterialId::Empty)
        return;
    const Material &material = (*materials)[id];
    const Point first{span.begin, span.y};
    const int count = span.end - span.begin;
    const auto rowOf = [&](Plane plane) { return tile.plane(plane) + indexInTile(first); };
    const auto common = std::bit_cast<CellBytes>(makeCell(id, first, random));
    for (const Plane plane : {Plane::Material, Plane::Timer, Plane::WarmthLow, Plane::WarmthHigh})
        std::fill_n(rowOf(plane), count, common[static_cast<std::size_t>(plane)]);
    std::array<std::uint8_t, tileSide> row{};
    const int offset = first.x % tileSide;
    for (int x = offset / cellsPerDraw * cellsPerDraw; x < offset + count; x += cellsPerDraw) {
        const std::uint64_t bits = randomBitsAt({first.x - offset + x, first.y}, random);
        for (int each = 0; each < cellsPerDraw; ++each)
            row[x + each] = byteOf(bits, each);
    }
    const std::span chances = std::span(row).subspan(offset, count);
    std::ranges::copy(chances, rowOf(Plane::Marks));
    shadeRow(material, first, {rowOf(Plane::Marks), chances.size()});
    if (material.isLoose())
        std::ranges::transform(chances, rowOf(Plane::Motion), firstMotion);
    for (int x = 0; material.lifetime && x < count; ++x)
        rowOf(Plane::Timer)[x] = firstTimer(*material.lifetime, first + Point{x, 0}, random);
}

} // namespace silt::cells
