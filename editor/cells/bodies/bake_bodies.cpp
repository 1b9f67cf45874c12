#include "editor/cells/bodies/bake_bodies.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/clip.h"
#include "core/io/tr.h"
#include "editor/cells/bodies/body_owners.h"
#include "editor/cells/bodies/joint_places.h"
#include "editor/document/layer_edits.h"

namespace silt::cells {
namespace {

using BakedCells = std::vector<std::pair<Point, LayerCell>>;

/// Sorts bodies into layers. Two that touch must not share one, or they would start as one body.
class BodyLayers
{
public:
    explicit BodyLayers(Size size)
        : m_size(size)
        , m_grid{{},
                 {divideRoundingUp(size.width, tileSide), divideRoundingUp(size.height, tileSide)}}
    {
    }

    /// A body ends up in front of the earlier ones that it overlaps.
    void add(const BakedCells &body)
    {
        std::size_t level = m_layers.size();
        while (level > 0 && !isNear(m_layers[level - 1], body, 0))
            --level;
        while (level < m_layers.size() && isNear(m_layers[level], body, 1))
            ++level;
        if (level == m_layers.size())
            m_layers.emplace_back(m_grid.size.area());
        for (const auto &[place, cell] : body) {
            std::unique_ptr<LayerTile> &tile = m_layers[level][m_grid.indexOf(tileOf(place))];
            if (!tile)
                tile = std::make_unique<LayerTile>();
            tile->set(indexInTile(place), cell);
        }
    }

    /// The lowest comes first.
    std::vector<ContentPointer> contents() const
    {
        std::vector<ContentPointer> contents;
        for (const Tiles &tiles : m_layers) {
            const auto layer = std::make_shared<CellLayer>(m_size);
            m_grid.forEach([&](Point place) {
                if (const std::unique_ptr<LayerTile> &tile = tiles[m_grid.indexOf(place)])
                    layer->tiles.set(place, LayerTile::share(*tile));
            });
            contents.push_back(layer);
        }
        return contents;
    }

private:
    using Tiles = std::vector<std::unique_ptr<LayerTile>>;

    bool isNear(const Tiles &tiles, const BakedCells &body, int margin) const
    {
        return std::ranges::any_of(body, [&](const auto &each) {
            bool isFound = false;
            (Box{each.first, {1, 1}}.shrunk(-margin) & Box{{}, m_size}).forEach([&](Point place) {
                const std::unique_ptr<LayerTile> &tile = tiles[m_grid.indexOf(tileOf(place))];
                isFound = isFound || (tile && tile->covers(indexInTile(place)));
            });
            return isFound;
        });
    }

    Size m_size;
    Box m_grid;
    std::vector<Tiles> m_layers;
};

/// Of its hidden cells, a body keeps those that lie behind another body.
BakedCells bakedCellsOf(const RigidBody &body, const CellSnapshot &world, const BodyOwners &owners)
{
    BakedCells cells;
    body.forEachShown([&](const ShapeCell &, Point place) {
        if (world.setup.size.contains(place))
            cells.emplace_back(place, bakedCell(cellAt(world.state.tiles, place), world.setup));
    });
    const CellMap map(body.placement);
    for (const auto &[own, cell] : body.hidden) {
        if (const Point place = map.toWorld(own);
            world.setup.size.contains(place) && owners.at(place) != BodyId::None)
            cells.emplace_back(place, bakedCell(cell, world.setup));
    }
    return cells;
}

/// The joint keeps its length, and its limits stay where they are in the world.
SceneObject bakedJoint(const SceneObject &object, const JointPose &pose)
{
    const auto rounded = [](double value) { return std::round(100 * value) / 100; };
    SceneObject joint = redrawn(object, pose);
    if (joint.isLine() && joint != object)
        joint.length = rounded(pose.length);
    if (joint.limits) {
        const double travel = joint.type == SceneObject::Type::Hinge
                                  ? (pose.turns[0] - pose.turns[1]) / radiansPerDegree
                                  : dot(pose.ends[0] - pose.ends[1], axisOf(object, pose));
        const auto [lowest, highest] = *joint.limits;
        joint.limits = {std::clamp(rounded(lowest - travel), -SceneObject::maxTravel, 0.0),
                        std::clamp(rounded(highest - travel), 0.0, SceneObject::maxTravel)};
    }
    return joint;
}

SetupPointer withJointsBaked(const SetupPointer &setup, const CellSnapshot &world)
{
    const ObjectLayer &before = CellSetup::of(*setup).world().settings.objects;
    ObjectLayer after{{}, before.isVisible, before.isLocked, before.types};
    for (std::size_t index = 0; index < before.objects.size(); ++index) {
        const SceneObject &object = before.objects[index];
        if (!object.isJoint())
            after.objects.push_back(object);
        else if (const std::optional<JointPose> pose =
                     poseIn(world.setup, world.state, object, index))
            after.objects.push_back(bakedJoint(object, *pose));
    }
    return after == before ? setup : CellSetup::of(*setup).withObjects(std::move(after));
}

} // namespace

Draft bakedWithBodies(Draft draft, const CellSnapshot &world)
{
    if (!world.state.bodies)
        return layers::baked(std::move(draft), world);
    const Bodies &bodies = *world.state.bodies;
    const BodyOwners owners(world.state, {{}, world.setup.size});
    BodyLayers loose(world.setup.size);
    Paint erasing;
    const std::vector<BodyId> ids = bodies.ids();
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        const BakedCells cells = bakedCellsOf(bodies[*id], world, owners);
        loose.add(cells);
        for (const auto &[place, cell] : cells)
            extendSpans(erasing.spans, place);
    }

    // Without its bodies, the state has no hidden cells to scatter over the fixed layer.
    CellSnapshot fixed = world;
    fixed.state.bodies.reset();
    draft = layers::baked(std::move(draft), fixed);
    draft.layer().content = draft.design.setup->edited(draft.layer().content, CellEdit(erasing));
    const int fixedLayer = draft.currentLayer;
    for (const ContentPointer &content : loose.contents()) {
        draft =
            layers::added(std::move(draft), Tr::tr("Bodies at tick %1").arg(world.tick()), content);
        draft.layer().isLoose = true;
    }
    draft.currentLayer = fixedLayer;
    draft.design.setup = withJointsBaked(draft.design.setup, world);
    return draft;
}

} // namespace silt::cells
