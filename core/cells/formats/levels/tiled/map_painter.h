#pragma once

#include "core/cells/formats/levels/stand_ins.h"
#include "core/cells/formats/levels/tiled/map_frame.h"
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

    /// Whether `paint()` has anything to draw for it.
    static bool draws(const MapLayer &layer);
    /// Takes the layers from the lowest up. Throws `Error`.
    Layer paint(const MapLayer &layer, const Progress &progress);

private:
    /// A sprite, and what has become of its uses.
    struct Stamp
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
        bool hasLostPixels = false;
    };

    void paintTiles(Target &target, const Progress &progress);
    void paintObjects(Target &target, const Progress &progress);
    void paintImage(Target &target);

    QString materialNamedBy(const QString &type, const TiledProperties &properties,
                            const MapLayer &layer) const;
    /// With its material, and nothing drawn yet.
    Stamp stampFor(const MapTile &tile, const QString &material);
    /// At a whole number of cells, so that its copies meet without gaps.
    void drawSnapped(Stamp &stamp, const QImage &picture, const QColor &tint, const QRectF &place);
    void press(Stamp &stamp, Point shift, Target &target);
    void report(const Stamp &stamp);

    Style m_style;
    Tilesets &m_tilesets;
    StandIns &m_materials;
    StandIns m_knownMaterials; ///< without those that this map adds
    ImportReport &m_report;
    Underlay m_underlay;
    WorkBudget m_budget;
};

} // namespace silt::cells
