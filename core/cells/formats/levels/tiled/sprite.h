#pragma once

#include "core/cells/design/cell_layer.h"

#include <QColor>
#include <QImage>
#include <functional>

namespace silt::cells {

constexpr int halfOpaque = 128;

/// A tile, an object or an image at the scale of the cells.
struct Sprite
{
    QImage picture; ///< premultiplied
    Point corner;
    MaterialId material{};
    bool keepsColours = false;
    /// Scenery is a sprite that names no material. Where it is faint, it only colours what lies
    /// beneath.
    bool isScenery = false;
    bool isBackdrop = false; ///< if set, its cells are as translucent as its pixels

    /// Sets `picture` and `corner`, from an ARGB32 picture that fills `place`. Opacity and
    /// translucent pixels count only for scenery: in a sprite that names a material, every visible
    /// pixel is opaque.
    void draw(QImage source, const QColor &tint, const QRectF &place, const QTransform &toCells,
              const QRect &clip);
};

/// The combined picture of the layers that have been drawn so far.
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
    /// What happened to the visible pixels of a sprite.
    struct Outcome
    {
        std::int64_t placed = 0;
        std::int64_t tooFaint = 0;
        bool isCutOff = false;
    };

    using OnBlend = std::function<void(Point)>;

    /// `onBlend` is told of each cell that depends on the underlay.
    SpriteCanvas(Size size, Underlay &underlay, OnBlend onBlend = {});

    Outcome drawSprite(const Sprite &sprite, Point shift);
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
    OnBlend m_onBlend;
    std::map<std::pair<int, int>, OpenTile> m_tiles;
    OpenTile *m_last = nullptr;
};

} // namespace silt::cells
