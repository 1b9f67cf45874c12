#include "core/terrain/engine/load.h"

#include "core/terrain/engine/slopes.h"

namespace silt::terrain {
namespace {

struct Seat
{
    Point column;
    Height level = 0;
};

/// The top of the body near a height, if it has one there.
std::optional<Height> topNear(const Cast &body, Point column, Height level)
{
    std::optional<Height> found;
    for (const Interval &own : body.at(column)) {
        if (std::abs(own.top - level) <= (found ? std::abs(*found - level) : shortDrop))
            found = own.top;
    }
    return found;
}

/// A cast's edges and walls shift by whole columns, and not always with the load. So what travels
/// may settle a column aside, rather than fall off.
Seat seatFor(const Cast &body, const Seat &wanted, bool travels)
{
    if (const std::optional<Height> top = topNear(body, wanted.column, wanted.level))
        return {wanted.column, *top};
    for (const Point &offset : std::span(neighbours).first(travels ? neighbours.size() : 0)) {
        if (const std::optional<Height> top = topNear(body, wanted.column + offset, wanted.level))
            return {wanted.column + offset, *top};
    }
    return wanted;
}

int wholeColumns(double units)
{
    return static_cast<int>(std::floor(units / columnWidth));
}

} // namespace

Load::Load(Field &field, const Cast &body)
{
    body.area().forEach([&](Point place) {
        for (const Interval &own : body.at(place)) {
            const Column column = field.ground.at(place);
            const auto first = std::ranges::find(column, own.top, &HeightSpan::bottom);
            if (first == column.end() || !field.materials->isLoose(first->material))
                continue;
            const std::size_t index = first - column.begin();
            const Column pile =
                column.subspan(index, field.materials->endOfLoad(column, index) - index);
            m_piles.push_back({place, own.top, m_spans.size(), pile.size()});
            m_spans.insert(m_spans.end(), pile.begin(), pile.end());
            field.edit(place, [&](Stack &stack) { stack.remove({own.top, m_spans.back().top}); });
        }
    });
}

std::vector<Parcel> Load::setDown(Field &field, Body &body, const Motion &motion) const
{
    std::vector<Parcel> homeless;
    if (m_piles.empty())
        return homeless;
    const bool travels = !isHeldBack(field, motion);
    const Size size = field.ground.size();
    const Point slip = body.state.slip;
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
        seat = seatFor(body.cast, seat, travels);
        for (const HeightSpan &span : std::span(m_spans).subspan(first, count)) {
            const std::optional<Interval> room = field.roomAt(seat.column, seat.level);
            const Height laid = room ? std::min(room->length(), span.thickness()) : 0;
            if (laid > 0)
                field.release(seat.column, std::max(seat.level, room->bottom), span.material, laid);
            if (laid < span.thickness())
                homeless.push_back(
                    {seat.column, seat.level, span.thickness() - laid, span.material});
        }
    }
    if (travels) {
        const glm::dvec3 mean = glm::round(allMoves / static_cast<double>(m_piles.size()));
        body.state.slip = {(slip.x + static_cast<int>(mean.x)) & (columnWidth - 1),
                           (slip.y + static_cast<int>(mean.z)) & (columnWidth - 1)};
    }
    return homeless;
}

/// Whether a good part of its front has ground before it.
bool Load::isHeldBack(const Field &field, const Motion &motion) const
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
        if (!field.ground.size().contains(ahead))
            continue;
        const HeightSpan *span = spanAt(field.ground.at(ahead), pile.base + columnWidth / 2);
        blocked += span && isMatter(span->material) ? 1 : 0;
    }
    return 16 * blocked * blocked >= m_piles.size();
}

} // namespace silt::terrain
