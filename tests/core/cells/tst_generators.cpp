#include "core/base/shapes.h"
#include "core/cells/design/generators/generators.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

using namespace silt;
using namespace silt::test;

namespace {

template<typename Generator>
Design withGenerated(Design design, const Generator &generator, const Region &selection = {})
{
    const int top = static_cast<int>(design.layers.size()) - 1;
    design.layers[top].content = generated(Site(design, top, selection), generator);
    return design;
}

Region solidsOf(const Design &design, std::optional<MaterialId> only = {})
{
    return Site(design, static_cast<int>(design.layers.size()) - 1, {}).seen(only);
}

/// Finds where a box of 6×16 cells can stand and get to. It is less able than the player, as it
/// jumps straight up and then only a little aside.
class CaveExplorer
{
public:
    explicit CaveExplorer(const Region &open)
        : m_fits(open.bounds())
    {
        const CellMask isOpen = maskOf(open);
        m_fits.box().forEach([&](Point corner) {
            bool fits = isOpen[corner] != 0;
            for (int index = 0; index < 6 * 16 && fits; ++index)
                fits = isOpen.at(corner + Point{index % 6, index / 6}) != 0;
            m_fits[corner] = fits ? 1 : 0;
        });
        m_fits.box().forEach([&](Point corner) {
            if (fits(corner) && !fits(corner + Point{0, 1}))
                addMovesFrom(corner);
        });
    }

    /// Returns the share of the places to stand that can be reached from the middle one, or 0 if
    /// there is no way back from one of them.
    double shareInReach() const
    {
        const std::size_t start = std::next(m_ahead.begin(), std::ssize(m_ahead) / 2)->first;
        const std::set<std::size_t> reached = flood(m_ahead, start);
        return std::ranges::includes(flood(m_back, start), reached)
                   ? static_cast<double>(reached.size()) / static_cast<double>(m_ahead.size())
                   : 0;
    }

    /// Whether there is a way from a place within a step of one foot to such a place of another.
    bool leads(const CaveWalk &walk) const
    {
        const auto isNear = [this](std::size_t index, Point foot) {
            const auto width = static_cast<std::size_t>(m_fits.box().size.width);
            const Point way =
                m_fits.box().corner
                + Point{static_cast<int>(index % width) + 3, static_cast<int>(index / width) + 15}
                - foot;
            return std::abs(way.x) <= 4 && std::abs(way.y) <= 4;
        };
        const auto start = std::ranges::find_if(
            m_ahead, [&](const auto &moves) { return isNear(moves.first, walk.start); });
        return start != m_ahead.end()
               && std::ranges::any_of(flood(m_ahead, start->first),
                                      [&](std::size_t index) { return isNear(index, walk.end); });
    }

private:
    using Moves = std::map<std::size_t, std::set<std::size_t>>;

    bool fits(Point corner) const { return m_fits.at(corner) != 0; }

    void addMovesFrom(Point start)
    {
        for (int rise = 0; rise <= 28 && fits(start - Point{0, rise}); ++rise) {
            for (const int way : {-1, 1}) {
                for (int aside = 1; aside <= 10 && fits(start + Point{way * aside, -rise});
                     ++aside) {
                    Point end = start + Point{way * aside, -rise};
                    while (fits(end + Point{0, 1}))
                        ++end.y;
                    m_ahead[m_fits.box().indexOf(start)].insert(m_fits.box().indexOf(end));
                    m_back[m_fits.box().indexOf(end)].insert(m_fits.box().indexOf(start));
                }
            }
        }
    }

    static std::set<std::size_t> flood(Moves moves, std::size_t start)
    {
        std::set reached{start};
        for (std::vector waiting{start}; !waiting.empty();) {
            const std::size_t from = waiting.back();
            waiting.pop_back();
            std::ranges::copy_if(moves[from], std::back_inserter(waiting),
                                 [&](std::size_t to) { return reached.insert(to).second; });
        }
        return reached;
    }

    CellMask m_fits;
    Moves m_ahead;
    Moves m_back;
};

} // namespace

class GeneratorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cavesAreJoinedAndCanBeWalked_data() { addSeeds(8); }
    void cavesAreJoinedAndCanBeWalked()
    {
        Random random = randomOfRow();
        const Size size{random.between(200, 700), random.between(120, 400)};
        Caves caves{material("rock"), random.between(16, 100), random.between(0, 100), true,
                    random.below(1000)};
        for (const bool isWalkable : {true, false}) {
            caves.isWalkable = isWalkable;
            const Region open =
                Region(Box{{}, size}) - solidsOf(withGenerated(designOf(size, {{}}), caves));
            QVERIFY(open.area() > size.area() / 25 && open.area() < size.area() * 9 / 10);
            QCOMPARE(connectedPart(open, {open.spans().front().begin, open.spans().front().y}),
                     open);
            if (isWalkable)
                QCOMPARE_GT(CaveExplorer(open).shareInReach(), 0.95);
        }
    }

    void cavesCanBeWalkedFromSideToSide_data() { addSeeds(8); }
    void cavesCanBeWalkedFromSideToSide()
    {
        Random random = randomOfRow();
        const Size size{random.between(200, 700), random.between(120, 400)};
        const Caves caves{material("rock"),   random.between(16, 100), random.between(0, 100), true,
                          random.below(1000), Caves::Openings::Sides};
        Design design = designOf(size, {{}});
        const auto [content, walk] = cutCaves(Site(design, 0, {}), caves);
        design.layers[0].content = content;
        const Region open = Region(Box{{}, size}) - solidsOf(design);
        QVERIFY(walk);
        QCOMPARE(open.bounds().size.width, size.width);
        QVERIFY(walk.value().start.x <= 10 && walk.value().end.x >= size.width - 11);
        QVERIFY(CaveExplorer(open).leads(walk.value()));
    }

    void cavesCanBeEnteredFromTheHills_data() { addSeeds(4); }
    void cavesCanBeEnteredFromTheHills()
    {
        const Size size{640, 360};
        const int seed = randomOfRow().below(1000);
        Design design = withGenerated(
            designOf(size, {{}}),
            Hills{.material = material("rock"), .cover = material("soil"), .seed = seed});
        const auto [content, walk] =
            cutCaves(Site(design, 0, {}), {.seed = seed, .openings = Caves::Openings::Surface});
        design.layers[0].content = content;
        QVERIFY(walk);
        // Loose soil would now slide into the mouth.
        Lab lab(design);
        World &world = lab.run(400).world;
        CellMask isOpen(Box{{}, size}, 1);
        for (const char *id : {"rock", "soil"}) {
            for (const Point place : placesOf(world, id))
                isOpen[place] = 0;
        }
        Point start{walk.value().start.x, 0};
        while (isOpen.at(start + Point{0, 1}) != 0)
            ++start.y;
        QVERIFY(CaveExplorer(regionOf(isOpen)).leads({start, walk.value().end}));
    }

    void cavesWithoutASurfaceToOpenToAreNotMade()
    {
        const Design solid = designOf({300, 200}, {{block({0, 0, 300, 200}, "rock")}});
        QCOMPARE(
            withGenerated(solid, Caves{.openings = Caves::Openings::Surface}).layers[0].content,
            solid.layers[0].content);
    }

    void cavesCutThroughLowerLayersAndLeaveTheSurface()
    {
        const Design ground = designOf({400, 300}, {{block({0, 100, 400, 200}, "rock")}, {}});
        const Design cut = withGenerated(ground, Caves());
        QCOMPARE(cut.layers[0].content, ground.layers[0].content);
        QVERIFY(countOf(*cut.compose(), "rock") < 400 * 200 * 9 / 10);
        QVERIFY((Region(Box{{0, 100}, {400, 3}}) - solidsOf(cut)).isEmpty());
    }

    void eachGoesByItsSeedAndKeepsToTheSelection()
    {
        const Design ground = designOf({300, 240}, {{block({0, 70, 300, 170}, "rock")}});
        const Region selection = ellipseIn({{20, 10}, {260, 220}});
        const auto check = [&](auto generator) {
            const Design first = withGenerated(ground, generator, selection);
            QCOMPARE(savedBytes({withGenerated(ground, generator, selection)}),
                     savedBytes({first}));
            ++generator.seed;
            QVERIFY(savedBytes({withGenerated(ground, generator, selection)})
                    != savedBytes({first}));
            Box{{}, {300, 240}}.forEach([&](Point place) {
                QVERIFY(selection.contains(place)
                        || CellLayer::of(*first.layers[0].content).at(place)
                               == CellLayer::of(*ground.layers[0].content).at(place));
            });
        };
        check(Caves());
        check(Hills{material("brick")});
        check(Strata());
        check(Veins{.material = material("coal")});
        check(Scatter{material("brick")});
        check(Roughening());
    }

    void tinyAreasAreSafe()
    {
        for (const Size size : {Size{1, 1}, {2, 90}, {90, 2}, {40, 40}}) {
            Design design = designOf(size, {{block({0, 0, 90, 90}, "rock")}});
            QCOMPARE(withGenerated(design, Smoothing{16}).layers[0].content,
                     design.layers[0].content);
            QCOMPARE(withGenerated(design, Roughening{16}).layers[0].content,
                     design.layers[0].content);
            design = withGenerated(withGenerated(design, Caves()), Caves{.isWalkable = false});
            design =
                withGenerated(withGenerated(design, Strata()), Veins{.material = material("coal")});
            QVERIFY(!solidsOf(withGenerated(withGenerated(design, Scatter{material("ice")}),
                                            Hills{material("rock")}))
                         .isEmpty());
        }
    }

    void theSoilOnHillsStaysWhereItIs()
    {
        const Design hills =
            withGenerated(designOf({640, 360}, {{}}), Hills{material("rock"), material("soil")});
        const Region soil = solidsOf(hills, material("soil"));
        QVERIFY(soil.area() > 2000);
        Lab lab(hills);
        const std::vector<Point> places = placesOf(lab.run(300).world, "soil");
        QCOMPARE_GT(
            std::ranges::count_if(places, [&](Point place) { return soil.contains(place); }),
            soil.area() * 9 / 10);
    }

    void veinsStayInTheirHostAndLumpsLieOnTheGround()
    {
        const Design ground =
            designOf({300, 200},
                     {{block({0, 100, 150, 100}, "rock"), block({150, 100, 150, 100}, "brick")}});
        const Region ore =
            solidsOf(withGenerated(ground, Veins{material("rock"), material("coal"), 4, 60, 80}),
                     material("coal"));
        QVERIFY(!ore.isEmpty() && (ore - solidsOf(ground, material("rock"))).isEmpty());
        const Region all = solidsOf(withGenerated(ground, Scatter{material("ice")}));
        QVERIFY(all.area() > 300 * 100);
        QCOMPARE(connectedPart(all, {0, 199}), all);
    }

    void smoothingUndoesMostOfRoughening()
    {
        const Design bank = designOf(
            {200, 100}, {{block({0, 0, 200, 50}, "water"), block({0, 50, 200, 50}, "rock")}});
        const auto lengthOfOutline = [](const Design &design) {
            const Region solid = solidsOf(design);
            return (solid - solid.moved({1, 0})).area() + (solid - solid.moved({0, 1})).area();
        };
        const Design rough = withGenerated(bank, Roughening{4, 6});
        QCOMPARE_GT(lengthOfOutline(rough), lengthOfOutline(bank) + 30);
        const Design smooth = withGenerated(rough, Smoothing{6});
        QCOMPARE_LT(lengthOfOutline(smooth), lengthOfOutline(bank) + 15);
        // Water follows the bank.
        QCOMPARE(countOf(*smooth.compose(), "water") + countOf(*smooth.compose(), "rock"),
                 200 * 100);
    }
};

SILT_TEST_SUITE(GeneratorsTest)
#include "tst_generators.moc"
