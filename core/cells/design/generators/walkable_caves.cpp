#include "core/cells/design/generators/walkable_caves.h"

#include "core/cells/design/generators/cave_walk.h"

#include <cmath>

namespace silt::cells {
namespace {

constexpr int longestCaveEnd = 26;

struct DeadEnds
{
    bool isLeft = false;
    bool isRight = false;
};

DeadEnds deadEndsOf(const Passage &passage, const std::vector<Passage> &all)
{
    return {std::ranges::count(all, passage.left, &Passage::right) == 0,
            std::ranges::count(all, passage.right, &Passage::left) == 0};
}

/// Opens the space above floors, in a way that never takes the ground from under another floor.
class CaveCutter
{
public:
    CaveCutter(const CellMask &room, const Box &ground, const Caves &caves)
        : m_room(room)
        , m_open(room.box() | ground)
        , m_kept(room.box())
        , m_size(caves.size)
        , m_vaults(randomOf(caves.seed).at(2), 1.1 * caves.size, 2, 0.35)
        , m_crags(randomOf(caves.seed).at(3), 15, 3, 0.5)
    {
    }

    void keepGroundUnder(const Passage &passage, DeadEnds ends)
    {
        for (int x = passage.left.x - (ends.isLeft ? longestCaveEnd : 0);
             x <= passage.right.x + (ends.isRight ? longestCaveEnd : 0); ++x) {
            const int floor = passage.floorAt(x);
            const double depth = Passage::slab + 5 + 5 * std::max(m_crags.at(x, floor), -1.0);
            for (int y = floor; y < floor + depth; ++y)
                m_kept.set({x, y}, 1);
        }
    }

    void cutHeadroom(const Passage &passage)
    {
        for (int x = passage.left.x; x <= passage.right.x; ++x) {
            for (int height = 1; height <= Passage::headroom; ++height)
                m_open.set({x, passage.floorAt(x) - height}, 1);
        }
    }

    void cutCeiling(const Passage &passage, DeadEnds ends)
    {
        std::vector<Column> columns;
        if (ends.isLeft)
            columns = columnsOfEnd({passage.left.x, passage.floors.front()}, -1);
        std::ranges::reverse(columns);
        for (int x = passage.left.x; x <= passage.right.x; ++x) {
            const Point floor{x, passage.floorAt(x)};
            columns.push_back(
                {floor, heightAt(floor, std::min(x - passage.left.x, passage.right.x - x))});
        }
        if (ends.isRight)
            std::ranges::copy(columnsOfEnd({passage.right.x, passage.floors.back()}, 1),
                              std::back_inserter(columns));
        // A ceiling comes down gradually to what is in its way, or it would leave a sheer face.
        constexpr double steepest = 1.3;
        for (Column &column : columns) {
            int free = 0;
            while (free < column.height && isFree(column.floor - Point{0, free + 1}))
                ++free;
            column.height = free;
        }
        for (int pass = 0; pass < 2; ++pass) {
            for (std::size_t index = 1; index < columns.size(); ++index) {
                if (columns[index - 1].height >= Passage::headroom)
                    columns[index].height =
                        std::min(columns[index].height, columns[index - 1].height + steepest);
            }
            std::ranges::reverse(columns);
        }
        for (const Column &column : columns)
            cutVault(column.floor, column.height);
    }

    CellMask &open() { return m_open; }

private:
    struct Column
    {
        Point floor;
        double height = 0;
    };

    bool isFree(Point place) const
    {
        return m_room.at(place) != 0 && (m_kept[place] == 0 || m_open[place] != 0);
    }

    /// Rounds off a dead end, with a floor that rises to meet the ceiling.
    std::vector<Column> columnsOfEnd(Point junction, int way) const
    {
        std::vector<Column> columns;
        const double height = heightAt(junction, 0);
        int length = 0;
        while (length < std::min<double>(0.7 * height, longestCaveEnd)
               && isFree(junction + Point{way * (length + 1), -1})
               && isFree(junction + Point{way * (length + 1), -Passage::headroom / 2}))
            ++length;
        for (int step = 1; step <= length; ++step) {
            const double share = step / (length + 1.0);
            const double left = std::sqrt(1 - share * share);
            const int rise = static_cast<int>(0.3 * height * (1 - left));
            columns.push_back({junction + Point{way * step, -rise}, height * left});
        }
        return columns;
    }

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
            if (!isFree(place))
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

WalkableCaves walkableCavesIn(const CellMask &room, const CellMask &ground, const Caves &caves,
                              const Site &site)
{
    const PassagePlan plan{.length =
                               std::min(50 + caves.size, std::max(room.box().size.width / 3, 20)),
                           .spacing = Passage::headroom + Passage::slab
                                      + (20 + caves.size / 2) * (130 - caves.amount) / 100,
                           .amount = caves.amount,
                           .openings = caves.openings};
    const CavePassages network = passagesIn(room, ground, plan, randomOf(caves.seed));
    const std::vector<Passage> &passages = network.all;
    CaveCutter cutter(room, ground.box(), caves);
    for (const Passage &passage : passages) {
        cutter.keepGroundUnder(passage, deadEndsOf(passage, passages));
        cutter.cutHeadroom(passage);
    }
    for (std::size_t index = 0; index < passages.size(); ++index) {
        site.report(static_cast<double>(index) / static_cast<double>(passages.size()));
        cutter.cutCeiling(passages[index], deadEndsOf(passages[index], passages));
    }
    std::optional<CaveWalk> walk;
    if (!passages.empty())
        walk = walkThrough(network, cutter.open());
    return {std::move(cutter.open()), walk};
}

} // namespace silt::cells
