#include "core/terrain/engine/displace.h"

#include "core/terrain/engine/slopes.h"

#include <bitset>
#include <cmath>

namespace silt::terrain {
namespace {

bool isIn(const Cast &object, Point place, Height level)
{
    return std::ranges::any_of(object.at(place), [=](Interval own) { return own.contains(level); });
}

/// Turns a direction aside as far as the object's face slants there, so that a bow sheds to its
/// sides.
glm::dvec2 deflected(glm::dvec2 direction, const Cast &object, const Parcel &parcel)
{
    const glm::dvec2 ahead = glm::normalize(direction);
    glm::dvec2 outward{};
    for (const Point &offset : neighbours) {
        if (!isIn(object, parcel.column + offset * 2, parcel.level + parcel.amount / 2))
            outward += glm::dvec2(offset.x, offset.y);
    }
    return ahead + (outward - ahead * glm::dot(outward, ahead)) * 0.75;
}

/// The columns around a contact, with the way out from each.
class Contact
{
public:
    Contact(const Field &field, const Cast &object, std::span<const Parcel> parcels)
    {
        const auto [lowest, topmost] = std::ranges::minmax(parcels, {}, &Parcel::level);
        m_area = object.area();
        for (const Parcel &parcel : parcels)
            m_area = m_area | Box{parcel.column, {1, 1}};
        m_area = m_area.shrunk(-rimWidth) & field.ground.area();
        // With a ring of walls around it, so that every column in it has eight neighbours.
        m_frame = m_area.shrunk(-1);
        m_sites.resize(m_frame.size.area());
        m_area.forEach([&, lowest = lowest.level, topmost = topmost.level](Point place) {
            m_sites[m_frame.indexOf(place)] = survey(field, object, place, {lowest, topmost});
        });
        for (const Parcel &parcel : parcels) {
            if (Site &site = m_sites[m_frame.indexOf(parcel.column)]; site.state == State::Wall)
                site = {.state = State::Covered, .level = parcel.level};
        }
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            m_offsets[way] = neighbours[way].y * m_frame.size.width + neighbours[way].x;
        findWaysOut();
    }

    void drain(Field &field, std::span<const Parcel> parcels, MaterialId material)
    {
        std::vector<Volume> amounts(m_sites.size());
        for (const Parcel &parcel : parcels) {
            if (parcel.material != material)
                continue;
            if (const std::size_t index = m_frame.indexOf(parcel.column);
                m_sites[index].distance != unreached)
                amounts[index] += parcel.amount;
            else
                field.heap(parcel.column, parcel.level, material, parcel.amount);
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
            field.heap(place, site.level, material, kept);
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

    static constexpr int rimWidth = 4;
    // The lengths of a step.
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

    static Site survey(const Field &field, const Cast &object, Point place, Interval levels)
    {
        Height level = levels.bottom;
        std::optional<Interval> room = field.roomAt(place, level);
        if (!room && !isIn(object, place, level)) {
            // Matter gets over a low step of rock.
            level = gapAt(field.ground.at(place), level).bottom;
            if (level - shortDrop > levels.top)
                return {};
            room = field.roomAt(place, level);
        }
        const Height length = room ? room->length() : 0;
        return {length >= columnWidth ? State::Open : State::Covered, level, length};
    }

    void findWaysOut()
    {
        const auto isCovered = [](const Site &site) { return site.state == State::Covered; };
        std::vector<std::uint8_t> isNear(m_sites.size());
        std::ranges::transform(m_sites, isNear.begin(), isCovered);
        for (int ring = 1; ring < rimWidth; ++ring) {
            const std::vector<std::uint8_t> before = isNear;
            // By turns with and without the corners, for a rim that is round rather than square.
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
    std::vector<int> m_order; ///< of the sites that have a way out, the nearest first
};

} // namespace

Height push(Field &field, const Cast &object, const Parcel &parcel, glm::dvec2 direction)
{
    const glm::dvec2 way = deflected(direction, object, parcel);
    const glm::dvec2 stride = way / std::max(std::abs(way.x), std::abs(way.y));
    const auto placeAt = [&](int step) {
        return parcel.column
               + Point{static_cast<int>(std::round(stride.x * step)),
                       static_cast<int>(std::round(stride.y * step))};
    };
    const auto slope =
        static_cast<Height>(field.materials->stepOf(parcel.material) * glm::length(stride));
    const Size size = field.ground.size();
    Height amount = parcel.amount;
    Height level = parcel.level;
    for (int step = 1; amount > 0 && size.contains(placeAt(step)); ++step) {
        const Point place = placeAt(step);
        if (const std::optional<Interval> room = field.roomAt(place, level)) {
            Height laid = std::min(amount, room->length());
            // It rolls on at once to where it can lie. Sliding alone would leave a wall before a
            // blade.
            const Point next = placeAt(step + 1);
            if (const std::optional<Interval> ahead =
                    size.contains(next) ? field.roomAt(next, level) : std::nullopt;
                ahead && ahead->length() >= amount && level - room->bottom <= shortDrop)
                laid = std::clamp(ahead->bottom + slope - room->bottom, 0, laid);
            if (laid > 0)
                field.release(place, std::max(level, room->bottom), parcel.material, laid);
            amount -= laid;
            level = std::min(level, room->bottom);
        } else if (!isIn(object, place, level)) {
            break;
        }
    }
    return amount;
}

void squeeze(Field &field, const Cast &object, std::span<const Parcel> parcels)
{
    if (parcels.empty())
        return;
    Contact contact(field, object, parcels);
    std::bitset<mostMaterials> isDrained;
    for (const Parcel &parcel : parcels) {
        if (const auto index = static_cast<std::size_t>(parcel.material); !isDrained[index]) {
            contact.drain(field, parcels, parcel.material);
            isDrained[index] = true;
        }
    }
}

} // namespace silt::terrain
