#include "core/cells/formats/layer_file.h"

#include "core/cells/formats/appearance.h"
#include "core/cells/formats/colour_key.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

QImage readPicture(const QString &name, Size size, BundleReader &bundle)
{
    return withErrorContext(name, [&] {
        const QByteArray bytes = bundle.read(name);
        if (const Size found = pictureSize(bytes); found != size) {
            throw Error(Tr::tr("the picture is %1×%2, but the scene is %3×%4")
                            .arg(found.width)
                            .arg(found.height)
                            .arg(size.width)
                            .arg(size.height));
        }
        return decodePicture(bytes);
    });
}

// A temperature is kept as a colour: red and green count eighths of a degree above
// `minTemperature`.

Rgb encodeTemperature(Celsius temperature)
{
    const auto eighths =
        static_cast<std::uint32_t>(std::lround((temperature - minTemperature) * warmthPerDegree));
    return Rgb::unpack(eighths << 8);
}

Celsius decodeTemperature(Rgb colour)
{
    return std::min(minTemperature
                        + static_cast<Celsius>(colour.red << 8 | colour.green) / warmthPerDegree,
                    maxTemperature);
}

std::shared_ptr<const CellLayer> decodeLayer(const QImage &cells, const QImage &tints,
                                             const QImage &temperatures, const ColourKey &key,
                                             const Progress &progress)
{
    const auto cellAt = [&](Point place) -> LayerCell {
        const std::optional<Rgb> colour = colourAt(cells, place);
        if (!colour)
            return {};
        const std::optional<MaterialId> material = key.materialOf(*colour);
        if (!material) {
            throw Error(Tr::tr("the layer's key lacks the colour %1 of the pixel at %2, %3")
                            .arg(toText(*colour))
                            .arg(place.x)
                            .arg(place.y));
        }
        LayerCell cell{material, tints.isNull() ? std::nullopt : colourAt(tints, place)};
        if (const std::optional<Rgb> code =
                temperatures.isNull() ? std::nullopt : colourAt(temperatures, place))
            cell.temperature = decodeTemperature(*code);
        return cell;
    };
    return CellLayer::generate(sizeOf(cells), cellAt, progress);
}

/// For each tile, whether a picture has anything opaque in it.
std::vector<bool> paintedTilesOf(const QImage &picture)
{
    const TileMap<LayerTile> tiles(sizeOf(picture));
    std::vector<bool> isPainted;
    Box{{}, {tiles.columns(), tiles.rows()}}.forEach([&](Point tile) {
        const Box area{originOf(tile), tiles.extentOf(tile)};
        bool hasAny = false;
        for (int y = 0; y < area.size.height && !hasAny; ++y) {
            for (int x = 0; x < area.size.width && !hasAny; ++x)
                hasAny = colourAt(picture, area.corner + Point{x, y}).has_value();
        }
        isPainted.push_back(hasAny);
    });
    return isPainted;
}

/// The picture uses a palette, which is several times quicker to encode, unless it has too many
/// colours.
QImage pictureOfInks(const CellLayer &layer, const MaterialTable &materials, ColourKey &key)
{
    std::array<bool, materialIdCount> isUsed{};
    layer.forEachInk([&](Point, MaterialId ink) { isUsed[indexOf(ink)] = true; });
    QList<QRgb> palette{0};
    std::array<int, materialIdCount> slotOf{};
    for (std::size_t index = 0; index < isUsed.size(); ++index) {
        if (const auto ink = static_cast<MaterialId>(index); isUsed[index]) {
            slotOf[index] = static_cast<int>(palette.size());
            palette.append(key.add(ink, materials[ink].colours.front()).packed());
        }
    }
    const bool isIndexed = palette.size() <= 256;
    QImage picture = blankPicture(layer.tiles.cells(),
                                  isIndexed ? QImage::Format_Indexed8 : QImage::Format_ARGB32);
    if (isIndexed) {
        picture.setColorTable(palette);
        layer.forEachInk([&, pixels = picture.bits(),
                          stride = picture.bytesPerLine()](Point place, MaterialId ink) {
            pixels[place.y * stride + place.x] = static_cast<uchar>(slotOf[indexOf(ink)]);
        });
    } else {
        layer.forEachInk([&](Point place, MaterialId ink) {
            picture.setPixel(place.x, place.y, palette[slotOf[indexOf(ink)]]);
        });
    }
    return picture;
}

} // namespace

PendingLayer prepareLayerFiles(const JsonNode &node, const WorldSetup &world, BundleReader &bundle)
{
    const auto nameOf = [&](const char *key) {
        const std::optional<JsonNode> name = node.find(key);
        return name ? std::optional(name->toString()) : std::nullopt;
    };
    const std::optional<QString> cellsName = nameOf("cells");
    if (!cellsName)
        return {
            [size = world.size](const Progress &) { return std::make_shared<CellLayer>(size); }};
    const std::optional<JsonNode> keyNode = node.find("key");
    const ColourKey key = keyNode ? ColourKey::read(*keyNode, *world.materials)
                                  : ColourKey::standard(*world.materials);
    const QString &name = *cellsName;
    const std::optional<QString> tintName = nameOf("tint");
    const std::optional<QString> temperatureName = nameOf("temperature");
    const auto pictureOf = [size = world.size, &bundle](const std::optional<QString> &file) {
        return file ? readPicture(*file, size, bundle) : QImage();
    };
    const auto load = [=](const Progress &progress) {
        const QImage cells = pictureOf(name);
        const QImage tints = pictureOf(tintName);
        const QImage temperatures = pictureOf(temperatureName);
        return withErrorContext(
            name, [&] { return decodeLayer(cells, tints, temperatures, key, progress); });
    };
    const auto measure = [=] {
        const std::vector<bool> cells = paintedTilesOf(pictureOf(name));
        const std::vector<bool> tints = paintedTilesOf(pictureOf(tintName));
        const std::vector<bool> temperatures = paintedTilesOf(pictureOf(temperatureName));
        std::size_t bytes = 0;
        for (std::size_t tile = 0; tile < cells.size(); ++tile) {
            if (cells[tile])
                bytes += LayerTile::bytesWith(tintName && tints[tile],
                                              temperatureName && temperatures[tile]);
        }
        return bytes;
    };
    const TileMap<LayerTile> tiles(world.size);
    return {load,
            measure,
            LayerTile::bytesWith(tintName.has_value(), temperatureName.has_value())
                * tiles.columns() * tiles.rows(),
            {name, tintName.value_or(QString()), temperatureName.value_or(QString())}};
}

void writeLayerFiles(const CellLayer &layer, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle)
{
    const Size size = layer.tiles.cells();
    ColourKey key;
    const QImage cells = pictureOfInks(layer, materials, key);
    QImage tints;
    QImage temperatures;
    const auto note = [=](QImage &picture, Point pixel, Rgb colour) {
        if (picture.isNull())
            picture = blankPicture(size);
        setColourAt(picture, pixel, colour);
    };
    layer.tiles.forEachTile([&](Point place, const LayerTile &tile) {
        if (tile.isPlain())
            return;
        forEachCell(layer.tiles, place, [&](Point pixel, int index) {
            const LayerCell cell = tile.at(index);
            if (cell.tint)
                note(tints, pixel, *cell.tint);
            if (cell.temperature)
                note(temperatures, pixel, encodeTemperature(*cell.temperature));
        });
    });
    node.add("cells", bundle.add("cells.png", encodePng(cells)));
    node.add("key", key.toJson(materials));
    if (!tints.isNull())
        node.add("tint", bundle.add("tint.png", encodePng(tints)));
    if (!temperatures.isNull())
        node.add("temperature", bundle.add("temperature.png", encodePng(temperatures)));
}

} // namespace silt::cells
