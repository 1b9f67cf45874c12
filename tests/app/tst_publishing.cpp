#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/archive.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"
#include "tests/app/command_line.h"
#include "tests/support/packs.h"
#include "tests/support/pages.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace silt;
using namespace silt::test;

namespace {

const QString exampleFolder = SILT_SOURCE_DIR "/resources/examples/";

QJsonObject firstLevelIn(const QString &page)
{
    return gameIn(page)["levels"].toArray().at(0).toObject();
}

} // namespace

class PublishingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPageLeavesOutTheSolutionHiddenWorkAndPaths()
    {
        const CommandLine cli;
        Design design = loadScene(exampleFolder + "firebreak", allKinds()).design;
        design.layers.front().link = FileLink{.path = cli.path("private-link.png")};
        design.layers.push_back({"private notes", design.layers.front().content, false});
        design.exports = {{.path = cli.path("private-export.png")}};
        saveScene({design}, cli.path("a.silt"));
        QCOMPARE(cli.run("export a.silt -o a.html").status, 0);

        const QJsonObject level = firstLevelIn(cli.path("a.html"));
        ArchiveReader scene(QByteArray::fromBase64(level["scene"].toString().toLatin1()));
        const QByteArray json = scene.read("scene.json");
        QVERIFY(json.contains(level["takeName"].toString().toUtf8()));
        QVERIFY(!json.contains("private") && !json.contains("solution"));
        QVERIFY_THROWS_EXCEPTION(Error, scene.read(level["takeName"].toString()));
        QVERIFY(!readFile(cli.path("a.html")).contains(cli.folder().toUtf8()));
    }

    void hiddenObjectsAreLeftOutAndChangeNothing()
    {
        Design design = levelOfEverything();
        design.setup = design.setup->withObjectSwitches({.isVisible = false});
        const Design shown = publicPartOf(design);
        QVERIFY(CellSetup::of(*shown.setup).world().settings.objects.objects.empty());
        QCOMPARE(shown.compose()->hash(), design.compose()->hash());
        QCOMPARE(packFileOf(design), packFileOf(shown));
    }

    void theDesignersTextCannotEndTheScript()
    {
        const CommandLine cli;
        saveScene({levelOfEverything()}, cli.path("a.silt"));
        const QString title = "</script><!--/*SILT_SCRIPT*/\\\"";
        QCOMPARE(cli.run("export a.silt -o a.html --title " + title).status, 0);
        QCOMPARE(gameIn(cli.path("a.html"))["title"].toString(), title);
    }

    void theSameSceneGivesTheSameFiles()
    {
        const CommandLine cli;
        saveScene({levelOfEverything()}, cli.path("a.silt"));
        for (const QString ending : {".html", ".siltpack"}) {
            for (const QString name : {"first", "second"})
                QCOMPARE(cli.run("export a.silt -o " + name + ending).status, 0);
            QCOMPARE(readFile(cli.path("first" + ending)), readFile(cli.path("second" + ending)));
        }
    }

    void whatCannotBePublishedIsRefusedByCause()
    {
        const CommandLine cli;
        saveScene({levelOfEverything()}, cli.path("a.silt"));
        saveScene(loadScene(exampleFolder + "orbits", allKinds()), cli.path("cloud.silt"));
        for (const auto &[arguments, words] : std::initializer_list<std::pair<QString, QString>>{
                 {"a.silt cloud.silt -o out.html", "cloud.silt: only a scene of 2D cells"},
                 {"cloud.silt -o out.siltpack", "only a scene of 2D cells"},
                 {"a.silt a.silt -o out.siltpack", "only a web page"},
                 {"a.silt -o out.png --sandbox", "--sandbox does not apply"},
                 {"a.silt -o out.html --unlit", "--unlit does not apply"},
                 {"a.silt -o out.html --palette sand,snad", "snad"}}) {
            const CommandLine::Outcome outcome = cli.run("export " + arguments);
            QVERIFY2(outcome.status != 0 && outcome.errors.contains(words),
                     qPrintable(outcome.errors));
        }
        QCOMPARE(QDir(cli.folder()).entryList({"out*"}), QStringList());
    }

    void aPlayIsCheckedInTheGivenLevelAndNotInItsOwnCopy()
    {
        const CommandLine cli;
        const Design solved = loadScene(exampleFolder + "fair-shares", allKinds()).design;
        Design level = solved;
        level.solution = nullptr;
        saveScene({solved}, cli.path("answer.silt"));
        saveScene({level}, cli.path("level.silt"));
        QCOMPARE(cli.report("check level.silt --play answer.silt")["unmet"].toInt(-1), 0);

        WorldSetup harder = CellSetup::of(*level.setup).world();
        for (Allowance &allowance : harder.settings.level.puzzle->allowances)
            allowance.amount = 1;
        level.setup = std::make_shared<CellSetup>(harder);
        saveScene({level}, cli.path("level.silt"));
        QVERIFY(cli.report("check level.silt --play answer.silt")["unmet"].toInt() > 0);
        QVERIFY(cli.run("check answer.silt --play level.silt").errors.contains("holds no play"));
    }
};

SILT_TEST_SUITE(PublishingTest)
#include "tst_publishing.moc"
