#include "core/cells/design/material_edits.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/prefabs.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

#include <QListWidget>

using namespace silt;
using namespace silt::test;

namespace {

QListWidget &openProjectIn(Studio &studio)
{
    const QString path = projectIn(studio.path(".")).path;
    studio.expectFileDialog(path);
    studio.trigger("file.open");
    return studio.find<QListWidget>("levelList");
}

void openLevel(Studio &studio, int row)
{
    QListWidget &list = studio.find<QListWidget>("levelList");
    list.setCurrentRow(row);
    QTest::keyClick(&list, Qt::Key_Return);
    QCoreApplication::processEvents();
}

Material shown(const Document &document, std::string_view id)
{
    return CellSetup::of(*document.design().setup).materials()[material(id)];
}

void setDensity(Document &document, std::string_view id, double density)
{
    WorldSetup world = CellSetup::of(*document.design().setup).world();
    Material changed = shown(document, id);
    changed.density = density;
    world.materials = withChanged(*world.materials, material(id), changed);
    document.changeSetup("Density", std::make_shared<CellSetup>(world));
}

} // namespace

class ProjectDockTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itTellsWhichLevelsPassAndFollowsASave()
    {
        Studio studio;
        const QListWidget &list = openProjectIn(studio);
        QVERIFY(list.isVisible());
        QCOMPARE(studio.document().file().title(), "one.silt");
        QTRY_COMPARE_WITH_TIMEOUT(list.item(0)->text(), "one\nPasses", 80'000);
        QTRY_VERIFY_WITH_TIMEOUT(list.item(1)->text().contains("“Enough” is not met"), 80'000);
        studio.expectMessage("two was exported, but failed");
        studio.trigger("project.export");

        openLevel(studio, 1);
        studio.choose("sand");
        studio.drag({{5, 15}, {25, 15}});
        studio.trigger("file.save");
        QTRY_COMPARE_WITH_TIMEOUT(list.item(1)->text(), "two\nPasses", 80'000);
    }

    void aSavedChangeOfAMaterialReachesEveryLevel()
    {
        Studio studio;
        openProjectIn(studio);
        Document &first = studio.document();
        setDensity(first, "oil", 700);
        openLevel(studio, 1);
        setDensity(studio.document(), "sand", 1500);
        studio.trigger("file.save");
        QCOMPARE(materialIn(studio.path("one.silt"), "sand").density, 1500);
        QCOMPARE(shown(first, "sand").density, 1500);
        QCOMPARE(shown(first, "oil").density, 700);

        openLevel(studio, 0);
        studio.trigger("file.save");
        QCOMPARE(materialIn(studio.path("levels/two.json"), "oil").density, 700);
        QCOMPARE(materialIn(studio.path("levels/two.json"), "sand").density, 1500);
    }

    void undoingWhatWasTakenDoesNotTakeItFromTheProject()
    {
        Studio studio;
        openProjectIn(studio);
        openLevel(studio, 1);
        setDensity(studio.document(), "sand", 1500);
        studio.trigger("file.save");
        openLevel(studio, 0);
        QVERIFY(!studio.document().isModified());
        studio.trigger("edit.undo");
        QCOMPARE(shown(studio.document(), "sand").density, 2650);
        studio.trigger("file.save");
        QCOMPARE(materialIn(studio.path("levels/two.json"), "sand").density, 1500);
        QCOMPARE(shown(studio.document(), "sand").density, 1500);
    }

    void levelsAreAddedOrderedAndRemoved()
    {
        Studio studio;
        studio.open(designOf({20, 20}, {{}}));
        const QString path = studio.path("new.siltproject");
        studio.expectFileDialog(path);
        studio.trigger("project.new");
        studio.trigger("file.close");
        QTRY_VERIFY(studio.find<QAction>("project.addScene").isEnabled());
        studio.expectFileDialog(studio.path("next.silt"));
        studio.trigger("project.addScene");
        const QStringList both{studio.path("scene.silt"), studio.path("next.silt")};
        QCOMPARE(loadProject(path).levels, both);

        studio.find<QListWidget>("levelList").setCurrentRow(1);
        studio.trigger("project.earlier");
        QCOMPARE(loadProject(path).levels, QStringList({both[1], both[0]}));
        studio.trigger("project.remove");
        QCOMPARE(loadProject(path).levels, QStringList{both[0]});
        QVERIFY(QFileInfo::exists(both[1]));
        studio.trigger("project.undo");
        studio.trigger("project.undo");
        QCOMPARE(loadProject(path).levels, both);

        studio.trigger("project.export");
        QVERIFY(QFileInfo::exists(studio.path("export/new.html")));
    }

    void aNewLevelLiesBesideTheLastAndHasTheProjectsPrefabs()
    {
        Studio studio;
        const QListWidget &list = openProjectIn(studio);
        const QString project = studio.path("game.siltproject");
        savePrefab(*workshopWithPump().prefabs.front(), loadProject(project));
        studio.trigger("prefab.place");
        for (int dialogs = 0; dialogs < 2; ++dialogs)
            studio.expectDialog([](QDialog &dialog) { dialog.accept(); });
        studio.trigger("project.newLevel");
        QCOMPARE(loadProject(project).levels.last(), studio.path("levels/Level 3.silt"));
        QCOMPARE(list.currentRow(), 2);
        QCOMPARE(studio.find<QListWidget>("prefabList").count(), 1);
    }

    void aSceneFromElsewhereIsSavedIntoTheProjectAndGetsItsPrefabs()
    {
        Studio studio;
        openProjectIn(studio);
        const QString project = studio.path("game.siltproject");
        savePrefab(*workshopWithPump().prefabs.front(), loadProject(project));
        studio.trigger("prefab.place");
        const QTemporaryDir elsewhere;
        saveScene({designOf({20, 20}, {{}})}, elsewhere.filePath("cave.silt"));
        studio.expectFileDialog(elsewhere.filePath("cave.silt"));
        studio.trigger("file.open");
        QTRY_VERIFY(studio.find<QAction>("project.addScene").isEnabled());
        QCOMPARE(studio.find<QListWidget>("prefabList").count(), 0);
        studio.expectDialog([](QDialog &dialog) { dialog.accept(); });
        studio.trigger("project.addScene");
        QCOMPARE(loadProject(project).levels.last(), studio.path("levels/cave.silt"));
        QCOMPARE(studio.find<QListWidget>("prefabList").count(), 1);
    }

    void aProjectStartsAroundTheFolderOfItsLevelAndTakesSeveralAtOnce()
    {
        Studio studio;
        for (const char *name : {"first", "b.silt", "c.silt"})
            saveScene({designOf({20, 20}, {{}})}, studio.path(name));
        studio.expectFileDialog(studio.path("first/scene.json"));
        studio.trigger("file.open");
        studio.expectDialog([](QDialog &dialog) { dialog.accept(); });
        studio.trigger("project.new");
        studio.expectFileDialog("\"b.silt\" \"c.silt\"");
        studio.trigger("project.addFiles");
        QCOMPARE(loadProject(studio.path("Game.siltproject")).levels.size(), 3);
    }

    void aDamagedProjectNamesTheCause()
    {
        Studio studio;
        writeFile(studio.path("a.siltproject"), json("{'format': 'silt-project', 'version': 1}"));
        studio.expectFileDialog(studio.path("a.siltproject"));
        studio.expectMessage("levels");
        studio.trigger("file.open");
        QVERIFY(!studio.find<QListWidget>("levelList").isVisible());
    }
};

SILT_TEST_SUITE(ProjectDockTest)
#include "tst_project_dock.moc"
