#include "core/cells/render/sprites.h"
#include "core/project/prefab_file.h"
#include "editor/cells/objects/object_types.h"
#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QLabel>

using namespace silt;
using namespace silt::test;

class PlacingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyTypeIsPlacedAndSaved()
    {
        LevelStudio studio;
        studio.press(Qt::SHIFT | Qt::Key_P);
        int count = 0;
        for (const TypeGroup &group : placedTypes()) {
            for (const PlacedType &each : group.types) {
                studio.pick("placedType", each.name);
                studio.drag({{18 + count % 7 * 27, 22 + count / 7 * 30}});
                QCOMPARE(studio.objects().size(), ++count);
                QCOMPARE(studio.objects().back().type, each.type);
            }
        }
        QCOMPARE(count, static_cast<int>(SceneObject::Type::Hinge)
                            - static_cast<int>(SceneObject::Type::Player));
        QVERIFY(studio.survivesSaving());
    }

    void clickStandsItOnThePointerAndADragSizesIt()
    {
        LevelStudio studio;
        studio.place("player", {30, 99});
        QCOMPARE(studio.objects().at(0).box, (Box{{27, 84}, {6, 16}}));
        studio.trigger("place.creature");
        studio.drag({{190, 100}, {60, 5}});
        QCOMPARE(studio.objects().at(1).box, (Box{{127, 37}, {64, 64}}));
        studio.enter("object.width", "65");
        QCOMPARE(studio.objects().at(1).box.size.width, 64);
        QVERIFY(studio.said.contains("at most 64"));
    }

    void clickNearTheFloorOfAZoneStandsItThere()
    {
        LevelStudio studio;
        studio.choose("wall");
        studio.press(Qt::Key_U);
        studio.drag({{5, 100}, {190, 115}});
        studio.trigger("place.zone");
        studio.drag({{20, 60}, {120, 99}});
        studio.place("plate", {50, 98});
        studio.place("lever", {90, 102});
        QCOMPARE(studio.objects().at(1).box.end().y, 100);
        QCOMPARE(studio.objects().at(2).box.end().y, 100);
    }

    void clickInAPassageStandsALeverOnItsFloorAndShutsItWithAGate()
    {
        LevelStudio studio;
        studio.open(
            designOf({200, 120}, {{block({0, 0, 200, 50}, "rock"), block({0, 90, 200, 30}, "rock"),
                                   block({150, 87, 50, 3}, "rock")}}));
        studio.place("lever", {40, 70});
        studio.place("pickup", {80, 70});
        studio.press(Qt::Key_D);
        studio.drag({{150, 70}});
        QCOMPARE(studio.objects().at(0).box.end().y, 90);
        QCOMPARE(studio.objects().at(1).box.end().y, 71);
        QCOMPARE(studio.objects().at(2).box, (Box{{148, 50}, {4, 40}}));
    }

    void aPrefabOfAnExitStandsOnTheFloorAndOneOfALampHangs()
    {
        for (const auto type : {SceneObject::Type::Exit, SceneObject::Type::Lamp}) {
            SceneObject object = SceneObject::of(type);
            object.name = "Part";
            object.box = {{}, {16, 24}};
            Design design = designOf({200, 120}, {{block({0, 90, 200, 30}, "rock")}});
            design.prefabs = {makePrefab("Door", machineOf({16, 24}, {}, {}, {object}))};
            LevelStudio studio;
            studio.open(design);
            studio.trigger("prefab.place");
            studio.drag({{100, 68}});
            QCOMPARE(studio.objects().at(0).box.end().y, type == SceneObject::Type::Exit ? 90 : 80);
        }
    }

    void oneToolHandlesAnyObject()
    {
        LevelStudio studio;
        studio.press(Qt::Key_J);
        studio.drag({{150, 20}});
        studio.trigger("place.region");
        studio.drag({{10, 10}, {109, 109}});
        studio.place("lever", {40, 60});
        studio.place("lever", {80, 60});
        studio.drag({{150, 20}, {160, 30}});
        QCOMPARE(studio.objects().at(0).box.centre(), Point(160, 30));
        studio.drag({{109, 109}, {119, 114}});
        QCOMPARE(studio.objects().at(1).box, (Box{{10, 10}, {110, 105}}));
        studio.drag({{40, 55}}, Qt::RightButton);
        studio.place("lever", {40, 90});
        QCOMPARE(studio.objects().at(2).name, "Lever 2");
        QCOMPARE(studio.objects().at(3).name, "Lever 1");
    }

    void toolsKeepAMaterialThatCanBeThrown()
    {
        LevelStudio studio;
        studio.choose("wall");
        studio.place("player", {30, 99});
        studio.push("play.tools.add");
        studio.push("play.tools.add");
        studio.pick("play.tools.1.tool", "Throw");
        QCOMPARE(studio.find<QComboBox>("play.tools.1.material").findText("Wall"), -1);
        QVERIFY(studio.survivesSaving());
        studio.pick("play.tools.1.material", "Stone");
        studio.push("play.tools.1.amount");
        studio.push("play.tools.0.remove");
        QVERIFY(studio.objects().at(0).tools
                == (std::vector<PlayerTool>{{PlayerTool::Kind::Throw, "stone", 200}}));

        studio.choose("stone");
        studio.expectMessage("“Player 1” uses it");
        studio.trigger("material.remove");
        studio.press(Qt::CTRL | Qt::Key_E);
        const int steps = studio.document().history().count();
        auto &phase = studio.find<QComboBox>("material.phase");
        Q_EMIT phase.activated(static_cast<int>(Phase::Fixed));
        QCOMPARE(studio.document().history().count(), steps);
        QVERIFY(studio.survivesSaving());
    }

    void spriteIsExportedRepaintedAndChosen()
    {
        LevelStudio studio;
        studio.place("player", {30, 99});
        const QString file = studio.path("hero.png");
        studio.expectFileDialog(file);
        studio.push("play.sprite.export");
        QImage sheet = QImage(file).convertToFormat(QImage::Format_ARGB32);
        QCOMPARE(qAlpha(sheet.pixel(0, 0)), 0);
        for (int x = 1; x < 30; ++x)
            sheet.setPixel(x, 0, qRgb(8 * x, 255, 0));
        QVERIFY(sheet.save(file));
        studio.expectFileDialog(file);
        studio.push("play.sprite.choose");
        const SpriteSheet sprite = studio.objects().at(0).sprite.value_or(SpriteSheet());
        QCOMPARE(sprite.frameSize(), builtInSprite(SceneObject::Type::Player)->frameSize());
        QCOMPARE(sprite.pixels.row(0)[0], 0);
        QVERIFY(sprite.pixels.row(0)[1] > 0 && sprite.colours.size() <= 16);
        QVERIFY(studio.said.contains("reduced"));
        QVERIFY(studio.survivesSaving());

        QVERIFY(sheet.scaled(300, 20).save(file));
        studio.expectFileDialog(file);
        studio.expectMessage("at most 256×256");
        studio.push("play.sprite.choose");
        QVERIFY(sheet.copy(1, 0, 2, 2).save(file));
        studio.expectFileDialog(file);
        studio.push("play.sprite.choose");
        studio.enter("play.sprite.frames", "3");
        QVERIFY(studio.said.contains("too few pixels"));
        studio.push("play.sprite.remove");
        QVERIFY(!studio.objects().at(0).sprite);
    }

    void puzzleIsSetUpInTheSceneDockAndOutlastsACrop()
    {
        LevelStudio studio;
        studio.place("exit", {100, 99});
        studio.choose("water");
        studio.find<QWidget>("sceneDock").raise();
        studio.enter("level.title", "The Well");
        studio.push("level.puzzle");
        studio.push("level.puzzle.allows.add");
        studio.push("level.puzzle.allows.add");
        studio.pick("level.puzzle.allows.1.tool", "Erase");
        studio.pick("level.puzzle.allows.1.material", "Anything");
        const LevelSettings wanted{.title = "The Well",
                                   .puzzle =
                                       Puzzle{.allowances = {{Allowance::Tool::Paint, "water"},
                                                             {Allowance::Tool::Erase}}}};
        QVERIFY(studio.settings().level == wanted);
        studio.expectMessage("The puzzle allows it");
        studio.trigger("material.remove");

        studio.press(Qt::Key_M);
        studio.drag({{50, 20}, {180, 110}});
        studio.trigger("scene.crop");
        QCOMPARE(studio.objects().at(0).box.corner, Point(42, 56));
        QVERIFY(studio.settings().level == wanted);
        QVERIFY(studio.survivesSaving());
    }

    void aPickupWithAToolPreviewsAsItPlays()
    {
        LevelStudio studio;
        studio.place("pickup", {50, 50});
        const auto &preview = studio.find<QLabel>("play.sprite.preview");
        const QImage gem = preview.pixmap().toImage();
        studio.push("play.tools.add");
        QVERIFY(preview.pixmap().toImage() != gem);
    }
};

SILT_TEST_SUITE(PlacingTest)
#include "tst_placing.moc"
