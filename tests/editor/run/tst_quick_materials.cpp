#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>

using namespace silt;
using namespace silt::test;

namespace {

QString chosenIdIn(const Studio &studio)
{
    const Document &document = studio.document();
    return document.design()
        .setup->substances()[static_cast<std::size_t>(document.currentSubstance())]
        .id;
}

void flipFavouriteByMouse(Studio &studio, const QString &swatchId)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
    QCoreApplication::sendEvent(&studio.find<QWidget>(swatchId), &event);
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    QVERIFY(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->actions().first()).center());
}

} // namespace

class QuickMaterialsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void favouritesHaveNumberKeysAndOutliveARestart()
    {
        {
            Studio studio;
            studio.open(designOf({9, 9}, {{}}));
            studio.choose("water");
            studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
            flipFavouriteByMouse(studio, "swatch.wood");
            QCOMPARE(chosenIdIn(studio), "water");
        }
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.open(designOf({9, 9}, {{}}));
        studio.press(Qt::Key_2);
        QCOMPARE(chosenIdIn(studio), "wood");
        studio.click(studio.find<QWidget>("palette.favourite1Swatch"));
        QCOMPARE(chosenIdIn(studio), "water");
        flipFavouriteByMouse(studio, "palette.favourite1Swatch");
        studio.trigger("palette.favourite1");
        QCOMPARE(chosenIdIn(studio), "wood");
    }

    void aTenthFavouriteIsRefused()
    {
        Studio studio;
        studio.open(designOf({9, 9}, {{}}));
        for (int index = 1; index <= 10; ++index) {
            studio.document().setCurrentSubstance(SubstanceId{index});
            studio.trigger("palette.favourite");
        }
        QVERIFY(!studio.find<QAction>("palette.favourite").isChecked());
        QVERIFY(studio.find<QLabel>("hint").text().contains("room for 9"));
    }

    void recentMaterialsKeepTheirPlacesWhileInUse()
    {
        Studio studio;
        studio.open(designOf({9, 9}, {{}}));
        const auto &swatch = studio.find<QWidget>("swatch.sand");
        const int top = swatch.parentWidget()->parentWidget()->mapToGlobal(QPoint()).y();
        for (const QString id : {"water", "wood", "ice", "wood"})
            studio.choose(id);
        QCOMPARE(swatch.parentWidget()->parentWidget()->mapToGlobal(QPoint()).y(), top);
        QVERIFY(!studio.find<QWidget>("palette.recent4Swatch").isVisible());
        studio.press(Qt::ALT | Qt::Key_3);
        QCOMPARE(chosenIdIn(studio), "water");
        studio.press(Qt::SHIFT | Qt::Key_X);
        QCOMPARE(chosenIdIn(studio), "wood");
        studio.click(studio.find<QWidget>("palette.recent2Swatch"));
        QCOMPARE(chosenIdIn(studio), "ice");
    }
};

SILT_TEST_SUITE(QuickMaterialsTest)
#include "tst_quick_materials.moc"
