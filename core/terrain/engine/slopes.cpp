#include "core/terrain/engine/slopes.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/terrain/engine/slopes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::terrain::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// These replace the material for a column that has a gap and for one that is empty.
constexpr std::int32_t gapped = -1;
constexpr std::int32_t bare = 256;

/// The top span of each column. Columns outside the world count as walls.
struct Tops // NOLINT(cppcoreguidelines-pro-type-member-init): every value is set, once
{
    Slopes::Plane top;
    Slopes::Plane bottom;
    Slopes::Plane material;
    Slopes::Plane step;
    Slopes::Plane diagonalStep;

    Tops(const LiveState &live, const Box &patch) // NOLINT(cppcoreguidelines-pro-type-member-init)
    {
        const Ground &ground = live.ground;
        const MaterialTable &materials = *live.materials;
        // Reads a run of columns that lie side by side in one tile.
        const auto read = [&](Point first, int count) HWY_ATTR {
            const int at = Slopes::indexOf(first - patch.corner);
            const int inside =
                ground.size().contains(first) ? std::min(count, ground.size().width - first.x) : 0;
            const ColumnTile &tile = ground.tileAt(inside > 0 ? first : patch.corner);
            for (int x = 0, index = Ground::indexOf(first); x < count; ++x, ++index) {
                const Column column = x < inside ? tile.at(index) : Column();
                const HeightSpan span =
                    column.empty() ? HeightSpan{0, x < inside ? 0 : highest, MaterialId::Air}
                                   : column.back();
                top[at + x] = span.top;
                bottom[at + x] = span.bottom;
                material[at + x] =
                    column.empty()
                        ? bare
                        : (tile.hasGap(index) ? gapped : static_cast<int>(span.material));
                step[at + x] = materials.stepOf(span.material);
                diagonalStep[at + x] = materials.diagonalStepOf(span.material);
            }
        };
        for (int y = -1; y <= patchSide; ++y) {
            read(patch.corner + Point{-1, y}, 1);
            read(patch.corner + Point{0, y}, patchSide);
            read(patch.corner + Point{patchSide, y}, 1);
        }
    }
};

} // namespace

void settleSlopes(const LiveState &live, const Box &patch, Slopes &slopes)
{
    const hn::CappedTag<std::int32_t, patchSide> lanes;
    using Values = hn::Vec<decltype(lanes)>;
    const Tops tops(live, patch);
    const Values zero = hn::Zero(lanes);
    for (int y = 0; y < patchSide; ++y) {
        for (int x = 0; x < patchSide; x += static_cast<int>(hn::Lanes(lanes))) {
            const int here = Slopes::indexOf({x, y});
            const Values top = hn::LoadU(lanes, &tops.top[here]);
            const Values material = hn::LoadU(lanes, &tops.material[here]);
            Values lowestTop = top;
            Values lowestKind = material;
            Values ontoOthers = zero;
            Values total = zero;
            std::array<Values, neighbours.size()> slides{};
            for (std::size_t way = 0; way < neighbours.size(); ++way) {
                const int there = Slopes::indexOf(Point{x, y} + neighbours[way]);
                const Values otherTop = hn::LoadU(lanes, &tops.top[there]);
                const Values other = hn::LoadU(lanes, &tops.material[there]);
                const Values step =
                    hn::LoadU(lanes, &(way < 4 ? tops.step : tops.diagonalStep)[here]);
                const Values excess = hn::Sub(hn::Sub(top, otherTop), step);
                slides[way] = hn::IfThenElseZero(hn::Gt(excess, hn::Set(lanes, slack)),
                                                 hn::ShiftRight<slidingShift>(excess));
                total = hn::Add(total, slides[way]);
                ontoOthers =
                    hn::Or(ontoOthers, hn::IfThenZeroElse(hn::Eq(other, material), slides[way]));
                lowestTop = hn::Min(lowestTop, otherTop);
                lowestKind = hn::Min(lowestKind, other);
            }
            const auto isIntricate =
                hn::Or(hn::Or(hn::Lt(lowestKind, zero), hn::Gt(ontoOthers, zero)),
                       hn::Gt(hn::LoadU(lanes, &tops.bottom[here]), lowestTop));
            hn::StoreU(hn::VecFromMask(lanes, isIntricate), lanes, &slopes.isIntricate[here]);
            total = hn::IfThenZeroElse(isIntricate, total);
            if (hn::AllTrue(lanes, hn::Eq(total, zero)))
                continue;
            hn::StoreU(hn::Sub(hn::LoadU(lanes, &slopes.rise[here]), total), lanes,
                       &slopes.rise[here]);
            for (std::size_t way = 0; way < neighbours.size(); ++way) {
                std::int32_t *rise = &slopes.rise[Slopes::indexOf(Point{x, y} + neighbours[way])];
                hn::StoreU(
                    hn::Add(hn::LoadU(lanes, rise), hn::IfThenZeroElse(isIntricate, slides[way])),
                    lanes, rise);
            }
        }
    }
}

} // namespace silt::terrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::terrain {

HWY_EXPORT(settleSlopes);

Slopes::Slopes(const LiveState &live, const Box &patch, Simd simd)
{
    SILT_KERNEL(settleSlopes, simd)(live, patch, *this);
}

} // namespace silt::terrain
#endif
