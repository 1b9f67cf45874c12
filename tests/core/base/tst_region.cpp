#include "core/base/shapes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class RegionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void setOperationsAgreeCellByCell_data() { addSeeds(20); }
    void setOperationsAgreeCellByCell()
    {
        Random random = randomOfRow();
        std::array<std::vector<Span>, 2> lists;
        for (std::vector<Span> &spans : lists) {
            for (int count = random.below(40); count > 0; --count) {
                const int x = random.between(-10, 20);
                spans.push_back({random.between(-2, 4), x, x + random.below(8)});
            }
        }
        const Region a(lists[0]);
        const Region b(lists[1]);
        for (int index = 0; index < 40 * 7; ++index) {
            const Point cell{index % 40 - 11, index / 40 - 2};
            const auto isIn = [=](const std::vector<Span> &spans) {
                return std::ranges::any_of(spans, [=](Span span) {
                    return span.y == cell.y && span.begin <= cell.x && cell.x < span.end;
                });
            };
            QCOMPARE((a | b).contains(cell), isIn(lists[0]) || isIn(lists[1]));
            QCOMPARE((a & b).contains(cell), isIn(lists[0]) && isIn(lists[1]));
            QCOMPARE((a - b).contains(cell), isIn(lists[0]) && !isIn(lists[1]));
        }
        QVERIFY(((a - b) | (a & b)) == a);
    }

    void anEllipseIsSymmetricAndHasItsArea()
    {
        const Region ellipse = ellipseIn({{}, {61, 40}});
        QVERIFY(ellipse.bounds() == (Box{{}, {61, 40}}));
        QVERIFY(ellipse.flippedAcross(61) == ellipse && ellipse.flippedDown(40) == ellipse);
        QVERIFY(std::abs(ellipse.area() - 1916) < 15);
    }

    void aConnectedPartTakesNoDiagonalStep()
    {
        const Region first(Box{{0, 0}, {3, 3}});
        QVERIFY(connectedPart(first | Region(Box{{3, 3}, {3, 3}}), {1, 1}) == first);
        QVERIFY(connectedPart(first, {9, 9}).isEmpty());
    }
};

SILT_TEST_SUITE(RegionTest)
#include "tst_region.moc"
