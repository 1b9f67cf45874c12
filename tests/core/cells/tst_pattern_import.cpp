#include "core/cells/formats/pattern_import.h"
#include "core/formats/picture_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Each column has one of `count` colours, which get lighter to the right.
QImage bandsOf(Size size, int count)
{
    QImage picture = blankPicture(size);
    Box{{}, size}.forEach([&](Point pixel) {
        const int level = pixel.x * count / size.width * 255 / count;
        picture.setPixel(pixel.x, pixel.y, qRgb(level, level / 2, 41));
    });
    return picture;
}

} // namespace

class PatternImportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatAMaterialCanHoldIsKeptExactly()
    {
        const QImage picture = bandsOf({256, 3}, 16);
        const ImportedPattern result = importPattern(picture);
        QCOMPARE(pictureOf(result.pattern, result.colours), picture);
        QCOMPARE(result.colours.back(), Rgb(0, 0, 41));
        QVERIFY(!result.isScaled && !result.hasLostColours);
    }

    void moreColoursAreReducedToNearOnes()
    {
        const QImage picture = bandsOf({200, 2}, 200);
        const ImportedPattern result = importPattern(picture);
        QVERIFY(result.hasLostColours && result.colours.size() <= 16);
        const QImage reduced = pictureOf(result.pattern, result.colours);
        for (int x = 0; x < picture.width(); ++x)
            QVERIFY(std::abs(qRed(reduced.pixel(x, 1)) - qRed(picture.pixel(x, 1))) < 20);
    }

    void aLargePictureIsScaledWithoutNewColours()
    {
        const ImportedPattern result = importPattern(bandsOf({1000, 500}, 7));
        QCOMPARE(result.pattern.size(), Size(256, 128));
        QVERIFY(result.isScaled && result.colours.size() == 7);
        QCOMPARE(importPattern(bandsOf({1, 2000}, 1)).pattern.size(), Size(1, 256));
    }

    void transparentPixelsTakeTheDarkestColour()
    {
        QImage picture = bandsOf({3, 1}, 3);
        picture.setPixel(2, 0, 0x10ffffff);
        const ImportedPattern result = importPattern(picture);
        QCOMPARE(pictureOf(result.pattern, result.colours).pixel(2, 0), picture.pixel(0, 0));
        picture.fill(0);
        SILT_VERIFY_FAILS(importPattern(picture), "transparent");
    }
};

SILT_TEST_SUITE(PatternImportTest)
#include "tst_pattern_import.moc"
