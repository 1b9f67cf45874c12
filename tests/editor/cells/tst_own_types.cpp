#include "core/cells/engine/play/object_fields.h"
#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>

using namespace silt;
using namespace silt::test;

class OwnTypesTest : public QObject
{
    Q_OBJECT

    static void typeIn(QDialog &dialog, const QString &id, const QString &text)
    {
        auto *line = dialog.findChild<QLineEdit *>(id);
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }

    static void addField(QDialog &dialog, const QString &name, UserType::Kind kind)
    {
        dialog.findChild<QAction *>("fields.add")->trigger();
        typeIn(dialog, "field.name", name);
        Q_EMIT dialog.findChild<QComboBox *>("field.kind")->activated(static_cast<int>(kind));
    }

    /// Defines a guard, and places one beside a lever.
    static void placeGuard(LevelStudio &studio)
    {
        studio.place("lever", {150, 40});
        studio.expectDialog([](QDialog &dialog) {
            dialog.findChild<QAction *>("types.add")->trigger();
            typeIn(dialog, "type.name", "Guard");
            addField(dialog, "speed", UserType::Kind::Number);
            addField(dialog, "mood", UserType::Kind::Choice);
            typeIn(dialog, "field.choices", "calm, wary");
            addField(dialog, "post", UserType::Kind::Point);
            addField(dialog, "alarm", UserType::Kind::Reference);
            dialog.accept();
        });
        studio.trigger("scene.objectTypes");
        studio.drag({{36, 41}});
    }

    static QString told(const LevelStudio &studio, std::size_t index)
    {
        QStringList pairs;
        for (const auto &[name, value] :
             propertiesForGame(studio.objects().at(index), studio.settings().objects))
            pairs.append(QString::fromStdString(name + '=' + value));
        return pairs.join(' ');
    }

private Q_SLOTS:
    void aTypeIsDefinedPlacedAndFilledIn()
    {
        LevelStudio studio;
        placeGuard(studio);
        QCOMPARE(studio.objects().at(1).name, "Guard 1");
        QCOMPARE(told(studio, 1), "speed=0 mood=calm post=62,30 alarm=");
        studio.enter("field.speed", "1.5");
        studio.pick("field.mood", "wary");
        studio.enter("field.post.y", "70");
        studio.pick("field.alarm", "Lever 1");
        QCOMPARE(told(studio, 1), "speed=1.5 mood=wary post=62,70 alarm=Lever 1");
        QVERIFY(studio.survivesSaving());
    }

    void pointsAndReferencesAreSetOnTheCanvas()
    {
        LevelStudio studio;
        placeGuard(studio);
        studio.drag({{62, 30}, {90, 80}});
        // The handle of a reference that is not set waits at a fixed number of pixels.
        const QPoint corner = studio.camera().cornerOf({30, 42});
        studio.drag({studio.camera().cellAt(corner + QPoint(4, 24)), {150, 35}});
        QVERIFY2(told(studio, 1).endsWith("post=90,80 alarm=Lever 1"), qPrintable(told(studio, 1)));
        studio.drag({{90, 80}}, Qt::RightButton);
        QVERIFY(told(studio, 1).contains("post=62,30"));
    }

    void aReferenceSurvivesRenamingCopyingAndUndo()
    {
        LevelStudio studio;
        placeGuard(studio);
        studio.pick("field.alarm", "Lever 1");
        studio.enter("object.name", "Lever 1");
        QVERIFY(studio.said.contains("referred to"));
        studio.pick("object.chosen", "Lever 1");
        studio.enter("object.name", "Bell");
        QVERIFY(told(studio, 1).endsWith("alarm=Bell"));
        studio.trigger("select.allObjects");
        studio.trigger("object.duplicate");
        QVERIFY(told(studio, 3).endsWith("alarm=Bell 1"));
        studio.trigger("edit.undo");
        studio.drag({{150, 35}});
        studio.press(Qt::Key_Delete);
        QVERIFY(told(studio, 0).endsWith("alarm="));
        studio.trigger("edit.undo");
        QVERIFY(told(studio, 1).endsWith("alarm=Bell"));
    }

    void aFaultyTypeKeepsTheDialogOpen()
    {
        LevelStudio studio;
        studio.expectDialog([](QDialog &dialog) {
            dialog.findChild<QAction *>("types.add")->trigger();
            typeIn(dialog, "type.name", "gate");
            dialog.accept();
            QVERIFY(dialog.isVisible());
            QVERIFY(dialog.findChild<QLabel *>("typeRemark")->text().contains("own types"));
            dialog.reject();
        });
        studio.trigger("scene.objectTypes");
        QVERIFY(!studio.document().history().canUndo());
    }

    void aPathIsDrawnAndEditedPointByPoint()
    {
        LevelStudio studio;
        studio.press(Qt::SHIFT | Qt::Key_T);
        for (const Point cell : {Point{20, 20}, {80, 20}, {5, 5}})
            studio.drag({cell});
        studio.press(Qt::Key_Backspace);
        studio.drag({{80, 60}});
        studio.press(Qt::Key_Return);
        QCOMPARE(told(studio, 0), "silt.path=20,20 80,20 80,60");
        studio.drag({{50, 20}, {50, 10}});
        studio.drag({{80, 60}, {100, 70}});
        studio.drag({{20, 20}}, Qt::RightButton);
        QCOMPARE(told(studio, 0), "silt.path=50,10 80,20 100,70");
        studio.press(Qt::SHIFT | Qt::Key_I);
        studio.drag({{84, 30}, {94, 30}});
        QCOMPARE(told(studio, 0), "silt.path=60,10 90,20 110,70");
        QVERIFY(studio.survivesSaving());
    }

    void aPolygonKeepsThreePoints()
    {
        LevelStudio studio;
        studio.press(Qt::SHIFT | Qt::Key_U);
        for (const Point cell : {Point{20, 20}, {80, 20}, {80, 60}, {20, 20}})
            studio.drag({cell});
        studio.drag({{80, 20}}, Qt::RightButton);
        QVERIFY(studio.said.contains("from 3 to"));
        QCOMPARE(told(studio, 0), "silt.polygon=20,20 80,20 80,60");
    }
};

SILT_TEST_SUITE(OwnTypesTest)
#include "tst_own_types.moc"
