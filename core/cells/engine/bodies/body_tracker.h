#pragma once

#include "core/base/out_of_memory.h"
#include "core/cells/engine/bodies/bodies.h"
#include "core/cells/engine/rooms/rooms.h"
#include "core/cells/engine/state/grid.h"

#include <cstdlib>

namespace silt::cells {

/// A value for each cell of a grid and of its margin. All start as zero, and the system provides
/// memory only for the parts that are written.
template<typename Value>
class SparsePlane
{
public:
    explicit SparsePlane(const Grid &grid)
        : m_stride(grid.stride())
        , m_storage(static_cast<Value *>(
              std::calloc((grid.size().height + 2 * Grid::reach + 1) * m_stride, sizeof(Value))))
    {
        if (!m_storage)
            failForLackOfMemory();
    }

    Value *origin() const { return m_storage.get() + Grid::reach * (m_stride + 1); }
    Value &operator[](Point place) const { return origin()[place.y * m_stride + place.x]; }

private:
    struct Free
    {
        void operator()(Value *values) const { std::free(values); }
    };

    std::ptrdiff_t m_stride;
    std::unique_ptr<Value, Free> m_storage;
};

/// Labels for the cells that a search has reached. Each search takes new ones, so nothing has to be
/// cleared.
class SearchLabels
{
public:
    using Label = std::uint32_t;

    explicit SearchLabels(const Grid &grid)
        : m_plane(grid)
    {
    }

    /// Returns the first of some labels that are higher than any in use.
    Label take(std::size_t count = 1) { return std::exchange(m_next, m_next + count); }
    Label &operator[](Point place) const { return m_plane[place]; }
    /// A round uses far fewer than the half that is left, so this is asked only between rounds.
    bool isWornOut() const { return m_next > UINT32_MAX / 2; }

private:
    SparsePlane<Label> m_plane;
    Label m_next = 1;
};

/// An impulse on whichever body has a cell at the end of the tick. That includes one that the same
/// blast has broken loose.
struct Knock
{
    Point place;
    Vector impulse;
};

/// A hard landing, which may crack a body once its cells are in place.
struct Impact
{
    BodyId body = BodyId::None;
    Vector own;    ///< the point, in the body's own coordinates
    Vector inward; ///< a direction in the world
    double speed = 0;
};

/// Keeps the rigid bodies of a live world in line with its cells. Between ticks, and after each
/// edit, its lists are empty and `bodies` is all that there is to save.
class BodyTracker
{
public:
    /// The owner of a cell that a body has left, while the cells are being moved.
    static constexpr BodyId vacated{UINT16_MAX};

    explicit BodyTracker(const Grid &grid)
        : m_grid(grid)
    {
    }

    /// Null stands for no bodies.
    void restore(const Bodies *saved);

    /// Returns the body whose cell lies at a place in the world or its margin.
    BodyId ownerAt(Point place) const { return m_owners ? (*m_owners)[place] : BodyId::None; }
    /// Returns the owners along a row. There has to be a body.
    const BodyId *ownersFrom(Point place) const { return &(*m_owners)[place]; }
    SparsePlane<BodyId> &owners() { return m_owners ? *m_owners : m_owners.emplace(m_grid); }
    SearchLabels &labels() { return m_labels ? *m_labels : m_labels.emplace(m_grid); }
    void renewLabels();

    /// Call this when a cell is about to become another material, if either is a fixed solid.
    void noteChange(Point place, const Material &before, const Material &after);

    Bodies bodies;
    std::vector<BodyId> damaged;
    /// The cells that have been taken out of solids that do not move, and those of them that were
    /// anchors.
    std::vector<Span> cuts;
    std::vector<Span> cutAnchors;
    std::vector<Span> newSolids; ///< the cells that have become solid while there were bodies
    std::vector<Knock> knocks;
    std::vector<Impact> impacts;
    std::vector<RoomId> sweptRooms; ///< those whose air a body presses on in this round

private:
    const Grid &m_grid;
    std::optional<SparsePlane<BodyId>> m_owners;
    std::optional<SearchLabels> m_labels;
};

} // namespace silt::cells
