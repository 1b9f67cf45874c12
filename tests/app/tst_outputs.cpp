#include "core/io/files.h"
#include "tests/app/command_line.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtEndian>
#include <csignal>
#include <filesystem>
#include <sys/resource.h>

using namespace silt;
using namespace silt::test;

namespace {

std::function<void()> limiting(decltype(RLIMIT_FSIZE) resource, rlim_t limit)
{
    return [=] {
        const rlimit both{limit, limit};
        setrlimit(resource, &both);
    };
}

} // namespace

/// What the command line may and may not do to the files that are there.
class OutputsTest : public QObject
{
    Q_OBJECT

    QString path(const QString &name) const { return m_cli->path(name); }
    int run(const QString &arguments) const { return m_cli->run(arguments).status; }
    QString hashOf(const QString &scene) const
    {
        return m_cli->report("info " + scene)["hash"].toString();
    }

    QMap<QString, QByteArray> contents() const
    {
        QMap<QString, QByteArray> files;
        for (const QString &name : filesIn(m_cli->folder()))
            files[name] = QFileInfo(path(name)).isFile() ? readFile(path(name)) : QByteArray();
        return files;
    }

    std::unique_ptr<CommandLine> m_cli;

private Q_SLOTS:
    void init()
    {
        m_cli = std::make_unique<CommandLine>();
        QImage picture(40, 30, QImage::Format_ARGB32);
        picture.fill(0);
        for (int index = 0; index < 100; ++index)
            picture.setPixel(15 + index % 10, index / 10, qRgb(255, 255, 0));
        QVERIFY(QDir(m_cli->folder()).mkdir("hand"));
        QVERIFY(picture.save(path("hand/level.png")) && picture.save(path("art-0001.png")));
        writeFile(path("key.json"), json("{'#ffff00': 'sand'}"));
        writeFile(
            path("hand/scene.json"),
            json("{'format': 'silt-scene', 'version': 1, 'kind': 'cells', 'size': [40, 30],"
                 "'layers': [{'name': 'A', 'cells': 'level.png', 'key': {'#ffff00': 'sand'}}],"
                 "'goals': [{'material': 'sand', 'at_least': 1, 'until': 2}]}"));
        writeFile(path("drops.json"),
                  json("{'format': 'silt-scene', 'version': 1, 'kind': 'clouds', 'types': [{'id': "
                       "'water'}], 'objects': {'items': [{'type': 'cloud', 'of': 'water', "
                       "'count': 50, 'size': [0.2, 0.2, 0.2]}]}}"));
        QCOMPARE(run("run hand --ticks 0 -o a.silt"), 0);
    }

    void aSaveIntoAFolderSparesWhatIsNotItsOwn()
    {
        QCOMPARE(run("run hand --ticks 0 -o copy"), 0);
        const QString picture =
            "copy/scene-data/" + QDir(path("copy/scene-data")).entryList({"*.png"}).value(0);
        QCOMPARE(run("import " + picture + " --size 9x9 -o copy"), 0);
        QVERIFY(QFileInfo(path(picture)).isFile());

        writeFile(path("outer.json"),
                  readFile(path("hand/scene.json")).replace("level.png", picture.toUtf8()));
        QCOMPARE(run("import art-0001.png --size 8x8 -o copy"), 0);
        QCOMPARE(run("export a.silt -o " + picture), 1);
        QVERIFY(QFileInfo(path(picture)).isFile());

        writeFile(path("copy/scene.json"), json("{'another': 'program'}"));
        QCOMPARE(run("run hand --ticks 0 -o copy"), 1);
        QVERIFY(readFile(path("copy/scene.json")).contains("another"));
    }

    void aSlipIsRefusedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("words");
        for (const char *slip :
             {"check hand --junit a.silt", "check --junit hand/scene.json hand",
              "run a.silt --ticks 1 --stats a.silt", "sweep hand --ticks 1 -o drops.json",
              "export hand -o soft.csv", "export hand -o hard.csv",
              "run hand --ticks 1 --record renamed.gif"})
            QTest::newRow(slip) << "it is a scene";
        for (const char *slip :
             {"import art-0001.png --key key.json -o key.json", "export hand -o hand/level.png",
              "export hand -o hard.png", "check hand --junit hard.png",
              "run drops.json --ticks 1 --stats hand/../hand/level.png"})
            QTest::newRow(slip) << (QByteArray(slip).contains("drops") ? "part of a scene"
                                                                       : "input");
        QTest::newRow("run hand --ticks 9 --record art.png") << "Silt did not write it";
        QTest::newRow("export drops.json --frames 3 -o mesh.obj") << "Silt did not write it";
        QTest::newRow("run hand --ticks 1 -o b.silt --stats b.silt") << "two outputs";
        QTest::newRow("run hand --ticks 1 --record locked.mp4") << "read-only";
        QTest::newRow("run hand --ticks 1 --stats new.csv -o locked.silt") << "read-only";
    }

    void aSlipIsRefusedAndChangesNothing()
    {
        QFETCH(const QString, words);
        const auto native = [&](const char *name) { return path(name).toStdString(); };
        std::filesystem::create_symlink(native("a.silt"), native("soft.csv"));
        std::filesystem::create_hard_link(native("a.silt"), native("hard.csv"));
        std::filesystem::create_hard_link(native("hand/level.png"), native("hard.png"));
        QVERIFY(QFile::copy(path("a.silt"), path("renamed.gif")));
        for (const char *name : {"mesh-0002.obj", "locked.mp4", "locked.silt"})
            writeFile(path(name), "mine");
        for (const char *name : {"locked.mp4", "locked.silt"})
            QFile::setPermissions(path(name), QFile::ReadOwner);

        const QMap<QString, QByteArray> before = contents();
        const CommandLine::Outcome outcome = m_cli->run(QTest::currentDataTag());
        QVERIFY2(outcome.errors.contains(words), qPrintable(outcome.errors));
        QCOMPARE(outcome.status, 1);
        QVERIFY(contents() == before);
    }

    void everyOutputCanBeRepeated()
    {
        for (const char *command :
             {"run a.silt --ticks 9 -o a.silt --stats a.csv --record film.png",
              "run a.silt --ticks 9 -o a.json", "export a.silt -o a.tmx",
              "export drops.json --frames 2 -o a.obj", "export drops.json --frames 2 -o a.ply",
              "export drops.json --frames 2 -o a.glb", "export drops.json --frames 2 -o a.gltf",
              "export drops.json --frames 2 -o b.csv", "check hand --junit a.xml"}) {
            const CommandLine::Outcome first = m_cli->run(command);
            QCOMPARE(first.status, 0);
            const QStringList files = filesIn(m_cli->folder());
            QCOMPARE(m_cli->run(command).errors, first.errors);
            QCOMPARE(filesIn(m_cli->folder()), files);
        }
    }

    void oddNamesOpenAgain()
    {
        const QString hash = m_cli->report("run hand --ticks 5")["hash"].toString();
        for (const QString name :
             {".draft.json", "a\\b.json", ":x.silt", ":x.json", ":y", "%1.json"}) {
            // The second save removes the data of the first.
            QCOMPARE(run("run hand --ticks 4 -o " + name), 0);
            QCOMPARE(run("run " + name + " --ticks 1 -o " + name), 0);
            QCOMPARE(hashOf(name), hash);
        }
    }

    void aWriteGoesThroughALinkAndKeepsTheMode()
    {
        QCOMPARE(run("run hand --ticks 0 -o hand/real.json --record hand/real.mp4"), 0);
        QFile::setPermissions(path("hand/real.json"), QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(QFile::link("hand/real.json", path("link.json")));
        QVERIFY(QFile::link("hand/real.mp4", path("link.mp4")));
        const QByteArray film = readFile(path("hand/real.mp4"));
        const QString hash =
            m_cli->report("run a.silt --ticks 9 -o link.json --record link.mp4")["hash"].toString();
        QCOMPARE(hashOf("hand/real.json"), hash);
        QCOMPARE(hashOf("link.json"), hash);
        QVERIFY(QFileInfo(path("link.json")).isSymLink()
                && QFileInfo(path("link.mp4")).isSymLink());
        QVERIFY(readFile(path("hand/real.mp4")) != film);
        QVERIFY(!QFile::permissions(path("hand/real.json")).testFlag(QFile::ReadOther));
    }

    void tilesThatSomeoneHasPaintedOnAreKept()
    {
        QCOMPARE(run("export hand -o cave.tmx"), 0);
        QImage tiles(path("cave-tiles.png"));
        tiles.setPixel(0, 0, qRgb(255, 0, 0));
        QVERIFY(tiles.save(path("cave-tiles.png")));
        for (int round = 0; round < 2; ++round) {
            QVERIFY(m_cli->run("export hand -o cave.tmx").errors.contains("cave-tiles-2.png"));
            QCOMPARE(QImage(path("cave-tiles.png")), tiles);
        }
        QCOMPARE(m_cli->report("import cave.tmx -o b.silt")["counts"].toObject()["sand"].toInt(),
                 100);
    }

    void aFullDiskLeavesTheOldFilesAndIsNamed_data()
    {
        QTest::addColumn<QString>("command");
        for (const QByteArray ending : {"gif", "mp4", "webm"})
            QTest::newRow("a." + ending)
                << QString("run hand --ticks 60 --scale 4 --record a." + ending);
        QTest::newRow("a.csv") << "run hand --ticks 60 --stats a.csv --record film.png -o new";
    }

    void aFullDiskLeavesTheOldFilesAndIsNamed()
    {
        QFETCH(const QString, command);
        QCOMPARE(run(command), 0);
        QVERIFY(QDir(path("new")).removeRecursively());
        const QMap<QString, QByteArray> before = contents();
        const rlim_t size = before[QTest::currentDataTag()].size();
        for (const rlim_t room : {size / 2, size - 1}) {
            const CommandLine::Outcome outcome = m_cli->run(command, limiting(RLIMIT_FSIZE, room));
            QVERIFY2(outcome.errors.contains("File too large"), qPrintable(outcome.errors));
            QCOMPARE(outcome.status, 1);
            QVERIFY(contents() == before);
        }
    }

    void aSignalLeavesNothing()
    {
        const QStringList before = filesIn(m_cli->folder());
        for (const int signal : {SIGINT, SIGHUP, SIGTERM, SIGKILL}) {
            QProcess process;
            m_cli->start(process, "run hand --ticks 99999999 --record b.png --stats b.csv");
            const QDir openFiles(QString("/proc/%1/fd").arg(process.processId()));
            QTRY_VERIFY(openFiles.entryList(QDir::Files | QDir::System).size() > 30);
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished());
            QCOMPARE(filesIn(m_cli->folder()), before);
        }
    }

    void aSequenceMayHaveMoreFramesThanAProcessHasFiles()
    {
        const qsizetype before = filesIn(m_cli->folder()).size();
        QCOMPARE(
            m_cli->run("run hand --ticks 200 --record b.png", limiting(RLIMIT_NOFILE, 64)).errors,
            "");
        QCOMPARE(filesIn(m_cli->folder()).size(), before + 100);
    }

    void theDesignOfAPlayedSceneCanBeExported()
    {
        QCOMPARE(run("run hand --ticks 40 -o played.silt"), 0);
        QCOMPARE(run("export played.silt --design --key key.json -o design.png"), 0);
        QCOMPARE(run("export played.silt --key key.json -o run.png"), 0);
        QCOMPARE(QImage(path("design.png")), QImage(path("hand/level.png")));
        QVERIFY(QImage(path("run.png")) != QImage(path("hand/level.png")));
    }

    void anArchiveCanBeReadAsAStream()
    {
        // Each header has to give the size of its file, so that it leads to the next.
        const QByteArray zip = readFile(path("a.silt"));
        const auto shortAt = [&](qsizetype at) {
            return qFromLittleEndian<quint16>(zip.data() + at);
        };
        constexpr int sizeComesAfter = 8;
        qsizetype at = 0;
        for (; zip.mid(at, 4) == "PK\3\4";
             at += 30 + shortAt(at + 18) + shortAt(at + 26) + shortAt(at + 28))
            QCOMPARE(shortAt(at + 6) & sizeComesAfter, 0);
        QCOMPARE(zip.mid(at, 4), "PK\1\2");
    }
};

SILT_TEST_SUITE(OutputsTest)
#include "tst_outputs.moc"
