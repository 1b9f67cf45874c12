#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/app/command_line.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace silt;

class CliTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        qunsetenv("DISPLAY");
        QImage picture(80, 60, QImage::Format_ARGB32);
        picture.fill(0);
        for (int x = 30; x < 50; ++x) {
            for (int y = 0; y < 20; ++y)
                picture.setPixel(x, y, y < 5 ? qRgb(0, 0, 255) : qRgb(255, 255, 0));
        }
        QVERIFY(picture.save(m_cli.path("level.png")));
        test::writeFile(m_cli.path("key.json"),
                        test::json("{'#ffff00': 'sand', '#0000ff': 'water'}"));
        QCOMPARE(run("import level.png --key key.json -o level.silt").status, 0);
    }

    void infoDescribesTheScene()
    {
        const QJsonObject info = report("info level.silt");
        QCOMPARE(info["kind"].toString(), "cells");
        QCOMPARE(info["tick"].toInt(-1), 0);
        QCOMPARE(info["size"].toArray(), QJsonArray({80, 60}));
        QCOMPARE(info["counts"]["sand"].toInt(), 300);
        QVERIFY(!info["counts"].toObject().contains("empty"));
        QCOMPARE(info["warnings"].toArray(), QJsonArray());
        QVERIFY(run("info level.silt").output.contains("80×60"));
    }

    void onlyTheHelpFollowsTheSystemsLanguage()
    {
        const QString english = run("info level.silt").output;
        const auto restore =
            qScopeGuard([before = qgetenv("LC_ALL")] { qputenv("LC_ALL", before); });
        qputenv("LC_ALL", "de_DE.UTF-8");
        QVERIFY(run("info --help").output.contains("Szene"));
        QCOMPARE(run("info level.silt").output, english);
    }

    void importTakesItsOptions()
    {
        const QJsonObject imported = report("import level.png -o small --size 40x30 --materials "
                                            "wood --seed 7 --edges open --keep-colours --dither");
        QCOMPARE(imported["size"].toArray(), QJsonArray({40, 30}));
        QCOMPARE(imported["counts"]["wood"].toInt(), 100);
        QCOMPARE(report("info small/scene.json")["seed"].toInt(), 7);
    }

    void importAddsALayer()
    {
        const QJsonObject both =
            report("import level.png --onto level.silt -o both.silt --size 40x30 --materials wood");
        QCOMPARE(both["size"].toArray(), QJsonArray({80, 60}));
        QCOMPARE(both["layers"].toArray().size(), 2);
        QCOMPARE(both["counts"]["wood"].toInt(), 100);
        QCOMPARE(both["counts"]["sand"].toInt(), 300);
    }

    void runContinuesExactly()
    {
        const QJsonObject whole = report("run level.silt --ticks 50");
        QCOMPARE(whole["tick"].toInt(), 50);
        QVERIFY(whole["awake"].toDouble() > 0 && whole["step_cpu_ms"].toDouble() > 0
                && whole["step_wall_ms"].toDouble() > 0);
        QCOMPARE(run("run level.silt --ticks 20 -o part.silt --simd scalar").status, 0);
        QCOMPARE(run("run part.silt --ticks 30 -o part.silt --threads 3 --sleep off").status, 0);
        QCOMPARE(report("info part.silt")["hash"], whole["hash"]);
        QCOMPARE(report("run level.silt --ticks 0")["hash"], report("info level.silt")["hash"]);
        QVERIFY(report("run level.silt --ticks 50 --seed 2")["hash"] != whole["hash"]);
    }

    void checkTellsItsVerdictByItsStatus()
    {
        test::writeFile(
            m_cli.path("puzzle.json"),
            test::json(
                "{'format': 'silt-scene', 'version': 1, 'kind': 'cells', 'size': [9, 9], "
                "'objects': {'items': "
                "[{'type': 'gate', 'name': 'Door', 'box': [0, 0, 2, 2], 'material': 'wall', "
                "'opens': 20}]},"
                "'probes': [{'name': '=A', 'measures': 'amount', 'from': [0, 0], 'to': [9, 9]}],"
                "'goals': [{'name': 'Open', 'probe': '=A', 'at_most': 0, 'by': 30}]}"));
        QCOMPARE(run("check puzzle.json").status, 0);
        const Outcome late =
            run("check puzzle.json --set Door.opens=31 --set Door.box.width=3 --junit j.xml");
        QCOMPARE(late.status, 3);
        QVERIFY2(late.output.contains("NOT MET  Open  failed at tick 30: it was 6"),
                 qPrintable(late.output));
        QVERIFY(readFile(m_cli.path("j.xml")).contains("<failure"));
        QCOMPARE(run("check puzzle.json missing.silt").status, 1);
        QCOMPARE(run("check puzzle.json --set Door.opens=x").status, 2);
        QCOMPARE(report("check puzzle.json")["scenes"][0]["goals"][0]["tick"].toInt(), 20);

        const QStringList rows =
            run("sweep puzzle.json --set Door.opens=29..32 --shard 2/2").output.split('\n');
        QVERIFY2(rows[0].contains(",tick,'=A,wall,"), qPrintable(rows[0]));
        QVERIFY(rows[1].startsWith("3,1,31,30,4,4,0,") && rows[1].contains(",failed,"));
        QCOMPARE(run("sweep puzzle.json --set Door.opens=5,0 -o bad.csv").status, 2);
        QVERIFY(!QFile::exists(m_cli.path("bad.csv")));
    }

    void aLineCountsOnAcrossASave()
    {
        const QString hopper = SILT_SOURCE_DIR "/resources/examples/hopper";
        QCOMPARE(run("run " + hopper + " --ticks 90 -o h.silt").status, 0);
        const auto lastFlow = [this](const QString &arguments) {
            run("run " + arguments + " --stats h.csv");
            return readFile(m_cli.path("h.csv")).trimmed().split(',').last().toInt();
        };
        QVERIFY(lastFlow("h.silt --ticks 2") > 100);
        QCOMPARE(lastFlow("h.silt --ticks 2"), lastFlow(hopper + " --ticks 92"));
    }

    void aLineCountsOnAfterAChangeOfSeed()
    {
        const QString hopper = SILT_SOURCE_DIR "/resources/examples/hopper";
        const auto firstFlow = [this](const QString &arguments) {
            run("run " + arguments + " --ticks 0 --stats h.csv");
            return readFile(m_cli.path("h.csv")).trimmed().split(',').last().toInt();
        };
        QCOMPARE(run("run " + hopper + " --ticks 90 -o h.silt").status, 0);
        const int flow = firstFlow("h.silt");
        QVERIFY(flow > 100);
        QCOMPARE(firstFlow("h.silt --seed 5"), flow);

        // No replay leads to such a run, so its file has to have the totals.
        QCOMPARE(run("run h.silt --seed 5 --ticks 20 --stats h.csv -o h5.silt").status, 0);
        const int later = readFile(m_cli.path("h.csv")).trimmed().split(',').last().toInt();
        QCOMPARE(firstFlow("h5.silt"), later);
    }

    void runRecordsWithoutADisplay()
    {
        QCOMPARE(
            report("run level.silt --ticks 60 --record f.png --from 30 --fps 4 --scale 2")["hash"],
            report("run level.silt --ticks 60")["hash"]);
        QCOMPARE(QDir(m_cli.folder()).entryList({"f-*"}),
                 QStringList({"f-0000.png", "f-0001.png"}));
        QCOMPARE(QImage(m_cli.path("f-0001.png")).size(), QSize(160, 120));
        QVERIFY(run("run level.silt --ticks 6 --record f.avi")
                    .errors.contains("f.avi: a recording is"));
    }

    void aBrokenPaloozaSceneIsToldWhere()
    {
        test::writeFile(m_cli.path("fire.json"), test::json("{'marchingSize': 1,\n'bounds' {}}"));
        QVERIFY(run("import fire.json -o fire.silt").errors.contains("line 2"));
    }

    void statisticsHaveARowATick()
    {
        QCOMPARE(run("run level.silt --ticks 3 --stats stats.csv").status, 0);
        const QList<QByteArray> rows = readFile(m_cli.path("stats.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 5);
        QVERIFY(rows.first().startsWith("tick,step_ms,awake,"));
        QCOMPARE(rows.last().split(',').first(), "3");
        QCOMPARE(rows.last().split(',').value(rows.first().split(',').indexOf("water")), "100");
    }

    void exportWritesLooksOrKeys()
    {
        QCOMPARE(run("export level.silt -o keyed.png --key key.json").status, 0);
        QCOMPARE(QImage(m_cli.path("keyed.png")), QImage(m_cli.path("level.png")));
        QCOMPARE(run("export level.silt -o looks.png").status, 0);
        const QColor water = QImage(m_cli.path("looks.png")).pixelColor(30, 0);
        QVERIFY(water.blue() > water.red() + 30 && water.alpha() >= 204);
        QCOMPARE(run("export level.silt -o unlit.png --unlit").status, 0);
        const QColor plain = QImage(m_cli.path("unlit.png")).pixelColor(30, 0);
        QVERIFY(plain.blue() > 200 && plain.red() < 70 && plain.alpha() == 204);
    }

    void aKeyMayNameMaterialsThatTheSceneLacks()
    {
        test::writeFile(
            m_cli.path("wide.json"),
            QByteArray("{'#010203': 'ceramic', '#0000ff': 'water'}").replace('\'', '"'));
        QCOMPARE(run("export level.silt -o wide.png --key wide.json").status, 0);
        QCOMPARE(QImage(m_cli.path("wide.png")).pixelColor(30, 0), QColor(Qt::blue));
    }

    void importOntoKeepsTheSkyAndTheLight()
    {
        const QString cave = SILT_SOURCE_DIR "/resources/examples/lava-cave";
        QCOMPARE(run("import level.png -o both.silt --onto " + cave).status, 0);
        QVERIFY(loadScene(m_cli.path("both.silt"), allKinds()).design.scenery
                == loadScene(cave, allKinds()).design.scenery);
    }

    void materialsAreListed()
    {
        QMap<QString, QJsonObject> byId;
        for (const QJsonValue each :
             QJsonDocument::fromJson(run("materials --json").output.toUtf8()).array())
            byId[each["id"].toString()] = each.toObject();
        for (const char *id : {"wall", "sand", "stone", "water", "oil", "wood", "fire", "smoke",
                               "steam", "lava", "methane"})
            QVERIFY2(byId[id]["colours"].toArray().size() >= 3, id);
        QCOMPARE(byId["sand"]["repose"].toInt(), 34);
    }

    void benchGivesTheHashBesideTheTime()
    {
        const QJsonArray own =
            QJsonDocument::fromJson(
                run("bench level.silt --ticks 9 --tries 1 --json").output.toUtf8())
                .array();
        QCOMPARE(own[0]["hash"].toString(), report("run level.silt --ticks 9")["hash"].toString());
        const QString table = run("bench --size 64x48 --ticks 2").output;
        QVERIFY(table.contains("avalanche") && table.contains("lake") && table.contains("heap"));
    }

    void terrainGoesInRunsAndComesOut()
    {
        const QJsonObject start = report(
            "import level.png --as terrain --cell 0.01 --height 0.5 --material sand -o hill.silt");
        QCOMPARE(start["kind"].toString(), "terrain");
        QCOMPARE(start["size"].toArray(), QJsonArray({80, 60}));
        QVERIFY(start["warnings"][0].toString().contains("in colour"));
        // 300 yellow pixels and 100 blue ones.
        QVERIFY(qAbs(start["volumes"]["sand"].toDouble() - (300 * 0.926 + 100 * 0.074) * 0.5e-4)
                < 1e-5);

        const QJsonObject later = report("run hill.silt --ticks 40 -o later.silt");
        QCOMPARE(later["volumes"], start["volumes"]);
        QVERIFY(later["hash"] != start["hash"]);
        QCOMPARE(run("export later.silt -o heights.png").status, 0);
        QCOMPARE(QImage(m_cli.path("heights.png")).format(), QImage::Format_Grayscale16);
        QCOMPARE(run("export later.silt -o view.png --view blocks --size 120x90 --cut 0.1").status,
                 0);
        QCOMPARE(QImage(m_cli.path("view.png")).size(), QSize(120, 90));
        QVERIFY(run("materials --kind terrain").output.contains("wet-sand"));
        QVERIFY(
            run("bench --kind terrain --size 32x32 --ticks 1 --tries 1").output.contains("scoop"));
    }

    void cloudsAreKnownByTheirFileAndSayWhatHeldThemBack()
    {
        test::writeFile(
            m_cli.path("old.json"),
            test::json("{'bounds': {'marchingSize': 0.1, 'marchingCount': [20, 20, 20], "
                       "'physicsBuffer': 0.1}, 'particles': [{'count': 10,"
                       "'spawnPos': [0, 0, 0], 'spawnExtents': [0.5, 0.5, 0.5], 'particleMass': 1, "
                       "'particleRadius': 0.1, 'collRadius': 0.1,"
                       "'particleColor': [1, 0, 0], 'externalForces': [0, -1e9, 0], 'partColl': 1, "
                       "'shaderType': 0, 'transformations': [0], 'receivedForces': []}]}"));
        const QJsonObject start = report("import old.json -o old.silt");
        QCOMPARE(start["kind"].toString(), "clouds");
        QCOMPARE(start["counts"]["type0"].toInt(), 8);
        QVERIFY(!start.contains("size"));
        QVERIFY(report("run old.silt --ticks 1")["warnings"][0].toString().contains("top speed"));
        QCOMPARE(run("export old.silt -o sheet.png --frames 4 --size 16x8").status, 0);
        QCOMPARE(QImage(m_cli.path("sheet.png")).size(), QSize(32, 16));
        QCOMPARE(run("export old.silt -o old.obj --yaw 9").status, 2);
    }

    void helpAndVersion()
    {
        QCOMPARE(run("--version").output, "silt-cli " SILT_VERSION "\n");
        QVERIFY(run("--help").output.contains("bench"));
        QVERIFY(run("run --help").output.contains("--ticks N"));
    }

    void failuresAreOneLineAndLeaveNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::addRow("frobnicate") << 2 << "no verb “frobnicate”";
        QTest::addRow("info") << 2 << "needs SCENE";
        QTest::addRow("info a b") << 2 << "no use for “b”";
        QTest::addRow("info level.silt --fast") << 2 << "fast";
        QTest::addRow("run level.silt") << 2 << "--ticks";
        QTest::addRow("run level.silt --ticks -1") << 2 << "not “-1”";
        QTest::addRow("import level.png") << 2 << "-o";
        QTest::addRow("import level.png -o x.silt --size big") << 2 << "640x360";
        QTest::addRow("materials --kind soup") << 2 << "takes cells";
        QTest::addRow("import level.png -o x.silt --cell 1") << 2 << "--cell";
        QTest::addRow("import level.png -o x.silt --as terrain --material soup") << 2 << "wet-sand";
        QTest::addRow("import level.png -o x.silt --as terrain --size 4097x9")
            << 1 << "limit of 4096";
        QTest::addRow("info gone.silt") << 1 << "gone.silt: there is no such file";
        QTest::addRow("info level.png") << 1 << "level.png: it is not a Silt scene";
        QTest::addRow("import key.json -o x.silt") << 1 << "key.json: it is not a picture";
        QTest::addRow("import level.png -o x.silt --size 9000x9000") << 1 << "beyond the limits";
        QTest::addRow("run level.silt --ticks 1 -o level.png")
            << 1 << "level.png: a scene is saved as";
        QTest::addRow("run level.silt --ticks 1 -o x.silt --stats no/x.csv")
            << 1 << "no/x.csv: the folder to put it in does not exist";
        QTest::addRow("export level.silt -o x.obj") << 1 << "x.obj: a cell scene exports to";
    }

    void failuresAreOneLineAndLeaveNothing()
    {
        QFETCH(const int, status);
        QFETCH(const QString, words);
        const QStringList files = QDir(m_cli.folder()).entryList();
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.errors.contains(words), qPrintable(outcome.errors));
        QCOMPARE(outcome.errors.count('\n'), 1);
        QCOMPARE(outcome.output, "");
        QCOMPARE(QDir(m_cli.folder()).entryList(), files);
    }

private:
    using Outcome = test::CommandLine::Outcome;

    Outcome run(const QString &arguments) const { return m_cli.run(arguments); }
    QJsonObject report(const QString &arguments) const { return m_cli.report(arguments); }

    test::CommandLine m_cli;
};

SILT_TEST_SUITE(CliTest)
#include "tst_cli.moc"
