#include "core/terrain/engine/displace.h"

#include "core/terrain/engine/slopes.h"
#include "core/terrain/engine/tuning.h"

#include <bitset>
#include <cmath>

namespace silt::terrain {
namespace {

bool isIn(const ColumnCast &object, Point place, Height level)
{
    return std::ranges::any_of(object.at(place), [=](Interval own) { return own.contains(level); });
}

/// Deflects a direction by the slant of the object's face at the displaced matter, so that a
/// pointed front pushes matter to both sides.
glm::dvec2 deflected(glm::dvec2 direction, const ColumnCast &object,
                     const DisplacedMatter &displaced)
{
    const glm::dvec2 ahead = glm::normalize(direction);
    glm::dvec2 outward{};
    for (const Point &offset : neighbours) {
        if (!isIn(object, displaced.column + offset * 2, displaced.level + displaced.amount / 2))
            outward += glm::dvec2(offset.x, offset.y);
    }
    return ahead + (outward - ahead * glm::dot(outward, ahead)) * 0.75;
}

/// The columns in and around an object's contact area, with the route out from each.
class Contact
{
public:
    Contact(const LiveState &live, const ColumnCast &object,
            std::span<const DisplacedMatter> allDisplaced)
    {
        const auto [lowest, topmost] =
            std::ranges::minmax(allDisplaced, {}, &DisplacedMatter::level);
        m_area = object.area();
        for (const DisplacedMatter &displaced : allDisplaced)
            m_area = m_area | Box{displaced.column, {1, 1}};
        m_area = m_area.shrunk(-tuning::rimWidth) & live.ground.area();
        // The frame adds a ring of walls, so that every column in the area has eight neighbours.
        m_frame = m_area.shrunk(-1);
        m_sites.resize(m_frame.size.area());
        m_area.forEach([&, lowest = lowest.level, topmost = topmost.level](Point place) {
            m_sites[m_frame.indexOf(place)] = survey(live, object, place, {lowest, topmost});
        });
        for (const DisplacedMatter &displaced : allDisplaced) {
            if (Site &site = m_sites[m_frame.indexOf(displaced.column)]; site.state == State::Wall)
                site = {.state = State::Covered, .level = displaced.level};
        }
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            m_offsets[way] = neighbours[way].y * m_frame.size.width + neighbours[way].x;
        findWaysOut();
    }

    void drain(LiveState &live, std::span<const DisplacedMatter> allDisplaced, MaterialId material)
    {
        std::vector<Volume> amounts(m_sites.size());
        for (const DisplacedMatter &displaced : allDisplaced) {
            if (displaced.material != material)
                continue;
            if (const std::size_t index = m_frame.indexOf(displaced.column);
                m_sites[index].distance != unreached)
                amounts[index] += displaced.amount;
            else
                live.heap(displaced.column, displaced.level, material, displaced.amount);
        }
        for (auto index = m_order.rbegin(); index != m_order.rend(); ++index) {
            Volume amount = amounts[*index];
            if (amount == 0)
                continue;
            Site &site = m_sites[*index];
            std::array<int, neighbours.size()> onward{};
            int count = 0;
            for (const int offset : m_offsets) {
                if (m_sites[*index + offset].distance < site.distance)
                    onward[count++] = *index + offset;
            }
            Volume kept = count == 0 ? amount : 0;
            if (count > 0 && site.state == State::Open)
                kept = std::min<Volume>(site.room, amount * straight / (site.distance + straight));
            const Point place =
                m_frame.corner + Point{*index % m_frame.size.width, *index / m_frame.size.width};
            live.heap(place, site.level, material, kept);
            site.room -= static_cast<Height>(std::min<Volume>(kept, site.room));
            amount -= kept;
            for (; count > 0; --count) {
                const Volume part = amount / count;
                amounts[onward[count - 1]] += part;
                amount -= part;
            }
        }
    }

private:
    enum class State : std::uint8_t { Wall, Covered, Open };

    // These are the distances to a neighbour at a side and at a corner.
    static constexpr int straight = 5;
    static constexpr int diagonal = 7;
    static constexpr int unreached = INT32_MAX;

    struct Site
    {
        State state = State::Wall;
        Height level = 0;
        Height room = 0;
        int distance = unreached; ///< to the outside of the rim
    };

    static Site survey(const LiveState &live, const ColumnCast &object, Point place,
                       Interval levels)
    {
        Height level = levels.bottom;
        std::optional<Interval> room = live.roomAt(place, level);
        if (!room && !isIn(object, place, level)) {
            // Matter can pass over a low step of rock.
            level = gapAt(live.ground.at(place), level).bottom;
            if (level - shortDrop > levels.top)
                return {};
            room = live.roomAt(place, level);
        }
        const Height length = room ? room->length() : 0;
        return {length >= columnWidth ? State::Open : State::Covered, level, length};
    }

    void findWaysOut()
    {
        const auto isCovered = [](const Site &site) { return site.state == State::Covered; };
        std::vector<std::uint8_t> isNear(m_sites.size());
        std::ranges::transform(m_sites, isNear.begin(), isCovered);
        for (int ring = 1; ring < tuning::rimWidth; ++ring) {
            const std::vector<std::uint8_t> before = isNear;
            // Alternate rings leave out the diagonals, which makes the rim round rather than
            // square.
            const auto offsets = std::span(m_offsets).first(ring % 2 == 0 ? 8 : 4);
            m_area.forEach([&](Point place) {
                const std::size_t index = m_frame.indexOf(place);
                for (const int offset : offsets)
                    isNear[index] |= before[index + offset];
            });
        }
        spreadFrom([&](std::size_t index) { return isNear[index] == 0; });
        // Where walls leave no room for a rim, any open column will do.
        spreadFrom([](std::size_t) { return true; });
    }

    template<typename Test>
    void spreadFrom(const Test &isStart)
    {
        std::vector<std::vector<int>> byDistance(1);
        for (int index = 0; index < std::ssize(m_sites); ++index) {
            if (Site &site = m_sites[index];
                site.state == State::Open && site.distance == unreached && isStart(index)) {
                site.distance = 0;
                byDistance[0].push_back(index);
            }
        }
        for (int distance = 0; distance < std::ssize(byDistance); ++distance) {
            for (const int index : std::vector(std::move(byDistance[distance]))) {
                if (m_sites[index].distance != distance)
                    continue;
                m_order.push_back(index);
                for (std::size_t way = 0; way < m_offsets.size(); ++way) {
                    const int further = distance + (way < 4 ? straight : diagonal);
                    if (Site &next = m_sites[index + m_offsets[way]];
                        next.state != State::Wall && further < next.distance) {
                        next.distance = further;
                        byDistance.resize(std::max<std::size_t>(byDistance.size(), further + 1));
                        byDistance[further].push_back(index + m_offsets[way]);
                    }
                }
            }
        }
    }

    Box m_area;
    Box m_frame;
    std::vector<Site> m_sites;
    std::array<int, neighbours.size()> m_offsets{};
    std::vector<int> m_order; ///< the sites that have a route out, the nearest first
};

} // namespace

Height push(LiveState &live, const ColumnCast &object, const DisplacedMatter &displaced,
            glm::dvec2 direction)
{
    const glm::dvec2 way = deflected(direction, object, displaced);
    const glm::dvec2 stride = way / std::max(std::abs(way.x), std::abs(way.y));
    const auto placeAt = [&](int step) {
        return displaced.column
               + Point{static_cast<int>(std::round(stride.x * step)),
                       static_cast<int>(std::round(stride.y * step))};
    };
    const auto slope =
        static_cast<Height>(live.materials->stepOf(displaced.material) * glm::length(stride));
    const Size size = live.ground.size();
    Height amount = displaced.amount;
    Height level = displaced.level;
    for (int step = 1; amount > 0 && size.contains(placeAt(step)); ++step) {
        const Point place = placeAt(step);
        if (const std::optional<Interval> room = live.roomAt(place, level)) {
            Height laid = std::min(amount, room->length());
            // The matter rolls on at once to where it can rest. Sliding alone would leave a wall in
            // front of a blade.
            const Point next = placeAt(step + 1);
            if (const std::optional<Interval> ahead =
                    size.contains(next) ? live.roomAt(next, level) : std::nullopt;
                ahead && ahead->length() >= amount && level - room->bottom <= shortDrop)
                laid = std::clamp(ahead->bottom + slope - room->bottom, 0, laid);
            if (laid > 0)
                live.release(place, std::max(level, room->bottom), displaced.material, laid);
            amount -= laid;
            level = std::min(level, room->bottom);
        } else if (!isIn(object, place, level)) {
            break;
        }
    }
    return amount;
}

void squeeze(LiveState &live, const ColumnCast &object,
             std::span<const DisplacedMatter> allDisplaced)
{
    if (allDisplaced.empty())
        return;
    Contact contact(live, object, allDisplaced);
    std::bitset<maxMaterials> isDrained;
    for (const DisplacedMatter &displaced : allDisplaced) {
        if (const auto index = static_cast<std::size_t>(displaced.material); !isDrained[index]) {
            contact.drain(live, allDisplaced, displaced.material);
            isDrained[index] = true;
        }
    }
}

} // namespace silt::terrain
