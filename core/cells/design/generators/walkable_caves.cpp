#include "core/cells/design/generators/walkable_caves.h"

#include "core/cells/design/generators/passages.h"

#include <cmath>

namespace silt::cells {
namespace {

/// Opens the space above floors, in a way that never takes the ground from under another floor.
class CaveCutter
{
public:
    CaveCutter(const CellMask &room, const Caves &caves)
        : m_room(room)
        , m_open(room.box())
        , m_kept(room.box())
        , m_size(caves.size)
        , m_vaults(randomOf(caves.seed).at(2), 1.1 * caves.size, 2, 0.35)
        , m_crags(randomOf(caves.seed).at(3), 15, 3, 0.5)
    {
    }

    void keepGroundUnder(const Passage &passage)
    {
        for (int x = passage.left.x; x <= passage.right.x; ++x) {
            const int floor = passage.floorAt(x);
            const double depth = Passage::slab + 5 + 5 * std::max(m_crags.at(x, floor), -1.0);
            for (int y = floor; y < floor + depth; ++y)
                m_kept.set({x, y}, 1);
        }
    }

    void cut(const Passage &passage)
    {
        for (int x = passage.left.x; x <= passage.right.x; ++x) {
            const Point floor{x, passage.floorAt(x)};
            const int fromJunction = std::min(x - passage.left.x, passage.right.x - x);
            for (int height = 1; height <= Passage::headroom; ++height)
                m_open.set(floor - Point{0, height}, 1);
            cutVault(floor, heightAt(floor, fromJunction));
        }
    }

    /// Rounds off a dead end, with a floor that rises to meet the ceiling.
    void cutEnd(Point junction, int way)
    {
        const double height = heightAt(junction, 0);
        int length = 0;
        while (length < std::min(0.7 * height, 26.0)
               && m_room.at(junction + Point{way * (length + 1), -Passage::headroom / 2}) != 0)
            ++length;
        for (int step = 1; step <= length; ++step) {
            const double share = step / (length + 1.0);
            const double left = std::sqrt(1 - share * share);
            const int rise = static_cast<int>(0.3 * height * (1 - left));
            cutVault(junction + Point{way * step, -rise}, height * left);
        }
    }

    CellMask &open() { return m_open; }

private:
    double heightAt(Point floor, int fromJunction) const
    {
        const double distance = fromJunction / (0.8 * m_size);
        const double dome = std::max(1 - distance * distance, 0.0);
        const double extra = m_size * (0.1 + 0.3 * dome + 0.55 * m_vaults.at(floor.x, floor.y));
        return Passage::headroom + 4 + std::max(extra, 0.0);
    }

    void cutVault(Point floor, double height)
    {
        const double cragginess = std::min(height / 6, 9.0);
        for (int above = 1; above < height + 2 * cragginess; ++above) {
            const Point place = floor - Point{0, above};
            if (m_room.at(place) == 0 || (m_kept[place] != 0 && m_open[place] == 0))
                return;
            if (above < height - 2 * cragginess
                || above < height + cragginess * m_crags.at(place.x, place.y))
                m_open[place] = 1;
        }
    }

    const CellMask &m_room;
    CellMask m_open;
    CellMask m_kept;
    double m_size;
    SmoothNoise m_vaults;
    SmoothNoise m_crags;
};

} // namespace

CellMask walkableCavesIn(const CellMask &room, const Caves &caves, const Site &site)
{
    const PassagePlan plan{.length =
                               std::min(50 + caves.size, std::max(room.box().size.width / 3, 20)),
                           .spacing = Passage::headroom + Passage::slab
                                      + (20 + caves.size / 2) * (130 - caves.amount) / 100,
                           .amount = caves.amount};
    const std::vector<Passage> passages = passagesIn(room, plan, randomOf(caves.seed));
    CaveCutter cutter(room, caves);
    for (const Passage &passage : passages)
        cutter.keepGroundUnder(passage);
    for (std::size_t index = 0; index < passages.size(); ++index) {
        site.report(static_cast<double>(index) / static_cast<double>(passages.size()));
        const Passage &passage = passages[index];
        cutter.cut(passage);
        if (std::ranges::count(passages, passage.left, &Passage::right) == 0)
            cutter.cutEnd({passage.left.x, passage.floors.front()}, -1);
        if (std::ranges::count(passages, passage.right, &Passage::left) == 0)
            cutter.cutEnd({passage.right.x, passage.floors.back()}, 1);
    }
    return std::move(cutter.open());
}

} // namespace silt::cells
