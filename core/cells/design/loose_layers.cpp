#include "core/cells/design/loose_layers.h"

#include "core/cells/engine/bodies/attach_joints.h"

namespace silt::cells {
namespace {

enum class Cover { None, Body, Other };

class LooseLayer
{
public:
    /// `above` has the layers over it, the lowest first.
    LooseLayer(const CellLayer &layer, std::span<const ShownLayer> above, const WorldSetup &setup)
        : m_layer(layer)
        , m_setup(setup)
    {
        for (const ShownLayer &each : above)
            m_above.emplace_back(&CellLayer::of(*each.content), each.isLoose);
    }

    /// A layer above replaces a cell as usual. Only another body's cell leaves it whole behind.
    std::vector<Span> solidSpans() const
    {
        std::vector<Point> places;
        m_layer.forEachInk([&](Point place, MaterialId id) {
            if (isRigid(id) && coverAt(place) != Cover::Other)
                places.push_back(place);
        });
        std::ranges::stable_sort(places, {}, &Point::y);
        std::vector<Span> spans;
        for (const Point place : places)
            extendSpans(spans, place);
        return spans;
    }

    RigidBody bodyOf(const std::vector<Span> &piece, Random random) const
    {
        std::vector<ShapeCell> cells;
        std::vector<HiddenCell> hidden;
        forEachCell(piece, m_setup.size, [&](Point place) {
            const LayerCell cell = m_layer.at(place);
            cells.push_back({place, cell.ink.value()});
            if (coverAt(place) == Cover::Body)
                hidden.push_back({place, liveCell(cell, m_setup, place, random)});
        });
        RigidBody body = RigidBody::from(std::move(cells), *m_setup.materials);
        for (HiddenCell &cell : hidden)
            cell.own = cell.own - body.placement.origin;
        body.hidden = std::move(hidden);
        return body;
    }

private:
    bool isRigid(MaterialId id) const
    {
        return m_setup.materials->contains(id) && (*m_setup.materials)[id].isRigid();
    }

    Cover coverAt(Point place) const
    {
        Cover cover = Cover::None;
        for (const auto &[layer, isLoose] : m_above) {
            const auto &tile = layer->tiles.at(tileOf(place));
            if (!tile || !tile->covers(indexInTile(place)))
                continue;
            if (!isLoose || !isRigid(tile->materialAt(indexInTile(place))))
                return Cover::Other;
            cover = Cover::Body;
        }
        return cover;
    }

    const CellLayer &m_layer;
    const WorldSetup &m_setup;
    std::vector<std::pair<const CellLayer *, bool>> m_above;
};

} // namespace

void addLooseBodies(State &state, std::span<const ShownLayer> layers, const WorldSetup &setup,
                    Random random)
{
    Bodies bodies;
    for (std::size_t index = layers.size(); index-- > 0;) {
        if (!layers[index].isLoose)
            continue;
        const LooseLayer layer(CellLayer::of(*layers[index].content), layers.subspan(index + 1),
                               setup);
        for (const std::vector<Span> &piece : connectedPieces(layer.solidSpans())) {
            if (!fitsInBody(piece))
                state.overruns.bodySize = 0;
            else if (bodies.list.size() == Bodies::maxCount)
                state.overruns.bodyCount = 0;
            else
                bodies.list.push_back(layer.bodyOf(piece, random));
        }
    }
    attachJoints(bodies, setup.settings.objects);
    if (!bodies.isEmpty())
        state.bodies = std::make_shared<Bodies>(std::move(bodies));
}

} // namespace silt::cells
