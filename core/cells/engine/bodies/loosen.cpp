// What a cut has parted is found by searching from all sides of it in turn. A search ends when it
// meets another, finds an anchor, or runs out of cells, so the work goes with the smaller pieces.
// If nothing held the solid before, it was drawn in mid-air, and its largest piece stays there.

#include "core/cells/engine/bodies/loosen.h"

#include "core/cells/engine/bodies/body_tuning.h"

#include <deque>

namespace silt::cells {
namespace {

/// The last is searched first, when a search heads down.
constexpr std::array<Point, 8> eightSides{
    {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {0, 1}}};

class PieceSearch
{
public:
    explicit PieceSearch(LiveState &live)
        : m_live(live)
        , m_labels(live.bodyTracker.labels())
        , m_firstLabel(m_labels.take(0))
    {
        for (const SceneObject &gate : live.settings().objects.gatesAt(live.tick)) {
            if (live.materials()[live.materials().find(gate.material).value_or(MaterialId::Empty)]
                    .isRigid())
                m_gates.push_back(gate.box);
        }
    }

    void examine(std::span<const Span> cut, bool wasAnchor, std::vector<std::vector<Point>> &loose)
    {
        m_firstOfCut = m_groups.size();
        m_wasHeld = wasAnchor;
        m_bases.clear();
        for (const Span span : cut)
            surround(span);
        std::vector<std::size_t> open;
        for (std::size_t group = m_firstOfCut; group < m_groups.size(); ++group)
            open.push_back(group);
        const auto isOver = [&](std::size_t group) {
            return m_groups[group].parent != group || m_groups[group].status != Status::Open;
        };
        for (std::erase_if(open, isOver); open.size() > (m_wasHeld || !m_bases.empty() ? 0 : 1);
             std::erase_if(open, isOver)) {
            for (const std::size_t group : open) {
                if (!isOver(group))
                    advance(group);
            }
        }
        collect(open.empty(), loose);
    }

private:
    enum class Status { Open, Held, Complete, Taken };

    struct Group
    {
        std::size_t parent = 0;
        Status status = Status::Open;
        std::vector<Point> cells;
        std::deque<Point> front;
    };

    bool isStatic(Point place) const
    {
        return m_live.grid.weightAt(place) == weight::fixed
               && m_live.bodyTracker.ownerAt(place) == BodyId::None;
    }

    bool holds(Point place) const
    {
        return !m_live.setup.size.contains(place) || m_live.materialAt(place).isAnchor()
               || std::ranges::any_of(m_gates,
                                      [=](const Box &gate) { return gate.contains(place); });
    }

    std::optional<std::size_t> groupAt(Point place)
    {
        if (m_labels[place] < m_firstLabel)
            return std::nullopt;
        std::size_t group = m_labels[place] - m_firstLabel;
        while (m_groups[group].parent != group)
            group = m_groups[group].parent = m_groups[m_groups[group].parent].parent;
        return group;
    }

    void surround(Span span)
    {
        for (int x = span.begin; x < span.end; ++x)
            noteFooting({x, span.y});
        Box{{span.begin, span.y}, {span.end - span.begin, 1}}.shrunk(-1).forEach([&](Point place) {
            if (!isStatic(place))
                return;
            const std::optional<std::size_t> known = groupAt(place);
            if (holds(place) || (known && m_groups[*known].status == Status::Held)) {
                m_wasHeld = true;
            } else if (!known
                       || (*known < m_firstOfCut && m_groups[*known].status != Status::Taken)) {
                m_labels.take();
                m_groups.push_back({.parent = m_groups.size()});
                enter(m_groups.size() - 1, place);
            }
        });
    }

    /// Notes what the powder under a cell lies on. If that is another solid, the cell's was not in
    /// mid-air.
    void noteFooting(Point place)
    {
        const Grid &grid = m_live.grid;
        int depth = 0;
        for (++place.y; grid.isPowder(place) && grid.isAtRest(place); ++place.y)
            ++depth;
        if (depth >= tuning::footingDepth && isStatic(place))
            m_bases.push_back(place);
    }

    void enter(std::size_t group, Point place)
    {
        m_labels[place] = m_firstLabel + static_cast<SearchLabels::Label>(group);
        m_groups[group].cells.push_back(place);
        m_groups[group].front.push_back(place);
        noteFooting(place);
    }

    void hold(std::size_t group)
    {
        m_groups[group] = {.parent = group, .status = Status::Held};
        m_wasHeld = true;
    }

    /// Returns the group that then stands for both.
    std::size_t join(std::size_t first, std::size_t second)
    {
        if (m_groups[first].cells.size() < m_groups[second].cells.size())
            std::swap(first, second);
        const Group other = std::exchange(m_groups[second], {.parent = first});
        Group &kept = m_groups[first];
        kept.cells.insert(kept.cells.end(), other.cells.begin(), other.cells.end());
        kept.front.insert(kept.front.end(), other.front.begin(), other.front.end());
        return first;
    }

    void advance(std::size_t group)
    {
        std::deque<Point> &front = m_groups[group].front;
        const bool isEven = m_groups[group].cells.size() < tuning::evenSearchCells;
        const Point place = isEven ? front.front() : front.back();
        isEven ? front.pop_front() : front.pop_back();
        for (const Point side : eightSides) {
            const Point next = place + side;
            if (!isStatic(next))
                continue;
            const std::optional<std::size_t> known = groupAt(next);
            if (holds(next) || (known && m_groups[*known].status == Status::Held)
                || std::ssize(m_groups[group].cells) > BodyShape::maxCells) {
                hold(group);
                return;
            }
            if (!known || *known < m_firstOfCut)
                enter(group, next);
            else if (*known != group)
                group = join(group, *known);
        }
        if (m_groups[group].front.empty())
            m_groups[group].status = Status::Complete;
    }

    void collect(bool isAllKnown, std::vector<std::vector<Point>> &loose)
    {
        std::vector<Group *> pieces;
        for (Group &group : std::span(m_groups).subspan(m_firstOfCut)) {
            if (group.status == Status::Complete)
                pieces.push_back(&group);
        }
        const bool wasHeld =
            m_wasHeld || std::ranges::any_of(m_bases, [&](Point base) {
                const std::optional<std::size_t> group = groupAt(base);
                return !group
                       || (*group < m_firstOfCut && m_groups[*group].status != Status::Taken);
            });
        if (isAllKnown && !wasHeld && !pieces.empty())
            pieces.erase(std::ranges::max_element(
                pieces, {}, [](const Group *group) { return group->cells.size(); }));
        for (Group *group : pieces) {
            group->status = Status::Taken;
            std::ranges::sort(loose.emplace_back(std::move(group->cells)), isInReadingOrder);
        }
    }

    LiveState &m_live;
    SearchLabels &m_labels;
    SearchLabels::Label m_firstLabel;
    std::vector<Box> m_gates; ///< a gate has to stay where it will open
    /// Those of earlier cuts are kept, so that no solid is followed to its anchor twice.
    std::vector<Group> m_groups;
    std::size_t m_firstOfCut = 0;
    bool m_wasHeld = false;
    std::vector<Point> m_bases;
};

} // namespace

std::vector<std::vector<Point>> findLoosePieces(LiveState &live)
{
    if (live.settings().solidsStay)
        return {};
    const std::vector<Span> anchors = mergedSpans(live.bodyTracker.cutAnchors);
    const auto hasAnchor = [&](Span span) {
        const auto found =
            std::ranges::lower_bound(anchors, std::pair(span.y, span.begin), {},
                                     [](Span each) { return std::pair(each.y, each.begin); });
        return found != anchors.end() && found->y == span.y && found->begin < span.end;
    };
    std::vector<std::vector<Point>> loose;
    PieceSearch search(live);
    std::vector<Span> gone = live.bodyTracker.cuts;
    // A piece that falls joins the cuts around it, since one of them may have held another.
    for (std::size_t lastCount = SIZE_MAX;;) {
        const std::vector<std::vector<Span>> cuts = connectedPieces(mergedSpans(gone));
        if (std::exchange(lastCount, cuts.size()) == cuts.size())
            break;
        const std::size_t known = loose.size();
        for (const std::vector<Span> &cut : cuts)
            search.examine(cut, std::ranges::any_of(cut, hasAnchor), loose);
        if (loose.size() == known)
            break;
        for (const std::vector<Point> &piece : std::span(loose).subspan(known)) {
            for (const Point place : piece)
                extendSpans(gone, place);
        }
    }
    return loose;
}

} // namespace silt::cells
