#include "core/cells/design/object_layout.h"
#include "core/cells/design/prefabs/copy_objects.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/experiment/check.h"
#include "core/kinds/kinds.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"
#include "tests/support/prefabs.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

using namespace silt;
using namespace silt::test;

class PrefabsTest : public QObject
{
    Q_OBJECT

    static void changeObjects(Design &design, const std::function<void(ObjectLayer &)> &edit)
    {
        const Design before = design;
        ObjectLayer layer = objectLayerIn(design);
        edit(layer);
        design.setup = CellSetup::of(*design.setup).withObjects(layer);
        updateCopies(design, before);
    }
    static std::size_t indexIn(const ObjectLayer &layer, const std::string &name)
    {
        return objectCalled(layer, name).value();
    }
    static SceneObject &named(ObjectLayer &layer, const std::string &name)
    {
        return layer.objects[indexIn(layer, name)];
    }
    static void place(Design &design, const PrefabPointer &prefab, Point corner, Turn turn = {})
    {
        const Design before = design;
        ObjectLayer layer = objectLayerIn(design);
        ObjectLayer copies = adoptCopies(ClipTransform{turn}.of(clipOf(prefab)), design.prefabs);
        shiftGroup(copies, {0}, corner);
        addCopies(layer, copies);
        design.setup = CellSetup::of(*design.setup).withObjects(layer);
        updateCopies(design, before);
    }
    static void turn(Design &design, const std::string &frame, Turn how)
    {
        changeObjects(design, [&](ObjectLayer &layer) {
            const Box box = named(layer, frame).box;
            turnGroup(layer, {indexIn(layer, frame)}, how, box,
                      {box.corner, ClipTransform{how}.sizeFor(box.size)});
        });
    }
    static void editPump(Design &design, const std::function<void(Design &)> &edit)
    {
        const Design before = design;
        Design pump = design.prefabs.front()->design;
        edit(pump);
        putPrefab(design.prefabs, makePrefab("Pump", pump));
        updateCopies(design, before);
    }
    static void editPumpsObjects(Design &design, const std::function<void(ObjectLayer &)> &edit)
    {
        editPump(design, [&](Design &pump) { changeObjects(pump, edit); });
    }
    static QStringList overridden(const Design &design, const std::string &frame)
    {
        QStringList labels;
        for (const Override &each :
             overridesOf(objectLayerIn(design), {objectIn(design, frame), design.prefabs.front()}))
            labels.append(each.revert.label);
        return labels;
    }
    static std::string at(const Design &design, Point cell)
    {
        return idAt(*design.compose(), cell);
    }
    static Design twoPumps(Turn second)
    {
        Design design = workshopWithPump();
        place(design, design.prefabs.front(), {100, 50}, second);
        return design;
    }

private Q_SLOTS:
    void makingAndDetachingLeaveTheWorldAndThePackAsTheyWere()
    {
        Design design = workshopWithPump();
        QCOMPARE(design.layers.size(), 4);
        QVERIFY(!CellLayer::of(*design.layers[0].content).at({12, 38}).ink);
        QCOMPARE(packFileOf(design), packFileOf(workshop()));
        QCOMPARE(overridden(design, "Pump 1"), QStringList());

        detachCopies(design, {indexIn(objectLayerIn(design), "Pump 1")});
        QVERIFY(objectLayerIn(design) == objectLayerIn(workshop()));
        QVERIFY(
            std::ranges::none_of(design.layers, [](const Layer &each) { return !!each.copied; }));
        QCOMPARE(design.compose()->hash(), workshop().compose()->hash());
    }

    void aSolutionStillWinsWhenItsLevelIsMadeIntoAPrefab()
    {
        Design design =
            loadScene(SILT_SOURCE_DIR "/resources/examples/steam-lift", allKinds()).design;
        detachCopies(design, allObjectsOf(objectLayerIn(design)));
        const Hash before = design.compose()->hash();
        PrefabSource source{
            silt::Region(Box{{}, design.setup->size()}), {}, allObjectsOf(objectLayerIn(design))};
        for (int index = 0; index < std::ssize(design.layers); ++index) {
            if (design.layers[index].isInWorld())
                source.layers.push_back(index);
        }
        const PrefabPointer all = makePrefab("All", prefabDesignOf(design, source));
        const std::size_t place = turnIntoCopy(design, source, all);
        QCOMPARE(design.compose()->hash(), before);
        QVERIFY(overridesOf(objectLayerIn(design), {objectLayerIn(design).objects[place], all})
                    .empty());
        const CheckResult result = check(solutionOf(design), {}, {}, {});
        QVERIFY(!result.entries.empty());
        QVERIFY(std::ranges::all_of(result.entries, &CheckResult::Entry::isMet));
    }

    void detachingKeepsTheRoleThatTheCopiesLayerWasGiven()
    {
        Design design = workshopWithPump();
        design.layers[1].backdrop = Backdrop();
        detachCopies(design, {indexIn(objectLayerIn(design), "Pump 1")});
        QCOMPARE(at(design, {12, 38}), "empty");
        QVERIFY(design.layers[1].backdrop && CellLayer::of(*design.layers[1].content).hasCells());
    }

    void aFlippedCopyHasItsOwnObjectsAndLinks()
    {
        const Design design = twoPumps(Turn::FlipAcross);
        QCOMPARE(at(design, {139, 78}), "wall");
        QCOMPARE(at(design, {100, 78}), "empty");
        const SceneObject &tap = objectIn(design, "Tap 1");
        QVERIFY(tap.box == (Box{{102, 52}, {6, 6}}));
        QCOMPARE(std::abs(tap.direction), 180);
        QCOMPARE(tap.inputs, std::vector<std::string>{"Lever 1"});
        QCOMPARE(objectIn(design, "Bell").inputs, std::vector<std::string>{"Lever"});
        QCOMPARE(bodiesIn(CellSnapshot::of(*design.compose()).state).size(), 2);
    }

    void anyRowOfTurnsGivesWhatTheyGiveToPlainCells_data() { addSeeds(6); }
    void anyRowOfTurnsGivesWhatTheyGiveToPlainCells()
    {
        Random random = randomOfRow();
        Design design = twoPumps(Turn::None);
        changeObjects(design, [](ObjectLayer &layer) { named(layer, "Tap 1").box.corner.x -= 9; });
        const auto cellsOfCopy = [&] {
            return clipOf(CellSnapshot::of(*design.compose()),
                          silt::Region(objectIn(design, "Pump 2").box));
        };
        Clip plain = cellsOfCopy();
        plain.objects =
            copiesFrom({100, 50}, objectLayerIn(design), {indexIn(objectLayerIn(design), "Tap 1")});
        for (int step = 0; step < 8; ++step) {
            const auto how = static_cast<Turn>(1 + random.below(5));
            turn(design, "Pump 2", how);
            plain = ClipTransform{how}.of(plain);
            const Clip copy = cellsOfCopy();
            QVERIFY(copy.size() == plain.size());
            Box{{}, copy.size()}.forEach(
                [&](Point cell) { QVERIFY(copy.cells->at(cell) == plain.cells->at(cell)); });
            const SceneObject &tap = objectIn(design, "Tap 1");
            QVERIFY(tap.box.corner - Point(100, 50) == plain.objects.objects[0].box.corner);
            QCOMPARE(std::remainder(tap.direction - plain.objects.objects[0].direction, 360), 0);
            QCOMPARE(overridden(design, "Pump 2"), QStringList{"Position"});
        }
    }

    void whatLayUnderACopyIsThereWhenItGoes()
    {
        Design design = workshopWithPump();
        const auto shift = [&](Point way) {
            changeObjects(design, [&](ObjectLayer &layer) {
                shiftGroup(layer, {indexIn(layer, "Pump 1")}, way);
            });
        };
        shift({0, 82});
        QCOMPARE(at(design, {32, 114}), "wood");
        QCOMPARE(objectIn(design, "Lever").box.corner.y, 106);
        shift({100, 0});
        QCOMPARE(at(design, {32, 114}), "wall");
        changeObjects(design,
                      [](ObjectLayer &layer) { removeGroup(layer, {indexIn(layer, "Pump 1")}); });
        QCOMPARE(countOf(*design.compose(), "wall"), 2000);
        QCOMPARE(design.layers.size(), 2);
        QCOMPARE(objectLayerIn(design).objects.size(), 1);
        QVERIFY(objectIn(design, "Bell").inputs.empty());
    }

    void anUpdateKeepsOverridesAndOuterLinks()
    {
        Design design = twoPumps(Turn::None);
        changeObjects(design, [](ObjectLayer &layer) {
            named(layer, "Tap 1").rate = 9;
            named(layer, "Tap 1").inputs.emplace_back("Lever");
        });
        QCOMPARE(overridden(design, "Pump 2"), QStringList{"Rate"});
        editPumpsObjects(design, [](ObjectLayer &layer) {
            layer.rename(0, "Switch");
            layer.add({.type = SceneObject::Type::Timer, .name = "Clock", .box = {{}, {4, 4}}});
            named(layer, "Tap").inputs.emplace_back("Clock");
            named(layer, "Tap").rate = 5;
            named(layer, "Tap").speed = 3;
        });
        QCOMPARE(objectIn(design, "Tap").rate, 5);
        QCOMPARE(objectIn(design, "Tap 1").rate, 9);
        QCOMPARE(objectIn(design, "Tap 1").speed, 3);
        QCOMPARE(objectIn(design, "Tap 1").inputs,
                 (std::vector<std::string>{"Lever 1", "Clock 1", "Lever"}));
        QCOMPARE(objectIn(design, "Bell").inputs, std::vector<std::string>{"Lever"});

        editPumpsObjects(design, [](ObjectLayer &layer) { removeGroup(layer, {0}); });
        QVERIFY(!objectCalled(objectLayerIn(design), "Lever"));
        QCOMPARE(objectIn(design, "Tap 1").inputs, std::vector<std::string>{"Clock 1"});
    }

    void aRemovedMemberStaysAwayUntilTheCopyIsReverted()
    {
        Design design = twoPumps(Turn::None);
        changeObjects(design,
                      [](ObjectLayer &layer) { removeGroup(layer, {indexIn(layer, "Lever 1")}); });
        editPumpsObjects(design, [](ObjectLayer &layer) { named(layer, "Lever").startsOn = true; });
        const PrefabCopy copy{objectIn(design, "Pump 2"), design.prefabs.front()};
        QCOMPARE(missingMembersOf(objectLayerIn(design), copy), QStringList{"Lever"});
        changeObjects(design, [&](ObjectLayer &layer) { revertCopy(layer, copy); });
        QVERIFY(objectIn(design, "Lever 1").startsOn);
        QCOMPARE(objectIn(design, "Tap 1").inputs, std::vector<std::string>{"Lever 1"});
    }

    void aPrefabThatGrowsMovesNothingInItsCopies()
    {
        Design design = twoPumps(Turn::FlipAcross);
        const Box tap = objectIn(design, "Tap 1").box;
        editPump(design, [](Design &pump) {
            WorldSetup world = CellSetup::of(*pump.setup).world();
            world.size = {47, 35};
            shiftGroup(world.settings.objects, {0, 1}, {2, 5});
            pump.setup = std::make_shared<CellSetup>(world);
            pump.origin = Point{2, 5};
            for (Layer &layer : pump.layers)
                layer.content = CellLayer(world.size).pasted(CellLayer::of(*layer.content), {2, 5});
        });
        QCOMPARE(design.compose()->hash(), twoPumps(Turn::FlipAcross).compose()->hash());
        QVERIFY(objectIn(design, "Tap 1").box == tap);
        QVERIFY(objectIn(design, "Pump 2").box == (Box{{95, 45}, {47, 35}}));
    }

    void stackedCratesStayBodiesOfTheirOwn()
    {
        const PrefabPointer crate =
            makePrefab("Crate", machineOf({8, 8}, {}, {{block({0, 0, 8, 8}, "wood")}}));
        Design design = designOf({60, 60}, {{}});
        for (const int y : {52, 44, 36})
            place(design, crate, {20, y});
        QCOMPARE(bodiesIn(CellSnapshot::of(*design.compose()).state).size(), 3);
        QCOMPARE(design.layers.size(), 3);
        detachCopies(design, allObjectsOf(objectLayerIn(design)));
        QCOMPARE(bodiesIn(CellSnapshot::of(*design.compose()).state).size(), 3);
    }

    void aPrefabBringsItsMaterialsAndTypes()
    {
        Design chest =
            sceneOf("cells", "'size': [9, 9], 'extends': 'built-in', 'materials': [{'id': 'gilt', "
                             "'inherits': 'wall'}], 'objects': {'types': [{'name': 'Chest', "
                             "'fields': [{'name': 'gold', 'kind': 'number'}]}], 'items': [{'type': "
                             "'marker', 'name': 'Loot', 'box': [1, 1, 4, 4], 'user_type': 'Chest', "
                             "'fields': {'gold': 7}}]}")
                .design;
        const Paint gilt{{{8, 0, 9}}, CellSetup::of(*chest.setup).materials().find("gilt")};
        chest.layers[0].content = chest.setup->edited(chest.layers[0].content, CellEdit(gilt));
        Design design = designOf({60, 60}, {{}});
        place(design, makePrefab("Chest", chest), {5, 5});
        QCOMPARE(at(design, {6, 13}), "gilt");
        const SceneObject &loot = objectIn(design, "Loot");
        QCOMPARE(std::get<double>(fieldValueOf(loot, fieldsOf(loot, objectLayerIn(design))[0])), 7);
    }

    void aSceneOpensAloneWithItsCopies()
    {
        const QTemporaryDir folder;
        const Design design = twoPumps(Turn::Clockwise);
        for (const char *name : {"level.silt", "level.json"}) {
            saveScene({design}, folder.filePath(name));
            const Scene loaded = loadScene(folder.filePath(name), allKinds());
            QCOMPARE(loaded.damage, QStringList());
            QVERIFY(objectLayerIn(loaded.design) == objectLayerIn(design));
            QCOMPARE(savedBytes(loaded), savedBytes({design}));
        }
    }
};

SILT_TEST_SUITE(PrefabsTest)
#include "tst_prefabs.moc"
