#include "core/terrain/engine/load.h"

#include "core/terrain/engine/slopes.h"

namespace silt::terrain {
namespace {

struct Seat
{
    Point column;
    Height level = 0;
};

/// Returns the object's top nearest to `level` in a column, or nothing if none is near.
std::optional<Height> topNear(const ColumnCast &liveObject, Point column, Height level)
{
    std::optional<Height> found;
    for (const Interval &own : liveObject.at(column)) {
        if (std::abs(own.top - level) <= (found ? std::abs(*found - level) : shortDrop))
            found = own.top;
    }
    return found;
}

/// Finds where a pile lands on the object. A cast's edges and walls shift by whole columns, and not
/// always in step with the load, so a travelling pile may settle one column aside rather than fall
/// off.
Seat seatFor(const ColumnCast &liveObject, const Seat &wanted, bool travels)
{
    if (const std::optional<Height> top = topNear(liveObject, wanted.column, wanted.level))
        return {wanted.column, *top};
    for (const Point &offset : std::span(neighbours).first(travels ? neighbours.size() : 0)) {
        if (const std::optional<Height> top =
                topNear(liveObject, wanted.column + offset, wanted.level))
            return {wanted.column + offset, *top};
    }
    return wanted;
}

int wholeColumns(double units)
{
    return static_cast<int>(std::floor(units / columnWidth));
}

} // namespace

Load::Load(LiveState &live, const ColumnCast &liveObject)
{
    liveObject.area().forEach([&](Point place) {
        for (const Interval &own : liveObject.at(place)) {
            const Column column = live.ground.at(place);
            const auto first = std::ranges::find(column, own.top, &HeightSpan::bottom);
            if (first == column.end() || !live.materials->isLoose(first->material))
                continue;
            const std::size_t index = first - column.begin();
            const Column pile =
                column.subspan(index, live.materials->endOfLoad(column, index) - index);
            m_piles.push_back({place, own.top, m_spans.size(), pile.size()});
            m_spans.insert(m_spans.end(), pile.begin(), pile.end());
            live.edit(place, [&](ColumnBuilder &builder) {
                builder.remove({own.top, m_spans.back().top});
            });
        }
    });
}

std::vector<DisplacedMatter> Load::setDown(LiveState &live, LiveObject &liveObject,
                                           const Motion &motion) const
{
    std::vector<DisplacedMatter> homeless;
    if (m_piles.empty())
        return homeless;
    const bool travels = !isHeldBack(live, motion);
    const Size size = live.ground.size();
    const Point slip = liveObject.state.slip;
    glm::dvec3 allMoves{};
    for (const auto &[column, base, first, count] : m_piles) {
        const glm::dvec3 move = motion.at(column, base);
        allMoves += move;
        Seat seat{column, static_cast<Height>(std::clamp<double>(base + move.y, 0, highest - 1))};
        if (travels) {
            seat.column = {
                std::clamp(column.x + wholeColumns(slip.x + move.x), 0, size.width - 1),
                std::clamp(column.y + wholeColumns(slip.y + move.z), 0, size.height - 1)};
        }
        seat = seatFor(liveObject.cast, seat, travels);
        for (const HeightSpan &span : std::span(m_spans).subspan(first, count)) {
            const std::optional<Interval> room = live.roomAt(seat.column, seat.level);
            const Height laid = room ? std::min(room->length(), span.thickness()) : 0;
            if (laid > 0)
                live.release(seat.column, std::max(seat.level, room->bottom), span.material, laid);
            if (laid < span.thickness())
                homeless.push_back(
                    {seat.column, seat.level, span.thickness() - laid, span.material});
        }
    }
    if (travels) {
        const glm::dvec3 mean = glm::round(allMoves / static_cast<double>(m_piles.size()));
        liveObject.state.slip = {(slip.x + static_cast<int>(mean.x)) & (columnWidth - 1),
                                 (slip.y + static_cast<int>(mean.z)) & (columnWidth - 1)};
    }
    return homeless;
}

/// Returns whether ground blocks a large part of the load's leading edge.
bool Load::isHeldBack(const LiveState &live, const Motion &motion) const
{
    std::size_t blocked = 0;
    for (const Pile &pile : m_piles) {
        const glm::dvec3 move = motion.at(pile.column, pile.base);
        const double longest = std::max(std::abs(move.x), std::abs(move.z));
        if (longest < 1)
            continue;
        const Point ahead = pile.column
                            + Point{static_cast<int>(std::round(move.x / longest)),
                                    static_cast<int>(std::round(move.z / longest))};
        if (!live.ground.size().contains(ahead))
            continue;
        const HeightSpan *span = spanAt(live.ground.at(ahead), pile.base + columnWidth / 2);
        blocked += span && isMatter(span->material) ? 1 : 0;
    }
    return 16 * blocked * blocked >= m_piles.size();
}

} // namespace silt::terrain
