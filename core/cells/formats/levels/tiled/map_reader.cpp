#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/levels/tiled/light_properties.h"
#include "core/cells/formats/levels/tiled/map_painter.h"
#include "core/cells/formats/levels/tiled/map_types.h"
#include "core/cells/formats/levels/tiled/scene_objects.h"
#include "core/cells/render/appearance.h"

namespace silt::cells {
namespace {

XmlNode orthogonalMapOf(const QByteArray &bytes)
{
    XmlNode map = parseTiledFile(bytes);
    if (map.name() == u"tileset" || map.name() == u"template")
        throw Error(Tr::tr("it is a tileset or a template of Tiled; import a map that uses it"));
    if (map.name() != u"map")
        throw Error(Tr::tr("it is not a map of Tiled"));
    if (map["orientation"].isEmpty())
        map.fail(Tr::tr("“%1” is missing").arg("orientation"));
    if (map["orientation"].trimmed().toLower() != "orthogonal")
        throw Error(
            Tr::tr("the map is %1, and only an orthogonal one has the square grid of a scene")
                .arg(map["orientation"].left(40)));
    return map;
}

/// Takes the settings that an export writes. Their prefix keeps a game's own `gravity` from being
/// mistaken for one.
void takeSceneSettings(const XmlNode &map, TiledProperties &properties, Level &level)
{
    Settings &settings = level.world.settings;
    takeNumber(map, properties, "silt.gravity", settings.gravity, Settings::minGravity,
               Settings::maxGravity);
    takeNumber(map, properties, "silt.ambient", settings.ambient, minTemperature, maxTemperature);
    takeNumber(map, properties, "silt.wind", settings.wind, -Settings::maxWind, Settings::maxWind);
    if (properties.take("silt.edges") == spell(edgeSpellings, Edges::Open))
        settings.edges = Edges::Open;
    settings.airInsulates = properties.take("silt.air_insulates") == "true";
    settings.solidsStay = properties.take("silt.solids_stay") == "true";
    const auto direction = properties.take("silt.gravity_direction");
    for (const auto &[value, spelling] : gravitySpellings)
        settings.gravityDirection = direction == spelling ? value : settings.gravityDirection;
    if (properties.contains("silt.seed")) {
        std::uint64_t seed = 0;
        takeNumber(map, properties, "silt.seed", seed, 0, Design::maxSeed);
        level.seed = Seed{seed};
    }
    takeScenery(map, properties, level.scenery);
}

/// Whether it is a map as Silt exports any scene, which has no tiles of its own to keep.
bool isOneTileACell(const XmlNode &map, const MapFrame &frame)
{
    const std::vector<XmlNode> tilesets = map.children("tileset");
    return frame.tileCells == Size{1, 1} && tilesets.size() == 1
           && tilesets.front()["name"] == "Materials";
}

/// A backdrop between two layers of the world stays behind, so that it cannot hide the upper one.
void bringTopBackdropsForward(std::vector<Layer> &layers)
{
    const auto topOfWorld =
        std::find_if(layers.rbegin(), layers.rend(), std::mem_fn(&Layer::isInWorld));
    if (topOfWorld == layers.rend())
        return;
    for (Layer &layer : std::span(topOfWorld.base(), layers.end())) {
        if (layer.backdrop)
            layer.backdrop->side = Backdrop::Side::InFront;
    }
}

void reportWhatIsLost(const XmlNode &map, const TiledProperties &unused,
                      std::span<const MapLayer> layers, ImportReport &report)
{
    const auto leaveOut = [&](const QString &what, std::int64_t count) {
        report.note({what, {}, count, Mapping::Fit::LeftOut});
    };
    leaveOut(Tr::tr("properties of the map"), unused.size());
    if (map.has("backgroundcolor") && map["backgroundcolor"] != toText(background))
        leaveOut(Tr::tr("background colour"), 1);
    leaveOut(Tr::tr("parallax of layers"), std::ranges::count_if(layers, [](const MapLayer &layer) {
                 const double kept = layer.isBackdrop() ? layer.backdrop().parallax : 1;
                 return layer.parallax != QPointF(kept, kept);
             }));
    leaveOut(Tr::tr("image layers without a picture"),
             std::ranges::count_if(layers, [](const MapLayer &layer) {
                 return layer.type == MapLayer::Type::Image && layer.image.isNull();
             }));
}

} // namespace

Level readTiledMap(const QByteArray &bytes, const MaterialTable &materials, const TiledImport &how,
                   const Progress &progress)
{
    const XmlNode map = orthogonalMapOf(bytes);
    Level level;
    ImportReport &report = level.report;
    MapFiles files(how.readBeside, report.warnings);
    Tilesets tilesets(map, {}, files);
    MapObjectReader objects(tilesets, files, gridSizeOf(map));
    const std::vector<MapLayer> layers = readMapLayers(map, objects, files, report);
    const auto count = static_cast<double>(std::ranges::count_if(layers, MapPainter::draws));
    if (count > Design::maxLayers)
        map.fail(Tr::tr("it has more than %1 layers").arg(Design::maxLayers));

    TiledProperties properties = propertiesOf(map);
    takeSceneSettings(map, properties, level);
    const int suggested = properties.take("cells_per_tile").toInt();
    const MapFrame frame =
        MapFrame::fit(map, layers, how.cellsPerTile,
                      suggested > 0 ? std::optional(suggested) : std::nullopt, report.warnings);

    // The record has a number for each square of a layer, however little that draws.
    WorkBudget().spend(frame.size.area() / frame.tileCells.area() * static_cast<int>(count));

    StandIns standIns(materials);
    MapPainter painter({frame, map["renderorder"], how.keepsColours}, tilesets, standIns, report);
    MapRecord record{frame};
    const bool isKept = !isOneTileACell(map, frame);
    LowerLayers lower(frame.size);
    for (int position = 0; position < std::ssize(layers); ++position) {
        const MapLayer &source = layers[position];
        if (!MapPainter::draws(source))
            continue;
        const auto done = static_cast<double>(level.layers.size());
        // Objects and images lie on no squares, so their changes are counted on the map's.
        const QPointF offset = source.type == MapLayer::Type::Tiles ? source.offset : QPointF();
        MapRecord::DrawnLayer &drawn = record.layers[position] = {frame.cornerOf(offset)};
        Layer &layer = level.layers.emplace_back(
            painter.paint(source, drawn, progress.part(done / count, (done + 1) / count)));
        if (!isKept)
            continue;
        layer.sourceLayer = position;
        const SquareGrid grid{drawn.corner, frame.tileCells};
        drawn.checksums =
            grid.checksumsOf(CellLayer::of(*layer.content), *standIns.table()).trimmed();
        // A hidden layer has been blended with nothing.
        drawn.beneath = drawn.beneath.trimmed();
        if (source.isVisible && !source.isBackdrop()) {
            drawn.beneath = lower.checksumsAt(drawn.beneath, grid, *standIns.table());
            lower.add(layer.content);
        }
    }
    bringTopBackdropsForward(level.layers);
    const std::vector<UserType> declared = takeDeclaredTypes(map, properties);
    level.world.settings.objects =
        sceneObjectsOf(layers, frame, declared, standIns, report, &record.objects);
    if (declared.empty())
        record.impliedTypes = MapRecord::fingerprintOfTypes(level.world.settings.objects.types);
    level.world.settings.level = takeLevel(map, properties, standIns, report.warnings);
    level.world.size = frame.size;
    level.world.materials = standIns.table();
    record.firstFreeGid = tilesets.firstFreeGid();
    if (isKept)
        level.sourceMap = {.text = tmxTextOf(bytes), .record = record.toBytes()};

    reportWhatIsLost(map, properties, layers, report);
    std::ranges::stable_sort(report.mappings, {}, &Mapping::fit);
    report.warnings.removeDuplicates();
    return level;
}

} // namespace silt::cells
