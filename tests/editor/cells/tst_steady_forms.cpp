#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QTabWidget>

using namespace silt;
using namespace silt::test;

class SteadyFormsTest : public QObject
{
    Q_OBJECT

    static QList<int> heightsOf(Studio &studio, const QStringList &ids)
    {
        // A change of layout takes a few rounds to reach every widget.
        QTest::qWait(30);
        QList<int> heights;
        for (const QString &id : ids) {
            const auto &field = studio.find<QWidget>(id);
            heights.append(field.isVisible() ? field.y() : -1);
        }
        return heights;
    }

private Q_SLOTS:
    void theButtonsForReactionsStayInPlace()
    {
        LevelStudio studio;
        studio.find<QWidget>("materialDock").show();
        auto &tabs = studio.find<QTabWidget>("materialTabs");
        tabs.setCurrentIndex(tabs.count() - 1);
        const QStringList ids{"addReaction", "reactions"};
        const QList<int> first = heightsOf(studio, ids);
        QVERIFY(!first.contains(-1));
        for (const char *id : {"water", "wall", "lava"}) {
            studio.choose(id);
            QCOMPARE(heightsOf(studio, ids), first);
        }
    }

    void linksDoNotMoveTheRowsOfTheInspector()
    {
        LevelStudio studio;
        studio.place("fan", {50, 50});
        const QStringList ids{"object.x", "links.add"};
        const QList<int> first = heightsOf(studio, ids);
        QVERIFY(!first.contains(-1));
        studio.place("lever", {120, 50});
        studio.pick("object.chosen", "Fan 1");
        QCOMPARE(heightsOf(studio, ids), first);
        studio.pick("links.add", "Lever 1");
        QCOMPARE(heightsOf(studio, ids), first);
    }
};

SILT_TEST_SUITE(SteadyFormsTest)
#include "tst_steady_forms.moc"
