#include "core/cells/formats/pictures.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/core/library/packed_level.h"
#include "tests/core/play/playground.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <dlfcn.h>

using namespace silt;
using namespace silt::test;

namespace {

Design exampleCalled(const QString &name)
{
    return loadScene(SILT_SOURCE_DIR "/resources/examples/" + name, allKinds()).design;
}

/// Water crosses the probes of the sample, and meets one goal and fails the other.
Design pouringDesign(bool isLevel)
{
    return sampleOf(
               "cells",
               QByteArray("'goals': [{'name': 'Wet', 'probe': 'passed', 'at_least': 20, 'by': 200},"
                          "{'name': 'Dry', 'probe': 'beyond', 'at_most': 150}]")
                   + (isLevel ? ", 'level': {'puzzle': {}}" : ""))
        .design;
}

} // namespace

class LibraryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void infoDescribesTheLevel()
    {
        PackedLevel level(Playground::designWith(
            "{'type': 'marker', 'name': 'M', 'box': [1, 1, 2, 2]}," + Playground::playerAt(20), {},
            {}, ", 'level': {'title': 'Höhle', 'hint': 'Go.', 'view': 120}"));
        level.step(3);
        QVERIFY(silt_step(level.get(), nullptr, nullptr));
        const silt_info info = level.info();
        QCOMPARE(QSize(info.width, info.height), QSize(300, 140));
        QCOMPARE(info.material_count, std::ssize(worldOf({1, 1}).materials->materials()) + 1);
        QCOMPARE(info.object_count, 2);
        QCOMPARE(info.player, 1);
        QCOMPARE(info.view, 120);
        QCOMPARE(info.title, "Höhle");
        QCOMPARE(info.hint, "Go.");
        QCOMPARE(info.tick, 4);
        QVERIFY(!info.is_won && !info.is_lost);
        QCOMPARE(PackedLevel(pouringDesign(false)).info().player, -1);
    }

    void examplesRunAndLookAsInTheStudio_data()
    {
        QTest::addColumn<int>("threads");
        QTest::newRow("lava-crossing") << 0;
        QTest::newRow("catapult") << 1;
        QTest::newRow("lava-cave") << 1000;
    }

    void examplesRunAndLookAsInTheStudio()
    {
        const QFETCH(int, threads);
        const Design design = exampleCalled(QTest::currentDataTag());
        PackedLevel level(design, threads);
        Timeline timeline({.design = design}, {}, 0);
        for (const int ticks : {0, 40}) {
            level.step(ticks);
            timeline.seek(ticks);
            const SnapshotPointer world = timeline.world().snapshot();
            QCOMPARE(level.hash(), world->hash());
            const QImage exported = pictureOf(design, CellSnapshot::of(*world))
                                        .convertToFormat(QImage::Format_RGBA8888);
            QCOMPARE(level.picture({0, 0, exported.width(), exported.height()}), exported);
        }
    }

    void aPartOfThePictureKeepsToItsRows()
    {
        const PackedLevel level(
            Playground::designWith(Playground::playerAt(20), {block({30, 90, 9, 10}, "lava")}));
        QImage wide(50, 30, QImage::Format_RGBA8888);
        wide.fill(Qt::magenta);
        QVERIFY(
            silt_draw(level.get(), {13, 77, 40, 30}, wide.bits(), wide.bytesPerLine(), nullptr));
        QCOMPARE(wide.copy(0, 0, 40, 30), level.picture({0, 0, 300, 140}).copy(13, 77, 40, 30));
        QCOMPARE(wide.pixelColor(40, 0), Qt::magenta);
    }

    void inputWinsALevel()
    {
        PackedLevel level(Playground::designWith(
            Playground::playerAt(20)
            + ",{'type': 'lever', 'name': 'Lever', 'box': [18, 88, 12, 12]},"
              "{'type': 'exit', 'name': 'Exit', 'box': [80, 76, 16, 24], 'inputs': ['Lever']}"));
        const QByteArray start = level.save();
        QCOMPARE(level.step(100, {SILT_BUTTON_RIGHT}), QStringList());
        QVERIFY(level.object(0).box.x > 96);

        level.restore(start);
        QCOMPARE(level.step(5, {SILT_BUTTON_USE}), QStringList{"on Lever"});
        QCOMPARE(level.step(100, {SILT_BUTTON_RIGHT}).mid(0, 2), (QStringList{"on Exit", "won"}));
        QVERIFY(level.info().is_won && !level.info().is_lost);
        level.restore(start);
        QVERIFY(!level.info().is_won);
    }

    void aPlayerTurnsJumpsAndDies()
    {
        PackedLevel level(Playground::designWith(Playground::playerAt(100)));
        QCOMPARE(level.object(0).facing, 1);
        QCOMPARE(level.object(0).health, 100);
        level.step(10, {SILT_BUTTON_LEFT | SILT_BUTTON_JUMP});
        const silt_object player = level.object(0);
        QCOMPARE(player.facing, -1);
        QVERIFY(player.box.x < 100 && player.box.y < 74 && !player.is_on);

        level.paint({0, 60, 300, 40}, "lava");
        QCOMPARE(level.step(30), (QStringList{"on P", "lost"}));
        QVERIFY(level.info().is_lost && !level.info().is_won);
        QCOMPARE(level.object(0).health, 0);
    }

    void anAimedLeverSwitchesWhatFollowsIt()
    {
        PackedLevel level(Playground::designWith(
            "{'type': 'lever', 'name': 'Lever', 'box': [10, 10, 12, 12]},"
            "{'type': 'text', 'name': 'Text', 'box': [40, 10, 4, 4], 'text': 'Hello', 'inputs': "
            "['Lever']},"
            "{'type': 'emitter', 'name': 'Tap', 'box': [90, 10, 4, 4], 'material': 'sand', 'rate': "
            "1},"
            "{'type': 'lamp', 'name': 'Lamp', 'box': [60, 10, 4, 4], 'inputs': ['Lever']},"
            "{'type': 'lamp', 'name': 'Sun', 'box': [70, 10, 4, 4]}"));
        const auto click = [&](bool isAimed) {
            level.step(1);
            return level.step(1, {SILT_BUTTON_USE, isAimed, 15, 15});
        };
        QCOMPARE(click(false), QStringList());
        QCOMPARE(level.object(1).text, "");
        QCOMPARE(click(true), (QStringList{"on Lever", "on Text", "on Lamp"}));
        QCOMPARE(level.object(1).text, "Hello");
        QVERIFY(level.object(3).is_on && !level.object(2).is_on && !level.object(4).is_on);
        QCOMPARE(click(true), (QStringList{"off Lever", "off Text", "off Lamp"}));
    }

    void objectsHaveTheirProperties()
    {
        const PackedLevel level(
            Playground::designWith("{'type': 'marker', 'name': 'Flag', 'box': [1, 2, 3, 4], "
                                   "'properties': {'size': '3', 'team': 'grün'}}"));
        const silt_object flag = level.object(0);
        QCOMPARE(flag.type, "marker");
        QCOMPARE(flag.name, "Flag");
        QCOMPARE(QRect(flag.box.x, flag.box.y, flag.box.width, flag.box.height), QRect(1, 2, 3, 4));
        QCOMPARE(flag.facing, 0);
        QCOMPARE(flag.property_count, 2);
        silt_property property{};
        QVERIFY(silt_get_property(level.get(), 0, 1, &property, nullptr));
        QCOMPARE(property.name, "team");
        QCOMPARE(property.value, "grün");
    }

    void probesAndGoalsFollowTheStudio_data()
    {
        QTest::addColumn<bool>("isLevel");
        QTest::addColumn<QStringList>("events");
        QTest::newRow("a plain scene") << false << QStringList{"met Wet", "failed Dry"};
        QTest::newRow("a level") << true << QStringList{"met Wet", "met Dry", "won", "failed Dry"};
    }

    void probesAndGoalsFollowTheStudio()
    {
        const QFETCH(bool, isLevel);
        const Design design = pouringDesign(isLevel);
        PackedLevel level(design);
        QCOMPARE(level.info().probe_count, 3);
        QCOMPARE(level.info().goal_count, 2);
        QCOMPARE(level.probe(1).name, "flow");
        QCOMPARE(level.goal(0).outcome, SILT_GOAL_OPEN);
        const QByteArray start = level.save();
        QTEST(level.step(200), "events");

        PackedLevel restored(design);
        restored.restore(level.save());
        Timeline timeline({.design = design}, {}, 0);
        timeline.watch(design);
        for (const int ticks : {0, 20}) {
            timeline.seek(200 + ticks);
            const std::vector<Reading> readings = timeline.readings();
            for (PackedLevel *each : {&level, &restored}) {
                QCOMPARE(each->step(ticks), QStringList());
                QCOMPARE(each->goal(0).outcome, SILT_GOAL_MET);
                QCOMPARE(each->goal(1).outcome, SILT_GOAL_FAILED);
                for (const int probe : {0, 1, 2}) {
                    QVERIFY(readings.at(probe).value > 0);
                    QCOMPARE(each->probe(probe).value, readings[probe].value);
                }
            }
        }
        level.restore(start);
        QCOMPARE(level.probe(0).value, 0);
        QTEST(level.step(200), "events");
    }

    void aProbeOfNothingIsNoNumber()
    {
        PackedLevel level(Playground::designWith({}, {}, {},
                                                 ", 'probes': [{'name': 'Heat', 'measures': "
                                                 "'temperature', 'from': [0, 0], 'to': [9, 9]}]"));
        QVERIFY(std::isnan(level.probe(0).value));
        level.paint({2, 2, 3, 3}, "wall");
        level.step(1);
        QCOMPARE(level.probe(0).value, 20);
    }

    void aRestoredLevelGoesOnTheSame()
    {
        const Design design = exampleCalled("lava-crossing");
        PackedLevel level(design);
        level.step(90, {SILT_BUTTON_RIGHT});
        level.paint({100, 100, 20, 20}, "water");
        const QByteArray state = level.save();
        const Hash saved = level.hash();
        const QStringList events = level.step(60, {SILT_BUTTON_RIGHT});
        const Hash later = level.hash();
        QVERIFY(later != saved);

        PackedLevel other(design);
        for (PackedLevel *each : {&level, &other}) {
            each->restore(state);
            QCOMPARE(each->hash(), saved);
            QCOMPARE(each->step(60, {SILT_BUTTON_RIGHT}), events);
            QCOMPARE(each->hash(), later);
        }
    }

    void levelsOnTwoThreadsLeaveEachOtherAlone()
    {
        const Design design = pouringDesign(true);
        const auto play = [&](const char *material) {
            PackedLevel level(design, 2);
            level.paint({30, 10, 30, 20}, material);
            level.step(200);
            return level.hash();
        };
        auto sand = std::async(std::launch::async, play, "sand");
        auto lava = std::async(std::launch::async, play, "lava");
        const std::pair together(sand.get(), lava.get());
        QVERIFY(together.first != together.second);
        QVERIFY(together == std::pair(play("sand"), play("lava")));
    }

    void onlyTheHeadersFunctionsAreExported()
    {
        QFile header(SILT_SOURCE_DIR "/app/library/silt.h");
        QVERIFY(header.open(QIODevice::ReadOnly));
        QStringList declared;
        for (const QRegularExpressionMatch &match :
             QRegularExpression("(silt_\\w+)\\(\\w").globalMatch(header.readAll()))
            declared.append(match.captured(1) + "@@SILT_1");
        declared.sort();
        QCOMPARE(declared.size(), 20);

        Dl_info library{};
        QVERIFY(dladdr(dlsym(RTLD_DEFAULT, "silt_load"), &library) != 0);
        QProcess nm;
        nm.start("nm", {"--dynamic", "--defined-only", "--format=just-symbols", library.dli_fname});
        QVERIFY(nm.waitForFinished());
        QStringList exported = QString(nm.readAll()).split('\n', Qt::SkipEmptyParts);
        // Some linkers list the version as a symbol.
        exported.removeAll("SILT_1");
        exported.sort();
        QCOMPARE(exported, declared);
    }
};

SILT_TEST_SUITE(LibraryTest)
#include "tst_library.moc"
