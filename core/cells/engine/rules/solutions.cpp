// Solute is counted in whole units, which are only ever moved: between cells of a solution, and to
// and from the world's residue. So a cycle ends with exactly the cells that it began with.

#include "core/cells/engine/rules/solutions.h"

#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// The solvent's heirs dissolve too, unless they are solutions themselves.
bool isSolventOf(const Solution &solution, MaterialId id, const MaterialTable &materials)
{
    return id != MaterialId::Empty && materials.isKindOf(id, solution.solvent)
           && (id == solution.solvent || !materials[id].solution);
}

/// Reads and writes how much solute the cells of one solution and of its solvent hold.
class Strengths
{
public:
    Strengths(LiveState &live, MaterialId id)
        : solution(live.materials()[id].solution.value_or(Solution()))
        , residue(live.residues[indexOf(id)])
        , m_live(live)
        , m_id(id)
    {
    }

    bool covers(Point place) const
    {
        const MaterialId id = m_live.grid.materialAt(place);
        return id == m_id || isSolventOf(solution, id, m_live.materials());
    }

    int at(Point place) const
    {
        return m_live.grid.materialAt(place) == m_id
                   ? (m_live.grid.byteAt(Plane::Marks, place) & marks::shade) + 1
                   : 0;
    }

    /// The cell has to end up with at least one unit.
    void add(Point place, int units)
    {
        if (units == 0)
            return;
        Cell cell = m_live.grid.at(place);
        cell.marks = static_cast<std::uint8_t>(
            (cell.marks & (cell.material == m_id ? ~marks::shade : marks::tinted))
            | (at(place) + units - 1));
        if (std::exchange(cell.material, m_id) != m_id)
            cell.timer =
                m_live.setup.makeCell(m_id, place, m_live.randomFor(RandomStream::Event)).timer;
        m_live.put(place, cell);
    }

    /// Adds as many of some units as fit, and returns how many that were.
    int fill(Point place, int units)
    {
        const int taken = std::clamp(units, 0, Solution::maxUnits - at(place));
        add(place, taken);
        return taken;
    }

    const Solution solution;
    std::int32_t &residue;

private:
    LiveState &m_live;
    MaterialId m_id;
};

/// A cell of solute stays until a whole cell's worth has dissolved.
void dissolve(LiveState &live, const Event &event, Random & /*random*/)
{
    Strengths strengths(live, event.solution);
    const int whole = strengths.solution.unitsPerSolute();
    strengths.residue -= strengths.fill(event.neighbour, strengths.residue + whole);
    if (strengths.residue <= -whole) {
        strengths.residue += whole;
        live.put(event.place, {});
    }
}

void diffuse(LiveState &live, const Event &event, Random & /*random*/)
{
    Strengths strengths(live, event.solution);
    const int moved = std::max(strengths.at(event.place) - strengths.at(event.neighbour), 0) / 2;
    strengths.add(event.neighbour, moved);
    strengths.add(event.place, -moved);
}

} // namespace

void considerDissolving(Site &site)
{
    const MaterialId own = site.grid.materialAt(site.place);
    for (const MaterialId id : site.materials().solutionsWith(own)) {
        const Solution solution = site.materials()[id].solution.value_or(Solution());
        const auto strengthAt = [&](Point place) {
            const MaterialId there = site.grid.materialAt(place);
            if (there == id)
                return (site.grid.byteAt(Plane::Marks, place) & marks::shade) + 1;
            return isSolventOf(solution, there, site.materials()) ? 0 : INT16_MAX;
        };
        const int maxStrength = own == id ? strengthAt(site.place) - 2 : Solution::maxUnits - 1;
        for (const Point other : site.neighbours()) {
            if (strengthAt(other) <= maxStrength
                && site.happens(own == id ? tuning::soluteDiffusion : solution.chance)) {
                site.plan(own == id ? diffuse : dissolve, other).solution = id;
                return;
            }
        }
    }
}

void releaseSolute(LiveState &live, Point place, const Cell &old, Random &random)
{
    if (!live.materials()[old.material].solution)
        return;
    Strengths strengths(live, old.material);
    int units = (old.marks & marks::shade) + 1;
    Point walker = place;
    for (int step = 0; step < tuning::soluteWalk && units > 0; ++step) {
        if (const Point next = walker + sides[random.below(sides.size())]; strengths.covers(next)) {
            walker = next;
            units -= strengths.fill(walker, units);
        }
    }
    strengths.residue = std::min(strengths.residue + units, maxResidue);
    // As a flyer, the new cell finds itself a place.
    for (const int whole = strengths.solution.unitsPerSolute();
         strengths.residue >= whole && live.canLaunch(); strengths.residue -= whole)
        live.launch(
            live.setup.makeCell(strengths.solution.solute, place, random).withWarmth(old.warmth()),
            place, {});
}

Celsius thresholdOf(const MaterialTable &materials, const Cell &cell,
                    std::optional<StateChange> Material::*change)
{
    const Material &material = materials[cell.material];
    const StateChange own = (material.*change).value_or(StateChange());
    if (!material.solution)
        return own.at;
    const Celsius pure = (materials[material.solution->solvent].*change).value_or(own).at;
    return pure + (own.at - pure) * ((cell.marks & marks::shade) + 1) / Solution::maxUnits;
}

} // namespace silt::cells
