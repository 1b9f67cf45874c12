#include "core/formats/mesh_reader.h"
#include "core/io/files.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTest>

using namespace silt;
using test::centimetresAt, test::spansAt, test::Studio;

namespace {

Design hillside()
{
    return test::terrainScene(
               {100, 80},
               "'layers': [{'name': 'Land', 'landform': {'form': 'hillside', 'material': 'sand'}}]")
        .design;
}

void press(QDialog &dialog, const QString &id)
{
    dialog.findChild<QAbstractButton *>(id)->click();
}

/// Waits for a preview that differs from an earlier one.
QImage nextPreviewOf(QDialog &dialog, const QImage &earlier)
{
    const auto now = [&] {
        return dialog.findChild<QLabel *>("groundPreview")->pixmap().toImage();
    };
    QTest::qVerify(QTest::qWaitFor([&] { return now() != earlier; }), "a new preview", "", __FILE__,
                   __LINE__);
    return now();
}

} // namespace

class LandformsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNewTerrainStartsFromACanyonWithAPreview()
    {
        Studio studio;
        studio.expectDialog([&](QDialog &dialog) {
            QImage shown = nextPreviewOf(dialog, {});
            QTest::keyClick(&studio.find<QComboBox>("landform", &dialog), 'C');
            shown = nextPreviewOf(dialog, shown);
            press(dialog, "anotherSeed");
            nextPreviewOf(dialog, shown);
            dialog.accept();
        });
        studio.trigger("file.new.terrain");
        QCOMPARE(studio.world()->hash(),
                 test::terrainScene(
                     {256, 256},
                     "'layers': [{'name': 'Canyon', 'landform': {'form': 'canyon', 'seed': 2}}]")
                     .world()
                     ->hash());
    }

    void rainIsBrushedOnAndUndone()
    {
        Studio studio;
        studio.open(hillside());
        const SnapshotPointer before = studio.world();
        studio.press(Qt::Key_N);
        studio.drag3d({30, 12, 25}, {70, 12, 25});
        QVERIFY(studio.world()->hash() != before->hash());
        QCOMPARE(studio.world()->amounts(), before->amounts());
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.world()->hash(), before->hash());
    }

    void theWeatherChangesInARun()
    {
        Studio studio;
        studio.open(test::terrainScene({60, 40}, "{'material': 'sand', 'top': 0.1}", "").design);
        studio.press(Qt::Key_Period);
        studio.find<QDockWidget>("sceneDock").raise();
        studio.enter("weather.wind", "1");
        studio.press(Qt::Key_Period);
        QCOMPARE(studio.world()->tick(), 2);
        QVERIFY(centimetresAt(*studio.world(), {30, 20}) != 10);
    }

    void anImportLosesItsSpikeAndTakesItsRange()
    {
        Studio studio;
        QImage map(20, 20, QImage::Format_Grayscale8);
        Box{{}, {20, 20}}.forEach(
            [&](Point at) { map.scanLine(at.y)[at.x] = at == Point{5, 5} ? 255 : 20 + at.x; });
        map.save(studio.path("map.png"));
        studio.expectFileDialog(studio.path("map.png"));
        studio.expectDialog([&](QDialog &dialog) {
            const QImage spiky = nextPreviewOf(dialog, {});
            press(dialog, "despike");
            nextPreviewOf(dialog, spiky);
            QCOMPARE(studio.find<QLabel>("spikes", &dialog).text(), "1");
            press(dialog, "hasRange");
            studio.find<QDoubleSpinBox>("lowest", &dialog).setValue(0.2);
            studio.find<QDoubleSpinBox>("highest", &dialog).setValue(0.58);
            QCOMPARE(studio.find<QLabel>("range", &dialog).text(), "0.2 to 0.58 m");
            dialog.accept();
        });
        studio.trigger("file.import.terrain");
        QCOMPARE(spansAt(*studio.world(), {5, 5}), "rock 0-15");
        QCOMPARE(spansAt(*studio.world(), {19, 5}), "rock 0-29");
    }

    void aReducedTopGoesOutWithItsMasks()
    {
        Studio studio;
        studio.open(hillside());
        studio.expectDialog([&](QDialog &dialog) {
            for (const char *id : {"top", "reduces", "masks"})
                press(dialog, id);
            studio.find<QDoubleSpinBox>("triangles", &dialog).setValue(200);
            dialog.accept();
        });
        studio.expectFileDialog(studio.path("land.glb"));
        studio.trigger("export.gltf");
        QVERIFY(qAbs(std::ssize(readMesh(studio.path("land.glb"), readFile).triangles) - 198) <= 2);
        QCOMPARE(QImage(studio.path("land-mask-sand.png")).size(), QSize(100, 80));
    }
};

SILT_TEST_SUITE(LandformsTest)
#include "tst_landforms.moc"
