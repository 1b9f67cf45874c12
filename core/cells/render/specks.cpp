#include "core/cells/render/specks.h"

#include "core/cells/render/figures.h"
#include "core/cells/render/joint_shapes.h"

namespace silt::cells {
namespace {

/// Calls `visit(cell)` along a line, and stays quick however far that leaves the world.
template<typename Visit>
void forEachCellBetween(Vector from, Vector to, Size world, const Visit &visit)
{
    const Vector along = to - from;
    const int steps =
        std::min(nearest(std::max(std::abs(along.x), std::abs(along.y))), 4 * maxSide);
    for (int step = 0; step <= steps; ++step) {
        if (const Point cell =
                cellOf(from + along * (static_cast<double>(step) / std::max(steps, 1)));
            world.contains(cell))
            visit(cell);
    }
}

} // namespace

Look Speck::over(const Look &cell) const
{
    if (depth == Depth::Front || cell.isOpen() || cell.matter == Matter::Figure)
        return look;
    Look mixture = cell.matter == Matter::Solid ? cell : look;
    if (cell.matter == Matter::Liquid || depth == Depth::Among)
        mixture.colour = blend(look.colour, cell.colour,
                               cell.matter == Matter::Solid ? 170 : cell.opacity * 2 / 5);
    return mixture;
}

std::vector<Speck> specksOf(const WorldSetup &setup, const State &state,
                            const Appearance &appearance, int step)
{
    std::vector<Speck> specks;
    const auto add = [&](Point cell, const Look &look) {
        specks.push_back({{cell.x / step, cell.y / step}, look});
    };
    if (state.play) {
        drawFigures(setup, *state.play, state.tick, [&](const Speck &speck) {
            specks.push_back(
                {{speck.pixel.x / step, speck.pixel.y / step}, speck.look, speck.depth});
        });
    }
    for (const Flyer &flyer : state.flyers) {
        if ((*setup.materials)[flyer.cell.material].ray) {
            // A streak as long as a tick's way joins the rays of a beam up.
            const Look &look =
                appearance.lookOf(flyer.cell.material, flyer.cell.marks & marks::shade);
            const Vector tip = toVector(flyer.position) / double{Flyer::unit} - 0.5;
            forEachCellBetween(tip, tip - toVector(flyer.velocity) / double{Flyer::unit},
                               setup.size, [&](Point cell) { add(cell, look); });
            continue;
        }
        Look look = appearance.lookOf(flyer.cell);
        look.froth = appearance.foams(flyer.cell.material) ? 200 : 0;
        if (setup.size.contains(flyer.place()))
            add(flyer.place(), look);
    }
    const ObjectLayer &layer = setup.settings.objects;
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const std::optional<JointPose> pose =
            object.isLine() ? poseIn(setup, state, object, index) : std::nullopt;
        const std::vector<Vector> course = pose ? courseOf(object, *pose) : std::vector<Vector>();
        for (std::size_t end = 1; end < course.size(); ++end) {
            forEachCellBetween(course[end - 1], course[end], setup.size, [&](Point cell) {
                const bool isStrandInShade = (cell.x + cell.y) % 3 == 0;
                add(cell, {brightened(colourOfJoint(object.type), isStrandInShade ? 42 : 88), 255,
                           0, Matter::Solid});
            });
        }
    }
    return specks;
}

} // namespace silt::cells
