#pragma once

#include "core/cells/design/cell_layer.h"

#include <QColor>
#include <QImage>

namespace silt::cells {

constexpr int halfOpaque = 128;

/// A tile, an object or an image at the scale of the cells.
struct Sprite
{
    QImage picture; ///< premultiplied
    Point corner;
    MaterialId material{};
    bool keepsColours = false;
    /// It names no material, so that where it is faint it only colours what lies beneath.
    bool isScenery = false;

    /// Sets `picture` and `corner`, from an ARGB32 picture that fills `place`. Opacity and
    /// translucent pixels count only for scenery: of a material, all that shows is matter.
    void draw(QImage source, const QColor &tint, const QRectF &place, const QTransform &toCells,
              const QRect &clip);
};

/// What the layers that were drawn so far show together.
class Underlay
{
public:
    struct Pixel
    {
        QRgb colour = 0; ///< premultiplied
        MaterialId material{};
        bool isTinted = false;
    };
    using Tile = std::array<Pixel, tileArea>;

    Tile &tileAt(Point place) { return m_tiles[{place.x, place.y}]; }

private:
    std::map<std::pair<int, int>, Tile> m_tiles;
};

/// Makes a layer of cells from sprites. A cell is opaque, so a translucent pixel is blended with
/// the underlay.
class SpriteCanvas
{
public:
    /// What became of the pixels that show.
    struct Outcome
    {
        std::int64_t placed = 0;
        std::int64_t tooFaint = 0;
        bool isCutOff = false;
    };

    SpriteCanvas(Size size, Underlay &underlay);

    Outcome press(const Sprite &sprite, Point shift);
    ContentPointer finish();

private:
    struct OpenTile
    {
        Point place;
        LayerTile cells;
        Underlay::Tile &underlay;
    };

    OpenTile &open(Point place);

    Size m_size;
    Underlay &m_underlay;
    std::map<std::pair<int, int>, OpenTile> m_tiles;
    OpenTile *m_last = nullptr;
};

} // namespace silt::cells
