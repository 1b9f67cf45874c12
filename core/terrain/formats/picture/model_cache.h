#pragma once

#include "core/base/workers.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/picture/chunk.h"
#include "core/terrain/formats/picture/look.h"

#include <map>

namespace silt::terrain {

/// An object, drawn where it is going to be.
struct Ghost
{
    SceneObject object;
    Pose pose;
};

/// Estimates the bounds of the ground and the objects over it, from a sample of the columns.
Bounds boundsOf(const TerrainSnapshot &world);

/// Turns worlds into model instances. The ground is split into pieces, which are coarser where a
/// large map is far away. A piece is rebuilt only when what it shows has changed.
class ModelCache
{
public:
    std::vector<ModelInstance> instancesOf(const TerrainSnapshot &world, const Look &look,
                                           const Perspective &perspective,
                                           const std::optional<Ghost> &ghost = {});

private:
    /// A piece's stride, followed by its X and Z among the pieces of that stride.
    using PieceKey = std::tuple<int, int, int>;

    struct Piece
    {
        /// The columns that the piece was built from, and the tiles that held them.
        Box columns;
        std::vector<ColumnTiles::Pointer> tiles;
        Hash contents{};
        std::shared_ptr<const Model> model;
    };

    struct Recipe
    {
        Size size;
        MaterialsPointer materials;
        Style style = Style::Smooth;
        int subdivision = 0;

        bool operator==(const Recipe &) const = default;
    };

    struct Figure
    {
        ShapePointer shape;
        Rgb colour;
        std::shared_ptr<const Model> model;
    };

    void refresh(const PieceKey &key, Piece &piece, const ColumnTiles &tiles, const Box &area,
                 const Shadings &shadings) const;
    std::shared_ptr<const Model> figureOf(const SceneObject &object, std::span<const Figure> known);

    Workers m_workers;
    Recipe m_recipe;
    std::map<PieceKey, Piece> m_pieces;
    std::vector<Figure> m_figures;
};

} // namespace silt::terrain
