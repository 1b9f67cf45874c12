#include "core/terrain/formats/picture/model_cache.h"

#include "core/terrain/formats/picture/blocks.h"
#include "core/terrain/formats/picture/sides.h"
#include "core/terrain/formats/picture/surface.h"

#include <utility>

namespace silt::terrain {
namespace {

/// The side of a piece, in samples.
constexpr int pieceSide = 32;

Height plinthDepthOf(Size world)
{
    return std::max(2, std::max(world.width, world.height) / 100) * columnWidth;
}

Bounds groundBoundsOf(const ColumnTiles &tiles)
{
    const Size size = tiles.cells();
    const Lattice lattice{{{}, size}, std::max(size.width, size.height) / 64 + 1};
    Height top = 0;
    lattice.samples().forEach([&](Point sample) {
        top = std::max(top, topOf(columnAt(tiles, lattice.columnOf(sample))));
    });
    return {{0, -widthsOf(plinthDepthOf(size)), 0}, {size.width, widthsOf(top), size.height}};
}

/// Splits the map into pieces, until their squares are a few pixels wide wherever they are in view.
std::vector<std::tuple<int, int, int>> piecesOf(const Box &area, const Bounds &ground,
                                                const Perspective &perspective)
{
    constexpr float widestSquare = 5;
    constexpr float alwaysWhole = 640 * 512;
    const bool isSmall = ground.high.x * ground.high.z <= alwaysWhole;
    const auto isFineEnough = [&](const Box &columns, int stride) {
        const Bounds box{{columns.corner.x, 0, columns.corner.y},
                         {columns.end().x, ground.high.y, columns.end().y}};
        const float range =
            glm::distance(perspective.eye(), glm::clamp(perspective.eye(), box.low, box.high));
        return !isSmall
               && (!perspective.sees(box)
                   || perspective.zoomAt(range + 1) * static_cast<float>(stride) < widestSquare);
    };
    std::vector<std::tuple<int, int, int>> pieces;
    std::vector<std::tuple<int, int, int>> waiting{{maxSide / pieceSide, 0, 0}};
    while (!waiting.empty()) {
        const auto [stride, x, z] = waiting.back();
        waiting.pop_back();
        const int side = stride * pieceSide;
        const Box columns = Box{Point{x, z} * side, {side, side}} & area;
        if (columns.isEmpty())
            continue;
        if (stride == 1 || isFineEnough(columns, stride)) {
            pieces.emplace_back(stride, x, z);
            continue;
        }
        for (int quarter = 0; quarter < 4; ++quarter)
            waiting.emplace_back(stride / 2, 2 * x + quarter % 2, 2 * z + quarter / 2);
    }
    return pieces;
}

} // namespace

Bounds boundsOf(const TerrainSnapshot &world)
{
    Bounds bounds = groundBoundsOf(world.state.tiles);
    const float ceiling = bounds.high.y + std::max(bounds.high.x, bounds.high.z);
    for (std::size_t index = 0; index < world.state.liveObjects.size(); ++index) {
        const SceneObject &object = world.setup.objects.list[index];
        const glm::mat4 placement =
            object.placement(world.state.liveObjects[index].pose, world.setup.cell);
        for (const glm::vec3 &corner : object.shape->bounds.corners())
            bounds.high.y =
                std::clamp((placement * glm::vec4(corner, 1)).y, bounds.high.y, ceiling);
    }
    return bounds;
}

std::vector<ModelInstance> ModelCache::instancesOf(const TerrainSnapshot &world, const Look &look,
                                                   const Perspective &perspective,
                                                   const std::optional<Ghost> &ghost)
{
    const auto &[size, cell, materials, objects, weather] = world.setup;
    const Box area = look.shownArea(size, perspective);
    const std::vector<PieceKey> keys =
        piecesOf(area, groundBoundsOf(world.state.tiles), perspective);

    // The budget limits subdivision to a few million triangles.
    constexpr std::ptrdiff_t budget = 2048;
    const std::ptrdiff_t finePieces =
        std::ranges::count(keys, 1, [](const PieceKey &key) { return std::get<0>(key); });
    int subdivision = look.subdivision;
    while (subdivision > 0 && finePieces << 2 * subdivision > budget)
        --subdivision;
    std::map<PieceKey, Piece> earlier = std::exchange(m_pieces, {});
    if (const Recipe recipe{size, materials, look.style, subdivision};
        std::exchange(m_recipe, recipe) != recipe)
        earlier.clear();
    for (const PieceKey &key : keys)
        m_pieces[key] = std::move(earlier[key]);

    const Shadings shadings(*materials);
    m_workers.forEach(static_cast<int>(keys.size()), [&](int index) {
        refresh(keys[index], m_pieces.at(keys[index]), world.state.tiles, area, shadings);
    });

    std::vector<ModelInstance> instances;
    const std::vector<Figure> known = std::exchange(m_figures, {});
    for (std::size_t index = 0; index < world.state.liveObjects.size(); ++index) {
        const SceneObject &object = objects.list[index];
        instances.push_back(
            {figureOf(object, known), object.placement(world.state.liveObjects[index].pose, cell)});
    }
    if (ghost)
        instances.push_back(
            {figureOf(ghost->object, known), ghost->object.placement(ghost->pose, cell), true});
    for (const auto &[key, piece] : m_pieces)
        instances.push_back({piece.model});
    if (!world.state.clods.empty())
        instances.push_back({std::make_shared<Model>(modelOf(world.state.clods, area, shadings))});
    return instances;
}

void ModelCache::refresh(const PieceKey &key, Piece &piece, const ColumnTiles &tiles,
                         const Box &area, const Shadings &shadings) const
{
    const auto [stride, x, z] = key;
    const Lattice lattice{area, stride};
    const Box own{Point{x, z} * pieceSide, {pieceSide, pieceSide}};
    const Box samples = own.shrunk(-Chunk::apron);
    const Box columns =
        Box::spanning(lattice.columnOf(samples.corner), lattice.columnOf(samples.end()));
    std::vector<ColumnTiles::Pointer> sources;
    Box::spanning(tileOf(columns.corner), tileOf(columns.end() - Point{1, 1}))
        .forEach([&](Point tile) { sources.push_back(tiles.at(tile)); });
    const bool isSameArea = std::exchange(piece.columns, columns) == columns;
    if (std::exchange(piece.tiles, sources) == sources && isSameArea)
        return;
    // Compare the contents too, as a tile is also replaced when another part of it changes or an
    // object passes over it.
    const Chunk chunk(tiles, lattice, own, plinthDepthOf(tiles.cells()));
    if (const Hash contents = chunk.hash();
        std::exchange(piece.contents, contents) == contents && isSameArea)
        return;

    Model model;
    if (m_recipe.style == Style::Smooth) {
        model = surfaceOf(chunk, shadings, stride == 1 ? m_recipe.subdivision : 0);
        addSides(chunk, shadings, model);
    } else {
        model =
            m_recipe.style == Style::Blocks ? blocksOf(chunk, shadings) : dotsOf(chunk, shadings);
    }
    piece.model = std::make_shared<Model>(std::move(model));
}

std::shared_ptr<const Model> ModelCache::figureOf(const SceneObject &object,
                                                  std::span<const Figure> known)
{
    const auto found = std::ranges::find_if(known, [&](const Figure &figure) {
        return figure.shape == object.shape && figure.colour == object.colour;
    });
    const Shading shading{.dark = object.colour, .gloss = 50, .light = object.colour};
    m_figures.push_back(found != known.end() ? *found
                                             : Figure{object.shape, object.colour,
                                                      std::make_shared<Model>(
                                                          Model::of(object.shape->mesh, shading))});
    return m_figures.back().model;
}

} // namespace silt::terrain
