#include "core/cells/formats/cell_kind.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/levels.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QColorSpace>
#include <QStringEncoder>

using namespace silt;
using namespace silt::test;

class LevelsTest : public QObject, ImportFolder
{
    Q_OBJECT

private Q_SLOTS:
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

    void aSpreadsheetsErrorIsNoComment()
    {
        for (const char *error : {"#N/A", "#DIV/0!", "#NAME?", "#NV", "#¡REF!"})
            SILT_VERIFY_FAILS(import("a.csv", error + QByteArray(",sand\nwall,wall")),
                              QString("line 1: field 1: there is no material “%1”").arg(error));
        SILT_VERIFY_FAILS(import("a.csv", "sand\n#REF!\nwall"), "line 2");
        QCOMPARE(sketchOf(import("a.csv", "#TODO\n#sand,oil\n# A, B\n####\nsand,oil").design),
                 "so");
    }

    void gridsAndMapsComeBack()
    {
        Random random(Seed{3});
        Design design = designOf({70, 40}, {jumble({70, 40}, random),
                                            {block({3, 3, 9, 9}, "empty")},
                                            {block({0, 0, 5, 5}, "oil")}});
        design.layers[2].isVisible = false;
        design.layers[2].name = "<a> & \"b\"";
        ObjectLayer objects = worldIn(sampleOf("cells").design).settings.objects;
        objects.objects.push_back(
            {.name = "Start", .box = {{-2, 3}, {4, 5}}, .properties = {{"team", "a\nb"}}});
        design.setup = CellSetup::of(*design.setup).withObjects(objects);

        for (const char *name : {"out.csv", "out.TMX"}) {
            cellKind().exporter.exportFile(design, *design.compose(), path(name), {});
            QCOMPARE(sketchOf(cellKind().importer.importFile(path(name), {}, nullptr, {}).design),
                     sketchOf(design));
        }
        const Design back = cellKind().importer.importFile(path("out.TMX"), {}, nullptr, {}).design;
        QCOMPARE(back.compose()->hash(), design.compose()->hash());
        QCOMPARE(back.layers.at(2).name, design.layers[2].name);
        QVERIFY(worldIn(back).settings.objects == objects);
    }

    void aMapHasTheSoloLayerAndTheSettings()
    {
        Design design =
            designOf({2, 1}, {{block({0, 0, 1, 1}, "sand")}, {block({1, 0, 1, 1}, "oil")}});
        design.layers[1].isSolo = true;
        design.layers[1].isVisible = false;
        design.seed = Seed{Design::maxSeed};
        WorldSetup world = worldIn(design);
        world.settings = {.edges = Edges::Open, .gravity = 0.3, .ambient = -5, .wind = 1.5};
        design.setup = std::make_shared<CellSetup>(world);

        QCOMPARE(cellKind().exporter.exportFile(design, *design.compose(), path("solo.tmx"), {}),
                 Warnings());
        const Design back =
            cellKind().importer.importFile(path("solo.tmx"), {}, nullptr, {}).design;
        QCOMPARE(sketchOf(back), ".o");
        QVERIFY(worldIn(back).settings == world.settings && back.seed == design.seed);
    }

    void aMapHasTheLampsAndTheDaylightButNoBackdrops()
    {
        Design design =
            designOf({2, 1}, {{block({0, 0, 1, 1}, "sand")}, {block({1, 0, 1, 1}, "oil")}});
        design.layers[0].backdrop = Backdrop();
        design.scenery = {0.25, {1, 2, 3}, 0.75, {{4, 5, 6}, {7, 8, 9}}};
        const SceneObject lamp{.type = SceneObject::Type::Lamp,
                               .box = {{}, {1, 1}},
                               .colour = {9, 80, 7},
                               .brightness = 2.5};
        const SceneObject marker{.box = {{}, {1, 1}},
                                 .properties = {{"brightness", "1"}, {"class", "lamp"}}};
        design.setup = CellSetup::of(*design.setup).withObjects({{marker, lamp}});

        QCOMPARE(cellKind().exporter.exportFile(design, *design.compose(), path("lit.tmx"), {}),
                 Warnings{"Backdrops are left out."});
        const Design back = cellKind().importer.importFile(path("lit.tmx"), {}, nullptr, {}).design;
        QCOMPARE(sketchOf(back), ".o");
        QVERIFY(back.scenery == design.scenery);
        QVERIFY(worldIn(back).settings.objects.objects == std::vector({marker, lamp}));

        const Design twice =
            cellKind().importer.importFile(path("lit.tmx"), {}, back.setup.get(), {}).design;
        QVERIFY(worldIn(twice).settings.objects.objects
                == std::vector({marker, marker, lamp, lamp}));
    }

    void aMapSaysWhatItChangesOrLeavesOut()
    {
        Design design = designOf({2, 1}, {{}});
        design.study = std::make_shared<Study>(Study{.goals = {Goal()}});
        const SceneObject marker{.box = {{}, {1, 1}},
                                 .properties = {{"class", "gate"}, {"material", "oil"}}};
        design.setup = CellSetup::of(*design.setup)
                           .withObjects({{{.type = SceneObject::Type::Emitter,
                                           .name = "Tap",
                                           .box = {{}, {1, 1}},
                                           .material = "oil",
                                           .properties = {{"end", "never"}, {"rate", "fast"}}},
                                          marker}});

        const QString warnings =
            cellKind()
                .exporter.exportFile(design, *design.compose(), path("said.tmx"), {})
                .join(' ');
        QVERIFY(warnings.contains("Probes and goals") && warnings.contains("“rate” of “Tap”"));
        QCOMPARE(readFile(path("said.tmx")).count("name=\"rate\""), 1);
        const Design back =
            cellKind().importer.importFile(path("said.tmx"), {}, nullptr, {}).design;
        const std::vector<SceneObject> &objects = worldIn(back).settings.objects.objects;
        QVERIFY(objects.at(0).rate == 2 && !objects[0].end
                && objects[0].properties.at(1).value == "fast");
        QVERIFY(objects.at(1) == marker);
    }

    void aMapOfARunGoesOnFromItsTick()
    {
        const auto gate = [](int x, int opens) {
            return SceneObject{.type = SceneObject::Type::Gate,
                               .box = {{x, 0}, {1, 1}},
                               .material = "wall",
                               .opens = opens};
        };
        Design design = designOf({2, 1}, {{}});
        design.setup = CellSetup::of(*design.setup).withObjects({{gate(0, 3), gate(1, 30)}});
        const auto run = design.setup->createSimulation(design.seed, {});
        run->restore(*design.compose());
        StepMetrics metrics;
        for (int tick = 0; tick < 10; ++tick)
            run->step(metrics);
        cellKind().exporter.exportFile(design, *run->snapshot(), path("run.tmx"), {});
        const Design back = cellKind().importer.importFile(path("run.tmx"), {}, nullptr, {}).design;
        QCOMPARE(sketchOf(back), ".w");
        QVERIFY(worldIn(back).settings.objects.objects == std::vector{gate(1, 20)});
    }

    void aMachineComesBackFromAMap()
    {
        using Type = SceneObject::Type;
        const Design design =
            machineOf({20, 20}, {}, {{block({2, 2, 6, 6}, "wood")}},
                      {{.type = Type::Hinge,
                        .box = {{3, 3}, {1, 1}},
                        .breaks = 90,
                        .motor = -0.5,
                        .limits = {{-10, 20}}},
                       {.type = Type::Slider,
                        .box = {{4, 4}, {3, 3}},
                        .direction = 30,
                        .motor = 2,
                        .strength = 7},
                       {.type = Type::Rope, .box = {{5, 5}, {1, 1}}, .to = {1, 17}, .length = 14.5},
                       {.type = Type::Spring,
                        .box = {{6, 6}, {1, 1}},
                        .to = {19, 0},
                        .stiffness = 3,
                        .damping = 1}});
        QCOMPARE(cellKind().exporter.exportFile(design, *design.compose(), path("m.tmx"), {}),
                 Warnings());
        const Design back = cellKind().importer.importFile(path("m.tmx"), {}, nullptr, {}).design;
        QVERIFY(worldIn(back).settings == worldIn(design).settings);
        QVERIFY(!back.layers.at(0).isLoose && back.layers.at(1).isLoose);
        QCOMPARE(back.compose()->hash(), design.compose()->hash());
    }

    void aLevelStandsOnTheFloorOfAnotherScene()
    {
        writeFile(path("a.csv"), "sand,oil");
        const Design base = designOf({4, 2}, {{}});
        QCOMPARE(
            sketchOf(
                cellKind().importer.importFile(path("a.csv"), {}, base.setup.get(), {}).design),
            "..../.so.");
    }

    void blackIsEmptyUnderAGamesKey()
    {
        writeFile(path("materials.xml"), "<Materials><CellData name='sand' liquid_sand='1' "
                                         "wang_color='ff808000'/></Materials>");
        const std::array<QRgb, 4> pixels{0xff000000, 0xff808000, 0xff000042, 0};
        const QImage picture(reinterpret_cast<const uchar *>(pixels.data()), 4, 1,
                             QImage::Format_ARGB32);
        OptionValues options;
        options.set("key", path("materials.xml"));
        saveScene({import("level.png", encodePng(picture), options).design}, path("level.silt"));
        const Design design = loadScene(path("level.silt"), allKinds()).design;
        QCOMPARE(sketchOf(design), ".s..");
        cellKind().exporter.exportFile(design, *design.compose(), path("back.png"), options);
        QCOMPARE(decodePicture(readFile(path("back.png"))), picture);
    }

    void aPictureWithAKeyBesideItIsALevel()
    {
        QVERIFY(!cellKind().importer.recognises(path("keyed.png")));
        writeFile(path("keyed.key.json"), json("{'#2f554c': 'water'}"));
        QVERIFY(cellKind().importer.recognises(path("keyed.png")));
        QVERIFY(!cellKind().importer.recognises(path("keyed.silt")));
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
            const auto [design, report, namedFiles] =
                import("cave_materials.png", encodePng(profiled), options);
            const Backdrop visual{.side = Backdrop::Side::InFront, .clings = true};
            QVERIFY(design.layers.size() == 2 && design.layers[0].backdrop == visual);
            cellKind().exporter.exportFile(design, *design.compose(), path("back.png"), options);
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
};

SILT_TEST_SUITE(LevelsTest)
#include "tst_levels.moc"
