#include "core/cells/formats/levels/tiled/cell_tiles.h"

#include "core/cells/design/material_json.h"
#include "core/cells/render/appearance.h"
#include "core/formats/picture_file.h"

#include <QPainter>
#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

constexpr auto cellsKey = "silt.cells";

QRgb pixelOfCell(const LayerCell &cell, const MaterialTable &materials)
{
    if (!cell.ink)
        return 0;
    return (*cell.ink == MaterialId::Empty
                ? background
                : cell.tint.value_or(materials[*cell.ink].colours.front()))
        .packed();
}

[[noreturn]] void refuseCellsOf(const MapTile &tile)
{
    throw Error(Tr::tr("a tile of %1 has a property “silt.cells” that does not describe its cells")
                    .arg(tile.tileset));
}

} // namespace

CellTileset::CellTileset(Gid firstGid, QSize tilePixels, MaterialsPointer materials)
    : m_firstGid(firstGid)
    , m_tilePixels(tilePixels)
    , m_materials(std::move(materials))
{
}

Gid CellTileset::tileFor(const CellLayer &layer, const Box &square)
{
    std::vector<LayerCell> cells;
    std::vector<std::uint32_t> key;
    square.forEach([&](Point place) {
        const LayerCell &cell =
            cells.emplace_back(layer.tiles.cells().contains(place) ? layer.at(place) : LayerCell());
        key.push_back(cell.ink ? static_cast<std::uint32_t>(indexOf(*cell.ink)) + 1 : 0);
        key.push_back(cell.tint ? cell.tint->packed() : 0);
    });
    if (std::ranges::none_of(cells, [](const LayerCell &cell) { return cell.ink.has_value(); }))
        return 0;
    Gid &gid = m_gids[QByteArray(reinterpret_cast<const char *>(key.data()), std::ssize(key) * 4)];
    if (gid != 0)
        return gid;
    if (std::ssize(m_tiles) * m_tilePixels.width() * m_tilePixels.height() > maxPixels / 2)
        throw Error(
            Tr::tr("the changed tiles come to more than %1 megapixels").arg(maxPixels / 2'000'000));
    QImage picture = blankPicture(square.size);
    std::ranges::transform(cells, reinterpret_cast<QRgb *>(picture.bits()),
                           [&](const LayerCell &cell) { return pixelOfCell(cell, *m_materials); });
    gid = m_firstGid + static_cast<Gid>(m_tiles.size());
    m_tiles.push_back({describe(cells, square.size), picture.scaled(m_tilePixels)});
    return gid;
}

QImage CellTileset::write(QXmlStreamWriter &xml, const QString &pictureName) const
{
    const int count = static_cast<int>(m_tiles.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = divideRoundingUp(count, columns);
    QImage sheet = blankPicture({columns * m_tilePixels.width(), rows * m_tilePixels.height()});
    xml.writeStartElement("tileset");
    writeNumbers(xml, {{"firstgid", static_cast<int>(m_firstGid)}});
    xml.writeAttribute("name", "Silt");
    writeNumbers(xml, {{"tilewidth", m_tilePixels.width()},
                       {"tileheight", m_tilePixels.height()},
                       {"tilecount", columns * rows},
                       {"columns", columns}});
    xml.writeEmptyElement("image");
    xml.writeAttribute("source", pictureName);
    writeNumbers(xml, {{"width", sheet.width()}, {"height", sheet.height()}});
    QPainter painter(&sheet);
    for (int id = 0; id < count; ++id) {
        painter.drawImage(id % columns * m_tilePixels.width(), id / columns * m_tilePixels.height(),
                          m_tiles[id].picture);
        xml.writeStartElement("tile");
        writeNumbers(xml, {{"id", id}});
        writeTiledProperties(xml, m_tiles[id].properties);
        xml.writeEndElement();
    }
    painter.end();
    xml.writeEndElement();
    return sheet;
}

std::vector<TypedProperty> CellTileset::describe(std::span<const LayerCell> cells, Size size) const
{
    const auto idOf = [&](MaterialId id) { return QString::fromStdString((*m_materials)[id].id); };
    const auto phaseOf = [&](MaterialId id) {
        return QString(spell(phaseSpellings, (*m_materials)[id].phase));
    };
    QStringList runs;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto end = std::find_if(first, cells.end(), [&](const LayerCell &cell) {
            return cell.ink != first->ink || cell.tint.has_value() != first->tint.has_value();
        });
        const Ink ink = first->ink;
        if (ink && !first->tint && end - first == std::ssize(cells))
            return {{"material", idOf(*ink)}, {"phase", phaseOf(*ink)}};
        runs.append(
            (ink ? (first->tint ? "+" : "") + idOf(*ink) + ':' + phaseOf(*ink) : QString(".")) + '*'
            + QString::number(end - first));
        first = end;
    }
    return {{cellsKey, QString("%1x%2 ").arg(size.width).arg(size.height) + runs.join(' ')}};
}

std::vector<MapTile> splitByMaterial(const MapTile &tile, WorkBudget &budget)
{
    constexpr int costOfAPart = 16;
    if (!tile.properties.contains(cellsKey) || tile.sheet.isNull() || tile.isDeleted)
        return {tile};
    QStringList runs = tile.properties[cellsKey].simplified().split(' ');
    const QString stated = runs.takeFirst();
    const Size size{stated.section('x', 0, 0).toInt(), stated.section('x', 1).toInt()};
    if (!isAllowed(size))
        refuseCellsOf(tile);
    budget.spend(size.area() * costOfAPart);
    const QImage look = tile.sheet.copy(tile.source).scaled(size.width, size.height);
    const auto *colours = reinterpret_cast<const QRgb *>(look.constBits());

    std::map<QString, MapTile> parts;
    std::int64_t done = 0;
    for (const QString &run : std::as_const(runs)) {
        const QString sort = run.section('*', 0, 0);
        const int count = run.section('*', 1).toInt();
        if (count < 1 || (done += count) > size.area() || !colours)
            refuseCellsOf(tile);
        if (sort == ".")
            continue;
        const auto [entry, isNew] = parts.try_emplace(sort, tile);
        MapTile &part = entry->second;
        if (isNew) {
            budget.spend(size.area() * costOfAPart);
            part.keepsColours = sort.startsWith('+');
            part.properties = {{"material", sort.section(':', 0, 0).mid(part.keepsColours ? 1 : 0)},
                               {"phase", sort.section(':', 1)}};
            part.sheet = blankPicture(size);
            part.source = part.sheet.rect();
            part.takesGridSize = true;
        }
        std::transform(colours + done - count, colours + done,
                       reinterpret_cast<QRgb *>(part.sheet.bits()) + done - count,
                       [](QRgb colour) { return Rgb::unpack(colour).packed(); });
    }
    if (done != size.area())
        refuseCellsOf(tile);
    std::vector<MapTile> result;
    for (auto &[sort, part] : parts)
        result.push_back(std::move(part));
    return result;
}

} // namespace silt::cells
