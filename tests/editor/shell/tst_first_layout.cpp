#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QScreen>
#include <QSettings>

using namespace silt;
using namespace silt::test;

class FirstLayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onALowScreenThePlotsLeaveTheFormsTheirHeight()
    {
        // With fresh settings, the window would not keep the size that it chooses.
        QSettings().clear();
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.open(designOf({200, 120}, {{}}));
        auto &scene = studio.find<QDockWidget>("sceneDock");
        scene.raise();
        QCoreApplication::processEvents();
        const bool isLow = studio.window().screen()->size().height() <= 1000;
        const QRect plots = studio.find<QDockWidget>("plotsDock").geometry();
        QCOMPARE(scene.geometry().bottom() > plots.top(), isLow);
        QVERIFY(!isLow || scene.height() > studio.window().height() / 2);
    }
};

SILT_TEST_SUITE(FirstLayoutTest)
#include "tst_first_layout.moc"
