#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/levels/tiled/cell_tiles.h"
#include "core/cells/formats/levels/tiled/layer_changes.h"
#include "core/cells/formats/levels/tiled/map_settings.h"
#include "core/cells/formats/levels/tiled/map_types.h"
#include "core/cells/formats/levels/tiled/source_objects.h"
#include "core/cells/formats/levels/tiled/tmx_elements.h"
#include "core/cells/formats/levels/tiled/tmx_properties.h"

namespace silt::cells {
namespace {

/// Writes a design into the map that it was imported from.
class SourceWriter
{
public:
    SourceWriter(const Design &design, const SourceMap &source)
        : m_design(design)
        , m_world(CellSetup::of(*design.setup).world())
        , m_source(source)
        , m_document(source.text)
        , m_record(MapRecord::read(source.record))
        , m_objects(m_document, m_record, m_world, source.shift)
        , m_tileset(m_record.firstFreeGid, m_record.frame.tilePixels, m_world.materials)
        , m_lower(m_world.size)
        , m_mapGrid(gridAt(m_record.frame.cornerOf({})))
        , m_isResized(!m_document.isInfinite()
                      && (source.shift != Point() || m_world.size != m_record.frame.size))
    {
        const tmx::Element map = m_document.map();
        if (m_isResized)
            m_area = m_mapGrid.squaresUnder({{}, m_world.size});
        else if (!m_document.isInfinite())
            m_area.size = {std::clamp(map.attribute("width").as_int(), 1, maxSide),
                           std::clamp(map.attribute("height").as_int(), 1, maxSide)};
    }

    TiledExport write(const QDir &folder, const QString &tilesName)
    {
        writeLayers();
        const QSize tile = m_record.frame.tilePixels;
        const QPointF moved(-1.0 * m_area.corner.x * tile.width(),
                            -1.0 * m_area.corner.y * tile.height());
        if (m_isResized)
            m_document.moveAllButTiles(moved);
        m_objects.write(moved, m_result.warnings);
        // These go last, as the objects in them have to be found first.
        for (const tmx::Element layer : m_removed)
            layer.parent().remove_child(layer);
        writeSettings();
        m_result.namedFiles = m_document.relocate(QFileInfo(m_source.path).absoluteDir(), folder);
        if (!m_tileset.isEmpty())
            writeTileset(tilesName);
        m_result.warnings += lossesBesideLayers(m_design);
        m_result.warnings.removeDuplicates();
        m_result.map = m_document.toBytes();
        return m_result;
    }

private:
    SquareGrid gridAt(Point importedCorner) const
    {
        return {importedCorner + m_source.shift, m_record.frame.tileCells};
    }

    void writeLayers()
    {
        std::set<int> written;
        tmx::Element lower;
        int highestInPlace = -1;
        for (const Layer &layer : m_design.layers) {
            const int source = layer.sourceLayer.value_or(-1);
            if (!layer.isReference && m_record.layers.contains(source)
                && written.insert(source).second) {
                if (source < highestInPlace)
                    m_document.moveAbove(m_document.layer(source), lower);
                highestInPlace = std::max(highestInPlace, source);
                lower = update(source, layer);
            } else if (layer.isInWorld()) {
                const CellLayer &cells = CellLayer::of(*layer.content);
                lower = addLayer(layer.name, layer, lower, {}, m_mapGrid,
                                 LayerChanges(m_mapGrid, {}, cells, *m_world.materials));
            } else {
                m_result.warnings.append(layer.isReference
                                             ? Tr::tr("Reference layers are left out.")
                                             : Tr::tr("Backdrops are left out."));
            }
            if (layer.isInWorld() && m_design.shows(layer))
                m_lower.add(layer.content);
        }
        for (const auto &[source, drawn] : m_record.layers) {
            if (!written.contains(source) && !tmx::isA(m_document.layer(source), "objectgroup"))
                m_removed.push_back(m_document.layer(source));
            for (const auto &[position, cells] : drawn.footprints.ofObjects) {
                if (!written.contains(source))
                    m_objects.release(source, position);
            }
        }
    }

    /// Returns the topmost element that the layer now has.
    tmx::Element update(int source, const Layer &layer)
    {
        const tmx::Element element = m_document.layer(source);
        const MapRecord::DrawnLayer &drawn = m_record.layers.at(source);
        const SquareGrid grid = gridAt(drawn.corner);
        LayerChanges changes(grid, drawn.checksums, CellLayer::of(*layer.content),
                             *m_world.materials);
        // The import names a nameless layer after the file.
        if (*element.attribute("name").value() != 0
            || layer.name != QFileInfo(m_source.path).completeBaseName())
            tmx::setText(element, "name", layer.name);
        writeSwitches(element, layer);

        if (tmx::isA(element, "layer") && (m_isResized || !changes.isEmpty())) {
            TileGrid tiles = tmx::tilesOf(element, m_budget);
            changes.removeTouched(tiles, drawn.footprints.ofTiles);
            // Among the layer's own tiles, Silt's would be tinted again, or be overlapped.
            const bool hasRoom = !tmx::isTinted(element) && drawn.footprints.ofTiles.empty();
            setTiles(element, hasRoom ? withSiltsTiles(tiles, layer, grid, changes) : tiles, grid);
            if (hasRoom)
                changes.markAsWritten();
        } else if (tmx::isA(element, "imagelayer") && !changes.isEmpty()) {
            if (layer.backdrop) {
                m_result.warnings.append(
                    Tr::tr("The image layer “%1” keeps its own picture.").arg(layer.name));
                return element;
            }
            changes.uncover({{}, m_world.size});
            m_removed.push_back(element);
        }
        for (const auto &[position, imported] : drawn.footprints.ofObjects) {
            const Box cells{imported.corner + m_source.shift, imported.size};
            if (changes.touches(cells) || !m_objects.isAsImported(source, position)) {
                changes.uncover(cells);
                m_objects.release(source, position);
            }
        }
        if (m_design.shows(layer))
            coverBlended(drawn.beneath, grid, changes);
        if (changes.isEmpty())
            return element;
        const QPointF offset = tmx::isA(element, "layer") ? tmx::offsetOf(element) : QPointF();
        tmx::Element added =
            addLayer(layer.name + " (Silt)", layer, element, offset, grid, changes);
        for (const char *parallax : {"parallaxx", "parallaxy"})
            added.append_copy(element.attribute(parallax));
        return added;
    }

    void coverBlended(const TileGrid &beneath, const SquareGrid &grid, LayerChanges &changes)
    {
        changes.coverBlended(beneath, m_lower.checksumsAt(beneath, grid, *m_world.materials));
        (beneath.tiles & changes.area()).forEach([&](Point square) {
            if (beneath.at(square) != 0 && !changes.isKept(square))
                m_lower.markAsFlattened(grid.cellsOf(square));
        });
    }

    tmx::Element addLayer(const QString &name, const Layer &layer, tmx::Element lower,
                          QPointF offset, const SquareGrid &grid, const LayerChanges &changes)
    {
        const tmx::Element element = m_document.addLayer("layer", name);
        tmx::setOffset(element, offset);
        m_document.moveAbove(element, lower);
        writeSwitches(element, layer);
        setTiles(element, withSiltsTiles({}, layer, grid, changes), grid);
        return element;
    }

    void writeSwitches(tmx::Element element, const Layer &layer)
    {
        tmx::setShown(element, m_design.shows(layer));
        tmx::setLocked(element, layer.isUnderLock());
        tmx::setProperties(element,
                           layer.isLoose ? std::vector<TypedProperty>{{"loose", "true", "bool"}}
                                         : std::vector<TypedProperty>(),
                           [](const QString &name) { return name == "loose"; });
        if (hasTemperatures(CellLayer::of(*layer.content)))
            m_result.warnings.append(Tr::tr("Cells' own temperatures are left out."));
    }

    static bool hasTemperatures(const CellLayer &layer)
    {
        bool hasAny = false;
        layer.forEachPainted(
            [&](Point, const LayerCell &cell) { hasAny = hasAny || cell.temperature; });
        return hasAny;
    }

    TileGrid withSiltsTiles(const TileGrid &own, const Layer &layer, const SquareGrid &grid,
                            const LayerChanges &changes)
    {
        TileGrid tiles = own.within(own.tiles | changes.area());
        changes.area().forEach([&](Point square) {
            if (!changes.needsTile(square))
                return;
            if (const Gid gid =
                    m_tileset.tileFor(CellLayer::of(*layer.content), grid.cellsOf(square)))
                tiles.gids[tiles.tiles.indexOf(square)] = gid;
        });
        return tiles;
    }

    /// A layer is as large as the map, unless its offset has brought more squares into the scene.
    void setTiles(tmx::Element element, TileGrid tiles, const SquareGrid &grid)
    {
        if (m_isResized)
            tiles = tiles.within(m_area | grid.squaresUnder({{}, m_world.size}));
        tiles = tiles.within(m_area | tiles.usedPart());
        tiles.tiles.corner = tiles.tiles.corner - m_area.corner;
        tmx::setTiles(element, tiles, m_document.isInfinite());
    }

    void writeSettings()
    {
        const MapFrame &frame = m_record.frame;
        std::vector<TypedProperty> properties = unusualMapPropertiesOf(m_design);
        if (frame.tileCells.width != frame.tilePixels.width())
            properties.push_back(TypedProperty::whole("cells_per_tile", frame.tileCells.width));
        if (m_record.impliedTypes == MapRecord::fingerprintOfTypes(m_world.settings.objects.types))
            std::erase_if(properties,
                          [](const TypedProperty &each) { return each.name == typesKey; });
        tmx::setProperties(m_document.map(), properties, [](const QString &name) {
            return name.startsWith("silt.") || name == "cells_per_tile";
        });
        if (!m_isResized)
            return;
        tmx::setNumber(m_document.map(), "width", m_area.size.width);
        tmx::setNumber(m_document.map(), "height", m_area.size.height);
    }

    void writeTileset(const QString &tilesName)
    {
        tmx::Element map = m_document.map();
        const tmx::Element tileset = TmxDocument::append(
            map, [&](QXmlStreamWriter &xml) { m_result.tiles = m_tileset.write(xml, tilesName); });
        map.insert_move_before(tileset, map.find_child(tmx::isLayerOrGroup));
    }

    const Design &m_design;
    const WorldSetup &m_world;
    const SourceMap &m_source;
    TmxDocument m_document;
    MapRecord m_record;
    SourceObjects m_objects;
    CellTileset m_tileset;
    LowerLayers m_lower;
    SquareGrid m_mapGrid; ///< that of a layer without an offset
    bool m_isResized;
    Box m_area; ///< the imported map's squares that the new one covers; empty if it is infinite
    WorkBudget m_budget;
    std::vector<tmx::Element> m_removed;
    TiledExport m_result;
};

} // namespace

TiledExport writeIntoSourceMap(const Design &design, const SourceMap &source, const QDir &folder,
                               const QString &tilesName)
{
    return withErrorContext(QFileInfo(source.path).fileName(),
                            [&] { return SourceWriter(design, source).write(folder, tilesName); });
}

} // namespace silt::cells
