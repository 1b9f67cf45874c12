#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace silt;
using namespace silt::test;

class FindingSettingsTest : public QObject
{
    Q_OBJECT

    static void goTo(Studio &studio, const QString &words, const QString &id)
    {
        studio.expectDialog([&](QDialog &dialog) {
            QTest::keyClicks(&studio.find<QLineEdit>("commandSearch", &dialog), words + '\r');
        });
        studio.press(Qt::CTRL | Qt::Key_K);
        const QWidget &field = studio.find<QWidget>(id);
        QTRY_VERIFY2(field.isAncestorOf(QApplication::focusWidget()), qPrintable(id));
        QTRY_COMPARE(field.visibleRegion().boundingRect().height(), field.height());
    }

private Q_SLOTS:
    void aSettingIsShownAndFocused()
    {
        LevelStudio studio;
        studio.find<QDockWidget>("sceneDock").close();
        goTo(studio, "level title", "level.title");
        goTo(studio, "gravity", "scene.gravity");
        goTo(studio, "sky", "scenery.hasSky");
        studio.push("scenery.hasSky");
        studio.find<QDockWidget>("historyDock").raise();
        goTo(studio, "sky colours", "scenery.sky");
    }

    void aHintWrapsAndIsKeptAsOtherTextsAre()
    {
        LevelStudio studio;
        goTo(studio, "hint", "level.hint");
        auto &field = studio.find<QPlainTextEdit>("level.hint");
        QVERIFY(field.height() > 4 * field.fontMetrics().height());
        QTest::keyClicks(&field, "Dig down. Mind the lava.");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.settings().level.hint, "Dig down. Mind the lava.");

        field.setFocus();
        studio.press(QKeySequence::Undo);
        QCOMPARE(field.toPlainText(), "");
        QTest::keyClicks(&field, "Jump.");
        QVERIFY(studio.survivesSaving());
        QCOMPARE(studio.settings().level.hint, "Jump.");
    }
};

SILT_TEST_SUITE(FindingSettingsTest)
#include "tst_finding_settings.moc"
