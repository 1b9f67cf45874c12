#include "core/cells/design/cycles.h"
#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/material_notes.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Brings every cell to a temperature, again and again, until a test holds.
bool holdAt(Lab &lab, Celsius temperature, const std::function<bool()> &isDone)
{
    for (int round = 0; round < 600 && !isDone(); ++round) {
        std::vector<std::pair<Point, Cell>> cells;
        Box{{}, lab.world.setup().size}.forEach([&](Point place) {
            if (const Cell cell = lab.world.live().grid.at(place); !cell.isEmpty())
                cells.emplace_back(
                    place, cell.withWarmth(lab.world.setup().settings.warmthOf(temperature)));
        });
        lab.world.put(cells);
        lab.run(5);
    }
    return isDone();
}

int strengthAt(Lab &lab, Point place)
{
    return (lab.at(place).marks & marks::shade) + 1;
}

MaterialsPointer withText(const char *library)
{
    return withLibrary(*builtInMaterials(), JsonNode::parse(json(library)));
}

} // namespace

class ChemistryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatDissolvesComesBackWhole_data()
    {
        QTest::addColumn<QString>("solute");
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("solvent");
        QTest::addColumn<int>("temperature");
        QTest::newRow("salt, boiled") << "salt"
                                      << "brine"
                                      << "steam" << 140;
        QTest::newRow("salt, frozen") << "salt"
                                      << "brine"
                                      << "ice" << -60;
        QTest::newRow("sugar, boiled") << "sugar"
                                       << "syrup"
                                       << "steam" << 140;
    }

    void whatDissolvesComesBackWhole()
    {
        QFETCH(const QString, solute);
        QFETCH(const QString, solution);
        QFETCH(const QString, solvent);
        QFETCH(const int, temperature);
        Lab lab;
        lab.put("water", {0, 48, 60, 12}).put(qPrintable(solute), {5, 30, 50, 2}).run(2000);
        QVERIFY(lab.count(qPrintable(solute)) < 30);
        QVERIFY(holdAt(lab, temperature, [&] { return lab.count(qPrintable(solvent)) == 720; }));
        QCOMPARE(lab.count(qPrintable(solution)), 0);
        QCOMPARE(lab.count(qPrintable(solute)), 100);
        QVERIFY(!lab.world.capture().residues);
    }

    void aSolutionSaturatesAndThinsOut()
    {
        Lab lab;
        lab.put("salt", {0, 54, 60, 6}).put("water", {0, 50, 60, 4}).run(2500);
        // Four cells of water take up one of salt, and the last sixteenths do not spread.
        QVERIFY2(lab.count("salt") >= 300 && lab.count("salt") <= 308,
                 qPrintable(QString::number(lab.count("salt"))));
        QVERIFY(lab.run(500).isAtRest());

        Lab mixed;
        mixed.put("brine", {0, 58, 60, 2}).put("water", {0, 52, 60, 6}).run(1500);
        QVERIFY(strengthAt(mixed, {30, 59}) < 9);
        QVERIFY(mixed.count("brine") > 360);
    }

    void aWeakSolutionFreezesSoonerThanAStrongOne()
    {
        Lab strong({60, 60}, {.ambient = -12});
        QVERIFY(!strong.put("brine", {0, 58, 60, 2}).makes("ice", 600));
        Lab weak({60, 60}, {.ambient = 5});
        weak.put("brine", {0, 59, 60, 1}).put("water", {0, 53, 60, 6}).run(900);
        QVERIFY(holdAt(weak, -12, [&] { return weak.count("ice") > 200; }));
        QVERIFY(weak.count("brine") >= 60);
    }

    void soilGivesItsWaterBack()
    {
        Lab lab;
        lab.put("soil", {0, 56, 60, 4}).put("water", {0, 50, 60, 6}).run(2500);
        QVERIFY(lab.count("mud") > 0);
        QVERIFY(
            holdAt(lab, 150, [&] { return lab.count("soil") == 240 && lab.count("water") == 0; }));
        QCOMPARE(lab.count("steam"), 360);
    }

    void alcoholComesOverBeforeWater()
    {
        Lab lab({60, 60}, {.ambient = 76});
        lab.put("water", {0, 54, 60, 6}).put("alcohol", {0, 50, 60, 4});
        QVERIFY(holdAt(lab, 92, [&] { return lab.count("alcohol") == 0; }));
        QCOMPARE(lab.count("alcohol-vapour"), 240);
        QCOMPARE(lab.count("water"), 360);
    }

    void aStillThatIsHeatedFromBelowGivesAlcoholFirst()
    {
        Lab lab({40, 90}, {.ambient = 76});
        lab.put("water", {0, 80, 40, 10}).put("alcohol", {0, 70, 40, 10});
        QVERIFY(
            lab.reaches(3000, [&] { return lab.warm({0, 88, 40, 2}, 6).count("alcohol") < 200; }));
        QCOMPARE_LT(lab.count("steam"), 40);
    }

    void aSheetOfWaterFollowsTheFloorThatSoaksItUp()
    {
        Lab lab;
        lab.put("sponge", {0, 52, 60, 8}).put("water", {0, 48, 60, 4});
        QCOMPARE(lab.run(900).count("water"), 0);
    }

    void aPistonGoesThroughAPoolAndLosesNoneOfIt()
    {
        Lab lab;
        lab.put("water", {0, 40, 20, 20}).put("wall", {20, 20, 2, 40});
        lab.put("piston", {1, 56, 2, 4}).put("battery", {0, 56, 1, 4}).run(200);
        QCOMPARE(lab.extent("piston-arm").right(), 19);
        QCOMPARE(lab.count("water"), 400 - 12);
    }

    void aBlackHoleSwallowsWhatItPullsUp()
    {
        Lab lab;
        lab.put("water", {10, 56, 40, 4}).put("black-hole", {25, 20, 10, 10});
        QCOMPARE_LT(lab.run(600).count("water"), 16);
    }

    void aThrownSwitchKeepsItsTint()
    {
        Lab lab;
        lab.put("battery", {9, 9, 1, 1})
            .put("p-silicon", {10, 9, 1, 1})
            .put("relay", {11, 9, 1, 1});
        Paint tint = block({11, 9, 1, 1}, "empty");
        tint.ink = lab.at({11, 9}).material;
        tint.dye = Dye{Rgb{1, 2, 3}};
        lab.world.paint(tint);
        QVERIFY(lab.makes("closed-relay", 20));
        QVERIFY(lab.at({11, 9}).isTinted() && lab.at({11, 9}).tint == (Rgb{1, 2, 3}));
    }

    void everyCycleOfTheLibraryBalances()
    {
        const MaterialsPointer table = wholeLibrary();
        const std::vector<Cycle> cycles = closedCyclesIn(*table);
        QCOMPARE_GT(cycles.size(), 60U);
        for (const Cycle &cycle : cycles)
            QVERIFY2(cycle.isBalanced,
                     qPrintable(imbalanceOf(cycle.changes.front().steps.front().from, *table)));
    }

    void everyChangeOfStateThatCanBeUndoneKeepsItsCells_data()
    {
        QTest::addColumn<QString>("id");
        const MaterialTable &table = *wholeLibrary();
        for (const MaterialId id : table.ids()) {
            const std::optional<StateChange> &hot = table[id].whenHot;
            if (hot && !table[id].solution && table[hot->into].whenCold
                && table[hot->into].whenCold->into == id)
                QTest::newRow(table[id].id.c_str()) << QString::fromStdString(table[id].id);
        }
    }

    void everyChangeOfStateThatCanBeUndoneKeepsItsCells()
    {
        QFETCH(const QString, id);
        const MaterialTable &table = *wholeLibrary();
        const Material &own = table[table.find(id.toStdString()).value()];
        const Material &other = table[own.whenHot.value().into];
        const Celsius above = own.whenHot.value().at + 15;
        const Celsius below = other.whenCold.value().at - 15;
        Lab lab({24, 24}, {.ambient = (above + below) / 2}, wholeLibrary());
        lab.put(own.id, {0, 22, 24, 2});
        QVERIFY(holdAt(lab, above, [&] { return lab.count(other.id) == 48; }));
        QVERIFY(holdAt(lab, below, [&] { return lab.count(own.id) == 48; }));
    }

    void aCycleThatMakesOrLosesMatterIsPointedOut()
    {
        const MaterialsPointer doubling =
            withText("{'reactions': [{'between': ['ice', 'sand'], 'gives': ['ice', 'sand']}, "
                     "{'between': ['steam', 'empty'], 'gives': ['water', 'water']}]}");
        const QString text = imbalanceOf(material("steam"), *doubling);
        QVERIFY2(text.contains("Steam → Water + Water") && text.contains("Water → Steam"),
                 qPrintable(text));
        QCOMPARE(imbalanceOf(material("sand"), *doubling), "");

        const MaterialsPointer lossy =
            withText("{'materials': [{'id': 'snow', 'inherits': 'snow', 'lifetime': {'ticks': [9, "
                     "9], 'leaves': {'material': 'water', 'chance': 0.5}}}]}");
        QVERIFY(imbalanceOf(material("snow"), *lossy).contains("Snow → Water"));

        const MaterialsPointer allSalt =
            withText("{'materials': [{'id': 'brine', 'inherits': 'brine', 'hot': {'at': 112, "
                     "'into': 'salt'}}, {'id': 'salt', 'inherits': 'salt'}], 'reactions': "
                     "[{'between': ['salt', 'water'], 'gives': ['brine', 'brine']}]}");
        QVERIFY(!imbalanceOf(material("salt"), *allSalt).isEmpty());
    }

    void aCandleBurnsSteadily_data()
    {
        QTest::addColumn<QString>("wick");
        for (const char *wick : {"wick", "wood", "fuse"})
            QTest::newRow(wick) << wick;
    }

    void aCandleBurnsSteadily()
    {
        QFETCH(const QString, wick);
        Lab lab({80, 120}, {.edges = Edges::Open});
        lab.put("wall", {0, 116, 80, 4})
            .put("wax", {30, 66, 20, 50})
            .put(qPrintable(wick), {39, 60, 2, 50})
            .put("fire", {36, 56, 8, 6})
            .run(300);
        for (int look = 0; look < 8; ++look) {
            const std::int64_t flames = lab.run(250).count("fire");
            QVERIFY2(flames > 5 && flames < 250,
                     qPrintable(QString("%1 at look %2").arg(flames).arg(look)));
        }
        const std::int64_t wax = lab.count("wax") + lab.count("molten-wax");
        QVERIFY2(wax > 500 && wax < 880, qPrintable(QString::number(wax)));
    }

    void aThinLineCarriesOnAtAnySlant_data()
    {
        QTest::addColumn<int>("rise");
        for (const int rise : {0, 7, 25, 40, -31})
            QTest::addRow("%d in 40", rise) << rise;
    }

    void aThinLineCarriesOnAtAnySlant()
    {
        QFETCH(const int, rise);
        const auto line = [=](Lab &lab, const char *id) -> Lab & {
            for (int x = 0; x <= 40; ++x)
                lab.put(id, {10 + x, 50 - x * rise / 40, 1, 1});
            return lab;
        };
        Lab wire({60, 100});
        line(wire, "copper").put("battery", {9, 50, 1, 1}).put("lamp", {51, 50 - rise, 1, 1});
        QVERIFY(wire.run(60).isLit({51, 50 - rise}));
        for (int seed = 1; seed <= 12; ++seed) {
            Lab fuse({60, 100});
            fuse.run(seed);
            QCOMPARE(line(fuse, "fuse").warm({10, 50, 1, 1}, 3000).run(500).count("fuse"), 0);
        }
    }

    void aGardenGoesOnWhileItHasWaterAndLight()
    {
        const auto plantsAfterYears = [](bool isWatered, bool isRoofed) {
            Lab lab({100, 60});
            lab.put("soil", {0, 54, 100, 6})
                .put("wet-soil", {0, 54, 100, 2})
                .put("flower-seed", {45, 53, 5, 1})
                .put("grass-seed", {20, 53, 5, 1})
                .run(600);
            if (isRoofed)
                lab.put("wall", {0, 0, 100, 2});
            for (int shower = 0; shower < 14; ++shower) {
                for (int x = shower % 4; x < 100 && isWatered; x += 4)
                    lab.put("water", {x, 4, 1, 1});
                if (!isWatered)
                    lab.put("soil", {0, 54, 100, 6});
                lab.run(700);
            }
            return lab.count("stalk") + lab.count("grass");
        };
        QVERIFY(plantsAfterYears(true, false) > 40);
        QCOMPARE(plantsAfterYears(false, false), 0);
        QCOMPARE(plantsAfterYears(true, true), 0);
    }
};

SILT_TEST_SUITE(ChemistryTest)
#include "tst_chemistry.moc"
