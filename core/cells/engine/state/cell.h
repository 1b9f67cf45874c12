#pragma once

#include "core/base/colour.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace silt::cells {

/// A position in a scene's table of materials.
enum class MaterialId : std::uint8_t { Empty = 0 };

constexpr std::size_t indexOf(MaterialId id)
{
    return static_cast<std::size_t>(id);
}

constexpr int materialIdCount = 256;

/// A cell is one byte in each plane, and all of them travel with it. The order and the bits of
/// the stored planes are part of the file format.
enum class Plane : std::uint8_t {
    Material,
    Marks,
    Timer,
    Motion,
    WarmthLow,
    WarmthHigh,
    Red,
    Green,
    Blue,
    // The planes below are derived from those above, so that vector code needs no table look-up.
    Weight,
    Traits,
    Thermal,
};

/// The stored planes by their names in a file, in the order of `Plane` and of `Cell`. Copying,
/// comparing, hashing and saving all go by this table.
constexpr std::array storedPlaneNames{"material",    "marks", "timer", "motion", "warmth_low",
                                      "warmth_high", "red",   "green", "blue"};

/// A world without tints stores only this many planes, from the start of `Plane`.
constexpr int plainPlaneCount = static_cast<int>(Plane::Red);
constexpr int storedPlaneCount = storedPlaneNames.size();
constexpr int planeCount = static_cast<int>(Plane::Thermal) + 1;
static_assert(storedPlaneCount == static_cast<int>(Plane::Weight));

/// How much warmer than the scene's air something is, in eighths of a degree. Empty space is at 0.
using Warmth = int;
constexpr Warmth warmthPerDegree = 8;

constexpr Warmth joinWarmth(std::uint8_t low, std::uint8_t high)
{
    return static_cast<std::int16_t>(high << 8 | low);
}

namespace marks {
constexpr std::uint8_t shade = 0x0f;
constexpr std::uint8_t burning = 0x10;
constexpr std::uint8_t tinted = 0x20;
/// With all these bits set, the cell holds a spark. The charge then drops by one unit per tick, and
/// another spark can pass only when it is zero.
constexpr std::uint8_t charge = 0xc0;
constexpr std::uint8_t chargeUnit = 0x40;
constexpr int shadeCount = shade + 1;
} // namespace marks

namespace motion {
/// These bits hold the falling speed, in quarters of a cell per tick, beyond the one cell that
/// anything unsupported falls.
constexpr std::uint8_t speed = 0xf0;
constexpr std::uint8_t speedUnit = 0x10;
constexpr std::uint8_t headsRight = 0x08;
/// These bits hold how much sideways travel is left. With all of them set, the cell is at rest: it
/// is able to run, but not yet running.
constexpr std::uint8_t stamina = 0x07;
/// A growing tip stores its lean in the bits of the heading and the stamina.
constexpr std::uint8_t lean = headsRight | stamina;

constexpr double cellsPerTick(std::uint8_t bits)
{
    const int quarters = (bits & speed) / speedUnit;
    return quarters == 0 ? 0 : 1 + quarters / 4.0;
}

/// Returns the bits with another speed, which is given in quarters of a cell per tick.
constexpr std::uint8_t withSpeed(std::uint8_t bits, int quarters)
{
    return static_cast<std::uint8_t>((bits & ~speed)
                                     | std::clamp(quarters - 4, 0, speed / speedUnit) * speedUnit);
}
} // namespace motion

/// Weights order the phases. Within a phase they follow density. A powder's weight is `powder` plus
/// the number of liquids that it sinks through.
namespace weight {
constexpr std::uint8_t lightestGas = 1;
constexpr std::uint8_t air = 40;
constexpr std::uint8_t lightestLiquid = 64;
constexpr std::uint8_t powder = 192;
constexpr std::uint8_t fixed = 255;
/// These bits of a weight give the lightest fluid that the cell does not sink through.
constexpr std::uint8_t sinking = 0x7f;
/// Liquids of more densities than this share weights.
constexpr int liquidRanks = fixed - powder - 1;
} // namespace weight

constexpr bool sinksThrough(std::uint8_t own, std::uint8_t other)
{
    return other < (own & weight::sinking);
}

/// Takes a word of weights, and leaves a byte's top bit set if it is that of a powder.
template<typename Word>
constexpr Word powdersIn(Word weights)
{
    // Only a fixed solid's weight carries into the top bit when one is added to the others.
    static_assert(weight::powder == 0xc0 && weight::fixed == 0xff);
    constexpr Word ones = ~Word{} / 0xff;
    return weights & weights << 1 & ~((weights & 0x7f * ones) + ones) & 0x80 * ones;
}

/// Does the same for liquids.
template<typename Word>
constexpr Word liquidsIn(Word weights)
{
    static_assert(weight::lightestLiquid == 0x40 && weight::powder == 0xc0);
    return (weights ^ weights << 1) & ~Word{} / 0xff * 0x80;
}

namespace traits {
/// How readily the cell moves: rolling for a powder, flowing for a liquid, rising for a gas.
constexpr std::uint8_t mobility = 0xf8;
constexpr int mobilityUnit = 8;
/// Something may happen where a cell that acts touches one that responds.
constexpr std::uint8_t acts = 0x01;
constexpr std::uint8_t responds = 0x02;
constexpr std::uint8_t emits = 0x04;
/// Powders below this mobility stick, and those above it roll.
constexpr std::uint8_t rolling = 0x80;
// A fixed solid has the bits below in place of a mobility.
constexpr std::uint8_t porous = 0x08;
constexpr std::uint8_t remembers = 0x10; ///< the timer holds a material id and does not run
constexpr std::uint8_t drains = 0x20;    ///< it takes most of what touches it in each tick
} // namespace traits

namespace thermal {
/// The square of this value sets how many quanta of heat flow for a difference in warmth.
constexpr std::uint8_t conductance = 0xf0;
constexpr int conductanceShift = 4;
/// These bits hold one less than the warmth that a quantum of heat adds.
constexpr std::uint8_t response = 0x07;
/// This bit is set if a rule may apply even when the cell is about as warm as the air, whatever it
/// touches.
constexpr std::uint8_t watched = 0x08;
/// At a conductance of one, this many 65536ths of a quantum flow per tick for each unit of
/// difference in warmth.
constexpr int flowUnit = 116;
} // namespace thermal

/// The stored planes of one cell. An empty cell is all zeros.
struct Cell
{
    MaterialId material = MaterialId::Empty;
    std::uint8_t marks = 0;
    std::uint8_t timer = 0;
    std::uint8_t motion = 0;
    std::uint8_t warmthLow = 0;
    std::uint8_t warmthHigh = 0;
    Rgb tint{};

    bool isEmpty() const { return material == MaterialId::Empty; }
    bool isBurning() const { return (marks & marks::burning) != 0; }
    bool isTinted() const { return (marks & marks::tinted) != 0; }

    bool isSpark() const { return (marks & marks::charge) == marks::charge; }
    Warmth warmth() const { return joinWarmth(warmthLow, warmthHigh); }

    Cell tinted(Rgb colour) const
    {
        Cell cell = *this;
        cell.marks |= marks::tinted;
        cell.tint = colour;
        return cell;
    }

    Cell withWarmth(Warmth warmth) const
    {
        Cell cell = *this;
        if (!isEmpty()) {
            cell.warmthLow = static_cast<std::uint8_t>(warmth);
            cell.warmthHigh = static_cast<std::uint8_t>(warmth >> 8);
        }
        return cell;
    }

    friend bool operator==(const Cell &, const Cell &) = default;
};

/// A cell's bytes in the order of `Plane`; `std::bit_cast` converts either way.
using CellBytes = std::array<std::uint8_t, storedPlaneCount>;
static_assert(sizeof(Cell) == sizeof(CellBytes));

/// How many cells there are of each material.
using Counts = std::array<std::int64_t, materialIdCount>;

/// For each solution, the units of its solute that are in no cell: less than a cell's worth that
/// has come out of it or, below zero, the part of a cell that has dissolved. So none is ever lost.
using Residues = std::array<std::int32_t, materialIdCount>;
constexpr std::int32_t maxResidue = 1 << 30;

} // namespace silt::cells
