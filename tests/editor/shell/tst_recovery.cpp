#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/prefabs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>

using namespace silt;
using namespace silt::test;

namespace {

constexpr auto victimVariable = "SILT_TEST_VICTIM";

QStringList copiesOnDisk()
{
    QStringList copies;
    for (QDirIterator file(qEnvironmentVariable("XDG_DATA_HOME"), {"*.silt"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();)
        copies.append(file.next());
    return copies;
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

    /// Starts this program again, to do `work()`.
    void startVictim()
    {
        saveScene({designOf({100, 60}, {{}})}, m_folder.filePath("named.silt"));
        m_victim.setProcessEnvironment([&] {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(victimVariable, m_folder.filePath("named.silt") + '\n'
                                                   + qEnvironmentVariable("XDG_DATA_HOME"));
            return environment;
        }());
        m_victim.start(QCoreApplication::applicationFilePath(), {"recovery", "work"});
        QTRY_COMPARE_WITH_TIMEOUT(copiesOnDisk().size(), 2, 30000);
    }

    void killVictim()
    {
        m_victim.kill();
        QVERIFY(m_victim.waitForFinished());
    }

    QTemporaryDir m_folder;
    QProcess m_victim;

private Q_SLOTS:
    /// Paints an untitled scene and a saved one, and never ends.
    void work()
    {
        const QStringList paths = qEnvironmentVariable(victimVariable).split('\n');
        if (paths.size() != 2)
            QSKIP("This is the part of the process that the other tests kill.");
        qputenv("XDG_DATA_HOME", QFile::encodeName(paths[1]));
        Studio studio;
        studio.document().change("Prefab", {workshopWithPump()});
        studio.trigger("layer.group");
        studio.drag({{100, 100}});
        studio.window().start(paths[0]);
        studio.choose("water");
        studio.drag({{50, 30}});
        QTest::qWait(60000);
    }

    void workComesBackAfterAKill()
    {
        startVictim();
        {
            // Nothing of a process that is alive is on offer.
            Studio bystander;
            bystander.window().start({});
        }
        killVictim();
        {
            Studio undecided;
            undecided.expectMessage("Untitled\nnamed.silt", QMessageBox::Cancel);
            undecided.window().start({});
        }
        {
            Studio studio;
            studio.expectMessage("Recover", QMessageBox::Open);
            studio.window().start(m_folder.filePath("named.silt"));
            QCOMPARE(studio.window().workspace().documents().size(), 2U);
            QCOMPARE(countOf(*studio.world(), "water"), 61);
            QVERIFY(studio.window().isWindowModified());
            studio.trigger("file.save");
            QCOMPARE(
                countOf(*loadScene(m_folder.filePath("named.silt"), allKinds()).world(), "water"),
                61);
            QTRY_COMPARE_WITH_TIMEOUT(copiesOnDisk().size(), 1, 30000);
            studio.trigger("scene.previous");
            QCOMPARE(studio.document().file().title(), "Untitled");
            QCOMPARE(countOf(*studio.world(), "sand"), 61);
            const Design &design = studio.document().design();
            QCOMPARE(design.prefabs.at(0)->file, workshopWithPump().prefabs.at(0)->file);
            QVERIFY(objectLayerIn(design) == objectLayerIn(workshopWithPump()));
            QCOMPARE(design.layers.front().groups.size(), 1U);
        }
        QCOMPARE(copiesOnDisk(), QStringList());
    }

    void copyOpensBesideAFileThatWasSavedSince()
    {
        startVictim();
        killVictim();
        saveScene({designOf({100, 60}, {{block({0, 0, 5, 5}, "ice")}})},
                  m_folder.filePath("named.silt"));
        Studio studio;
        studio.expectMessage("Recover", QMessageBox::Open);
        studio.window().start(m_folder.filePath("named.silt"));
        std::map<QString, std::int64_t> iceByTitle;
        for (const auto &document : studio.window().workspace().documents())
            iceByTitle[document->file().title()] = countOf(*document->world(), "ice");
        QVERIFY((iceByTitle
                 == decltype(iceByTitle){
                     {"Untitled", 0}, {"named (recovered)", 0}, {"named.silt", 25}}));
    }

    void discardedWorkIsGone()
    {
        startVictim();
        killVictim();
        Studio studio;
        studio.expectMessage("Recover", QMessageBox::Discard);
        studio.window().start({});
        QCOMPARE(copiesOnDisk(), QStringList());
    }
};

SILT_TEST_SUITE(RecoveryTest)
#include "tst_recovery.moc"
