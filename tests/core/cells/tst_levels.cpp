#include "core/cells/formats/cell_kind.h"
#include "core/formats/picture_file.h"
#include "core/scene/files.h"
#include "tests/support/powder_toy.h"
#include "tests/support/samples.h"
#include "tests/support/scenes.h"

#include <QColorSpace>
#include <QStringEncoder>

using namespace silt;
using namespace silt::test;

namespace {

const WorldSetup &worldIn(const Design &design)
{
    return CellSetup::of(*design.setup).world();
}

/// The first letter of each cell's material, and a dot for none.
QString sketchOf(const Design &design)
{
    const SnapshotPointer world = design.compose();
    QString sketch;
    Box{{}, design.setup->size()}.forEach([&](Point place) {
        const std::string id = idAt(*world, place);
        sketch += QString(place.x == 0 && place.y > 0 ? "/" : "") + (id == "empty" ? '.' : id[0]);
    });
    return sketch;
}

QStringList linesOf(const ImportReport &report)
{
    QStringList lines;
    for (const auto &[source, target, count, fit] : report.mappings)
        lines.append(QString("%1 %2 %3 %4")
                         .arg(QString::number(count), source, nameOf(fit), target)
                         .trimmed());
    return lines;
}

} // namespace

class LevelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPowderToySaveIsMappedAndReported()
    {
        const auto [design, report] = import("level.dat", powderToySave(powderToyDocument()));
        QCOMPARE(sketchOf(design).left(44), "swtt..../m......./......../......../wwww....");
        const LayerCell water = CellLayer::of(*design.layers[1].content).at({1, 0});
        QCOMPARE(water.tint, (Rgb{0x10, 0x20, 0x30}));
        QCOMPARE(water.temperature, 59.875);
        const MaterialTable &materials = *worldIn(design).materials;
        const Material &uranium = materials[materials.find("tpt-uran").value_or(MaterialId::Empty)];
        QVERIFY(uranium.name == "URAN" && uranium.phase == Phase::Powder
                && uranium.colours[0] == (Rgb{0x70, 0x70, 0x20}));
        QCOMPARE(worldIn(design).settings.objects.objects.at(1).name, "Hello");

        QCOMPARE(report.sourceCounts, (std::map<QString, std::int64_t>{{"DEFAULT_PT_SAND", 1},
                                                                       {"DEFAULT_PT_SPRK", 1},
                                                                       {"DEFAULT_PT_URAN", 1},
                                                                       {"DEFAULT_PT_WATR", 2},
                                                                       {"MOD_PT_GOOP", 1}}));
        for (const char *line :
             {"2 WATR mapped water", "1 URAN approximated tpt-uran",
              "1 wall blocks: detector left out", "1 particles stacked on others left out",
              "1 speeds of particles left out"})
            QVERIFY2(linesOf(report).contains(line), line);
        QVERIFY(report.warnings.join(' ').contains(
            QRegularExpression("gravity.*lacks.*URAN.*unknown.*GOOP")));
        SILT_VERIFY_FAILS(import("a.CPS", powderToySave(powderToyDocument()).chopped(9)),
                          "a.CPS: the save is damaged");
        SILT_VERIFY_FAILS(import("a.stm", "PSv..."), "early format");
    }

    void everyMaterialThatThePowderToyTableNamesExists()
    {
        const JsonNode table = JsonNode::parse(readFile(":/imports/powder-toy.json"));
        const MaterialsPointer materials = worldOf({1, 1}).materials;
        for (const char *list : {"elements", "walls"}) {
            for (const JsonNode &entry : table[list].items()) {
                if (const std::optional<JsonNode> id = entry.find("material"))
                    QVERIFY2(materials->find(id->toString().toStdString()),
                             qPrintable(id->toString()));
            }
        }
    }

    void aGridIsTheSameHoweverItWasSaved()
    {
        const QString clean = "sand,empty,water\nwall,dry-ice,wall\n";
        const QByteArray numbers =
            QByteArray::number(indexOf(material("sand"))) + ",-1,water\n1,dry-ice,1.0";
        for (const QByteArray &bytes :
             {clean.toUtf8(), QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(clean)), numbers,
              QByteArray("\xef\xbb\xbfSAND;;\"Water\"\r\n\r\n# floor\r\nWall; Dry ice ;wall"),
              QByteArray("sep=,\nsand,air,water,\n,,,\nwall,dry-ice,wall,\n"),
              QByteArray("sand\t0\twater\rwall\tdry-ice\twall")})
            QCOMPARE(sketchOf(import("a.csv", bytes).design), "s.w/wdw");
        QCOMPARE(sketchOf(import("a.csv", ",,\n,sand,\n").design), ".../.s.");
        SILT_VERIFY_FAILS(
            import("a.csv", "sand,sand\n\nsand,watr"),
            "line 3: field 2: there is no material “watr”; the nearest ids are: water");
        SILT_VERIFY_FAILS(import("a.csv", "sand,sand\nsand"), "line 2 has 1 fields");
        SILT_VERIFY_FAILS(import("a.csv", "999"), "a material's number is from 1 to");
    }

    void gridsAndMapsComeBack()
    {
        Dice dice(Seed{3});
        Design design = designOf(
            {70, 40},
            {jumble({70, 40}, dice), {block({3, 3, 9, 9}, "empty")}, {block({0, 0, 5, 5}, "oil")}});
        design.layers[2].isVisible = false;
        design.layers[2].name = "<a> & \"b\"";
        ObjectLayer objects = worldIn(sampleOf("cells").design).settings.objects;
        objects.objects.push_back({.name = "Start",
                                   .box = {{-2, 3}, {4, 5}},
                                   .properties = {{"class", "spawn"}, {"team", "a\nb"}}});
        design.setup = CellSetup::of(*design.setup).withObjects(objects);

        for (const char *name : {"out.csv", "out.TMX"}) {
            cellKind().exportFile(design, *design.compose(), path(name), {});
            QCOMPARE(sketchOf(cellKind().importFile(path(name), {}, nullptr, {}).design),
                     sketchOf(design));
        }
        const Design back = cellKind().importFile(path("out.TMX"), {}, nullptr, {}).design;
        QCOMPARE(back.compose()->hash(), design.compose()->hash());
        QCOMPARE(back.layers.at(2).name, design.layers[2].name);
        QVERIFY(worldIn(back).settings.objects == objects);
    }

    void aMapsTilesAreTurnedPlacedAndNamed()
    {
        QImage sheet(4, 2, QImage::Format_ARGB32);
        sheet.fill(0);
        sheet.setPixel(1, 0, qRgb(9, 8, 7));
        sheet.setPixel(2, 1, qRgb(1, 2, 3));
        QVERIFY(sheet.save(path("sheet.png")));
        writeFile(path("set.tsx"), "<tileset name='Set' tilewidth='2' tileheight='2'><image "
                                   "source='sheet.png'/><tile id='1' type='sand'/></tileset>");
        const auto mapOf = [](const QByteArray &source,
                              const QByteArray &orientation = "orthogonal") {
            return "<map orientation='" + orientation
                   + "' infinite='1' width='9' height='9' tilewidth='2' tileheight='2'><tileset "
                     "firstgid='5' source='"
                   + source
                   + "'/><group><layer name='A'><data encoding='csv'><chunk x='-4' y='7' width='4' "
                     "height='1'>"
                     "5,2147483653,536870917,6</chunk></data></layer><imagelayer/></"
                     "group><objectgroup><object name='O' x='-6' y='14'>"
                     "<polygon points='0,0 3,1'/></object></objectgroup></map>";
        };
        const auto [design, report] = import("m.tmx", mapOf("set.tsx"));
        QCOMPARE(sketchOf(design), ".ww...../....w.s.");
        QCOMPARE(CellLayer::of(*design.layers[0].content).at({1, 0}).tint, (Rgb{9, 8, 7}));
        QCOMPARE(worldIn(design).settings.objects.objects.at(0).box, (Box{{2, 0}, {3, 1}}));
        QCOMPARE(linesOf(report).mid(0, 3),
                 QStringList({"1 image layers left out",
                              "3 tiles of Set that name no material approximated wall",
                              "1 tiles of sand mapped sand"}));

        QVERIFY(import("m.tmx", mapOf("gone.tsx"))
                    .report.warnings.value(0)
                    .contains("gone.tsx is missing"));
        SILT_VERIFY_FAILS(import("m.tmx", mapOf("../set.tsx")), "outside the map's folder");
        SILT_VERIFY_FAILS(import("m.tmx", mapOf("set.tsx", "hexagonal")), "the map is hexagonal");
        SILT_VERIFY_FAILS(import("m.tmx", mapOf("set.tsx").replace(",6<", "<")),
                          "it has 3 tiles, but its size calls for 4 (line 1)");
    }

    void aMapKeepsNamesApartAndHiddenObjectsOut()
    {
        const auto tile = [](const QByteArray &id, const QByteArray &name) {
            return "<tile id='" + id + "'><properties><property name='material' value='" + name
                   + "'/></properties></tile>";
        };
        const Design design =
            import("m.tmx",
                   "<map orientation='orthogonal' width='3' height='1' tilewidth='1' "
                   "tileheight='1'><tileset firstgid='1'><tileoffset x='1'/>"
                       + tile("0", "вода") + tile("1", "камень")
                       + "</tileset><layer width='3' height='1'><data "
                         "encoding='csv'>1,2,0</data></layer>"
                         "<objectgroup visible='0'><object/></objectgroup><objectgroup/></map>")
                .design;
        QCOMPARE(sketchOf(design), ".xx");
        QVERIFY(idAt(*design.compose(), {1, 0}) != idAt(*design.compose(), {2, 0}));
        QVERIFY(worldIn(design).settings.objects.objects.empty());
    }

    void aLevelStandsOnTheFloorOfAnotherScene()
    {
        writeFile(path("a.csv"), "sand,oil");
        const Design base = designOf({4, 2}, {{}});
        QCOMPARE(sketchOf(cellKind().importFile(path("a.csv"), {}, base.setup.get(), {}).design),
                 "..../.so.");
    }

    void everyPixelOfAKeyedLevelComesBack()
    {
        writeFile(
            path("materials.xml"),
            "<Materials><!-- -- --><CellData name='water' cell_type='liquid' wang_color='802f554c' "
            "name='x'/>"
            "<CellData name='coal' liquid_sand='1' wang_color='ff505050'/><CellDataChild "
            "name='Gold dust' _parent='coal' wang_color='ffebcd01'/>"
            "<CellDataChild name='twin' _parent='rock_static' wang_color='00505050'/><CellData "
            "name='unused' wang_color='ff000001'/></Materials>");
        writeFile(path("key.json"), json("{'#2f554c': 'water', '#505050': 'water', '#000042': "
                                         "'empty', '#ebcd01': 'sand'}"));
        const std::array<QRgb, 6> pixels{0xff2f554c, 0xff505050, 0xffebcd01,
                                         0xff000042, 0xff123456, 0};
        for (const auto &[key, count] : {std::pair("materials.xml", 6), {"key.json", 5}}) {
            const QImage picture(reinterpret_cast<const uchar *>(pixels.data()), count, 1,
                                 QImage::Format_ARGB32);
            QImage profiled = picture.copy();
            profiled.setColorSpace(QColorSpace::DisplayP3);
            QVERIFY(picture.save(path("cave_visual.png")));
            OptionValues options;
            options.set("key", path(key));
            const auto [design, report] =
                import("cave_materials.png", encodePng(profiled), options);
            QVERIFY(design.layers.size() == 2 && design.layers[0].isReference);
            cellKind().exportFile(design, *design.compose(), path("back.png"), options);
            QCOMPARE(decodePicture(readFile(path("back.png"))), picture);
            if (count == 5)
                continue;
            QCOMPARE(sketchOf(design), "wcg.u.");
            const MaterialTable &materials = *worldIn(design).materials;
            QCOMPARE(materials[materials.find("gold-dust").value_or(MaterialId::Empty)].phase,
                     Phase::Powder);
            QVERIFY(materials.find("coal-game") && !materials.find("unused"));
            QVERIFY(report.warnings.join(' ').contains(
                QRegularExpression("own physics.*coal and twin share")));
        }
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    Imported import(const QString &name, const QByteArray &bytes,
                    const OptionValues &options = {}) const
    {
        writeFile(path(name), bytes);
        return cellKind().importFile(path(name), options, nullptr, {});
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(LevelsTest)
#include "tst_levels.moc"
