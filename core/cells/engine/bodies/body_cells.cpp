#include "core/cells/engine/bodies/body_cells.h"

#include "core/cells/engine/bodies/displace.h"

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
    {
        const RigidBody &body = live.bodies()[id];
        m_from.reserve(body.shape->cells().size());
        body.forEachShown(
            [&](const ShapeCell &, Point place) { m_from.push_back(offsetOf(place)); });
        BodyId *owners = live.bodyTracker.owners().origin();
        for (const int offset : m_from)
            owners[offset] = BodyTracker::vacated;
        // A cell that is put down may add planes to the grid.
        m_planes.assign(live.grid.planes().begin(), live.grid.planes().end());
        m_bytes.resize(m_planes.size() * m_from.size());
        std::uint8_t *bytes = m_bytes.data();
        for (const std::uint8_t *plane : m_planes) {
            for (const int offset : m_from)
                *bytes++ = plane[offset];
        }
    }

    /// `entered` gets the places that no body has just left.
    void putDown(const Placement &placement, std::vector<SweptPlace> &entered)
    {
        RigidBody &body = m_live.bodies()[m_id];
        const std::vector<HiddenCell> wasHidden = std::exchange(body.hidden, {});
        const CellMap before(std::exchange(body.placement, placement));
        const CellMap map(placement);
        std::vector<int> to;
        to.reserve(m_from.size());
        auto hidden = wasHidden.begin();
        for (const auto &[own, material] : body.shape->cells()) {
            const Point place = map.toWorld(own);
            const bool isFree = claim(place, entered);
            if (m_live.flowTracker.isCounting())
                m_live.flowTracker.note(material, before.toWorld(own), place);
            if (hidden == wasHidden.end() || hidden->own != own) {
                if (!isFree)
                    hide(body, own, to.size());
                to.push_back(isFree ? offsetOf(place) : nowhere);
            } else if (isFree) {
                ++m_live.counts[indexOf(material)];
                --m_live.counts[indexOf(MaterialId::Empty)];
                m_live.grid.set(place, (hidden++)->cell);
            } else {
                body.hidden.push_back(*hidden++);
            }
        }
        const std::uint8_t *bytes = m_bytes.data();
        for (std::uint8_t *plane : m_planes) {
            for (const int offset : to) {
                if (const std::uint8_t byte = *bytes++; offset != nowhere)
                    plane[offset] = byte;
            }
        }
    }

    /// Empties the places that the body has left, unless another has taken them, and lists them.
    void clearBehind(std::vector<SweptPlace> &left) const
    {
        const BodyId *owners = m_live.bodyTracker.owners().origin();
        const auto stride = static_cast<int>(m_live.grid.stride());
        for (const int offset : m_from) {
            if (owners[offset] == BodyTracker::vacated) {
                left.push_back({{offset % stride, offset / stride}, m_id});
                m_live.grid.set(left.back().place, {});
            }
        }
    }

private:
    static constexpr int nowhere = -1;

    int offsetOf(Point place) const { return static_cast<int>(m_live.grid.offsetOf(place)); }

    /// Makes a place the body's, unless a solid has it. The counts go as if its cell had left the
    /// world.
    bool claim(Point place, std::vector<SweptPlace> &entered)
    {
        const Grid &grid = m_live.grid;
        if (!grid.size().contains(place))
            return false;
        BodyId &owner = m_live.bodyTracker.owners()[place];
        if (owner != BodyTracker::vacated) {
            if (owner != BodyId::None || grid.weightAt(place) == weight::fixed)
                return false;
            entered.push_back({place, m_id, grid.isVacant(place) ? Cell() : grid.at(place)});
            --m_live.counts[indexOf(grid.materialAt(place))];
            ++m_live.counts[indexOf(MaterialId::Empty)];
            if (!grid.isVacant(place))
                m_live.grid.set(place, {});
        }
        owner = m_id;
        return true;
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
