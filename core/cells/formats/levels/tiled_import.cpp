#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_json.h"
#include "core/cells/formats/levels/tiled_objects.h"
#include "core/cells/formats/levels/tilesets.h"
#include "core/formats/picture_file.h"

#include <unordered_map>

namespace silt::cells {
namespace {

using Fit = Mapping::Fit;

constexpr int farthestTile = 1 << 20;
constexpr Rgb plainColour{128, 128, 128};

/// What a layer has from the groups that it is in, and from itself.
struct Inherited
{
    QPointF offset; ///< in pixels
    bool isVisible = true;
    bool isLocked = false;
    QString material;

    Inherited within(const XmlNode &node) const
    {
        constexpr double farthest = 1e6;
        return {offset
                    + QPointF(node.number("offsetx", -farthest, farthest, 0),
                              node.number("offsety", -farthest, farthest, 0)),
                isVisible && node["visible"] != "0", isLocked || node["locked"] == "1",
                propertiesOf(node).value("material", material)};
    }
};

/// A whole layer, or in an infinite map a chunk of one.
struct Block
{
    XmlNode node;
    Box tiles;
};

std::vector<Block> blocksOf(const XmlNode &layer)
{
    const auto blockOf = [](const XmlNode &sized, const XmlNode &holder) {
        return Block{
            holder,
            {{sized.whole("x", -farthestTile, farthestTile, 0),
              sized.whole("y", -farthestTile, farthestTile, 0)},
             {sized.whole("width", 0, longestSide), sized.whole("height", 0, longestSide)}}};
    };
    std::vector<Block> blocks;
    for (const XmlNode &data : layer.children("data")) {
        for (const XmlNode &chunk : data.children("chunk"))
            blocks.push_back(blockOf(chunk, chunk));
        if (blocks.empty() && (!data.text().trimmed().isEmpty() || data.child("tile")))
            blocks.push_back(blockOf(layer, data));
    }
    return blocks;
}

class Converter
{
public:
    Converter(const XmlNode &map, const MaterialTable &materials, const TiledImport &how)
        : m_map(map)
        , m_how(how)
        , m_materials(materials)
        , m_tilesets(map, how.readBeside, m_level.report.warnings)
        , m_tile(map.whole("tilewidth", 1, longestSide), map.whole("tileheight", 1, longestSide))
    {
    }

    Level convert(const Progress &progress)
    {
        collect(m_map, {}, 0);
        measure();
        for (std::size_t done = 0; const auto &[node, inherited] : m_layers) {
            const double share = static_cast<double>(done++) / static_cast<double>(m_layers.size());
            takeLayer(node, inherited, progress.part(share, share));
        }
        for (const auto &[node, inherited] : m_objectLayers)
            takeObjects(node, inherited);
        m_level.world.materials = m_materials.table();
        m_level.report.warnings.removeDuplicates();
        return std::move(m_level);
    }

private:
    /// A tile as the cells that it becomes. It stands on the lower left corner of its place.
    struct Stamp
    {
        QImage picture;
        MaterialId material{};
        bool isTinted = false;
        Point shift;
        Mapping mapping;
    };

    void collect(const XmlNode &group, const Inherited &inherited, int depth)
    {
        constexpr int deepest = 64;
        if (depth > deepest)
            group.fail(Tr::tr("it is nested more than %1 levels deep").arg(deepest));
        for (const XmlNode &node : group.children()) {
            if (node.name() == u"group")
                collect(node, inherited.within(node), depth + 1);
            else if (node.name() == u"layer")
                m_layers.emplace_back(node, inherited.within(node));
            else if (node.name() == u"objectgroup")
                m_objectLayers.emplace_back(node, inherited.within(node));
            else if (node.name() == u"imagelayer")
                m_level.report.note({Tr::tr("image layers"), {}, 1, Fit::LeftOut});
        }
        if (std::ssize(m_layers) > Design::mostLayers)
            m_map.fail(Tr::tr("it has more than %1 layers").arg(Design::mostLayers));
    }

    void measure()
    {
        if (m_map["infinite"] == "1") {
            for (const auto &[node, inherited] : m_layers) {
                for (const Block &block : blocksOf(node))
                    m_tiles = m_tiles | block.tiles;
            }
        }
        if (m_tiles.isEmpty())
            m_tiles.size = {m_map.whole("width", 1, farthestTile),
                            m_map.whole("height", 1, farthestTile)};
        checkSize(m_tiles.size);

        const auto sizeWith = [this](int across) {
            m_cells = {across,
                       std::max(qRound(1.0 * across * m_tile.height() / m_tile.width()), 1)};
            return Size{m_tiles.size.width * across,
                        m_tiles.size.height * std::min(m_cells.height, longestSide + 1)};
        };
        const int asked = propertiesOf(m_map).value("cells_per_tile").toInt();
        int across = std::min(m_how.cellsATile.value_or(asked > 0 ? asked : m_tile.width()),
                              TiledImport::mostCellsATile);
        constexpr std::int64_t comfortableArea = std::int64_t{4096} * 4096;
        while (!m_how.cellsATile && across > 1
               && (!isAllowed(sizeWith(across)) || sizeWith(across).area() > comfortableArea))
            across /= 2;
        checkSize(m_level.world.size = sizeWith(across));
        if (!m_how.cellsATile && asked <= 0 && across != m_tile.width())
            m_level.report.warnings.append(
                Tr::tr("The map is large, so a tile is only %1 cells across.").arg(across));
    }

    QPointF scale() const
    {
        return {1.0 * m_cells.width / m_tile.width(), 1.0 * m_cells.height / m_tile.height()};
    }

    Point cellsIn(QPointF pixels) const
    {
        const auto cellsOf = [](double length) { return qRound(std::clamp(length, -1e6, 1e6)); };
        return {cellsOf(pixels.x() * scale().x()), cellsOf(pixels.y() * scale().y())};
    }

    /// Tiles and chunks that overlap could otherwise make a small file take hours, or gigabytes.
    void spend(std::int64_t cells)
    {
        constexpr std::int64_t mostWork = std::int64_t{1} << 30;
        if (m_work += cells; m_work > mostWork)
            m_map.fail(
                Tr::tr("its tiles come to more than %1 million cells").arg(mostWork / 1'000'000));
    }

    Stamp stampOf(Gid gid, const QString &layerMaterial)
    {
        const Tilesets::Tile tile = m_tilesets.tileOf(gid);
        const QSize pixels = tile.picture.isNull() ? m_tile : tile.picture.size();
        const auto cellsOf = [](double length) {
            return qRound(std::clamp<double>(length, 1, TiledImport::mostCellsATile));
        };
        const QSize cells(cellsOf(pixels.width() * scale().x()),
                          cellsOf(pixels.height() * scale().y()));
        Stamp stamp{
            tile.picture.isNull()
                ? QImage(cells, QImage::Format_ARGB32)
                : tile.picture.scaled(cells, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      .convertToFormat(QImage::Format_ARGB32)};
        if (stamp.picture.isNull())
            throw std::bad_alloc();
        if (tile.picture.isNull())
            stamp.picture.fill(plainColour.packed());

        const QString name = tile.properties.value(
            "material", m_materials.find(tile.type) ? tile.type : layerMaterial);
        const std::optional<MaterialId> known =
            name.isEmpty() ? std::nullopt : m_materials.find(name);
        const qsizetype phase = textsOf(phaseSpellings).indexOf(tile.properties.value("phase"));
        const Rgb colour =
            colourAt(stamp.picture, {cells.width() / 2, cells.height() / 2}).value_or(plainColour);
        stamp.material = m_materials.provideNamed(
            name.isEmpty() ? "wall" : name, phase < 0 ? Phase::Fixed : phaseSpellings[phase].value,
            colour);
        stamp.shift = cellsIn(tile.offset);
        stamp.isTinted = !tile.picture.isNull() && (name.isEmpty() || m_how.keepsColours);
        stamp.mapping = {
            name.isEmpty() ? Tr::tr("tiles of %1 that name no material").arg(tile.tileset)
                           : Tr::tr("tiles of %1").arg(name),
            m_materials.idOf(stamp.material), 0, known ? Fit::Mapped : Fit::Approximated};
        return stamp;
    }

    void press(const Stamp &stamp, Point foot, std::map<std::pair<int, int>, LayerTile> &tiles)
    {
        const Box whole{foot + stamp.shift - Point{0, stamp.picture.height()},
                        sizeOf(stamp.picture)};
        spend(whole.size.area());
        std::pair last(-1, -1);
        LayerTile *tile = nullptr;
        (whole & Box{{}, m_level.world.size}).forEach([&](Point cell) {
            const std::optional<Rgb> colour = colourAt(stamp.picture, cell - whole.corner);
            if (!colour)
                return;
            if (const std::pair place(tileOf(cell).x, tileOf(cell).y); !tile || place != last)
                tile = &tiles[last = place];
            tile->set(indexInTile(cell),
                      {stamp.material, stamp.isTinted && stamp.material != MaterialId::Empty
                                           ? colour
                                           : std::nullopt});
        });
    }

    void takeLayer(const XmlNode &node, const Inherited &inherited, const Progress &progress)
    {
        const Point shift = cellsIn(inherited.offset);
        std::map<Gid, Stamp> stamps;
        std::map<std::pair<int, int>, LayerTile> tiles;
        for (const Block &block : blocksOf(node)) {
            if (!block.tiles.isEmpty() && (block.tiles & m_tiles) != block.tiles)
                block.node.fail(Tr::tr("it is larger than the map"));
            progress.report(0);
            spend(block.tiles.size.area());
            const std::vector<Gid> gids =
                readGids(node.children("data").front(), block.node, block.tiles.size.area());
            block.tiles.forEach([&](Point place) {
                const Gid gid = gids[block.tiles.indexOf(place)];
                if (gid == 0)
                    return;
                auto stamp = stamps.find(gid);
                if (stamp == stamps.end()) {
                    stamp = stamps.emplace(gid, stampOf(gid, inherited.material)).first;
                    // It stays in memory.
                    spend(stamp->second.picture.sizeInBytes() * 2);
                }
                ++stamp->second.mapping.count;
                const auto [x, y] = place - m_tiles.corner;
                press(stamp->second, Point{x * m_cells.width, (y + 1) * m_cells.height} + shift,
                      tiles);
            });
        }
        for (const auto &[gid, stamp] : stamps)
            m_level.report.note(stamp.mapping);
        const auto layer = std::make_shared<CellLayer>(m_level.world.size);
        for (auto &[place, tile] : tiles)
            layer->tiles.set({place.first, place.second}, LayerTile::share(std::move(tile)));
        m_level.layers.push_back({node["name"], layer, inherited.isVisible, inherited.isLocked});
    }

    void takeObjects(const XmlNode &node, const Inherited &inherited)
    {
        QTransform toCells = QTransform::fromTranslate(-1.0 * m_tiles.corner.x * m_cells.width,
                                                       -1.0 * m_tiles.corner.y * m_cells.height);
        toCells.scale(scale().x(), scale().y())
            .translate(inherited.offset.x(), inherited.offset.y());
        ObjectLayer &layer = m_level.world.settings.objects;
        if (m_objectLayers.size() == 1)
            layer = {{}, inherited.isVisible, inherited.isLocked};
        for (const XmlNode &object : node.children("object")) {
            if (inherited.isVisible != layer.isVisible)
                m_level.report.note({Tr::tr("objects of hidden layers"), {}, 1, Fit::LeftOut});
            else if (layer.objects.size() < SceneObject::mostInScene)
                layer.objects.push_back(
                    readTiledObject(object, toCells, m_materials, m_level.report));
            else
                m_level.report.note(
                    {Tr::tr("objects past the first %1").arg(SceneObject::mostInScene),
                     {},
                     1,
                     Fit::LeftOut});
        }
    }

    XmlNode m_map;
    const TiledImport &m_how;
    Level m_level;
    StandIns m_materials;
    Tilesets m_tilesets;
    QSize m_tile; ///< in pixels
    Size m_cells; ///< of a tile
    Box m_tiles;  ///< that the map has
    std::vector<std::pair<XmlNode, Inherited>> m_layers;
    std::vector<std::pair<XmlNode, Inherited>> m_objectLayers;
    std::int64_t m_work = 0;
};

} // namespace

Level readTiledMap(const QByteArray &bytes, const MaterialTable &materials, const TiledImport &how,
                   const Progress &progress)
{
    const XmlNode map = XmlNode::parse(bytes);
    if (map.name() != u"map")
        throw Error(Tr::tr("it is not a map of Tiled"));
    if (map["orientation"] != "orthogonal")
        throw Error(
            Tr::tr("the map is %1, and only an orthogonal one has the square grid of a scene")
                .arg(map["orientation"].left(40)));
    return Converter(map, materials, how).convert(progress);
}

} // namespace silt::cells
