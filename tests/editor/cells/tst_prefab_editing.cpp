#include "core/project/prefab_file.h"
#include "tests/editor/cells/level_studio.h"
#include "tests/support/prefabs.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace silt;
using namespace silt::test;

class PrefabEditingTest : public QObject
{
    Q_OBJECT

    static void open(Studio &studio, const QString &path)
    {
        studio.expectFileDialog(path);
        studio.trigger("file.open");
        QCoreApplication::processEvents();
    }
    static void makePump(Studio &studio)
    {
        studio.trigger("tool.selectBox");
        studio.drag({{10, 10}, {49, 39}});
        studio.expectDialog([&](QDialog &dialog) {
            QTest::keyClicks(&studio.find<QLineEdit>("prefabName", &dialog), "Pump");
            dialog.accept();
        });
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    }
    static void takeFromDock(Studio &studio)
    {
        studio.trigger("prefab.place");
        auto &list = studio.find<QListWidget>("prefabList");
        QTRY_VERIFY(list.isVisible() && list.count() == 1);
        studio.click(*list.viewport(), list.visualItemRect(list.item(0)).center());
    }
    /// Fills the lower left of the prefab that is open with sand, and saves it.
    static void giveSand(Studio &studio)
    {
        studio.document().setCurrentLayer(0);
        studio.document().select(Region(Box{{0, 26}, {5, 4}}));
        studio.choose("sand");
        studio.trigger("edit.fill");
        studio.trigger("file.save");
        QVERIFY(!studio.document().isModified());
    }
    static std::string at(Document &document, Point cell) { return idAt(*document.world(), cell); }
    static void selectPump(Studio &studio)
    {
        studio.press(Qt::SHIFT | Qt::Key_I);
        studio.drag({{45, 15}});
    }
    /// The prefab's chest has 7 coins, and its one copy overrides that with the default.
    static Design vaultWithEmptiedChest()
    {
        Design design = designOf({60, 60}, {{}});
        design.setup =
            sceneOf("cells", "'size': [60, 60], 'objects': {'types': [{'name': 'Chest', 'fields': "
                             "[{'name': 'coins', 'kind': 'number'}, {'name': 'keys', 'kind': "
                             "'number'}]}], 'items': [{'type': 'marker', 'name': 'Loot', 'box': "
                             "[1, 1, 4, 4], 'user_type': 'Chest', 'fields': {'coins': 7}}]}")
                .design.setup;
        const PrefabSource source{.objects = {0}};
        turnIntoCopy(design, source, makePrefab("Vault", prefabDesignOf(design, source)));
        ObjectLayer layer = objectLayerIn(design);
        layer.objects.front().settings.clear();
        design.setup = CellSetup::of(*design.setup).withObjects(layer);
        return design;
    }
    static void renameCoins(Studio &studio, bool movesThem)
    {
        studio.expectDialog([&](QDialog &dialog) {
            auto &name = studio.find<QLineEdit>("field.name", &dialog);
            name.selectAll();
            QTest::keyClicks(&name, "gold");
            QTest::keyClick(&name, Qt::Key_Return);
            if (movesThem)
                studio.find<QAction>("fields.lower", &dialog).trigger();
            dialog.accept();
        });
        studio.trigger("scene.objectTypes");
    }
    static void checkRenamedVault(const Design &design)
    {
        QVERIFY(objectIn(design.prefabs.at(0)->design, "Loot").settings
                == (std::vector<UserType::Setting>{{"gold", 7.0}}));
        QVERIFY(objectIn(design, "Loot").settings.empty());
    }

private Q_SLOTS:
    void aPrefabIsMadePlacedFlippedAndEditedInALoneScene()
    {
        Studio studio;
        studio.open(workshop());
        Document &level = studio.document();
        makePump(studio);
        QCOMPARE(level.history().count(), 1);
        QCOMPARE(level.draft().layer().name, "Layer 2");
        QCOMPARE(savedBytes(studio.scene()), savedBytes({workshopWithPump()}));

        takeFromDock(studio);
        studio.press(Qt::SHIFT | Qt::Key_H);
        studio.drag({{120, 65}});
        QCOMPARE(level.history().undoText(), "Place Pump");
        QCOMPARE(at(level, {139, 78}), "wall");

        studio.trigger("prefab.edit");
        QCOMPARE(studio.document().file().title(), "Prefab Pump");
        giveSand(studio);
        studio.trigger("file.close");
        QCOMPARE(level.history().count(), 3);
        QCOMPARE(at(level, {139, 78}), "sand");
        QCOMPARE(at(level, {10, 38}), "sand");
        studio.trigger("edit.undo");
        QCOMPARE(at(level, {139, 78}), "wall");
    }

    void aCopyIsMovedDuplicatedAndDeletedAsOneThing()
    {
        Studio studio;
        studio.open(workshopWithPump());
        Document &level = studio.document();
        studio.press(Qt::SHIFT | Qt::Key_I);
        studio.drag({{45, 15}, {55, 45}});
        QCOMPARE(at(level, {20, 68}), "wall");
        QCOMPARE(at(level, {10, 38}), "empty");
        QVERIFY(objectIn(level.design(), "Lever").box.corner == Point(22, 54));

        studio.trigger("object.duplicate");
        QCOMPARE(at(level, {60, 68}), "wall");
        QCOMPARE(objectIn(level.design(), "Tap 1").inputs, std::vector<std::string>{"Lever 1"});
        studio.trigger("select.clockwise");
        QCOMPARE(objectIn(level.design(), "Tap 1").direction, -90);
        QCOMPARE(objectIn(level.design(), "Tap").direction, 0);
        studio.press(Qt::Key_Delete);
        QCOMPARE(objectLayerIn(level.design()).objects.size(), 4);
        QCOMPARE(countOf(*level.world(), "wood"), 36);
        QCOMPARE(level.history().count(), 4);
    }

    void aSecondClickSelectsAMemberWhoseOverrideIsShownAndReverted()
    {
        Studio studio;
        studio.open(workshopWithPump());
        const Design &design = studio.document().design();
        selectPump(studio);
        const QLabel &title = studio.find<QLabel>("copy.title");
        QCOMPARE(title.text(), "A copy of the prefab “Pump”.");
        studio.drag({{45, 15}});
        studio.enter("object.rate", "7");
        QCOMPARE(objectIn(design, "Tap").rate, 7);
        QCOMPARE(title.text(), "Part of a copy of the prefab “Pump”.\nOverrides: 1");
        studio.find<QAbstractButton>("copy.revert0").click();
        QTRY_COMPARE(objectIn(design, "Tap").rate, 2);

        studio.trigger("prefab.detach");
        QVERIFY(objectLayerIn(design) == objectLayerIn(workshop()));
        QCOMPARE(studio.world()->hash(), workshop().compose()->hash());
    }

    void arrangingEverythingKeepsEachCopyWhole()
    {
        Studio studio;
        studio.open(workshopWithPump());
        studio.trigger("select.allObjects");
        studio.trigger("arrange.left");
        const Design &design = studio.document().design();
        QCOMPARE(objectIn(design, "Bell").box.corner.x, 10);
        QCOMPARE(objectIn(design, "Tap").box.corner.x, 42);
    }

    void aRenamedAndMovedFieldKeepsItsValueInAPrefabAndItsOverride()
    {
        Studio studio;
        studio.open(vaultWithEmptiedChest());
        renameCoins(studio, true);
        checkRenamedVault(studio.document().design());
    }

    void anOverrideOutlastsARenamingInAnotherLevel()
    {
        Studio studio;
        const Project project = projectIn(studio.path("."));
        for (const QString &level : project.levels)
            saveScene({vaultWithEmptiedChest()}, level);
        open(studio, project.levels[0]);
        const Document &first = studio.document();
        open(studio, project.levels[1]);
        renameCoins(studio, false);
        studio.trigger("file.save");
        checkRenamedVault(first.design());
        checkRenamedVault(loadScene(project.levels[0], allKinds()).design);
    }

    void aCopyIsPastedIntoAnotherSceneWithItsPrefab()
    {
        Studio studio;
        studio.open(workshopWithPump());
        selectPump(studio);
        studio.trigger("edit.copy");
        saveScene({designOf({100, 80}, {{}})}, studio.path("other.silt"));
        open(studio, studio.path("other.silt"));
        studio.trigger("edit.paste");
        studio.drag({{50, 40}});
        const Design &design = studio.document().design();
        QCOMPARE(design.prefabs.size(), 1);
        QCOMPARE(objectLayerIn(design).objects.size(), 3);
        QCOMPARE(at(studio.document(), {30, 53}), "wall");
    }

    void theCellsOfCopiesTakeNoPaint()
    {
        Studio studio;
        studio.open(workshopWithPump());
        studio.document().setCurrentLayer(1);
        studio.drag({{100, 50}});
        studio.trigger("layer.remove");
        QCOMPARE(studio.document().history().count(), 0);
    }

    void editingAProjectsPrefabUpdatesOpenAndClosedLevels()
    {
        Studio studio;
        const Project project = projectIn(studio.path("."));
        saveScene({workshop()}, project.levels[0]);
        saveScene({designOf({100, 80}, {{}})}, project.levels[1]);
        open(studio, project.levels[0]);
        Document &first = studio.document();
        makePump(studio);
        studio.trigger("file.save");
        QCOMPARE(project.prefabFiles().keys(), QStringList{"Pump"});

        open(studio, project.levels[1]);
        takeFromDock(studio);
        studio.drag({{50, 40}});
        studio.trigger("file.save");
        studio.trigger("file.close");

        studio.trigger("prefab.edit");
        QCOMPARE(studio.document().file().title(), "Pump.silt");
        giveSand(studio);
        QCOMPARE(at(first, {10, 38}), "sand");
        QCOMPARE(first.history().count(), 2);
        QCOMPARE(idAt(*loadScene(project.levels[1], allKinds()).world(), {30, 53}), "sand");
    }

    void aPrefabOfTheSameNameDoesNotReplaceTheProjectsUnasked()
    {
        Studio studio;
        const Project project = projectIn(studio.path("."));
        saveScene({workshop()}, project.levels[0]);
        open(studio, project.levels[0]);
        makePump(studio);
        const PrefabPointer other = makePrefab("Pump", designOf({8, 8}, {{}}));
        savePrefab(*other, project);
        studio.expectMessage("another version of the prefab", QMessageBox::Cancel);
        studio.trigger("file.save");
        QCOMPARE(loadPrefab("Pump", project.prefabFiles()["Pump"], *other->design.kind)->file,
                 other->file);
    }

    void aSavedTypeReachesEveryLevel()
    {
        Studio studio;
        const Project project = projectIn(studio.path("."));
        open(studio, project.levels[0]);
        const Document &first = studio.document();
        open(studio, project.levels[1]);
        Document &second = studio.document();
        second.changeSetup(
            "Types", CellSetup::of(*second.design().setup).withObjects({.types = {{"Chest"}}}));
        studio.trigger("file.save");
        QVERIFY(objectLayerIn(first.design()).userType("Chest"));
        QVERIFY(objectLayerIn(loadScene(project.levels[0], allKinds()).design).userType("Chest"));
    }
};

SILT_TEST_SUITE(PrefabEditingTest)
#include "tst_prefab_editing.moc"
