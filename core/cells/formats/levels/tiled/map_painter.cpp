#include "core/cells/formats/levels/tiled/map_painter.h"

#include "core/cells/design/material_json.h"
#include "core/cells/formats/levels/tiled/cell_tiles.h"
#include "core/cells/formats/levels/tiled/scene_objects.h"

namespace silt::cells {
namespace {

constexpr Rgb plainBlockColour{128, 128, 128};

/// An emitter or a gate is drawn by the scene itself, and cells in its place would block it.
bool becomesCells(const MapObject &object)
{
    return object.tile && object.isVisible && sceneTypeOf(object) == SceneObject::Type::Marker;
}

QImage pictureOrBlock(const MapTile &tile)
{
    if (!tile.sheet.isNull())
        return tile.picture();
    QImage block(1, 1, QImage::Format_ARGB32);
    block.fill(plainBlockColour.packed());
    return block;
}

Box cellsUnder(const Sprite &sprite)
{
    return {sprite.corner, {sprite.picture.width(), sprite.picture.height()}};
}

} // namespace

MapPainter::MapPainter(Style style, Tilesets &tilesets, StandIns &materials, ImportReport &report)
    : m_style(std::move(style))
    , m_tilesets(tilesets)
    , m_materials(materials)
    , m_knownMaterials(materials)
    , m_report(report)
{
}

bool MapPainter::draws(const MapLayer &layer)
{
    return layer.type == MapLayer::Type::Tiles || !layer.image.isNull()
           || std::ranges::any_of(layer.objects, becomesCells);
}

Layer MapPainter::paint(const MapLayer &layer, MapRecord::DrawnLayer &drawn,
                        const Progress &progress)
{
    const bool isInWorld = layer.isVisible && !layer.isBackdrop();
    const SquareGrid grid{drawn.corner, m_style.frame.tileCells};
    const Box squares = grid.squaresUnder({{}, m_style.frame.size});
    const auto markBlended = [&](Point cell) {
        if (drawn.beneath.gids.empty())
            drawn.beneath = TileGrid().within(squares);
        drawn.beneath.gids[squares.indexOf(grid.squaresUnder({cell, {1, 1}}).corner)] = 1;
    };
    Underlay nothing;
    Target target{layer, isInWorld ? layer.tint : QColor(layer.tint.rgb()),
                  SpriteCanvas(m_style.frame.size, isInWorld ? m_underlay : nothing, markBlended),
                  drawn.footprints};
    if (layer.type == MapLayer::Type::Tiles)
        paintTiles(target, progress);
    else if (layer.type == MapLayer::Type::Objects)
        paintObjects(target, progress);
    else
        paintImage(target);
    if (target.tint.alpha() < halfOpaque && target.hasLostPixels)
        m_report.warnings.append(
            Tr::tr("The layer “%1” is under half opaque, so it makes no wall. To keep all of it, "
                   "give it the property “material”.")
                .arg(layer.node["name"]));
    return {.name = layer.node["name"],
            .content = target.canvas.finish(),
            .isVisible = layer.node["visible"] != "0",
            .isLocked = layer.node["locked"] == "1",
            .isLoose = layer.isLoose && !layer.isBackdrop(),
            .backdrop = layer.isBackdrop() ? std::optional(layer.backdrop()) : std::nullopt,
            .groups = layer.groups};
}

MapPainter::TileSprites MapPainter::spritesOf(Gid gid, Target &target)
{
    const MapFrame &frame = m_style.frame;
    TileSprites sprites{splitByMaterial(m_tilesets.tileOf(gid), m_budget)};
    const Box square{{}, frame.tileCells};
    Box footprint = square;
    for (const MapTile &tile : sprites.parts) {
        TileSprite &stamp = sprites.stamps.emplace_back(
            stampFor(tile, materialNamedBy(tile.type, tile.properties, target.layer)));
        const QSize size =
            tile.takesGridSize || tile.source.isEmpty() ? frame.tilePixels : tile.source.size();
        // A tile is aligned with the lower left corner of its place in the grid.
        const QRectF box(QPoint(0, frame.tilePixels.height() - size.height()), size);
        if (!tile.isDeleted)
            drawSnapped(stamp, pictureOrBlock(tile), target.tint, tile.placeIn(box));
        footprint = footprint | cellsUnder(stamp.sprite);
    }
    if (footprint != square)
        target.footprints.ofTiles[gid] = footprint;
    return sprites;
}

void MapPainter::paintTiles(Target &target, const Progress &progress)
{
    std::map<Gid, TileSprites> tiles;
    const TileGrid grid = TileGrid::read(target.layer.node, m_budget);
    const auto [columns, rows] = grid.tiles.size;
    const bool goesLeft = m_style.renderOrder.startsWith("left");
    const bool goesUp = m_style.renderOrder.endsWith("up");
    const SquareGrid squares{m_style.frame.cornerOf(target.layer.offset), m_style.frame.tileCells};
    for (int row = 0; row < rows; ++row) {
        progress.report(1.0 * row / rows);
        for (int column = 0; column < columns; ++column) {
            const Point place =
                grid.tiles.corner
                + Point{goesLeft ? columns - 1 - column : column, goesUp ? rows - 1 - row : row};
            const Gid gid = grid.at(place);
            if (gid == 0)
                continue;
            const auto [tile, isNew] = tiles.try_emplace(gid);
            if (isNew)
                tile->second = spritesOf(gid, target);
            for (TileSprite &stamp : tile->second.stamps)
                drawSprite(stamp, squares.cellsOf(place).corner, target);
        }
    }
    for (const auto &[gid, sprites] : tiles) {
        for (const TileSprite &stamp : sprites.stamps) {
            report(stamp);
            const TiledProperties &own = stamp.tile->properties;
            if (own.size() > own.count("material") + own.count("phase"))
                m_report.note({Tr::tr("other properties of tiles"),
                               {},
                               stamp.mapping.count,
                               Mapping::Fit::LeftOut});
        }
    }
}

void MapPainter::paintObjects(Target &target, const Progress &progress)
{
    const std::vector<MapObject> &objects = target.layer.objects;
    std::vector<int> order;
    for (int position = 0; position < std::ssize(objects); ++position) {
        if (becomesCells(objects[position]))
            order.push_back(position);
    }
    if (target.layer.node["draworder"] != "index")
        std::ranges::stable_sort(order, {}, [&](int index) { return objects[index].position.y(); });

    const QRect scene(0, 0, m_style.frame.size.width, m_style.frame.size.height);
    for (int done = 0; const int position : order) {
        progress.report(1.0 * done++ / static_cast<double>(order.size()));
        const MapObject &object = objects[position];
        const MapTile &tile = *object.tile;
        TileSprite stamp =
            stampFor(tile, materialNamedBy(object.type, object.properties, target.layer));
        QColor tint = target.tint;
        tint.setAlphaF(tint.alphaF() * static_cast<float>(object.opacity));
        const QRectF place = tile.placeIn(object.box);
        const QTransform toCells = object.placement() * m_style.frame.toCells(target.layer);
        m_budget.spend(Size{tile.source.width(), tile.source.height()}.area());
        if (!tile.isDeleted)
            stamp.sprite.draw(pictureOrBlock(tile), tint, place, toCells, scene);
        drawSprite(stamp, {}, target);
        target.footprints.ofObjects[position] = cellsUnder(stamp.sprite);
        if (!QRectF(scene).adjusted(-0.5, -0.5, 0.5, 0.5).contains(toCells.mapRect(place)))
            stamp.cutOff = 1;
        report(stamp);
    }
}

void MapPainter::paintImage(Target &target)
{
    const MapLayer &layer = target.layer;
    const MapTile whole{.sheet = layer.image, .source = layer.image.rect()};
    TileSprite stamp = stampFor(whole, layer.material);
    stamp.sprite.isBackdrop = layer.isBackdrop();
    drawSnapped(stamp, layer.image, target.tint, layer.image.rect());

    const auto startsOf = [](bool repeats, int start, int step, int end) {
        std::vector starts{repeats ? (start % step - step) % step : start};
        while (repeats && starts.back() + step < end)
            starts.push_back(starts.back() + step);
        return starts;
    };
    const bool repeatsAcross = layer.node["repeatx"] == "1";
    const bool repeatsDown = layer.node["repeaty"] == "1";
    const Point corner = nearestCell(m_style.frame.toCells(layer).map(QPointF()));
    const QSize step = stamp.sprite.picture.size();
    const auto [width, height] = m_style.frame.size;
    const std::vector<int> lefts = startsOf(repeatsAcross, corner.x, step.width(), width);
    for (const int top : startsOf(repeatsDown, corner.y, step.height(), height)) {
        for (const int left : lefts)
            drawSprite(stamp, {left, top}, target);
    }

    stamp.mapping.source = Tr::tr("image layers");
    if (layer.isBackdrop()) {
        stamp.mapping.target = Tr::tr("backdrops");
        stamp.mapping.fit = Mapping::Fit::Mapped;
    }
    stamp.mapping.count = std::min<std::int64_t>(stamp.mapping.count, 1);
    stamp.unseen = 1 - stamp.mapping.count;
    stamp.cutOff = repeatsAcross || repeatsDown ? 0 : stamp.cutOff;
    report(stamp);
}

QString MapPainter::materialNamedBy(const QString &type, const TiledProperties &properties,
                                    const MapLayer &layer) const
{
    if (const QString own = properties.value("material"); !own.isEmpty())
        return own;
    return m_knownMaterials.knows(type) ? type : layer.material;
}

MapPainter::TileSprite MapPainter::stampFor(const MapTile &tile, const QString &material)
{
    if (tile.isDeleted)
        return {.tile = &tile};
    const bool isScenery = material.isEmpty();
    const qsizetype phase = textsOf(phaseSpellings).indexOf(tile.properties.value("phase"));
    const QRgb middle = tile.sheet.isNull() ? 0 : tile.sheet.pixel(tile.source.center());
    const MaterialId id = m_materials.provideNamed(
        isScenery ? "wall" : material, phase < 0 ? Phase::Fixed : phaseSpellings[phase].value,
        qAlpha(middle) > 0 ? Rgb::unpack(middle) : plainBlockColour);
    const bool isExact = !isScenery && m_knownMaterials.knows(material);
    return {{.material = id,
             .keepsColours =
                 !tile.sheet.isNull() && (isScenery || m_style.keepsColours || tile.keepsColours),
             .isScenery = isScenery},
            {isScenery ? Tr::tr("tiles of %1 that name no material").arg(tile.tileset)
                       : Tr::tr("tiles of %1").arg(material),
             m_materials.idOf(id), 0, isExact ? Mapping::Fit::Mapped : Mapping::Fit::Approximated},
            &tile};
}

void MapPainter::drawSnapped(TileSprite &stamp, const QImage &picture, const QColor &tint,
                             const QRectF &place)
{
    constexpr int costOfKeeping = 8;
    const QRectF cells = m_style.frame.scale().mapRect(place);
    const Point size = nearestCell({std::max(cells.width(), 1.0), std::max(cells.height(), 1.0)});
    m_budget.spend(Size{size.x, size.y}.area() * costOfKeeping
                   + Size{picture.width(), picture.height()}.area());
    const QRect box(0, 0, size.x, size.y);
    stamp.sprite.draw(picture, tint, box, {}, box);
    stamp.sprite.corner = nearestCell(cells.bottomLeft()) - Point{0, size.y};
}

void MapPainter::drawSprite(TileSprite &stamp, Point shift, Target &target)
{
    m_budget.spend(Size{stamp.sprite.picture.width(), stamp.sprite.picture.height()}.area());
    const SpriteCanvas::Outcome outcome = target.canvas.drawSprite(stamp.sprite, shift);
    ++(outcome.placed > 0 ? stamp.mapping.count : stamp.unseen);
    stamp.cutOff += outcome.isCutOff ? 1 : 0;
    stamp.faintPixels += outcome.tooFaint;
    target.hasLostPixels = target.hasLostPixels || outcome.tooFaint > 0;
}

void MapPainter::report(const TileSprite &stamp)
{
    const auto leaveOut = [this](const QString &what, std::int64_t count) {
        m_report.note({what, {}, count, Mapping::Fit::LeftOut});
    };
    const MapTile &tile = *stamp.tile;
    if (tile.isDeleted) {
        leaveOut(Tr::tr("tiles that their tileset no longer has"), stamp.unseen);
        m_report.warnings.append(
            Tr::tr("The map uses tiles that the tileset %1 no longer has. They are left out.")
                .arg(tile.tileset));
        return;
    }
    const std::int64_t drawn = stamp.mapping.count;
    m_report.note(stamp.mapping);
    leaveOut(Tr::tr("tiles and images that are blank, too faint or outside the map"), stamp.unseen);
    leaveOut(Tr::tr("parts of tiles and images beyond the map's edge"),
             std::min(stamp.cutOff, drawn));
    leaveOut(Tr::tr("pixels that are under half opaque"), stamp.faintPixels);
    leaveOut(Tr::tr("animations of tiles"), tile.isAnimated ? drawn : 0);
    leaveOut(Tr::tr("collision shapes of tiles"), tile.hasCollisionShapes ? drawn : 0);
}

} // namespace silt::cells
