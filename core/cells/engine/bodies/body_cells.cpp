#include "core/cells/engine/bodies/body_cells.h"

#include "core/cells/engine/bodies/riders.h"

namespace silt::cells {
namespace {

/// The cells of a body on their way. They are moved a plane at a time, which is several times
/// quicker than a cell at a time.
class LiftedCells
{
public:
    LiftedCells(LiveState &live, BodyId id)
        : m_live(live)
        , m_id(id)
        , m_stride(static_cast<int>(live.grid.stride()))
    {
        const RigidBody &body = live.bodies()[id];
        m_from.resize(body.shape->cells().size() - body.hidden.size());
        BodyId *owners = live.bodyTracker.owners().origin();
        body.forEachShown(
            [=, next = m_from.data(), stride = m_stride](const ShapeCell &, Point place) mutable {
                *next = place.y * stride + place.x;
                owners[*next++] = BodyTracker::vacated;
            });
        // A cell that is put down may add planes to the grid.
        m_planes.assign(live.grid.planes().begin(), live.grid.planes().end());
        m_bytes.resize(m_planes.size() * m_from.size());
        std::uint8_t *bytes = m_bytes.data();
        for (const std::uint8_t *plane : m_planes) {
#pragma GCC unroll 8
            for (const int offset : m_from)
                *bytes++ = plane[offset];
        }
    }

    /// `entered` gets the places that no body has just left.
    void putDown(const Placement &placement, std::vector<SweptPlace> &entered)
    {
        RigidBody &body = m_live.bodies()[m_id];
        const std::vector<HiddenCell> wasHidden = std::exchange(body.hidden, {});
        if (m_live.flowTracker.isCounting())
            noteFlow(body, placement);
        const CellMap map(body.placement = placement);
        const Size size = m_live.setup.size;
        const int stride = m_stride;
        BodyId *owners = m_live.bodyTracker.owners().origin();
        std::vector<int> to(m_from.size());
        std::vector<std::size_t> gaps;
        std::size_t index = 0;
        auto hidden = wasHidden.begin();
        for (const auto &[own, material] : body.shape->cells()) {
            const Point place = map.toWorld(own);
            const int offset = place.y * stride + place.x;
            const bool isFree =
                size.contains(place)
                && (owners[offset] == BodyTracker::vacated || clear(place, entered));
            if (isFree)
                owners[offset] = m_id;
            if (hidden != wasHidden.end() && hidden->own == own) {
                isFree ? show(place, hidden->cell) : body.hidden.push_back(*hidden);
                ++hidden;
                continue;
            }
            if (!isFree) {
                hide(body, own, index);
                gaps.push_back(index);
            }
            to[index++] = offset;
        }
        gaps.push_back(to.size());
        write(to, gaps);
    }

    /// Empties the places that the body has left, unless another has taken them, and lists them.
    void clearBehind(std::vector<SweptPlace> &left) const
    {
        const BodyId *owners = m_live.bodyTracker.owners().origin();
        for (const int offset : m_from) {
            if (owners[offset] == BodyTracker::vacated) {
                left.push_back({{offset % m_stride, offset / m_stride}, m_id});
                m_live.grid.set(left.back().place, {});
            }
        }
    }

private:
    void noteFlow(const RigidBody &body, const Placement &placement) const
    {
        const CellMap before(body.placement);
        const CellMap after(placement);
        for (const auto &[own, material] : body.shape->cells())
            m_live.flowTracker.note(material, before.toWorld(own), after.toWorld(own));
    }

    /// Empties a place for the body, unless a solid has it. The counts go as if its cell had left
    /// the world.
    bool clear(Point place, std::vector<SweptPlace> &entered)
    {
        const Grid &grid = m_live.grid;
        if (grid.weightAt(place) == weight::fixed
            || m_live.bodyTracker.ownerAt(place) != BodyId::None)
            return false;
        entered.push_back({place, m_id});
        if (!grid.isVacant(place)) {
            entered.back().cell = grid.at(place);
            m_live.replace(place, {});
        }
        return true;
    }

    /// Writes each lifted cell at its offset, but for those whose positions are in `gaps`. The last
    /// gap is the end.
    void write(std::span<const int> to, std::span<const std::size_t> gaps) const
    {
        const std::uint8_t *bytes = m_bytes.data();
        for (std::uint8_t *plane : m_planes) {
            std::size_t index = 0;
            for (const std::size_t gap : gaps) {
#pragma GCC unroll 8
                for (; index < gap; ++index)
                    plane[to[index]] = bytes[index];
                ++index;
            }
            bytes += to.size();
        }
    }

    void show(Point place, const Cell &cell)
    {
        ++m_live.counts[indexOf(cell.material)];
        --m_live.counts[indexOf(MaterialId::Empty)];
        m_live.grid.set(place, cell);
    }

    void hide(RigidBody &body, Point own, std::size_t index)
    {
        CellBytes bytes{};
        for (int plane = 0; plane < storedPlaneCount; ++plane) {
            const auto found =
                std::ranges::find(m_planes, m_live.grid.plane(static_cast<Plane>(plane)));
            if (found != m_planes.end())
                bytes[plane] = m_bytes[(found - m_planes.begin()) * m_from.size() + index];
        }
        body.hidden.push_back({own, std::bit_cast<Cell>(bytes)});
        --m_live.counts[indexOf(body.hidden.back().cell.material)];
        ++m_live.counts[indexOf(MaterialId::Empty)];
    }

    LiveState &m_live;
    BodyId m_id;
    int m_stride;
    std::vector<int> m_from; ///< offsets in the grid
    std::vector<std::uint8_t *> m_planes;
    std::vector<std::uint8_t> m_bytes; ///< one plane after another
};

} // namespace

void moveBodyCells(LiveState &live, std::span<const BodyMove> moves)
{
    if (moves.empty())
        return;
    live.roomTracker.invalidate();
    Riders riders(live);
    for (const BodyMove &move : moves.first(live.has(Phase::Powder) ? moves.size() : 0))
        riders.pickUp(move.body, move.to);
    std::vector<LiftedCells> lifted;
    lifted.reserve(moves.size());
    for (const BodyMove &move : moves)
        lifted.emplace_back(live, move.body);
    std::vector<SweptPlace> entered;
    for (std::size_t index = 0; const BodyMove &move : moves)
        lifted[index++].putDown(move.to, entered);
    std::vector<SweptPlace> left;
    for (const LiftedCells &cells : lifted)
        cells.clearBehind(left);
    riders.putDown(entered, left);
    const auto holdsMatter = [](const SweptPlace &each) { return !each.cell.isEmpty(); };
    if (live.has(Phase::Liquid) || !live.flyers.empty()
        || std::ranges::any_of(entered, holdsMatter))
        displaceCells(live, entered, left);
    for (const SweptPlace &each : left) {
        live.bodyTracker.owners()[each.place] = BodyId::None;
        live.activity.markActive(each.place);
    }
}

} // namespace silt::cells
