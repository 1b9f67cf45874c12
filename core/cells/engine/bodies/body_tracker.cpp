#include "core/cells/engine/bodies/body_tracker.h"

namespace silt::cells {

void BodyTracker::restore(const Bodies *saved)
{
    m_owners.reset();
    bodies = saved ? *saved : Bodies();
    for (const BodyId id : bodies.ids())
        bodies[id].forEachShown(
            [&plane = owners(), id](const ShapeCell &, Point place) { plane[place] = id; });
}

void BodyTracker::renewLabels()
{
    if (m_labels && m_labels->isWornOut())
        m_labels.reset();
}

void BodyTracker::noteChange(Point place, const Material &before, const Material &after)
{
    if (const BodyId owner = ownerAt(place); owner != BodyId::None) {
        if (damaged.empty() || damaged.back() != owner)
            damaged.push_back(owner);
    } else if (before.phase != Phase::Fixed) {
        if (after.isRigid() && !bodies.list.empty())
            extendSpans(newSolids, place);
    } else if (after.phase != Phase::Fixed) {
        extendSpans(cuts, place);
        if (before.isAnchor())
            extendSpans(cutAnchors, place);
    }
}

} // namespace silt::cells
