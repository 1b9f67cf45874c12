#include "core/cells/engine/field/force_field.h"

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <map>

namespace silt::cells {

ForceField::ForceField(const LiveState &live)
{
    std::vector<Point> places;
    const std::vector<MaterialId> attractors = live.presentWith(&Material::attracts);
    for (const MaterialId id : attractors)
        std::ranges::copy_if(live.placesOf(id), std::back_inserter(places),
                             [&](Point place) { return live.isPoweredAt(place); });
    if (places.empty())
        return;
    m_materials = live.setup.materials;
    std::map<std::tuple<MaterialId, int, int>, Source> squares;
    for (int side = 8;
         squares.empty() || squares.size() > std::max(tuning::maxForceSources, attractors.size());
         side *= 2) {
        squares.clear();
        for (const Point place : places) {
            Source &source = squares[{live.grid.materialAt(place), place.y / side, place.x / side}];
            source = {source.centre + toVector(place), source.cells + 1,
                      live.materialAt(place).attracts.value_or(Attraction())};
        }
    }
    for (auto &[square, source] : squares) {
        source.centre /= source.cells;
        const Box reached = Box{cellOf(source.centre), {1, 1}}.shrunk(-source.attraction.reach);
        m_bounds = m_sources.empty() ? reached : m_bounds | reached;
        m_sources.push_back(source);
    }
    m_bounds = m_bounds & Box{{}, live.setup.size};
}

Vector ForceField::at(Vector place, MaterialId material) const
{
    Vector sum{};
    for (const auto &[centre, cells, attraction] : m_sources) {
        const Vector way = centre - place;
        const double squared = dot(way, way);
        // Within a source's own cells the pull falls to zero, as it does inside a disc.
        if (squared <= attraction.reach * attraction.reach
            && (!attraction.only || m_materials->isKindOf(material, *attraction.only)))
            sum +=
                way * (attraction.strength * cells / std::max(squared, cells / std::numbers::pi));
    }
    sum *= Flyer::gravity;
    return sum / std::max(1.0, length(sum) / tuning::maxAttraction);
}

} // namespace silt::cells
