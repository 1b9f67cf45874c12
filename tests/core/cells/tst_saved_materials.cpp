#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace silt;
using namespace silt::test;

namespace {

const MaterialTable &tableOf(const Scene &scene)
{
    return CellSetup::of(*scene.design.setup).materials();
}

QStringList definedIn(const QString &path)
{
    QStringList ids;
    for (const QJsonValue &each : QJsonDocument::fromJson(readFile(path))["materials"].toArray())
        ids.append(each["id"].toString());
    return ids;
}

Design withTable(Design design, MaterialsPointer table)
{
    WorldSetup world = CellSetup::of(*design.setup).world();
    world.materials = std::move(table);
    design.setup = std::make_shared<CellSetup>(world);
    return design;
}

} // namespace

class SavedMaterialsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sandAndWallTakeFewLinesAndKeepTheWholePalette()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        saveScene(
            {designOf({30, 30}, {{block({0, 0, 5, 5}, "sand"), block({0, 9, 5, 5}, "wall")}})},
            path);
        QVERIFY(readFile(path).count('\n') < 500);
        QVERIFY(definedIn(path).contains("sand") && !definedIn(path).contains("water"));
        QVERIFY(tableOf(loadScene(path, allKinds())) == *builtInMaterials());
    }

    void allThatTurnsUpInARunIsDefined_data() { addSeeds(8); }
    void allThatTurnsUpInARunIsDefined()
    {
        Random random = randomOfRow();
        std::vector<Paint> paints = jumble({64, 64}, random);
        paints.resize(std::min<std::size_t>(paints.size(), 5));
        const Scene scene{designOf({64, 64}, {paints}),
                          Run{.take = {{5, 5, editOf(block({0, 20, 64, 3}, "lava"))},
                                       {9, 9, editOf(block({0, 10, 64, 5}, "water"))}}}};
        const QTemporaryDir folder;
        saveScene(scene, folder.filePath("a.json"));
        const QStringList defined = definedIn(folder.filePath("a.json"));
        QVERIFY(defined.size() < std::ssize(tableOf(scene).materials()));
        Timeline timeline(scene, {}, 0);
        while (timeline.tick() < 150) {
            timeline.step();
            const Amounts amounts = timeline.world().amounts();
            for (const MaterialId id : tableOf(scene).ids())
                QVERIFY(amounts[indexOf(id)] == 0
                        || defined.contains(tableOf(scene)[id].id.c_str()));
        }
    }

    void changesToUnusedMaterialsAndReactionsAreKept()
    {
        Material oil = (*builtInMaterials())[material("oil")];
        oil.viscosity = 99;
        MaterialsPointer table = withChanged(*builtInMaterials(), material("oil"), oil);
        std::vector reactions(table->reactions().begin(), table->reactions().end());
        reactions.erase(reactions.begin());
        reactions[4].chance = 0.125;
        table = withHeir(*without(*withReactions(*table, reactions), material("acid")),
                         material("sand"), "Grit");
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        saveScene({withTable(designOf({9, 9}, {{}}), table)}, path);
        QVERIFY(tableOf(loadScene(path, allKinds())) == *table);
        QVERIFY(readFile(path).contains("palette"));
    }

    void aDefinitionInTheFileWinsOverTheLibrary()
    {
        const Scene scene =
            sceneOf("cells", "'size': [9, 9], 'palette': ['wall', 'sand', 'water', 'gone'],"
                             "'materials': [{'id': 'own', 'inherits': 'sand'},"
                             "{'id': 'sand', 'phase': 'powder', 'colours': ['#010203']}]");
        const MaterialTable &table = tableOf(scene);
        QCOMPARE(table[MaterialId{2}].colours.size(), 1U);
        QVERIFY(!table[MaterialId{2}].whenHot);
        QCOMPARE(table[MaterialId{4}].id, "own");
        // The library's water needs what it boils to.
        QCOMPARE(table[table[MaterialId{3}].whenHot->into].id, "steam");
    }

    void aCopyFromSaveAsDoesNotKeepTheOriginalsOldData()
    {
        const QTemporaryDir folder;
        const Scene before{designOf({9, 9}, {{block({0, 0, 2, 2}, "sand")}})};
        saveScene(before, folder.filePath("a.json"));
        saveScene(before, folder.filePath("b.json"));
        saveScene({designOf({9, 9}, {{block({0, 0, 3, 3}, "sand")}})}, folder.filePath("a.json"));
        QCOMPARE(QDir(folder.filePath("a-data")).entryList(QDir::Files).size(), 1);
        QCOMPARE(loadScene(folder.filePath("b.json"), allKinds()).world()->hash(),
                 before.world()->hash());
    }
};

SILT_TEST_SUITE(SavedMaterialsTest)
#include "tst_saved_materials.moc"
