#include "core/cells/engine/grains/faces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/grains/faces.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

HWY_INLINE Where isFace(const std::uint8_t *weights, std::ptrdiff_t stride, std::ptrdiff_t outward)
{
    const Bytes own = load(weights);
    const Where isBacked =
        And(isPowder(load(weights - outward)), isPowder(load(weights - 2 * outward)));
    const Where topsDrop = displaces(own, load(weights + outward + stride));
    return And(And(isBacked, displaces(own, load(weights + outward))), topsDrop);
}

void findInSpan(const Grid &grid, Span span, std::vector<Face> &faces)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, span.y);
    const std::uint8_t *motions = grid.row(Plane::Motion, span.y);
    for (int x = span.begin; x < span.end; x += laneCount()) {
        // Falling powder bears no weight.
        const Where rests =
            And(isPowder(load(weights + x)), lacks(load(motions + x), motion::speed));
        if (nowhere(rests))
            continue;
        const Where left = And(rests, isFace(weights + x, grid.stride(), -1));
        const Where right = And(rests, isFace(weights + x, grid.stride(), 1));
        const std::uint64_t rightBits = laneBits(right);
        for (std::uint64_t bits = laneBits(Or(left, right)); bits != 0; bits &= bits - 1) {
            const int lane = std::countr_zero(bits);
            faces.push_back({{x + lane, span.y}, (rightBits >> lane & 1) != 0 ? 1 : -1});
        }
    }
}

} // namespace

std::vector<Face> findFacesInBand(const LiveState &live, int band)
{
    std::vector<Face> faces;
    live.forEachAwakeSpan(band, [&](Span span) { findInSpan(live.grid, span, faces); });
    return faces;
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(findFacesInBand);

std::vector<Face> findFaces(const LiveState &live, int band)
{
    return SILT_KERNEL(findFacesInBand, live.simd)(live, band);
}

} // namespace silt::cells
#endif
