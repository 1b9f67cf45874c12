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
using Lanes = hn::CappedTag<std::int32_t, patchSide>;
using Values = hn::Vec<Lanes>;

// These replace the material for a column that has a gap and for one that is empty.
constexpr std::int32_t gapped = -1;
constexpr std::int32_t bare = 256;

/// The top span of each column. Columns outside the world count as walls.
struct Tops // NOLINT(cppcoreguidelines-pro-type-member-init): only what has been set is read
{
    Slopes::Plane top;
    Slopes::Plane bottom;
    Slopes::Plane material;
    Slopes::Plane step;
    Slopes::Plane diagonalStep;

    // NOLINTNEXTLINE(*-member-init)
    Tops(const LiveState &live, const Box &patch, const Box &awake)
    {
        const Ground &ground = live.ground;
        const MaterialTable &materials = *live.materials;
        const auto set = [&](int at, HeightSpan span, std::int32_t kind) HWY_ATTR {
            top[at] = span.top;
            bottom[at] = span.bottom;
            material[at] = kind;
            step[at] = materials.stepOf(span.material);
            diagonalStep[at] = materials.diagonalStepOf(span.material);
        };
        // Reads a part of the ring and the patch that lies in one tile.
        const auto read = [&](const Box &part) HWY_ATTR {
            const Box inside = part & ground.area();
            if (inside != part)
                part.forEach([&](Point place) HWY_ATTR {
                    set(Slopes::indexOf(place - patch.corner), {0, highest, MaterialId::Air}, bare);
                });
            if (inside.isEmpty())
                return;
            const ColumnTile &tile = ground.tileAt(inside.corner);
            int at = Slopes::indexOf(inside.corner - patch.corner);
            int index = Ground::indexOf(inside.corner);
            for (int y = 0; y < inside.size.height; ++y, at += Slopes::side, index += tileSide) {
                for (int x = 0; x < inside.size.width; ++x) {
                    if (const Column column = tile.at(index + x); column.empty())
                        set(at + x, {0, 0, MaterialId::Air}, bare);
                    else
                        set(at + x, column.back(),
                            tile.hasGap(index + x) ? gapped
                                                   : static_cast<int>(column.back().material));
                }
            }
        };
        const Box all = awake.shrunk(-1);
        // The ring may cross one border between tiles in each direction.
        const auto borderIn = [](int end) { return (end - 1) / tileSide * tileSide; };
        const Point border{std::max(borderIn(all.end().x), all.corner.x),
                           std::max(borderIn(all.end().y), all.corner.y)};
        for (const Point corner : {all.corner, Point{all.end().x, all.corner.y},
                                   Point{all.corner.x, all.end().y}, all.end()})
            read(Box::between({std::min(corner.x, border.x), std::min(corner.y, border.y)},
                              {std::max(corner.x, border.x), std::max(corner.y, border.y)}));
    }
};

/// What slides from some vectors of columns to each of their neighbours.
class Outflows // NOLINT(*-member-init): only what has been noted is read
{
public:
    bool isEmpty() const { return m_count == 0; }

    HWY_INLINE void note(int first, const std::array<Values, neighbours.size()> &slides)
    {
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            hn::StoreU(slides[way], Lanes(), &m_amounts[way][m_count * hn::Lanes(Lanes())]);
        m_firsts[m_count++] = first;
    }

    /// One way is done at a time, since a load that overlaps a recent store has to wait for it.
    HWY_INLINE void addTo(Slopes::Plane &rises) const
    {
        const Lanes lanes;
        for (std::size_t way = 0; way < neighbours.size(); ++way) {
            const int shift = Slopes::indexOf(neighbours[way]) - Slopes::indexOf({});
            for (std::size_t index = 0; index < m_count; ++index) {
                std::int32_t *rise = &rises[m_firsts[index] + shift];
                const Values amounts = hn::LoadU(lanes, &m_amounts[way][index * hn::Lanes(lanes)]);
                hn::StoreU(hn::Add(hn::LoadU(lanes, rise), amounts), lanes, rise);
            }
        }
    }

private:
    static constexpr std::size_t columns = std::size_t{patchSide} * patchSide;

    std::array<std::array<std::int32_t, columns>, neighbours.size()> m_amounts;
    std::array<int, columns> m_firsts; ///< where each vector lies in a plane
    std::size_t m_count = 0;
};

} // namespace

void settleSlopes(const LiveState &live, const Activity::Patch &patch, Slopes &slopes)
{
    const Lanes lanes;
    // Nothing slides from a row that sleeps.
    int first = 0;
    int end = patchSide;
    while (first < end && patch.awake[first] == 0)
        ++first;
    while (first < end && patch.awake[end - 1] == 0)
        --end;
    const Tops tops(live, patch.area,
                    {patch.area.corner + Point{0, first}, {patchSide, end - first}});
    const Values zero = hn::Zero(lanes);
    const auto bitsOf = [&](hn::Mask<Lanes> mask) HWY_ATTR {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(lanes, mask, bytes.data());
        return static_cast<std::uint32_t>(bytes[0] | bytes[1] << 8);
    };
    Outflows outflows; // NOLINT(*-member-init)
    for (int y = first; y < end; ++y) {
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
            slopes.intricate[y] |= bitsOf(isIntricate) << x;
            total = hn::IfThenZeroElse(isIntricate, total);
            if (hn::AllTrue(lanes, hn::Eq(total, zero)))
                continue;
            slopes.moving[y + 1] |= bitsOf(hn::Gt(total, zero)) << (x + 1);
            hn::StoreU(hn::Neg(total), lanes, &slopes.rise[here]);
            for (Values &slide : slides)
                slide = hn::IfThenZeroElse(isIntricate, slide);
            outflows.note(here, slides);
        }
    }
    outflows.addTo(slopes.rise);
    for (int y = first - 1; y <= end && !outflows.isEmpty(); ++y) {
        const std::int32_t *row = &slopes.rise[Slopes::indexOf({-1, y})];
        std::uint32_t rising = 0;
        for (int x = 0; x < Slopes::side; ++x)
            rising |= static_cast<std::uint32_t>(row[x] != 0) << x;
        slopes.moving[y + 1] |= rising;
    }
}

} // namespace silt::terrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::terrain {

HWY_EXPORT(settleSlopes);

Slopes::Slopes(const LiveState &live, const Activity::Patch &patch, Simd simd)
{
    SILT_KERNEL(settleSlopes, simd)(live, patch, *this);
}

} // namespace silt::terrain
#endif
