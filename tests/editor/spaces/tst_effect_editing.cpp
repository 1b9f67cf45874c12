#include "core/formats/mesh_writer.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/mesh/solids.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/room.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QDoubleSpinBox>
#include <QScrollArea>
#include <QTest>

using namespace silt;
using namespace silt::clouds;
using test::Studio;

namespace {

/// A still ball of blue fire, which is half faded.
Design fireball(const QByteArray &keys = {})
{
    return test::cloudScene(
               keys
                   + "'room': [4, 4, 4], 'gravity': 0, 'types': [{'id': 'a', 'look': 'fire', "
                     "'colour': '#2050ff', 'radius': 0.4, "
                     "'life': {'seconds': 9, 'opacities': [{'at': 0, 'value': 0.75}]}}]",
               "{'type': 'cloud', 'of': 'a', 'count': 27, 'size': [0.9, 0.9, 0.9]}")
        .design;
}

const WorldSetup &worldOf(const Studio &studio)
{
    return CloudSetup::of(*studio.document().design().setup).world();
}

QWidget &shownRow(Studio &studio, const QString &id)
{
    studio.trigger("clouds.editType");
    auto &row = studio.find<QWidget>(id);
    QCoreApplication::processEvents();
    for (QWidget *parent = &row; parent; parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent))
            area->ensureWidgetVisible(&row);
    }
    return row;
}

QImage canvasOf(Studio &studio)
{
    return studio.screenshot().copy(
        {studio.canvas().mapTo(&studio.window(), QPoint()), studio.canvas().size()});
}

} // namespace

class EffectEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCurveIsDrawnWithThePointerAndTheKeys()
    {
        Studio studio;
        studio.open(fireball());
        QWidget &sizes = shownRow(studio, "type.sizes");
        studio.click(sizes, QPoint(sizes.width() / 2, 6));
        const auto curve = [&] { return worldOf(studio).types[0].life.value().sizes; };
        QVERIFY(curve() == (Curve{{0, 1}, {0.5, 2}, {1, 1}}));
        studio.press(Qt::Key_Down);
        QCOMPARE(curve().at(1).value, 1.95);
        studio.press(Qt::Key_Delete);
        QVERIFY(curve() == (Curve{{0, 1}, {1, 1}}) && worldOf(studio).objects.list.size() == 1);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(curve().empty());
    }

    void aStopOfAGradientTakesAColour()
    {
        Studio studio;
        studio.open(fireball());
        QWidget &colours = shownRow(studio, "type.colours");
        studio.click(colours, QPoint(colours.width() - 2, 15));
        studio.expectDialog([](QDialog &dialog) {
            dynamic_cast<QColorDialog &>(dialog).setCurrentColor(Qt::red);
            dialog.accept();
        });
        studio.press(Qt::Key_Return);
        QVERIFY(worldOf(studio).types[0].life.value().colours
                == (Gradient{{0, {0x20, 0x50, 0xff}}, {1, {255, 0, 0}}}));
    }

    void thePreviewTurnsTheSavedCamera()
    {
        Studio studio;
        studio.open(fireball());
        studio.expectDialog([&](QDialog &dialog) {
            auto &preview = studio.find<QWidget>("spritePreview", &dialog);
            QTRY_VERIFY(
                preview.grab().toImage().pixelColor(preview.rect().center() + QPoint(3, 3)).blue()
                > 50);
            QTest::mousePress(&preview, Qt::LeftButton, {}, {200, 200});
            QTest::mouseMove(&preview, {160, 210});
            QTest::mouseRelease(&preview, Qt::LeftButton, {}, {160, 210});
            dialog.accept();
        });
        studio.trigger("clouds.sprite");
        QVERIFY(worldOf(studio).sprite.value().camera == (SpriteCamera{45, 37}));
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!worldOf(studio).sprite);
    }

    void aNewSpriteStartsWhereThereIsSomethingToSee()
    {
        Studio studio;
        studio.open(
            test::cloudScene("'room': [3, 3, 3], 'types': [{'id': 'a', 'force': [0, 99, 0]}]", "")
                .design);
        studio.trigger("clouds.add.emitter");
        QCOMPARE(worldOf(studio).objects.list.at(0).pose.position.y + 0.9, 0.0);
        studio.expectDialog(&QDialog::accept);
        studio.trigger("clouds.sprite");
        QCOMPARE(worldOf(studio).sprite.value().timing.start, 1);
        studio.expectDialog([&](QDialog &dialog) {
            studio.find<QAbstractButton>("loop", &dialog).click();
            dialog.accept();
        });
        studio.trigger("clouds.sprite");
        QCOMPARE(worldOf(studio).sprite.value().timing.start, 120);
        studio.trigger("clouds.add.box");
        QVERIFY(!studio.find<QAction>("clouds.spriteView").isChecked());
    }

    void theCanvasShowsThePixelsOfTheSheet()
    {
        Studio studio;
        studio.open(fireball("'sprite': {'width': 20, 'height': 24, 'frames': 1, 'colours': 3, "
                             "'orthographic': true}, "));
        studio.expectDialog(&QDialog::accept);
        studio.expectFileDialog(studio.path("sheet.png"));
        studio.trigger("export.sprites");
        studio.press(Qt::Key_Period);
        const QImage sheet(studio.path("sheet.png"));
        QTRY_VERIFY(OrbitCamera::of(studio.canvas().camera()).perspective().isOrthographic);
        const QImage canvas = canvasOf(studio);
        const int scale = canvas.height() / 24;
        const QPoint corner = QPoint(canvas.width() - 20 * scale, canvas.height() - 24 * scale) / 2;
        Box{{}, {20, 24}}.forEach([&](Point at) {
            const QRgb wanted = sheet.pixel(at.x, at.y);
            QCOMPARE(canvas.pixel(corner + QPoint(at.x, at.y) * scale + QPoint(scale, scale) / 2),
                     qAlpha(wanted) > 0 ? wanted : Appearance().background.packed());
        });
        studio.dragPixels(studio.pixelOf({128, 128, 128}), {30, 0}, Qt::RightButton);
        QVERIFY(!studio.find<QAction>("clouds.spriteView").isChecked());
        QVERIFY(studio.document().viewpoint());
        studio.trigger("clouds.spriteView");
        QTRY_VERIFY(!studio.document().viewpoint());
    }

    void bothRenderersDrawFireAlike()
    {
        const auto pictureWith = [](Graphics graphics) {
            Studio studio(graphics);
            studio.open(fireball());
            studio.press(Qt::Key_Period);
            return studio.screenshot().copy(
                {studio.pixelOf({128, 128, 128}) - QPoint(50, 50), QSize(100, 100)});
        };
        const QImage plain = pictureWith(Graphics::Painter);
        const QImage withOpenGl = pictureWith(Graphics::SoftwareOpenGl);
        int differences = 0;
        int bright = 0;
        Box{{}, {100, 100}}.forEach([&](Point at) {
            differences +=
                qAbs(qGreen(plain.pixel(at.x, at.y)) - qGreen(withOpenGl.pixel(at.x, at.y))) > 4
                    ? 1
                    : 0;
            bright += qGreen(plain.pixel(at.x, at.y)) > 140 ? 1 : 0;
        });
        QVERIFY2(differences < 200 && bright > 500,
                 qPrintable(QString("%1 %2").arg(differences).arg(bright)));
    }

    void aMeshIsAddedInARunAndSaved()
    {
        Studio studio;
        studio.open(
            test::cloudScene("'types': [{'id': 'a'}]", "{'type': 'cloud', 'of': 'a', 'count': 1}")
                .design);
        writeOutput(studio.path("Block.ply"), encodePly(solids::box({1, 0.5, 1})));
        studio.press(Qt::Key_Period);
        studio.expectFileDialog(studio.path("Block.ply"));
        studio.trigger("clouds.add.mesh");
        const World world = test::roomOf(studio.scene(), 60);
        QVERIFY(qAbs(test::middleOf(world.state(), 0).y + 0.95) < 1e-3);
        studio.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(test::roomOf(loadScene(studio.path("scene.silt"), allKinds()), 60).state().hash(),
                 world.state().hash());
    }
};

SILT_TEST_SUITE(EffectEditingTest)
#include "tst_effect_editing.moc"
