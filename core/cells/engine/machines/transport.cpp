// Portals, pipes and pumps differ only in what joins an entrance to its exits. A cell arrives at
// once, and waits where it is while no exit has room.

#include "core/cells/engine/passes.h"

#include <map>
#include <unordered_map>

namespace silt::cells {
namespace {

/// The exits of one material of entrance, sorted into the channels that lead to them.
class Exits
{
public:
    Exits(const LiveState &live, MaterialId entrance, const Conveyance &transport)
        : m_grid(live.grid)
        , m_pipe(transport.through)
    {
        for (const Point exit : transport.exit != MaterialId::Empty ? live.placesOf(transport.exit)
                                                                    : std::vector<Point>()) {
            if (m_pipe && !m_networks.contains(m_grid.offsetOf(exit)))
                trace(exit, {entrance, *m_pipe, transport.exit});
            for (const Point side : sides) {
                if (m_grid.isVacant(exit + side))
                    m_openings[channelAt(exit)].push_back(exit + side);
            }
        }
    }

    /// Returns an empty place beside one of an entrance's exits, and never the same one twice.
    std::optional<Point> takeOpening(Point entrance, Random &random)
    {
        std::vector<Point> &openings = m_openings[channelAt(entrance)];
        while (!openings.empty()) {
            std::swap(openings[random.below(static_cast<int>(openings.size()))], openings.back());
            const Point place = openings.back();
            openings.pop_back();
            if (m_grid.isVacant(place))
                return place;
        }
        return std::nullopt;
    }

private:
    using Channel = std::int64_t;

    Channel channelAt(Point place) const
    {
        if (!m_pipe)
            return m_grid.at(place).tint.packed();
        const auto found = m_networks.find(m_grid.offsetOf(place));
        return found != m_networks.end() ? found->second : -1;
    }

    /// Cells that touch at a corner are joined, so that a thin pipe may run at any slant.
    void trace(Point exit, const std::array<MaterialId, 3> &parts)
    {
        for (std::vector<Point> pending{exit}; !pending.empty();) {
            const Point place = pending.back();
            pending.pop_back();
            if (const MaterialId id = m_grid.materialAt(place);
                id != MaterialId::Empty && std::ranges::count(parts, id) > 0
                && m_networks.emplace(m_grid.offsetOf(place), m_grid.offsetOf(exit)).second)
                Box{place, {1, 1}}.shrunk(-1).forEach([&](Point next) { pending.push_back(next); });
        }
    }

    const Grid &m_grid;
    std::optional<MaterialId> m_pipe;
    std::unordered_map<std::ptrdiff_t, Channel> m_networks; ///< by the offsets of their cells
    std::map<Channel, std::vector<Point>> m_openings;
};

} // namespace

void transport(LiveState &live)
{
    const Grid &grid = live.grid;
    for (const MaterialId id : live.presentWith(&Material::carries)) {
        const Conveyance carries = live.materials()[id].carries.value_or(Conveyance());
        Random random = live.randomFor(RandomStream::Conveyance).at(id);
        std::vector<std::pair<Point, Point>> offers;
        for (const Point entrance : live.placesOf(id)) {
            for (const Point side : sides) {
                const Point source = entrance + side;
                if (!grid.isVacant(source) && grid.weightAt(source) != weight::fixed
                    && live.isPoweredAt(entrance) && random.chance(carries.chance))
                    offers.emplace_back(entrance, source);
            }
        }
        if (offers.empty())
            continue;
        Exits exits(live, id, carries);
        // Too few exits must not always serve the same end of an entrance.
        std::ranges::rotate(offers, offers.begin() + random.below(static_cast<int>(offers.size())));
        for (const auto &[entrance, source] : offers) {
            if (const std::optional<Point> opening =
                    grid.isVacant(source) ? std::nullopt : exits.takeOpening(entrance, random)) {
                live.put(*opening, grid.at(source));
                live.put(source, {});
            }
        }
    }
}

} // namespace silt::cells
