#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace silt;

/// A take replays only under the engine revision that recorded it. So a hash here may change only
/// together with its revision. The scenes carry their own materials, and between them use every
/// pass.
class PinnedHashesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void resultsChangeOnlyWithTheRevision_data()
    {
        QTest::addColumn<int>("revision");
        QTest::addColumn<QString>("hash");
        QTest::addRow("cells") << 2 << "0d2d9ccba129c2ae";
        QTest::addRow("cells-bodies") << 2 << "50245973355d61d8";
        QTest::addRow("terrain-funnel") << 2 << "bf6bbde60e7d2bea";
        QTest::addRow("terrain-spade") << 2 << "ad82c86e3f1d9660";
        QTest::addRow("clouds-fire") << 3 << "5ca0199ccdef492a";
        QTest::addRow("clouds-infection") << 3 << "3b2e7b98d8bc01f6";
        QTest::addRow("clouds-lump") << 3 << "ccc3d6afd4da1587";
        QTest::addRow("clouds-orbits") << 3 << "d2fcd3e9d4b3c57f";
        QTest::addRow("clouds-sand") << 3 << "c7213e77b9d5f68f";
    }

    void resultsChangeOnlyWithTheRevision()
    {
        const QString name = QTest::currentDataTag();
        const Scene scene =
            loadScene(SILT_SOURCE_DIR "/tests/fixtures/pinned/" + name + ".silt", allKinds());
        Timeline timeline({.design = scene.design}, {}, 0);
        timeline.seek(150);
        QTEST(QString::fromStdString(toHex(timeline.world().snapshot()->hash())), "hash");
        QTEST(scene.design.kind->engineRevision, "revision");
    }
};

SILT_TEST_SUITE(PinnedHashesTest)
#include "tst_pinned_hashes.moc"
