#pragma once

#include "core/base/workers.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/picture/excerpt.h"
#include "core/terrain/formats/picture/look.h"

#include <map>

namespace silt::terrain {

/// An object, drawn where it is going to be.
struct Ghost
{
    SceneObject object;
    Pose pose;
};

/// The ground and the objects over it, from a sample of the columns.
Bounds boundsOf(const TerrainSnapshot &world);

/// Turns worlds into things to draw. The ground comes in pieces, coarser where a large map is far
/// away, and a piece is made again only when what it shows has changed.
class Scenery
{
public:
    std::vector<Prop> propsOf(const TerrainSnapshot &world, const Look &look, const Lens &lens,
                              const std::optional<Ghost> &ghost = {});

private:
    /// Its stride, and its place among the pieces of that stride.
    using PieceKey = std::tuple<int, int, int>;

    struct Piece
    {
        /// What it was made from: the columns, and the tiles that they lay in.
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
                 const Finishes &finishes) const;
    std::shared_ptr<const Model> figureOf(const SceneObject &object, std::span<const Figure> known);

    Workers m_workers;
    Recipe m_recipe;
    std::map<PieceKey, Piece> m_pieces;
    std::vector<Figure> m_figures;
};

} // namespace silt::terrain
