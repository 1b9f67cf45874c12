#include "tests/support/parsers.h"

#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/game_key.h"
#include "core/cells/formats/levels/grid_table.h"
#include "core/cells/formats/levels/ldtk.h"
#include "core/cells/formats/levels/powder_toy/save_reader.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/shared_types.h"
#include "core/formats/aseprite_file.h"
#include "core/formats/mesh_reader.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/palette.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/mesh/solids.h"
#include "core/project/archive.h"
#include "core/project/prefab_file.h"
#include "core/project/scene_json.h"
#include "core/run/timeline.h"
#include "core/terrain/formats/height_map.h"
#include "tests/support/aseprite.h"
#include "tests/support/geotiff.h"
#include "tests/support/ldtk.h"
#include "tests/support/packs.h"
#include "tests/support/powder_toy.h"
#include "tests/support/prefabs.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>
#include <zstd.h>

namespace silt::test {
namespace {

/// Holds in memory the files of a saved scene of every kind.
struct Fixtures final : BundleReader
{
    Fixtures()
    {
        static const QRegularExpression named("scene-data/[^\"]+");
        for (const QString name : {"cells", "terrain", "clouds", "bodies"}) {
            archives.append(readFile(SILT_SOURCE_DIR "/tests/fixtures/" + name + "-1.silt"));
            ArchiveReader archive(archives.last());
            scenes.append(archive.read("scene.json"));
            for (const QRegularExpressionMatch &match : named.globalMatch(QString(scenes.last()))) {
                files[match.captured()] = archive.read(match.captured());
                parts.emplace_back(scenes.last(), match.captured());
            }
        }
    }

    QByteArray read(const QString &name) override
    {
        if (!files.contains(name))
            throw Error("it is missing");
        return files[name];
    }

    QByteArrayList archives;
    QByteArrayList scenes;
    QMap<QString, QByteArray> files;
    std::vector<std::pair<QByteArray, QString>> parts; ///< a scene, and a file that it names
};

const Fixtures &fixtures()
{
    static const Fixtures once;
    return once;
}

void play(const Scene &scene)
{
    // A large world is no fault, but takes a fuzzer's time.
    if (scene.design.setup->size().area() > 1 << 16)
        return;
    Timeline timeline(scene, {.threads = 1}, 0);
    timeline.startAtSavedState();
    timeline.watch(scene.design);
    timeline.seek(timeline.tick() + 2);
    timeline.world();
}

void play(const Level &level)
{
    Design design = cellDesign(level.world, {});
    design.layers.insert(design.layers.end(), level.layers.begin(), level.layers.end());
    if (level.world.size.area() <= 1 << 12)
        play(Scene{design});
}

void feedProject(const QByteArray &bytes)
{
    if (bytes.startsWith("PK")) {
        ArchiveReader archive(bytes);
        play(readScene(archive.read("scene.json"), archive, allKinds(), {}));
    } else {
        Fixtures bundle = fixtures();
        play(readScene(bytes, bundle, allKinds(), {}));
    }
}

QByteArrayList projectSeeds()
{
    QByteArrayList seeds = fixtures().archives + fixtures().scenes;
    seeds.append(json("{'format': 'silt-scene', 'version': 1, 'kind': 'cells', 'size': [9, 9], /* "
                      "c */ 'objects': {'items': [{'type': 'gate', "
                      "'name': 'G', 'box': [0, 0, 2, 2], 'material': 'wall', 'opens': 2},]}, "
                      "'exports': [{'path': 'a.csv'}],\n"
                      "'probes': [{'name': 'A', 'measures': 'flow', 'from': [0, 4], 'to': [9, 4]}, "
                      "{'name': 'B', 'measures': 'level', "
                      "'from': [0, 0], 'to': [9, 4]}], 'goals': [{'probe': 'A', 'at_most': 0, "
                      "'by': 1}, {'rest_by': 30}]}"));
    return seeds;
}

/// The JSON of a level with a copy of a prefab, and its data.
const std::pair<QByteArray, DataFiles> &levelWithCopy()
{
    static const auto level = [] {
        DataFiles data("scene.json");
        const QByteArray text = writeScene({workshopWithPump()}, data, {});
        return std::pair(text, data);
    }();
    return level;
}

/// Reads the level, and then updates, renews and detaches its copies.
void feedCopies(const QByteArray &bytes)
{
    Fixtures bundle = fixtures();
    for (const auto &[name, file] : levelWithCopy().second.files())
        bundle.files[name] = file;
    Design design = readScene(bytes, bundle, allKinds(), {}).design;
    updateCopies(design, Design(design));
    const Design before = design;
    for (PrefabPointer &prefab : design.prefabs)
        prefab = std::make_shared<Prefab>(*prefab);
    updateCopies(design, before);
    detachCopies(design, allObjectsOf(objectLayerIn(design)));
}

QByteArrayList typeSeeds()
{
    return {json("{'format': 'silt-types', 'version': 1, 'types': [{'name': 'Chest', 'fields': "
                 "[{'name': 'gold', 'kind': 'number'}]}], 'renamed': [{'type': 'Chest', 'was': "
                 "'Box'}, {'type': 'Chest', 'field': 'gold', 'was': 'coins'}]}")};
}

void feedTypes(const QByteArray &bytes)
{
    const ObjectLayer layer{.objects = {{.userType = "Box", .settings = {{"coins", 7.0}}}},
                            .types = {{.name = "Box", .fields = {{"coins", 0.0}}}}};
    sharedTypesAfter(bytes, withSharedTypes(layer, bytes).types, layer.types);
}

/// The first byte chooses a file of a saved run, and the rest replace its uncompressed content.
void feedState(const QByteArray &bytes)
{
    Fixtures bundle = fixtures();
    const auto &[scene, name] =
        bundle.parts[static_cast<std::uint8_t>(bytes.leftJustified(1)[0]) % bundle.parts.size()];
    QByteArray &file = bundle.files[name] = bytes.mid(1);
    if (name.endsWith(".zst")) {
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(file.size())), 0);
        file = packed.left(static_cast<qsizetype>(
            ZSTD_compress(packed.data(), packed.size(), file.data(), file.size(), 1)));
    }
    play(readScene(scene, bundle, allKinds(), {}));
}

QByteArrayList stateSeeds()
{
    QByteArrayList seeds;
    for (char index = 0; const auto &[scene, name] : fixtures().parts) {
        QByteArray file = fixtures().files[name];
        if (name.endsWith(".zst")) {
            QByteArray plain(
                static_cast<qsizetype>(ZSTD_getFrameContentSize(file.data(), file.size())), 0);
            ZSTD_decompress(plain.data(), plain.size(), file.data(), file.size());
            file = plain;
        }
        seeds.append(index++ + file);
    }
    return seeds;
}

void feedMaterials(const QByteArray &bytes)
{
    if (bytes.startsWith('<')) {
        GameKey::read(bytes);
        return;
    }
    const WorldSetup world{{16, 16}, readMaterials(JsonNode::parse(bytes))};
    const int count = static_cast<int>(world.materials->materials().size()) + 1;
    const auto everything = [=](Point place) {
        return LayerCell{static_cast<MaterialId>(count - 1 - (place.x + 7 * place.y) % count)};
    };
    play(Scene{cellDesign(world, {}, CellLayer::generate(world.size, everything))});
}

QByteArrayList materialSeeds()
{
    QByteArrayList seeds{"<Materials><CellData name='a' cell_type='liquid' liquid_sand='1' "
                         "wang_color='ff102030'><Graphics color='ff000000'/>"
                         "</CellData><CellDataChild name='b' _parent='a' ui_name='B' "
                         "wang_color='80102031'/></Materials>",
                         json("{'materials': [{'id': 'a', 'phase': 'gas', 'colours': ['#102030'], "
                              "'density': 2}, {'id': 'b', 'inherits': 'a'}], "
                              "'reactions': [{'between': ['a', 'b'], 'gives': ['b', 'empty'], "
                              "'chance': 0.5, 'blast': 3}]}")};
    for (const Material &material : builtInMaterials()->materials())
        seeds.append(
            Json::object({{"extends", "built-in"},
                          {"materials", Json::list({writeMaterial(material, *builtInMaterials(),
                                                                  Inherited::Omitted)})}})
                .toText());
    return seeds;
}

std::optional<QByteArray> readBesideMap(const QString &name)
{
    QImage sheet(8, 8, QImage::Format_ARGB32);
    sheet.fill(Qt::red);
    if (name.endsWith(".tsx"))
        return "<tileset tilewidth='2' tileheight='2'><image source='a.png'/></tileset>";
    if (name.endsWith(".tx"))
        return "<template><tileset firstgid='1' source='b.tsx'/><object gid='2'/></template>";
    return name.endsWith(".png") ? std::optional(encodePng(sheet)) : std::nullopt;
}

void feedTiled(const QByteArray &bytes)
{
    const Level level =
        readTiledMap(bytes, *builtInMaterials(), {.cellsPerTile = 2, .readBeside = readBesideMap});
    play(level);
    if (!level.sourceMap || level.world.size.area() > 1 << 12)
        return;
    // Every tile counts as changed, so that all of the map is written anew.
    Design design = cellDesign(level.world, {});
    for (Layer layer : level.layers) {
        layer.content = CellLayer(level.world.size).painted(block({0, 0, 3, 3}, "sand"));
        design.layers.push_back(layer);
    }
    writeIntoSourceMap(design, *level.sourceMap, {}, "tiles.png");
}

void feedLdtk(const QByteArray &bytes)
{
    play(readLdtkLevel(bytes, *builtInMaterials(), {.readBeside = readBesideMap}));
}

void feedAseprite(const QByteArray &bytes)
{
    if (const LayeredPicture picture = readAseprite(bytes); picture.size.area() <= 1 << 16)
        picture.flattened();
}

QByteArrayList tiledSeeds()
{
    const QByteArray start =
        "<map orientation='orthogonal' width='2' height='2' tilewidth='2' tileheight='2' ";
    const QByteArray tilesets =
        "><tileset firstgid='1' tilewidth='2' tileheight='4' margin='0' spacing='1'><image "
        "source='a.png' trans='ff00ff'/>"
        "<tile id='0'><properties><property name='silt.cells' value='2x1 .*1 "
        "+oil:liquid*1'/></properties></tile>"
        "<tile id='1' class='sand'/><tile id='9' width='3'><image "
        "source='b.png'/><properties><property name='material' "
        "value='goo'/></properties></tile></tileset><tileset firstgid='20' source='b.tsx'/>";
    return {start + tilesets
                + "<group offsetx='1'><layer width='2' height='2'><data "
                  "encoding='csv'>1,2,10,2684354580</data></layer></group></map>",
            start + "infinite='1'" + tilesets
                + "<layer><data encoding='base64' compression='zlib'><chunk x='-1' y='0' width='1' "
                  "height='1'>"
                + qCompress(QByteArray::fromHex("01000000")).mid(4).toBase64()
                + "</chunk></data></layer></map>",
            start + tilesets
                + "<layer width='1' height='1'><data><tile "
                  "gid='2'/></data></layer><objectgroup><object x='1' y='1' rotation='9'>"
                  "<polygon points='0,0 2,3'/></object><object type='emitter' width='2' "
                  "height='2'><properties><property name='material' "
                  "value='oil'/><property name='rate' "
                  "value='3'/></properties></object></objectgroup></map>",
            json("{'orientation': 'orthogonal', 'width': 2, 'height': 1, 'tilewidth': 2, "
                 "'tileheight': 2, 'tilesets': [{'firstgid': 1, 'source': 'b.tsx'}], 'layers': ["
                 "{'type': 'imagelayer', 'image': 'a.png', 'repeatx': true, 'offsetx': -1}, "
                 "{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 2], 'opacity': 0.4}, "
                 "{'type': 'objectgroup', 'tintcolor': '#ff0000', 'objects': [{'template': 'a.tx', "
                 "'y': 2, 'rotation': 30, 'properties': [{'name': 'a', 'value': {'b': 1}}]}]}]}")};
}

Parser meshParser(const char *suffix, QByteArrayList (*seeds)())
{
    return {suffix, seeds, [=](const QByteArray &bytes) {
                Mesh mesh =
                    readMesh(QString("a.") + suffix, [&](const QString &) { return bytes; });
                makeSolid(mesh);
            }};
}

QByteArrayList objSeeds()
{
    return {"v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0,5 1 .5 # top\nf 1/1 2/2 3//3 4\nf 1 -1 "
            "\\\n2\nf 2 5 3\n"};
}

QByteArrayList plySeeds()
{
    return {encodePly(solids::box({1, 2, 3})),
            "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n"
            "property double z\nelement tristrips 1\nproperty list int int vertex_indices\n"
            "end_header\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n7 0 1 2 3 0 1 -1\n"};
}

QByteArrayList stlSeeds()
{
    return {"solid\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\n"
            "vertex 1 0 0\nvertex 0 0 0\nvertex 0 0 1\nendloop\n"
            "vertex 0 0 0\nvertex 0 1 0\nvertex 0 0 1\nendloop\nendsolid\n"};
}

QByteArrayList gltfSeeds()
{
    const Model box = Model::of(solids::box({1, 2, 3}), {});
    return {encodeGltf(box), encodeGlb(box)};
}

QByteArrayList heightSeeds()
{
    return {
        "ncols 2\nnrows 2\nxllcorner 7\nyllcorner 46\ncellsize 0.001\nnodata_value 9\n1 -2,5\n9 "
        "4\n",
        GeoTiff{.size = {2, 2}, .values = {1, -2, 9, 4}, .noData = "9", .pixel = {30, 30}}.bytes(),
        GeoTiff{.size = {2, 1}, .values = {1, 2}, .type = {NumberType::Signed, 2}, .isTiled = true}
            .bytes()};
}

void feedHeights(const QByteArray &bytes)
{
    terrain::HeightMap("a", bytes).withoutSpikes().scaledTo({3, 3}).range();
}

} // namespace

std::vector<Parser> parsers()
{
    return {{"project", projectSeeds, feedProject},
            {"state", stateSeeds, feedState},
            {"copies", [] { return QByteArrayList{levelWithCopy().first}; }, feedCopies},
            {"types", typeSeeds, feedTypes},
            packParser(),
            {"materials", materialSeeds, feedMaterials},
            meshParser("obj", objSeeds),
            meshParser("ply", plySeeds),
            meshParser("stl", stlSeeds),
            meshParser("gltf", gltfSeeds),
            {"heights", heightSeeds, feedHeights},
            {"powder-toy",
             [] { return QByteArrayList{powderToyDocument(), powderToySave(powderToyDocument())}; },
             [](const QByteArray &bytes) {
                 play(readPowderToy(bytes.startsWith("OPS") ? bytes : powderToySave(bytes),
                                    *builtInMaterials()));
             }},
            {"palette",
             [] {
                 return QByteArrayList{"GIMP Palette\nName: a\n#\n1 2 3\tb\n",
                                       "#ff8800\r\nFF102030\r\n"};
             },
             [](const QByteArray &bytes) { decodePalette(bytes); }},
            {"tiled", tiledSeeds, feedTiled},
            {"ldtk", ldtk_files::samples, feedLdtk},
            {"aseprite", ase::samples, feedAseprite},
            {"csv",
             [] {
                 return QByteArrayList{"sand,,\"water\"\r\n\n# c\n1,0,-1\n",
                                       "sep=;\nwall;Dry ice;\n;;\n2;3.0;\n",
                                       QByteArray("\xff\xfe"
                                                  "1\0\t\0"
                                                  "2\0",
                                                  8)};
             },
             [](const QByteArray &bytes) { play(readGridTable(bytes, *builtInMaterials())); }}};
}

} // namespace silt::test
