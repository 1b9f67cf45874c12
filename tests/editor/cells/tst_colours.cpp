#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QColorDialog>
#include <QMenu>
#include <QToolButton>

using namespace silt;
using namespace silt::test;

class ColoursTest : public QObject
{
    Q_OBJECT

    static constexpr Rgb teal{10, 140, 150};
    static constexpr Rgb plum{120, 30, 110};

    static void chooseColour(Studio &studio, Rgb colour)
    {
        studio.expectDialog([colour](QDialog &dialog) {
            dynamic_cast<QColorDialog &>(dialog).setCurrentColor(QColor::fromRgb(colour.packed()));
            dialog.accept();
        });
        studio.press(Qt::SHIFT | Qt::Key_C);
    }

    static LayerCell painted(Studio &studio, Point place)
    {
        studio.drag({place});
        return CellLayer::of(*studio.document().draft().layer().content).at(place);
    }

private Q_SLOTS:
    void everyPaintingToolUsesTheColour()
    {
        LevelStudio studio;
        studio.trigger("layer.addBackdrop");
        studio.drag({{5, 5}}, Qt::MiddleButton); // picks air
        chooseColour(studio, teal);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_S, Qt::Key_L, Qt::Key_U, Qt::Key_O, Qt::Key_P,
                                  Qt::Key_G, Qt::Key_T}) {
            studio.press(key);
            QVERIFY(studio.find<QWidget>("paintColour").isVisible());
            studio.drag({{20, 20}, {90, 70}});
            if (key == Qt::Key_P) {
                studio.drag({{150, 20}});
                studio.drag({{150, 90}});
                studio.press(Qt::Key_Return);
            }
            int count = 0;
            CellLayer::of(*studio.document().draft().layer().content)
                .forEachPainted([&](Point, const LayerCell &cell) {
                    count += cell.tint == teal && cell.ink != MaterialId::Empty ? 1 : 0;
                });
            QVERIFY2(count > 0, qPrintable(QKeySequence(key).toString()));
            studio.press(QKeySequence::Undo);
        }
    }

    void choosingAMaterialBringsBackItsOwnColours()
    {
        LevelStudio studio;
        studio.choose("wall");
        chooseColour(studio, teal);
        QCOMPARE(painted(studio, {20, 20}), (LayerCell{material("wall"), teal}));
        studio.choose("water");
        QCOMPARE(painted(studio, {50, 20}), LayerCell{material("water")});
        studio.press(Qt::SHIFT | Qt::Key_N);
        QCOMPARE(painted(studio, {80, 20}), (LayerCell{material("water"), teal}));
    }

    void theColourOfABackdropStaysOutOfTheWorld()
    {
        LevelStudio studio;
        studio.trigger("layer.addBackdrop");
        const int backdrop = studio.document().draft().currentLayer;
        chooseColour(studio, teal);
        studio.document().setCurrentLayer(1 - backdrop);
        QVERIFY(!painted(studio, {20, 20}).tint);
        studio.document().setCurrentLayer(backdrop);
        QCOMPARE(painted(studio, {50, 20}).tint, teal);
    }

    void thePickerAndTheRecentColoursBringOneBack()
    {
        LevelStudio studio;
        studio.choose("wall");
        chooseColour(studio, teal);
        studio.drag({{20, 20}});
        studio.choose("sand");
        chooseColour(studio, plum);
        studio.press(Qt::Key_I);
        studio.drag({{20, 20}});
        QCOMPARE(painted(studio, {50, 20}), (LayerCell{material("wall"), teal}));

        QMenu &popup = *studio.find<QToolButton>("paintColour").menu();
        popup.popup({});
        studio.push("recentColour1");
        QVERIFY(!popup.isVisible());
        QCOMPARE(painted(studio, {80, 20}).tint, plum);
    }
};

SILT_TEST_SUITE(ColoursTest)
#include "tst_colours.moc"
