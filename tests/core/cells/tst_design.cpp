#include "core/cells/design/brush.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <set>

using namespace silt;
using namespace silt::test;

namespace {

std::set<std::pair<int, int>> cellsOf(const std::vector<Span> &spans)
{
    std::set<std::pair<int, int>> cells;
    for (const Span &span : spans) {
        for (int x = span.begin; x < span.end; ++x)
            cells.emplace(x, span.y);
    }
    return cells;
}

} // namespace

class DesignTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void composedRowsAreTheCellsThatABrushWouldMake_data() { addSeeds(5); }
    void composedRowsAreTheCellsThatABrushWouldMake()
    {
        Random random = randomOfRow();
        const Size size{150, 70};
        const Design design = designOf(size, {jumble(size, random), jumble(size, random)});
        const auto merged = CellLayer::of(*design.layers[0].content)
                                .coveredBy(CellLayer::of(*design.layers[1].content));
        const SnapshotPointer world = design.compose();
        forEachCell(Region(Box{{}, size}).spans(), size, [&](Point place) {
            QVERIFY(cellAt(CellSnapshot::of(*world).state.tiles, place)
                    == liveCell(merged->at(place), worldOf(size), place,
                                Random(design.seed).at(RandomStream::Design)));
        });
    }
    void brushesAreAsWideAsTheirSize()
    {
        for (int size = 1; size <= 40; ++size) {
            QCOMPARE(std::ssize(cellsOf(Brush{Brush::Shape::Square, size}.dab({}))), size * size);
            const auto round = cellsOf(Brush{Brush::Shape::Round, size}.dab({}));
            QCOMPARE(round.rbegin()->first - round.begin()->first + 1, size);
            for (const auto &[x, y] : round)
                QVERIFY(round.contains({y, x}));
        }
        QCOMPARE(cellsOf(Brush{Brush::Shape::Round, 3}.dab({})).size(), 5U);
    }

    void sweepHasNoGaps()
    {
        const auto trail = cellsOf(Brush{.size = 1}.sweep({90, 7}, {-10, 40}));
        QCOMPARE(trail.size(), 101U);
        QVERIFY(trail.contains({90, 7}) && trail.contains({-10, 40}));
    }

    void upperLayersCoverAndAirCarves()
    {
        Design design =
            designOf({100, 70}, {{block({0, 0, 80, 10}, "wall")},
                                 {block({60, 0, 10, 10}, "sand"), block({10, 0, 5, 10}, "empty")}});
        SnapshotPointer world = design.compose();
        QCOMPARE(idAt(*world, {65, 5}), "sand");
        QCOMPARE(idAt(*world, {12, 5}), "empty");
        QCOMPARE(countOf(*world, "wall"), 650);

        const ContentPointer merged =
            design.setup->merged(*design.layers[0].content, *design.layers[1].content);
        QCOMPARE(design.setup->createComposer(design.seed)
                     ->compose(std::array{ShownLayer{merged}})
                     ->hash(),
                 world->hash());

        design.layers[1].isVisible = false;
        QCOMPARE(countOf(*design.compose(), "wall"), 800);
    }

    void paintingSharesWhatItDoesNotTouch()
    {
        const Design design = designOf({200, 200}, {{block({0, 0, 200, 200}, "wall")}});
        const ContentPointer before = design.layers[0].content;
        const ContentPointer after =
            design.setup->edited(before, CellEdit(block({1, 1, 3, 3}, "sand")));
        QVERIFY(CellLayer::of(*after).tiles.at({0, 0}) != CellLayer::of(*before).tiles.at({0, 0}));
        QCOMPARE(CellLayer::of(*after).tiles.at({1, 0}), CellLayer::of(*before).tiles.at({1, 0}));
        QCOMPARE(design.setup->edited(before, CellEdit(block({1, 1, 3, 3}, "wall"))), before);
    }

    void composingAgainEqualsComposingAfresh_data() { addSeeds(4); }
    void composingAgainEqualsComposingAfresh()
    {
        Random random = randomOfRow();
        Design design = designOf({150, 140}, {{}, {}, {}});
        const std::unique_ptr<Composer> composer = design.setup->createComposer(design.seed);
        for (const Paint &paint : jumble({150, 140}, random)) {
            ContentPointer &content = design.layers[random.below(3)].content;
            content = design.setup->edited(content, CellEdit(paint));
            design.layers[random.below(3)].isVisible = random.chance(0.7);
            QCOMPARE(composer->compose(design.shownLayers())->hash(), design.compose()->hash());
        }
    }

    void bakingKeepsAFlyerAndTheCellItPasses()
    {
        const Design design = designOf({70, 9}, {{block({63, 0, 1, 9}, "smoke")}});
        CellSnapshot world = CellSnapshot::of(*design.compose());
        world.state.flyers.push_back(
            {{.material = material("sand")}, {63 * Flyer::unit, 4 * Flyer::unit}, {}});
        const SnapshotPointer baked = design.setup->createComposer({})->compose(
            std::array{ShownLayer{design.setup->baked(world)}});
        QCOMPARE(countOf(*baked, "smoke"), 9);
        QCOMPARE(countOf(*baked, "sand"), 1);
    }

    void sizesHaveLimits()
    {
        checkSize({16384, 4096});
        SILT_VERIFY_FAILS(checkSize({16385, 1}), "16384 a side");
        SILT_VERIFY_FAILS(checkSize({8192, 8193}), "8192×8192");
    }
};

SILT_TEST_SUITE(DesignTest)
#include "tst_design.moc"
