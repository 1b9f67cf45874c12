#include "core/kinds/kinds.h"
#include "tests/studio/studio.h"
#include "tests/support/prefabs.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>

using namespace silt;
using namespace silt::test;

namespace {

void acceptNextDialog(Studio &studio, const QString &command)
{
    studio.expectDialog([](QDialog &dialog) { dialog.accept(); });
    studio.trigger(command);
}

void generateOpenCaves(Studio &studio)
{
    studio.expectDialog([&](QDialog &dialog) {
        auto &openings = studio.find<QComboBox>("openings", &dialog);
        openings.setCurrentText("Left and right");
        Q_EMIT openings.activated(openings.currentIndex());
        dialog.accept();
    });
    studio.trigger("generate.caves");
}

std::vector<Paint> cupOnStilts()
{
    return {block({20, 20, 40, 30}, "wall"), block({24, 20, 32, 26}, "empty")};
}

} // namespace

class GeneratingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cancelLeavesNoTrace()
    {
        Studio studio;
        studio.open(designOf({200, 120}, {{}}));
        studio.drag({{10, 10}});
        studio.trigger("edit.undo");
        const QByteArray before = savedBytes(studio.scene());
        studio.expectDialog([&](QDialog &dialog) {
            QTRY_VERIFY(countOf(*studio.document().world(), "rock") > 5000);
            const Hash first = studio.document().world()->hash();
            studio.find<QPushButton>("anotherSeed", &dialog).click();
            QTRY_VERIFY(studio.document().world()->hash() != first);
            QCOMPARE(savedBytes(studio.scene()), before);
            dialog.reject();
        });
        studio.trigger("generate.hills");
        QCOMPARE(countOf(*studio.document().world(), "rock"), 0);
        QVERIFY(studio.document().history().canRedo() && !studio.document().isModified());
    }

    void okKeepsThePreviewInOneStepAndRemembers()
    {
        Studio studio;
        studio.open(designOf({200, 120}, {{}}));
        studio.document().select(Region(Box{{0, 0}, {100, 120}}));
        Hash previewed{};
        studio.expectDialog([&](QDialog &dialog) {
            studio.find<QDoubleSpinBox>("level", &dialog).setValue(100);
            QTRY_VERIFY(countOf(*studio.document().world(), "rock") > 8500);
            previewed = studio.document().world()->hash();
            dialog.accept();
        });
        studio.trigger("generate.hills");
        QCOMPARE(studio.world()->hash(), previewed);
        QCOMPARE(idAt(*studio.world(), {100, 119}), "empty");
        QCOMPARE(studio.document().history().count(), 1);
        studio.expectDialog([&](QDialog &dialog) {
            QCOMPARE(studio.find<QDoubleSpinBox>("level", &dialog).value(), 100);
            dialog.reject();
        });
        studio.trigger("generate.hills");
    }

    void cavesGetAPlayerAndAnExitOnce()
    {
        Studio studio;
        studio.open(designOf({300, 160}, {{}}));
        generateOpenCaves(studio);
        QCOMPARE(studio.document().history().count(), 1);
        const std::vector<SceneObject> objects =
            CellSetup::of(*studio.document().design().setup).world().settings.objects.objects;
        QCOMPARE(objects.size(), 2);
        QVERIFY(objects[0].type == SceneObject::Type::Player && objects[0].box.corner.x < 10);
        QVERIFY(objects[1].type == SceneObject::Type::Exit && objects[1].box.end().x > 290);
        objects[0].box.forEach(
            [&](Point place) { QCOMPARE(idAt(*studio.world(), place), "empty"); });
        studio.expectDialog([&](QDialog &dialog) {
            QVERIFY(!studio.find<QCheckBox>("addsPlayer", &dialog).isVisible());
            dialog.reject();
        });
        studio.trigger("generate.caves");
    }

    void aCaveWithALampReopensWithItsObjectsInOrder()
    {
        Studio studio;
        studio.open(sceneOf("cells", "'size': [300, 160], 'objects': {'items': [{'type': 'lamp', "
                                     "'name': 'Torch', 'box': [9, 9, 4, 4]}]}")
                        .design);
        generateOpenCaves(studio);
        writeFile(studio.path("cave.silt"), savedBytes(studio.scene()));
        const ObjectLayer made = objectLayerIn(studio.document().design());
        QCOMPARE(made.objects.size(), 3);
        QVERIFY(objectLayerIn(loadScene(studio.path("cave.silt"), allKinds()).design) == made);
    }

    void aRuleLayerFollowsEachStrokeInItsStep()
    {
        Studio studio;
        studio.open(designOf({120, 80}, {{}}));
        acceptNextDialog(studio, "rules.grass");
        studio.choose("soil");
        studio.drag({{20, 60}, {60, 60}, {100, 60}});
        QVERIFY(countOf(*studio.world(), "leaves") > 20);
        QCOMPARE(studio.document().history().count(), 2);
        studio.trigger("layer.hide");
        QCOMPARE(countOf(*studio.world(), "leaves"), 0);
        studio.trigger("edit.undo");
        studio.document().select(Region(Box{{30, 10}, {40, 70}}));
        studio.trigger("scene.crop");

        studio.document().setCurrentLayer(1);
        QVERIFY(!studio.document().acceptsPaint());
        const std::int64_t blades = countOf(*studio.world(), "leaves");
        studio.expectDialog([&](QDialog &dialog) {
            auto &rules = studio.find<QWidget>("rules", &dialog);
            dialog.activateWindow();
            rules.setFocus();
            QTRY_VERIFY(rules.hasFocus());
            QTest::keyClick(&rules, Qt::Key_Delete);
            studio.find<QDoubleSpinBox>("depth", &dialog).setValue(20);
            dialog.accept();
        });
        studio.trigger("rules.edit");
        QVERIFY(countOf(*studio.world(), "leaves") > 2 * blades);
        const Hash grown = studio.world()->hash();
        studio.trigger("rules.drop");
        QVERIFY(studio.document().acceptsPaint());
        QCOMPARE(studio.world()->hash(), grown);
    }

    void aSceneOpensOnTheLayerUnderItsRuleLayers()
    {
        Studio studio;
        studio.open(designOf({120, 80}, {{}, {}}));
        acceptNextDialog(studio, "rules.grass");
        QCOMPARE(studio.document().history().undoText(), "Add Rule Layer · Grass");
        studio.trigger("file.save");
        studio.trigger("file.close");
        studio.expectFileDialog(studio.path("scene.silt"));
        studio.trigger("file.open");
        QCOMPARE(studio.document().design().layers.size(), 3);
        QCOMPARE(studio.document().draft().currentLayer, 1);
    }

    void aBasinFillsToTheClickOrSaysThatItLeaks()
    {
        Studio studio;
        studio.open(designOf({90, 60}, {cupOnStilts()}));
        const QSignalSpy messages(&studio.document(), &Document::announced);
        studio.choose("water");
        studio.trigger("tool.basin");
        studio.drag({{40, 19}});
        QVERIFY(messages.last().first().toString().contains("leaks"));
        QCOMPARE(studio.document().history().count(), 0);
        studio.drag({{40, 30}});
        QCOMPARE(countOf(*studio.world(), "water"), 32 * 16);
        studio.holdKeys(Qt::ShiftModifier);
        studio.drag({{5, 55}});
        QCOMPARE(countOf(*studio.world(), "water"), 32 * 16 + 90 * 5);
    }

    void settlingMovesOnlyWhatFalls()
    {
        SceneObject tap = SceneObject::of(SceneObject::Type::Emitter);
        tap.name = "Tap";
        tap.box = {{2, 2}, {3, 3}};
        tap.material = "oil";
        Design design =
            machineOf({90, 60}, cupOnStilts(),
                      {{block({70, 10, 8, 8}, "wood")}, {block({5, 52, 8, 8}, "brick")}}, {tap});
        design.layers.push_back(
            {"Sand", designOf({90, 60}, {{block({36, 2, 8, 10}, "sand")}}).layers[0].content});
        Studio studio;
        studio.open(design);
        const Design before = studio.document().design();
        studio.trigger("scene.settle");
        const Design &after = studio.document().design();
        QCOMPARE(studio.document().history().count(), 1);
        QCOMPARE(after.layers.size(), 4);
        QCOMPARE(after.setup, before.setup);
        QCOMPARE(after.layers[0].content, before.layers[0].content);
        QCOMPARE(after.layers[2].content, before.layers[2].content);
        QCOMPARE(CellLayer::of(*after.layers[1].content).at({73, 58}).ink, material("wood"));
        QCOMPARE(CellLayer::of(*after.layers[3].content).at({40, 45}).ink, material("sand"));
        QCOMPARE(countOf(*studio.world(), "sand"), 80);
        QCOMPARE(countOf(*studio.world(), "wood"), 64);
        QCOMPARE(countOf(*studio.world(), "oil"), 0);
        QCOMPARE(bodiesIn(CellSnapshot::of(*studio.world()).state).size(), 2);
    }

    void settlingLeavesALockedLayerAlone()
    {
        Design design = designOf({60, 60}, {{block({20, 2, 8, 10}, "sand")}});
        design.layers[0].isLocked = true;
        Studio studio;
        studio.open(design);
        const ContentPointer locked = studio.document().design().layers[0].content;
        studio.trigger("scene.settle");
        QCOMPARE(studio.document().design().layers[0].content, locked);
        QCOMPARE(idAt(*studio.world(), {24, 5}), "empty");
        QCOMPARE(countOf(*studio.world(), "sand"), 80);
    }

    void settlingCanBeCancelled()
    {
        Studio studio;
        studio.open(designOf({1500, 900}, {{block({0, 0, 700, 900}, "water")}}));
        QTimer canceller;
        canceller.callOnTimeout([] {
            if (const auto *dialog =
                    qobject_cast<QProgressDialog *>(QApplication::activeModalWidget()))
                dialog->findChild<QPushButton *>()->click();
        });
        canceller.start(20);
        studio.trigger("scene.settle");
        QCOMPARE(studio.document().history().count(), 0);
    }
};

SILT_TEST_SUITE(GeneratingTest)
#include "tst_generating.moc"
