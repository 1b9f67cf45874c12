#include "core/cells/formats/layer_file.h"

#include "core/cells/formats/colour_key.h"
#include "core/cells/formats/picture_import.h"
#include "core/cells/formats/rule_json.h"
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

/// The pictures of a layer, or their names. Each may be missing.
template<typename Picture>
struct LayerPictures
{
    Picture cells;
    Picture tints;
    Picture temperatures;
    Picture art; ///< it gives cells where `cells` has none, and tints that may be translucent
};

std::shared_ptr<const CellLayer> decodeLayer(const LayerPictures<QImage> &pictures,
                                             const ColourKey &key, const WorldSetup &world,
                                             const Progress &progress)
{
    const auto colourIn = [](const QImage &picture, Point place) {
        return picture.isNull() ? std::nullopt : colourAt(picture, place);
    };
    const auto keyedAt = [&](Point place) -> LayerCell {
        const std::optional<Rgb> colour = colourIn(pictures.cells, place);
        if (!colour)
            return {};
        const std::optional<MaterialId> material = key.materialOf(*colour);
        if (!material) {
            throw Error(Tr::tr("the layer's key lacks the colour %1 of the pixel at %2, %3")
                            .arg(toText(*colour))
                            .arg(place.x)
                            .arg(place.y));
        }
        LayerCell cell{material, colourIn(pictures.tints, place)};
        if (const std::optional<Rgb> code = colourIn(pictures.temperatures, place))
            cell.temperature = decodeTemperature(*code);
        return cell;
    };
    const auto cellAt = [&](Point place) {
        return pictures.art.isNull()
                   ? keyedAt(place)
                   : withPixel(keyedAt(place), pictures.art.pixel(place.x, place.y),
                               *world.materials);
    };
    return CellLayer::generate(world.size, cellAt, progress);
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
    const LayerPictures<std::optional<QString>> names{nameOf("cells"), nameOf("tint"),
                                                      nameOf("temperature"), nameOf("picture")};
    const std::optional<JsonNode> ruleList = node.find("rules");
    const std::optional<LayerRules> rules =
        ruleList ? std::optional(readLayerRules(*ruleList, *world.materials)) : std::nullopt;
    if (!names.cells && !names.art)
        return {[size = world.size, rules](const Progress &) {
            return CellLayer(size).withRules(rules);
        }};
    const std::optional<JsonNode> keyNode = node.find("key");
    const ColourKey key = keyNode ? ColourKey::read(*keyNode, *world.materials)
                                  : ColourKey::standard(*world.materials);
    const auto pictureOf = [size = world.size, &bundle](const std::optional<QString> &file) {
        return file ? readPicture(*file, size, bundle) : QImage();
    };
    const auto load = [=](const Progress &progress) {
        const LayerPictures<QImage> pictures{pictureOf(names.cells), pictureOf(names.tints),
                                             pictureOf(names.temperatures), pictureOf(names.art)};
        return withErrorContext(names.cells.value_or(QString()), [&] {
            return decodeLayer(pictures, key, world, progress)->withRules(rules);
        });
    };
    const TileMap<LayerTile> tiles(world.size);
    const auto tileCount = static_cast<std::size_t>(tiles.columns()) * tiles.rows();
    const auto measure = [=] {
        const auto paintedIn = [&](const std::optional<QString> &file) {
            return file ? paintedTilesOf(pictureOf(file)) : std::vector<bool>(tileCount);
        };
        const LayerPictures<std::vector<bool>> painted{
            paintedIn(names.cells), paintedIn(names.tints), paintedIn(names.temperatures),
            paintedIn(names.art)};
        std::size_t bytes = 0;
        for (std::size_t tile = 0; tile < tileCount; ++tile) {
            if (painted.cells[tile] || painted.art[tile])
                bytes += LayerTile::bytesWith(painted.tints[tile] || painted.art[tile],
                                              painted.temperatures[tile]);
        }
        return bytes;
    };
    QStringList files;
    for (const auto &name : {names.cells, names.tints, names.temperatures, names.art})
        files.append(name.value_or(QString()));
    return {load, measure,
            LayerTile::bytesWith(names.tints || names.art, names.temperatures.has_value())
                * tileCount,
            files};
}

void writeLayerFiles(const CellLayer &layer, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle)
{
    const Size size = layer.tiles.cells();
    ColourKey key;
    const QImage cells = pictureOfInks(layer, materials, key);
    QImage tints;
    QImage temperatures;
    QImage art;
    const auto note = [=](QImage &picture, Point pixel, Rgb colour, std::uint8_t opacity = 255) {
        if (picture.isNull())
            picture = blankPicture(size);
        setColourAt(picture, pixel, colour, opacity);
    };
    layer.tiles.forEachTile([&](Point place, const LayerTile &tile) {
        if (tile.isPlain())
            return;
        forEachCell(layer.tiles, place, [&](Point pixel, int index) {
            const LayerCell cell = tile.at(index);
            if (cell.tint)
                note(cell.transparency > 0 ? art : tints, pixel, *cell.tint,
                     255 - cell.transparency);
            if (cell.temperature)
                note(temperatures, pixel, encodeTemperature(*cell.temperature));
        });
    });
    if (layer.rules)
        node.add("rules", writeLayerRules(*layer.rules, materials));
    node.add("cells", bundle.add("cells.png", encodePng(cells)));
    node.add("key", key.toJson(materials));
    if (!tints.isNull())
        node.add("tint", bundle.add("tint.png", encodePng(tints)));
    if (!art.isNull())
        node.add("picture", bundle.add("picture.png", encodePng(art)));
    if (!temperatures.isNull())
        node.add("temperature", bundle.add("temperature.png", encodePng(temperatures)));
}

} // namespace silt::cells
