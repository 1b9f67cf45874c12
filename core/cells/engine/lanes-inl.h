// The vector kernels share these helpers. Highway includes this file once for each instruction set,
// which is why the include guard toggles.
#if defined(SILT_CELLS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SILT_CELLS_LANES_INL_H
#undef SILT_CELLS_LANES_INL_H
#else
#define SILT_CELLS_LANES_INL_H
#endif

#include "core/base/kernel.h"
#include "core/cells/engine/noise.h"
#include "core/cells/engine/state/cell.h"

#include <bit>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

// A vector is at most a tile's width, so that every instruction set visits exactly the same cells.
using Tag = CappedTag<std::uint8_t, 64>;
using Bytes = Vec<Tag>;
using Where = Mask<Tag>;

HWY_INLINE int laneCount()
{
    return static_cast<int>(Lanes(Tag()));
}

HWY_INLINE Bytes all(int value)
{
    return Set(Tag(), static_cast<std::uint8_t>(value));
}

HWY_INLINE Bytes load(const std::uint8_t *bytes)
{
    return LoadU(Tag(), bytes);
}

HWY_INLINE void store(Bytes value, std::uint8_t *bytes)
{
    StoreU(value, Tag(), bytes);
}

HWY_INLINE Where loadMask(const std::uint8_t *bytes)
{
    return MaskFromVec(load(bytes));
}

HWY_INLINE void storeMask(Where where, std::uint8_t *bytes)
{
    store(VecFromMask(Tag(), where), bytes);
}

HWY_INLINE Where firstLanes(int count)
{
    // Highway takes the count as a value of a lane.
    return FirstN(Tag(), std::min(count, laneCount()));
}

HWY_INLINE bool nowhere(Where where)
{
    return AllFalse(Tag(), where);
}

/// Returns one bit per lane, with the first lane in the lowest bit.
HWY_INLINE std::uint64_t laneBits(Where where)
{
    std::array<std::uint8_t, 8> bytes{};
    StoreMaskBits(Tag(), where, bytes.data());
    return std::bit_cast<std::uint64_t>(bytes);
}

HWY_INLINE Where except(Where where, Where exception)
{
    return AndNot(exception, where);
}

HWY_INLINE Where choose(Where condition, Where yes, Where no)
{
    return Or(And(condition, yes), AndNot(condition, no));
}

HWY_INLINE Bytes bitsOf(Bytes value, int bits)
{
    return And(value, all(bits));
}

HWY_INLINE Where lacks(Bytes value, int bits)
{
    return Eq(bitsOf(value, bits), all(0));
}

HWY_INLINE Where has(Bytes value, int bits)
{
    return Not(lacks(value, bits));
}

HWY_INLINE Where below(Bytes value, int limit)
{
    return Lt(value, all(limit));
}

HWY_INLINE Bytes randomBytes(NoiseRow noise, int x)
{
    return Xor(load(noise.first + x), load(noise.second + x));
}

/// Selects the cells that are empty or hold a gas.
HWY_INLINE Where isAiry(Bytes weights)
{
    return below(weights, weight::lightestLiquid);
}

/// Selects the cells that hold a liquid or a powder.
HWY_INLINE Where isLoose(Bytes weights)
{
    return except(below(weights, weight::fixed), isAiry(weights));
}

HWY_INLINE Where isGas(Bytes weights)
{
    return except(isAiry(weights), Eq(weights, all(weight::air)));
}

HWY_INLINE Where isLiquid(Bytes weights)
{
    return except(below(weights, weight::powder), isAiry(weights));
}

HWY_INLINE Where isPowder(Bytes weights)
{
    return except(below(weights, weight::fixed), below(weights, weight::powder));
}

/// Selects the fixed solids that have `trait`, which has to be one that only fixed solids have.
HWY_INLINE Where isFixedWith(Bytes weights, Bytes cellTraits, int trait)
{
    return And(Eq(weights, all(weight::fixed)), has(cellTraits, trait));
}

/// Calls `visit(lane)` for each chosen lane, in order.
template<typename Visit>
HWY_INLINE void forEachLane(Where where, const Visit &visit)
{
    for (std::uint64_t bits = laneBits(where); bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// Whether cells of the given weights can push the others out of their way.
HWY_INLINE Where displaces(Bytes weights, Bytes others)
{
    return Lt(others, bitsOf(weights, weight::sinking));
}

/// Selects the grains that are lighter than the liquids they are paired with.
HWY_INLINE Where floatsIn(Bytes grains, Bytes liquids)
{
    return except(And(isPowder(grains), isLiquid(liquids)), displaces(grains, liquids));
}

/// As `displaces()`, but a liquid also lifts the grains that float in it.
HWY_INLINE Where pushesAside(Bytes weights, Bytes others)
{
    return Or(displaces(weights, others), floatsIn(others, weights));
}

/// Where the flow carries liquid, it alone decides whether that moves into empty space.
HWY_INLINE Where isHeldByFlow(Bytes weights, Bytes others, const std::uint8_t *carried)
{
    return And(And(loadMask(carried), isLiquid(weights)), Eq(others, all(weight::air)));
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
