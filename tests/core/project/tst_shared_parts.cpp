#include "core/cells/formats/shared_types.h"
#include "core/kinds/kinds.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "tests/support/prefabs.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

using namespace silt;
using namespace silt::test;

class SharedPartsTest : public QObject
{
    Q_OBJECT

    /// The second level has the pump, and the project a version of it with a floor of sand.
    static Project projectWithPumpIn(const QTemporaryDir &folder)
    {
        const Project project = projectIn(folder.path());
        const Design level = workshopWithPump();
        saveScene({level}, project.levels[1]);
        Design pump = level.prefabs.front()->design;
        pump.layers[0].content =
            pump.setup->edited(pump.layers[0].content, CellEdit(block({0, 26, 30, 4}, "sand")));
        savePrefab(*makePrefab("Pump", pump), project);
        return project;
    }
    static QString ownFileOfPump(const QTemporaryDir &folder)
    {
        return QDir(folder.filePath("levels/two-data")).entryInfoList({"prefab-*"})[0].filePath();
    }
    static QByteArray levelThatNamesThePump()
    {
        return json("{'format': 'silt-scene', 'version': 1, 'kind': 'cells', 'size': [99, 99], "
                    "'objects': {'items': [{'type': 'marker', 'name': 'Here', 'prefab': 'Pump', "
                    "'box': [10, 10, 1, 1]}]}}");
    }
    static std::string floorOf(const Scene &scene) { return idAt(*scene.world(), {12, 38}); }

    static ObjectLayer chests(const QByteArray &type, const QByteArray &field)
    {
        return objectLayerIn(
            sceneOf("cells", "'size': [20, 20], 'objects': {'types': [{'name': '" + type
                                 + "', 'fields': [{'name': '" + field
                                 + "', 'kind': 'number'}]}], 'items': [{'type': 'marker', 'name': "
                                   "'Loot', 'box': [1, 1, 4, 4], 'user_type': '"
                                 + type + "', 'fields': {'" + field + "': 7}}]}")
                .design);
    }

private Q_SLOTS:
    void theProjectsPrefabWinsAndGoesAlongInAPackedLevel()
    {
        const QTemporaryDir folder;
        const Scene scene = loadScene(projectWithPumpIn(folder).levels[1], allKinds());
        QCOMPARE(floorOf(scene), "sand");
        const QTemporaryDir elsewhere;
        saveScene(scene, elsewhere.filePath("packed.silt"));
        const Scene packed = loadScene(elsewhere.filePath("packed.silt"), allKinds());
        QCOMPARE(floorOf(packed), "sand");
        QCOMPARE(packed.design.prefabs.at(0)->file, scene.design.prefabs.at(0)->file);
    }

    void aLevelWithAPrefabIsSavedAsJsonAgain()
    {
        const QTemporaryDir folder;
        const QString level = projectWithPumpIn(folder).levels[1];
        const Scene scene = loadScene(level, allKinds());
        saveScene(scene, level);
        saveScene(scene, level);
        QCOMPARE(QDir(folder.filePath("levels/two-data")).entryList({"prefab-*"}).size(), 1);
        QCOMPARE(readFile(ownFileOfPump(folder)), scene.design.prefabs.at(0)->file);
    }

    void aDamagedPrefabOfTheProjectIsNamedAndTheLevelKeepsItsOwn()
    {
        const QTemporaryDir folder;
        const Project project = projectWithPumpIn(folder);
        writeFile(project.prefabFiles()["Pump"], "PK and no more");
        const Scene scene = loadScene(project.levels[1], allKinds());
        QCOMPARE(scene.damage.size(), 1);
        QVERIFY2(scene.damage[0].contains("Pump.silt"), qPrintable(scene.damage[0]));
        QCOMPARE(savedBytes({scene.design}), savedBytes({workshopWithPump()}));
    }

    void theProjectMakesUpForALevelsMissingPrefab()
    {
        const QTemporaryDir folder;
        const Project project = projectWithPumpIn(folder);
        QFile::remove(ownFileOfPump(folder));
        const Scene scene = loadScene(project.levels[1], allKinds());
        QVERIFY(scene.damage.join(' ').contains("“Pump” cannot be read"));
        QCOMPARE(floorOf(scene), "sand");
        QVERIFY(objectIn(scene.design, "Pump 1").placing);
    }

    void withNeitherFileTheCopiesBecomePlain()
    {
        const QTemporaryDir folder;
        const Project project = projectWithPumpIn(folder);
        QFile::remove(ownFileOfPump(folder));
        QFile::remove(project.prefabFiles()["Pump"]);
        const Scene scene = loadScene(project.levels[1], allKinds());
        QVERIFY(scene.damage.join(' ').contains("There is no prefab “Pump”"));
        QVERIFY(objectLayerIn(scene.design) == objectLayerIn(workshop()));
        QCOMPARE(scene.world()->hash(), workshop().compose()->hash());
    }

    void aScriptPlacesAPrefabByItsNameAlone()
    {
        const QTemporaryDir folder;
        const Project project = projectWithPumpIn(folder);
        writeFile(project.levels[1], levelThatNamesThePump());
        const Scene scene = loadScene(project.levels[1], allKinds());
        QCOMPARE(floorOf(scene), "sand");
        QVERIFY(objectIn(scene.design, "Tap").box == objectIn(workshop(), "Tap").box);
    }

    void valuesFollowATypeThatAnotherLevelRenamedTwice()
    {
        QByteArray shared =
            sharedTypesAfter({}, chests("Box", "coins").types, chests("Crate", "cash").types);
        shared =
            sharedTypesAfter(shared, chests("Crate", "cash").types, chests("Chest", "gold").types);
        QVERIFY(withSharedTypes(chests("Box", "coins"), shared) == chests("Chest", "gold"));
        QVERIFY(withSharedTypes(chests("Crate", "cash"), shared) == chests("Chest", "gold"));
        QVERIFY(withSharedTypes({}, shared).types == chests("Chest", "gold").types);

        shared = sharedTypesAfter(shared, chests("Chest", "gold").types, {});
        QVERIFY(withSharedTypes({}, shared).types.empty());
        QVERIFY(withSharedTypes(chests("Chest", "gold"), shared) == chests("Chest", "gold"));
    }

    void aChangeOfLetterCaseForgetsNoFormerName()
    {
        QByteArray shared =
            sharedTypesAfter({}, chests("box", "coins").types, chests("chest", "gold").types);
        shared =
            sharedTypesAfter(shared, chests("chest", "gold").types, chests("Chest", "Gold").types);
        QVERIFY(withSharedTypes(chests("box", "coins"), shared) == chests("Chest", "Gold"));
    }

    void aCopyWithinAPrefabStaysPlainWhenThatIsOpened()
    {
        const QTemporaryDir folder;
        const Project project = projectWithPumpIn(folder);
        savePrefab(*makePrefab("Works", workshopWithPump()), project);
        const Scene works = loadScene(project.prefabFiles()["Works"], allKinds());
        QVERIFY(objectLayerIn(works.design) == objectLayerIn(workshop()));
        QCOMPARE(works.world()->hash(), workshop().compose()->hash());
    }

    void anEmptiedFileIsNamedAndTheLevelTakesNothing()
    {
        const QTemporaryDir folder;
        const Project project = projectWithPumpIn(folder);
        for (const QString &file : {project.types, project.materials}) {
            writeFile(file, {});
            const Scene scene = loadScene(project.levels[1], allKinds());
            QVERIFY(scene.damage.join(' ').contains(file + ": the file is empty"));
            QCOMPARE(savedBytes({scene.design}), savedBytes({workshopWithPump()}));
        }
    }

    void aSaveRemovesTheOldVersionOfAPrefab()
    {
        const QTemporaryDir folder;
        const QString level = projectWithPumpIn(folder).levels[1];
        const QString old = ownFileOfPump(folder);
        saveScene(loadScene(level, allKinds()), level);
        QVERIFY(!QFile::exists(old));
        QVERIFY(QFile::exists(ownFileOfPump(folder)));
    }

    void aPrefabFollowsARenamedType()
    {
        const QTemporaryDir folder;
        const Project project = projectIn(folder.path());
        Design box = designOf({20, 20}, {{}});
        box.setup = CellSetup::of(*box.setup).withObjects(chests("Box", "coins"));
        savePrefab(*makePrefab("Pump", box), project);
        writeFile(project.types, sharedTypesAfter({}, chests("Box", "coins").types,
                                                  chests("Chest", "gold").types));
        writeFile(project.levels[1], levelThatNamesThePump());
        const Design design = loadScene(project.levels[1], allKinds()).design;
        QVERIFY(objectLayerIn(design).types == chests("Chest", "gold").types);
        QVERIFY(objectIn(design, "Loot").settings == chests("Chest", "gold").objects[0].settings);
    }

    void everyLevelHasTheSharedTypesUnlessTheirFileIsDamaged()
    {
        const QTemporaryDir folder;
        const Project project = projectIn(folder.path());
        const QByteArray shared = sharedTypesAfter({}, {}, chests("Chest", "gold").types);
        writeFile(project.types, shared);
        QVERIFY(objectLayerIn(loadScene(project.levels[0], allKinds()).design).userType("Chest"));
        writeFile(project.types, shared.chopped(9));
        const Scene scene = loadScene(project.levels[0], allKinds());
        QVERIFY(scene.damage.join(' ').contains("game-types.json"));
        QCOMPARE(countOf(*scene.world(), "sand"), 16);
    }
};

SILT_TEST_SUITE(SharedPartsTest)
#include "tst_shared_parts.moc"
