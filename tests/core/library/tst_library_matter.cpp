#include "tests/core/library/packed_level.h"
#include "tests/core/play/playground.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

QPointF pointOf(silt_vector vector)
{
    return {vector.x, vector.y};
}

} // namespace

class LibraryMatterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void materialsAreDescribed()
    {
        const PackedLevel level(designOf({20, 10}, {{block({0, 0, 3, 2}, "water")}}));
        const silt_material water = level.material(level.cell(2, 1).material);
        QCOMPARE(water.id, "water");
        QCOMPARE(water.name, "Water");
        QCOMPARE(water.colour, 0x2f7fdbU);
        QCOMPARE(water.density, 1000);
        QCOMPARE(water.count, 6);
        QCOMPARE(level.material(0).count, 194);
        for (const auto &[id, phase] : {std::pair("empty", SILT_PHASE_EMPTY),
                                        {"wall", SILT_PHASE_FIXED},
                                        {"sand", SILT_PHASE_POWDER},
                                        {"water", SILT_PHASE_LIQUID},
                                        {"steam", SILT_PHASE_GAS}})
            QCOMPARE(level.material(level.numberOf(id)).phase, phase);
    }

    void cellsTellOfHeatAndFire()
    {
        PackedLevel level(
            designOf({20, 20}, {{block({0, 15, 20, 5}, "wood"), block({0, 10, 20, 5}, "lava")}}));
        QCOMPARE(level.cell(5, 12).temperature, 1200);
        QCOMPARE(level.cell(5, 15).temperature, 20);
        QVERIFY(!level.cell(5, 15).is_burning);
        for (int ticks = 0; ticks < 300 && !level.cell(5, 15).is_burning; ++ticks)
            level.step(1);
        QVERIFY(level.cell(5, 15).is_burning);
    }

    void paintKeepsToItsPhases()
    {
        PackedLevel level(
            designOf({4, 2}, {{block({0, 0, 1, 2}, "rock"), block({1, 0, 1, 2}, "sand"),
                               block({2, 0, 1, 2}, "water")}}));
        const silt_box world{0, 0, 4, 2};
        level.paint(world, "ice", 0);
        QCOMPARE(level.sketch(world), "rsw./rsw.");
        level.paint(world, "ice", SILT_PHASE_LIQUID);
        QCOMPARE(level.sketch(world), "rsi./rsi.");
        level.paint({0, 1, 4, 1}, "oil", SILT_PHASE_EMPTY | SILT_PHASE_POWDER);
        QCOMPARE(level.sketch(world), "rsi./roio");
        level.paint(world, "empty", SILT_PHASE_FIXED);
        QCOMPARE(level.sketch(world), ".s../.o.o");
    }

    void aMaskStaysWithItsBoxBeyondTheWorld()
    {
        PackedLevel level(designOf({3, 3}, {{}}));
        const std::uint8_t mask[] = {1, 1, 1, 1, 0, 9, 0, 1, 0};
        level.paint({-1, -1, 3, 3}, "wall", SILT_PHASE_EMPTY, mask);
        QCOMPARE(level.sketch({0, 0, 3, 3}), ".w./w../...");
    }

    void aRayFindsTheFirstCellOfItsPhases()
    {
        const PackedLevel level(Playground::designWith({}, {block({0, 90, 50, 10}, "water")}));
        const silt_hit floor = level.ray({10, 50}, {10, 130});
        QVERIFY(floor.is_hit);
        QCOMPARE(QPoint(floor.x, floor.y), QPoint(10, 100));
        QCOMPARE(floor.cell.material, level.numberOf("wall"));
        QCOMPARE(floor.distance, 49.5);
        QCOMPARE(pointOf(floor.normal), QPointF(0, -1));
        QCOMPARE(level.ray({10, 50}, {10, 130}, SILT_PHASE_FIXED | SILT_PHASE_LIQUID).y, 90);
        QCOMPARE(level.ray({10, 130}, {10, 0}, SILT_PHASE_EMPTY).y, 89);
        QVERIFY(!level.ray({10, 50}, {10, 99.4}).is_hit);
    }

    void aRayMayStartOutsideOrHaveNoLength()
    {
        const PackedLevel level(Playground::designWith({}));
        const silt_hit entering = level.ray({1000, 120}, {-1000, 120});
        QCOMPARE(QPoint(entering.x, entering.y), QPoint(299, 120));
        QCOMPARE(entering.distance, 700.5);
        QCOMPARE(pointOf(entering.normal), QPointF(1, 0));
        QVERIFY(!level.ray({-5, -5}, {-5, 500}, SILT_PHASE_FIXED | SILT_PHASE_EMPTY).is_hit);

        const silt_hit inside = level.ray({7, 120}, {7, 120});
        QVERIFY(inside.is_hit);
        QCOMPARE(inside.distance, 0);
        QCOMPARE(pointOf(inside.normal), QPointF());
        QVERIFY(!level.ray({7, 20}, {7, 20}).is_hit);
    }

    void noRaySlipsThroughADiagonalWall()
    {
        PackedLevel level(designOf({40, 40}, {{}}));
        for (int x = 0; x < 40; ++x)
            level.paint({x, 39 - x, 1, 1}, "wall");
        for (double shift = 0; shift < 10; shift += 0.25) {
            for (const silt_hit &hit :
                 {level.ray({shift, 0}, {30 + shift, 30}), level.ray({30 + shift, 30}, {0, shift})})
                QCOMPARE(hit.x + hit.y, 39);
        }
    }

    void overlapsListMaterialsBodiesAndObjects()
    {
        const PackedLevel level(Playground::designWith(
            "{'type': 'marker', 'name': 'Far', 'box': [200, 0, 5, 5]}," + Playground::playerAt(20),
            {}, {block({30, 90, 10, 10}, "wood")}));
        const auto overlapsFor = [&](std::size_t capacity) {
            std::vector<silt_overlap> list(5);
            std::size_t count = 0;
            silt_find_overlaps(level.get(), {-5, 95, 37, 7}, capacity > 0 ? list.data() : nullptr,
                               capacity, &count, nullptr);
            QList<int> numbers{static_cast<int>(count)};
            for (const auto &[kind, index, cells] : list) {
                if (cells > 0)
                    numbers << kind << index << cells;
            }
            return numbers;
        };
        const QList<int> all{4,  SILT_OVERLAP_MATERIAL, level.numberOf("wall"),
                             64, SILT_OVERLAP_MATERIAL, level.numberOf("wood"),
                             10, SILT_OVERLAP_BODY,     level.cell(30, 90).body,
                             10, SILT_OVERLAP_OBJECT,   1,
                             30};
        QCOMPARE(overlapsFor(5), all);
        QCOMPARE(overlapsFor(1), all.first(4));
        QCOMPARE(overlapsFor(0), all.first(1));
    }

    void anImpulseMovesABody_data()
    {
        QTest::addColumn<QByteArray>("gravity");
        QTest::newRow("usual gravity") << QByteArray("1");
        QTest::newRow("strong gravity") << QByteArray("4");
    }

    void anImpulseMovesABody()
    {
        const QFETCH(QByteArray, gravity);
        PackedLevel level(Playground::designWith({}, {}, {block({30, 10, 10, 10}, "wood")},
                                                 ", 'gravity': " + gravity));
        QCOMPARE(level.cell(30, 100).body, 0);
        const int crate = level.cell(30, 10).body;
        QCOMPARE(pointOf(level.body(crate).centre), QPointF(34.5, 14.5));
        QCOMPARE(level.body(crate).mass, 60.0);

        QVERIFY(silt_push_body(level.get(), crate, {34.5, 14.5}, {120, 0}, nullptr));
        QCOMPARE(pointOf(level.body(crate).velocity), QPointF(2, 0));
        QCOMPARE(level.body(crate).spin, 0);
        level.step(5);
        QVERIFY(std::abs(level.body(crate).centre.x - 44.5) < 0.2);

        const silt_vector centre = level.body(crate).centre;
        QVERIFY(silt_push_body(level.get(), crate, {centre.x, centre.y - 5}, {6, 0}, nullptr));
        const double spin = level.body(crate).spin;
        QVERIFY(spin > 0.02);
        level.step(2);
        QVERIFY(std::abs(level.body(crate).angle / (2 * spin) - 1) < 0.05);
    }

    void aPushWakesABodyAndIsSaved()
    {
        PackedLevel level(Playground::designWith({}, {}, {block({30, 90, 10, 10}, "wood")}));
        level.step(200);
        const int crate = level.cell(35, 95).body;
        QVERIFY(silt_push_body(level.get(), crate, level.body(crate).centre, {1e9, 0}, nullptr));
        QCOMPARE(level.body(crate).velocity.x, 8);
        const QByteArray pushed = level.save();
        level.step(10);
        const Hash later = level.hash();
        QVERIFY(level.body(crate).centre.x > 80);
        level.restore(pushed);
        level.step(10);
        QCOMPARE(level.hash(), later);
    }
};

SILT_TEST_SUITE(LibraryMatterTest)
#include "tst_library_matter.moc"
