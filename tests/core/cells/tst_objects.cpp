#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

using enum SceneObject::Type;

Design withObjects(Design design, const std::vector<SceneObject> &objects)
{
    design.setup = CellSetup::of(*design.setup).withObjects({objects});
    return design;
}

SnapshotPointer after(const Scene &scene, Tick ticks, const StepOptions &options = {})
{
    Timeline timeline(scene, options, 0);
    for (Tick tick = 0; tick < ticks; ++tick)
        timeline.step();
    return timeline.world().snapshot();
}

/// Water behind a gate that opens at tick 40, and a jet of sand.
Design lock()
{
    return withObjects(
        designOf({200, 100}, {{block({0, 70, 30, 30}, "water")}}),
        {{.type = Gate,
          .name = "Sluice",
          .box = {{30, 50}, {2, 50}},
          .material = "wall",
          .opens = 40},
         {.type = Emitter,
          .name = "Jet",
          .box = {{150, 60}, {4, 4}},
          .material = "sand",
          .rate = 1.5,
          .direction = 60,
          .speed = 3,
          .start = 10,
          .end = 70},
         {.name = "Spawn ü", .box = {{5, 5}, {1, 1}}, .properties = {{"team", "red, \"big\""}}}});
}

} // namespace

class ObjectsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void emitterGivesItsRateBetweenItsTicks()
    {
        const Scene scene{withObjects(designOf({100, 300}, {{}}), {{.type = Emitter,
                                                                    .box = {{0, 0}, {100, 40}},
                                                                    .material = "sand",
                                                                    .rate = 1,
                                                                    .start = 10,
                                                                    .end = 40}})};
        QCOMPARE(countOf(*after(scene, 10), "sand"), 0);
        QCOMPARE(countOf(*after(scene, 11), "sand"), 1);
        QCOMPARE(countOf(*after(scene, 200), "sand"), 30);
    }

    void emitterThrowsInItsDirection()
    {
        for (const double direction : {45, 135}) {
            const Scene scene{withObjects(designOf({400, 100}, {{}}), {{.type = Emitter,
                                                                        .box = {{198, 90}, {4, 4}},
                                                                        .material = "sand",
                                                                        .direction = direction,
                                                                        .speed = 3,
                                                                        .end = 30}})};
            const SnapshotPointer world = after(scene, 300);
            QVERIFY(countOf(*world, "sand") > 50);
            for (int x = 0; x < 215; ++x)
                QCOMPARE(idAt(*world, {direction < 90 ? x : 399 - x, 99}), "empty");
        }
    }

    void gateHoldsUntilItsTickEvenInASleepingWorld()
    {
        const Scene scene{lock()};
        QCOMPARE(countOf(*scene.world(), "wall"), 100);
        QCOMPARE(countOf(*after(scene, 39), "wall"), 100);
        QCOMPARE(idAt(*after(scene, 39), {40, 99}), "empty");
        QCOMPARE(countOf(*after(scene, 40), "wall"), 0);
        QCOMPARE(idAt(*after(scene, 90), {40, 99}), "water");
        QCOMPARE(after(scene, 120)->hash(),
                 after(scene, 120, {.threads = 2, .sleep = Sleep::Off})->hash());
    }

    void hiddenObjectsDoNothing()
    {
        Design design = lock();
        design.setup = design.setup->withObjectSwitches({.isVisible = false});
        const SnapshotPointer world = after({design}, 30);
        QCOMPARE(countOf(*world, "wall") + countOf(*world, "sand"), 0);
    }

    void objectsGoOnAcrossASave()
    {
        const QTemporaryDir folder;
        const Design design = lock();
        saveScene({design, Run{.state = after({design}, 25), .engineRevision = engineRevision}},
                  folder.filePath("a.silt"));
        const Scene loaded = loadScene(folder.filePath("a.silt"), allKinds());
        QVERIFY(CellSetup::of(*loaded.design.setup).world().settings
                == CellSetup::of(*design.setup).world().settings);
        QCOMPARE(after(loaded, 75)->hash(), after({design}, 100)->hash());
    }

    void mistakesInObjectsAreNamed()
    {
        const QTemporaryDir folder;
        const auto load = [&](const QByteArray &item) {
            writeFile(folder.filePath("scene.json"),
                      json("{'format': 'silt-scene', 'version': 1, 'kind': 'cells', 'size': [9, "
                           "9], 'layers': [{'name': 'a'}], 'objects': {'items': [{'name': 'a', "
                           + item + "}]}}"));
            loadScene(folder.path(), allKinds());
        };
        load("'type': 'marker', 'box': [0, 0, 1, 1]");
        SILT_VERIFY_FAILS(load("'type': 'door', 'box': [0, 0, 1, 1]"), "gate");
        SILT_VERIFY_FAILS(load("'type': 'marker', 'box': [0, 0, 0, 1]"), "box");
        SILT_VERIFY_FAILS(
            load("'type': 'gate', 'box': [0, 0, 1, 1], 'opens': 5, 'material': 'moonbeam'"),
            "moonbeam");
        SILT_VERIFY_FAILS(load("'type': 'marker', 'box': [0, 0, 1, 1], 'rate': 5"), "rate");
    }
};

SILT_TEST_SUITE(ObjectsTest)
#include "tst_objects.moc"
