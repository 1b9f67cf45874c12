#pragma once

#include "core/cells/formats/levels/stand_ins.h"
#include "core/cells/formats/levels/tiled/map_record.h"
#include "core/cells/formats/levels/tiled/sprite.h"

namespace silt::cells {

/// Draws the layers of a map as Tiled does, in cells, and reports what became of each tile.
class MapPainter
{
public:
    struct Style
    {
        MapFrame frame;
        QString renderOrder;
        bool keepsColours = false;
    };

    MapPainter(Style style, Tilesets &tilesets, StandIns &materials, ImportReport &report);

    /// Whether `paint()` has anything to draw for the layer.
    static bool draws(const MapLayer &layer);
    /// Call this for the layers in order, from the lowest up. It notes the footprints in `drawn`,
    /// and marks the squares of `beneath`. Throws `Error`.
    Layer paint(const MapLayer &layer, MapRecord::DrawnLayer &drawn, const Progress &progress);

private:
    /// A sprite, with the counts of its uses that go into the import report.
    struct TileSprite
    {
        Sprite sprite;
        Mapping mapping;
        const MapTile *tile = nullptr;
        std::int64_t unseen = 0;
        std::int64_t cutOff = 0;
        std::int64_t faintPixels = 0;
    };

    /// The layer that is being drawn.
    struct Target
    {
        const MapLayer &layer;
        QColor tint;
        SpriteCanvas canvas;
        Footprints &footprints;
        bool hasLostPixels = false;
    };

    /// A tile has a sprite for each of its materials.
    struct TileSprites
    {
        std::vector<MapTile> parts;
        std::vector<TileSprite> stamps;
    };

    TileSprites spritesOf(Gid gid, Target &target);
    void paintTiles(Target &target, const Progress &progress);
    void paintObjects(Target &target, const Progress &progress);
    void paintImage(Target &target);

    QString materialNamedBy(const QString &type, const TiledProperties &properties,
                            const MapLayer &layer) const;
    /// Returns a stamp that has its material, but whose sprite is not drawn yet.
    TileSprite stampFor(const MapTile &tile, const QString &material);
    /// Draws the sprite at a whole number of cells, so that its copies meet without gaps.
    void drawSnapped(TileSprite &stamp, const QImage &picture, const QColor &tint,
                     const QRectF &place);
    void drawSprite(TileSprite &stamp, Point shift, Target &target);
    void report(const TileSprite &stamp);

    Style m_style;
    Tilesets &m_tilesets;
    StandIns &m_materials;
    StandIns m_knownMaterials; ///< without those that this map adds
    ImportReport &m_report;
    Underlay m_underlay;
    WorkBudget m_budget;
};

} // namespace silt::cells
