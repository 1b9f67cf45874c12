#include "core/cells/engine/noise.h"

#include "core/base/tile_map.h"
#include "core/cells/engine/world_setup.h"

namespace silt::cells {
namespace {

constexpr int windowCount = 4096;

using Table = std::array<std::uint8_t, windowCount + maxSide + tileSide>;

Table makeWhiteTable()
{
    Table table{};
    Random random{Seed{}};
    for (std::uint8_t &byte : table)
        byte = static_cast<std::uint8_t>(random.bits());
    return table;
}

Table makeEvenTable()
{
    constexpr std::uint32_t goldenRatio = 0x9e3779b9; // its fraction, in 32 bits
    Table table{};
    for (std::uint32_t x = 0; x < table.size(); ++x)
        table[x] = static_cast<std::uint8_t>(x * goldenRatio >> 25);
    return table;
}

Table makeGustTable()
{
    constexpr int calm = 64;
    constexpr int half = windowCount / 2;
    const auto wave = [](int x, int spacing, int strength) {
        const auto knot = [=](int index) {
            Random random = Random(Seed{}).at(spacing, index % (half / spacing));
            return random.chance(0.5) ? strength : -strength;
        };
        const int past = x % spacing;
        return (knot(x / spacing) * (spacing - past) + knot(x / spacing + 1) * past) / spacing;
    };
    Table table{};
    for (int x = 0; x < std::ssize(table); ++x) {
        const int gust = wave(x % half, 8, 44) + wave(x % half, 32, 18);
        // Every gust has its opposite, so that neither side is favoured.
        table[x] = static_cast<std::uint8_t>(x / half % 2 == 0 ? calm + gust : calm - gust);
    }
    return table;
}

} // namespace

NoiseRow whiteNoise(Random random)
{
    static const Table table = makeWhiteTable();
    const std::uint64_t bits = random.bits();
    // The windows lie an odd distance apart, so they never cancel.
    const std::uint64_t first = bits % windowCount;
    const std::uint64_t second = (first + (bits >> 32 | 1)) % windowCount;
    return {&table[first], &table[second]};
}

NoiseRow evenNoise(Random random)
{
    static const Table table = makeEvenTable();
    static const Table zeros{};
    return {&table[random.below(windowCount)], zeros.data()};
}

NoiseRow gusts(Random random, std::int64_t tick, int y)
{
    static const Table table = makeGustTable();
    const auto slant = static_cast<std::uint64_t>((3 * y + 2 * tick) / 6);
    const std::uint64_t first = (random.bits() + slant) % windowCount;
    const std::uint64_t second = (random.bits() - slant) % windowCount;
    return {&table[first], &table[second]};
}

} // namespace silt::cells
