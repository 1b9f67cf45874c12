#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>

using namespace silt;
using namespace silt::test;

namespace {

double meanOf(const std::vector<Point> &places, int Point::*axis)
{
    double sum = 0;
    for (const Point place : places)
        sum += place.*axis;
    return sum / static_cast<double>(places.size());
}

std::vector<int> depthsOf(World &world, std::string_view id, int width)
{
    std::vector<int> depths(width);
    for (const Point place : placesOf(world, id))
        ++depths[place.x];
    return depths;
}

} // namespace

class MovementTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void heavierSinksThroughLighter()
    {
        World world(worldOf({70, 60}), Seed{1});
        world.paint(block({0, 30, 70, 10}, "sand"));
        world.paint(block({0, 40, 70, 10}, "water"));
        world.paint(block({0, 50, 70, 10}, "oil"));
        advance(world, 900);
        QVERIFY(meanOf(placesOf(world, "sand"), &Point::y) > 54);
        QVERIFY(std::abs(meanOf(placesOf(world, "water"), &Point::y) - 44.5) < 0.5);
        QVERIFY(meanOf(placesOf(world, "oil"), &Point::y) < 35);
    }

    void fallingSpeedsUp()
    {
        World world(worldOf({9, 400}), Seed{1});
        world.paint(block({4, 0, 1, 1}, "sand"));
        const auto fallIn = [&](int ticks) {
            const int before = placesOf(world, "sand").at(0).y;
            advance(world, ticks);
            return placesOf(world, "sand").at(0).y - before;
        };
        QVERIFY(fallIn(5) <= 9);
        fallIn(25);
        QVERIFY(fallIn(10) >= 30);
        QCOMPARE(placesOf(world, "sand").at(0).x, 4);
    }

    void blockInMidAirFallsStraight()
    {
        World world(worldOf({100, 200}), Seed{1});
        world.paint(block({30, 0, 40, 40}, "water"));
        advance(world, 25);
        const auto isAside = [](Point place) { return place.x < 30 || place.x > 69; };
        QVERIFY(std::ranges::count_if(placesOf(world, "water"), isAside) < 16);
    }

    void fixedSolidsStayInTheAir()
    {
        World world(worldOf({20, 20}), Seed{1});
        world.paint(block({5, 5, 3, 1}, "wall"));
        world.paint(block({5, 8, 3, 1}, "wood"));
        const CellTiles before = world.capture().tiles;
        advance(world, 20);
        QCOMPARE(world.capture().tiles.at({0, 0}), before.at({0, 0}));
    }

    void powderPilesAtItsAngle_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addRow("sand") << "sand";
        QTest::addRow("stone") << "stone";
    }

    void powderPilesAtItsAngle()
    {
        QFETCH(const QString, id);
        const WorldSetup setup = worldOf({400, 210});
        World world(setup, Seed{3});
        world.paint(block({180, 10, 40, 200}, id.toStdString()));
        advance(world, 5000);
        const std::vector<int> depths = depthsOf(world, id.toStdString(), 400);
        const auto widthAbove = [&](int height) {
            return std::ranges::count_if(depths, [=](int depth) { return depth > height; });
        };
        const double angle =
            std::atan2(2 * 45, widthAbove(10) - widthAbove(55)) * 180 / std::numbers::pi;
        QVERIFY2(std::abs(angle - (*setup.materials)[material(id.toStdString())].repose) < 3,
                 qPrintable(QString::number(angle)));
        QCOMPARE(world.awakeShare(), 0);
    }

    void tallColumnCollapsesWithoutBars()
    {
        World world(worldOf({300, 200}), Seed{1});
        world.paint(block({125, 10, 50, 190}, "sand"));
        for (int round = 0; round < 10; ++round) {
            advance(world, 20);
            // A bar is a long, thin row of grains with nothing above or below it.
            const CellTiles tiles = world.capture().tiles;
            for (int y = 1; y < 199; ++y) {
                for (int x = 0, length = 0; x < 300; ++x) {
                    const auto isSand = [&](int row) { return !cellAt(tiles, {x, row}).isEmpty(); };
                    length = isSand(y) && !isSand(y - 1) && !isSand(y + 1) ? length + 1 : 0;
                    QVERIFY(length < 8);
                }
            }
        }
        QVERIFY(std::ranges::max(depthsOf(world, "sand", 300)) < 130);
    }

    void waterLevelsAndLavaCreeps()
    {
        const auto depthsAfter = [](std::string_view id, int ticks) {
            World world(worldOf({240, 90}), Seed{1});
            world.paint(block({0, 10, 40, 80}, id));
            advance(world, ticks);
            return depthsOf(world, id, 240);
        };
        const auto [shallowest, deepest] = std::ranges::minmax(depthsAfter("water", 2500));
        QVERIFY(deepest - shallowest <= 3);
        QVERIFY(depthsAfter("water", 100)[120] > 3);
        QVERIFY(depthsAfter("lava", 100)[120] < 2);
        QVERIFY(depthsAfter("lava", 1500)[150] > 3);
    }

    void gasRisesAndBubbles()
    {
        World world(worldOf({40, 160}), Seed{1});
        world.paint(block({0, 80, 40, 80}, "water"));
        world.paint(block({18, 150, 4, 4}, "methane"));
        advance(world, 10);
        QVERIFY(meanOf(placesOf(world, "methane"), &Point::y) > 135);
        advance(world, 900);
        QVERIFY(std::ranges::max(placesOf(world, "methane"), {}, &Point::y).y < 81);
    }

    void neitherSideIsFavoured_data() { addMovers(); }
    void neitherSideIsFavoured()
    {
        QFETCH(const QString, id);
        constexpr int seeds = 24;
        double sum = 0;
        double squares = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            World world(worldOf({200, 80}), static_cast<Seed>(seed));
            world.paint(block({87, 30, 26, 40}, id.toStdString()));
            advance(world, 90);
            const double drift = meanOf(placesOf(world, id.toStdString()), &Point::x) - 99.5;
            sum += drift;
            squares += drift * drift;
        }
        const double standardError = std::sqrt((squares - sum * sum / seeds) / (seeds - 1) / seeds);
        QVERIFY(std::abs(sum / seeds) < 3.5 * standardError);
    }

    void diagonalWallHolds_data() { addMovers(); }
    void diagonalWallHolds()
    {
        QFETCH(const QString, id);
        World world(worldOf({101, 101}), Seed{1});
        for (int x = -45; x <= 45; ++x) {
            world.paint(block({50 + x, 5 + std::abs(x), 1, 1}, "wall"));
            world.paint(block({50 + x, 95 - std::abs(x), 1, 1}, "wall"));
        }
        world.paint(block({35, 35, 31, 31}, id.toStdString()));
        advance(world, 500);
        const auto isInside = [](Point place) {
            return std::abs(place.x - 50) + std::abs(place.y - 50) < 45;
        };
        QCOMPARE(std::ranges::count_if(placesOf(world, id.toStdString()), isInside), 31 * 31);
    }

    void openEdgesLetCellsOut_data() { addMovers(); }
    void openEdgesLetCellsOut()
    {
        QFETCH(const QString, id);
        World world(worldOf({50, 50}, Edges::Open), Seed{1});
        world.paint(block({0, 49, 5, 1}, "wall"));
        world.paint(block({20, 20, 10, 10}, id.toStdString()));
        advance(world, 3000);
        QCOMPARE(countOf(world, id.toStdString()), 0);
        QCOMPARE(countOf(world, "wall"), 5);
    }

    void grainsKeepTheirShades()
    {
        World world(worldOf({120, 80}), Seed{1});
        world.paint(block({50, 0, 20, 60}, "sand"));
        const auto shades = [&] {
            std::array<int, marks::shadeCount> counts{};
            const CellTiles tiles = world.capture().tiles;
            for (const Point place : placesOf(world, "sand"))
                ++counts[cellAt(tiles, place).marks & marks::shade];
            return counts;
        };
        const auto before = shades();
        QVERIFY(std::ranges::min(before) > 0);
        advance(world, 200);
        QCOMPARE(shades(), before);
    }

    void nothingIsLost_data() { addSeeds(20); }
    void nothingIsLost()
    {
        Random random = randomOfRow();
        const Size size{random.between(1, 200), random.between(1, 120)};
        World world(worldOf(size), Seed{random.bits()});
        const std::array inert{"wall",  "wood", "sand",    "stone",   "ash", "rubble", "clay",
                               "water", "oil",  "mercury", "methane", "fan", "fan-up"};
        for (Paint paint : jumble(size, random)) {
            paint.ink = material(inert[random.below(inert.size())]);
            world.paint(paint);
        }
        const auto matter = [&] {
            const State state = world.capture();
            Counts counts = countCells(state.tiles);
            addFlyers(counts, state.flyers);
            counts[indexOf(MaterialId::Empty)] = 0;
            return counts;
        };
        const Counts before = matter();
        advance(world, 150);
        QCOMPARE(matter(), before);
    }

    void longestSidesWork()
    {
        for (const Size size : {Size{maxSide, 3}, Size{3, maxSide}}) {
            World world(worldOf(size), Seed{1});
            world.paint(block({size.width - 1, size.height - 3, 1, 1}, "sand"));
            advance(world, 5);
            QCOMPARE(placesOf(world, "sand"),
                     (std::vector<Point>{{size.width - 1, size.height - 1}}));
        }
    }

private:
    static void addMovers()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"sand", "water", "methane"})
            QTest::newRow(id) << id;
    }
};

SILT_TEST_SUITE(MovementTest)
#include "tst_movement.moc"
