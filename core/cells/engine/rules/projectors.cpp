#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"

namespace silt::cells {
namespace {

/// The line that one spark makes a projector write.
class Line
{
public:
    Line(LiveState &live, const Event &event, const Projection &projection)
        : m_live(live)
        , m_projection(projection)
        , m_origin(event.neighbour)
        , m_step(event.neighbour - event.place)
        , m_overwrites(projection.overwrittenBy
                       && live.materials().isKindOf(event.materials[0], *projection.overwrittenBy))
    {
    }

    void write(MaterialId material, Random &random) const
    {
        for (int index = 0; index < m_projection.length.value_or(maxSide); ++index) {
            const Point place = at(m_projection.gap + index);
            if (!isInside(place))
                return;
            const MaterialId present = m_live.grid.materialAt(place);
            if (letsThrough(m_live.materials()[present]))
                continue;
            if (m_overwrites) {
                if (present != MaterialId::Empty && !m_live.materials()[present].isAnchor())
                    m_live.put(place, {});
            } else if (present == MaterialId::Empty
                       || (present == material && m_live.materials()[present].lifetime)) {
                m_live.put(place, m_live.setup.makeCell(material, place, random.at(index)));
            } else {
                hit(place);
                return;
            }
        }
    }

    void copy() const
    {
        int length = m_projection.length.value_or(0);
        while (!m_projection.length && isInside(at(length)) && !m_live.grid.isVacant(at(length)))
            ++length;
        for (int index = 0; index < length; ++index) {
            const Point to = at(length + m_projection.gap + index);
            if (isInside(to) && (m_overwrites || m_live.grid.isVacant(to)))
                m_live.put(to, m_live.grid.at(at(index)));
        }
    }

private:
    Point at(int index) const { return m_origin + m_step * (index + 1); }
    bool isInside(Point place) const { return m_live.setup.size.contains(place); }
    static bool letsThrough(const Material &material)
    {
        return material.projects || (material.optics && material.optics->filters);
    }

    void hit(Point place) const
    {
        const std::optional<Electric> &part = m_live.materialAt(place).electric;
        if (m_projection.sparks && part && part->role == CircuitRole::Conductor
            && (m_live.grid.byteAt(Plane::Marks, place) & marks::charge) == 0)
            sparkCell(m_live, place);
    }

    LiveState &m_live;
    const Projection &m_projection;
    Point m_origin;
    Point m_step;
    bool m_overwrites;
};

void project(LiveState &live, const Event &event, Random &random)
{
    const std::optional<Projection> &projection = live.materials()[event.materials[1]].projects;
    if (!projection)
        return;
    if (const Line line(live, event, *projection); projection->material)
        line.write(*projection->material, random);
    else
        line.copy();
}

} // namespace

void considerProjectors(Site &site)
{
    Box{site.place, {1, 1}}.shrunk(-1).forEach([&](Point other) {
        if (other != site.place && site.materialAt(other).projects)
            site.plan(project, other);
    });
}

} // namespace silt::cells
