#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/shared_materials.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/app/command_line.h"
#include "tests/support/pages.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace silt;
using namespace silt::test;

namespace {

const QByteArray steepSand =
    json("{'materials': [{'id': 'sand', 'inherits': 'sand', 'repose': 60}]}");

} // namespace

class ProjectsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void oneCommandChecksEveryLevelAlsoAfterAMissingOne()
    {
        const CommandLine cli;
        projectIn(cli.folder());
        const QJsonObject report = cli.report("check game.siltproject");
        QCOMPARE(report["goals"].toInt(), 2);
        QCOMPARE(report["unmet"].toInt(), 1);
        QCOMPARE(report["scenes"][1]["scene"].toString(), "levels/two.json");
        writeFile(cli.path("game-materials.json"), "{");
        QCOMPARE(cli.run("check game.siltproject").status, 1);
        QFile::remove(cli.path("game-materials.json"));
        QFile::remove(cli.path("one.silt"));
        const CommandLine::Outcome outcome = cli.run("check game.siltproject");
        QVERIFY(outcome.errors.contains("one.silt") && outcome.output.contains("two.json"));
    }

    void oneCommandExportsEveryDesign()
    {
        const CommandLine cli;
        Project project = projectIn(cli.folder());
        project.exports.formats = {"csv", "siltpack"};
        saveProject(project);
        QCOMPARE(cli.run("export one.silt -o design.csv").status, 0);
        QCOMPARE(cli.run("run one.silt --ticks 50 -o one.silt").status, 0);
        QCOMPARE(cli.run("export game.siltproject").status, 0);
        QCOMPARE(QDir(cli.path("export")).entryList(QDir::Files),
                 QStringList({"game.html", "one.csv", "one.siltpack", "two.csv", "two.siltpack"}));
        QCOMPARE(readFile(cli.path("export/one.csv")), readFile(cli.path("design.csv")));
        QCOMPARE(gameIn(cli.path("export/game.html"))["levels"][1]["name"].toString(), "two");
        QCOMPARE(cli.run("export game.siltproject -o all.html").status, 0);
        QCOMPARE(readFile(cli.path("all.html")), readFile(cli.path("export/game.html")));
    }

    void theExampleProjectPassesAndIsOneGame()
    {
        const CommandLine cli;
        QVERIFY(QFile::link(SILT_SOURCE_DIR "/resources/examples", cli.path("examples")));
        const QJsonObject report = cli.report("check examples/five-levels.siltproject");
        QCOMPARE(report["goals"].toInt(), 5);
        QCOMPARE(report["unmet"].toInt(), 0);
        QCOMPARE(cli.run("export examples/five-levels.siltproject -o game.html").status, 0);
        QCOMPARE(gameIn(cli.path("game.html"))["levels"].toArray().size(), 5);
    }

    /// The start page opens a level without its project, so its own prefabs have to be current.
    void theExampleLevelsShareEachPrefabAndHoldItsLatestVersion()
    {
        const Project project =
            loadProject(SILT_SOURCE_DIR "/resources/examples/five-levels.siltproject");
        QCOMPARE(project.prefabFiles().size(), 5);
        for (const QString &file : project.prefabFiles()) {
            const QString name = nameOfNamedScene(file);
            int users = 0;
            for (const QString &level : project.levels) {
                if (!loadScene(level, allKinds()).design.setup->prefabsInUse().contains(name))
                    continue;
                ++users;
                QVERIFY2(
                    std::ranges::any_of(QDir(level + "/scene-data").entryInfoList({"prefab-*"}),
                                        [&](const QFileInfo &own) {
                                            return readFile(own.filePath()) == readFile(file);
                                        }),
                    qPrintable(level + ": " + name));
            }
            QVERIFY2(users >= 3, qPrintable(name));
        }
    }

    void everyLevelAndNoOtherSceneHasWhatIsShared()
    {
        const QTemporaryDir folder;
        const Project project = projectIn(folder.path());
        writeFile(project.materials, steepSand);
        QFile::copy(project.levels[0], folder.filePath("lone.silt"));
        for (const QString &level : project.levels)
            QCOMPARE(materialIn(level, "sand").repose, 60);
        QCOMPARE(materialIn(folder.filePath("lone.silt"), "sand").repose, 34);

        const QTemporaryDir elsewhere;
        saveScene(loadScene(project.levels[1], allKinds()), elsewhere.filePath("packed.silt"));
        QCOMPARE(materialIn(elsewhere.filePath("packed.silt"), "sand").repose, 60);
    }

    void aSavedRunGoesOnAsItWasPlayed()
    {
        const CommandLine cli;
        const Project project = projectIn(cli.folder());
        const QString whole = cli.report("run one.silt --ticks 90")["hash"].toString();
        QCOMPARE(cli.run("run one.silt --ticks 10 -o one.silt").status, 0);
        writeFile(project.materials, steepSand);
        QCOMPARE(cli.run("run one.silt --ticks 10 -o one.silt").status, 0);
        QCOMPARE(cli.report("run one.silt --ticks 70")["hash"].toString(), whole);
    }

    void twoLevelsChangesAreMerged()
    {
        const MaterialTable &builtIn = *builtInMaterials();
        const MaterialsPointer first = withNew(builtIn, "Goo");
        const MaterialsPointer second =
            withReactions(builtIn, {builtIn.reactions().begin() + 1, builtIn.reactions().end()});
        const QByteArray shared =
            sharedMaterialsAfter(sharedMaterialsAfter({}, builtIn, *first), builtIn, *second);
        const MaterialsPointer third = withSharedMaterials(builtInMaterials(), shared);
        QVERIFY(third->find("goo"));
        const auto [lava, water] = builtIn.reactions().front().between;
        QVERIFY(third->reactionsBetween(lava, water).empty());
        QCOMPARE(withSharedMaterials(third, shared), third);
    }

    void changesToOneMaterialAreMergedByProperty()
    {
        const MaterialTable &builtIn = *builtInMaterials();
        const MaterialId sand = material("sand");
        Material heavy = builtIn[sand];
        Material steep = heavy;
        heavy.density = 5000;
        steep.repose = 40;
        QByteArray shared;
        for (const Material &changed : {heavy, steep})
            shared = sharedMaterialsAfter(shared, builtIn, *withChanged(builtIn, sand, changed));
        heavy.repose = 40;
        QVERIFY((*withSharedMaterials(builtInMaterials(), shared))[sand] == heavy);
        QCOMPARE(ownMaterialsReplacedBy(shared, withChanged(builtIn, sand, steep)),
                 QStringList{"Sand"});
        QCOMPARE(ownMaterialsReplacedBy(shared, builtInMaterials()), QStringList());
    }

    void aSecondReactionOfAPairIsSharedWithTheFirst()
    {
        const MaterialTable &builtIn = *builtInMaterials();
        std::vector reactions(builtIn.reactions().begin(), builtIn.reactions().end());
        reactions.emplace_back(Reaction(reactions.front())).chance = 0.01;
        const QByteArray shared =
            sharedMaterialsAfter({}, builtIn, *withReactions(builtIn, reactions));
        const auto [lava, water] = reactions.front().between;
        QCOMPARE(
            withSharedMaterials(builtInMaterials(), shared)->reactionsBetween(lava, water).size(),
            2U);
        QVERIFY(withSharedMaterials(without(builtIn, material("steam")), shared)->find("steam"));
    }

    void exportsKeepOutOfTheDesignersOwnFolders()
    {
        const CommandLine cli;
        Project project = projectIn(cli.folder());
        for (const QString &folder : {cli.folder(), cli.path("levels")}) {
            project.exports.folder = folder;
            saveProject(project);
            QVERIFY(cli.run("export game.siltproject").errors.contains("a folder of their own"));
        }
    }

    void damageIsNamedAndLosesNoLevel()
    {
        const QTemporaryDir folder;
        const Project project = projectIn(folder.path());
        const Hash hash = loadScene(project.levels[1], allKinds()).world()->hash();
        for (const QString &file : {project.materials, project.path}) {
            writeFile(file, "<<<<<<< HEAD");
            const Scene scene = loadScene(project.levels[1], allKinds());
            QVERIFY2(scene.damage.value(0).contains(file), qPrintable(scene.damage.join(' ')));
            QCOMPARE(scene.world()->hash(), hash);
        }
    }

    void aProjectNamesNothingOutsideItsFolder()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.siltproject");
        for (const QByteArray keys :
             {"'levels': ['../a.silt']", "'levels': [], 'materials': '/etc/x.json'",
              "'levels': [], 'export': {'folder': 'a/../..'}"}) {
            writeFile(path, json("{'format': 'silt-project', 'version': 1, " + keys + "}"));
            SILT_VERIFY_FAILS(loadProject(path), "outside the project's folder");
        }
    }
};

SILT_TEST_SUITE(ProjectsTest)
#include "tst_projects.moc"
