#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QLineEdit>

using namespace silt;
using namespace silt::test;

class FindingCommandsTest : public QObject
{
    Q_OBJECT

    static void carryOut(Studio &studio, const QString &words, int row = 0)
    {
        studio.expectDialog([&](QDialog &dialog) {
            auto &search = studio.find<QLineEdit>("commandSearch", &dialog);
            QTest::keyClicks(&search, words);
            for (int step = 0; step < row; ++step)
                QTest::keyClick(&search, Qt::Key_Down);
            QTest::keyClick(&search, Qt::Key_Return);
        });
        studio.press(Qt::CTRL | Qt::Key_K);
    }

private Q_SLOTS:
    void anExactTitleComesFirst()
    {
        LevelStudio studio;
        carryOut(studio, "add backdrop");
        QVERIFY(studio.document().draft().layer().backdrop);
    }

    void aMaterialIsChosenAndTheKeysGoToTheCanvas()
    {
        LevelStudio studio;
        studio.find<QWidget>("paletteSearch").setFocus();
        carryOut(studio, "water");
        QCOMPARE(CellSetup::materialOf(studio.document().currentSubstance()), material("water"));
        studio.press(Qt::Key_U);
        QVERIFY(studio.find<QAction>("tool.rectangle").isChecked());
    }

    void anObjectIsFoundByItsNameInFiles()
    {
        LevelStudio studio;
        carryOut(studio, "text", 1);
        studio.drag({{50, 50}});
        carryOut(studio, "blast");
        studio.drag({{120, 50}});
        QCOMPARE(studio.objects().size(), 2U);
        QCOMPARE(studio.objects()[0].type, SceneObject::Type::Text);
        QCOMPARE(studio.objects()[1].type, SceneObject::Type::Explosion);
    }
};

SILT_TEST_SUITE(FindingCommandsTest)
#include "tst_finding_commands.moc"
