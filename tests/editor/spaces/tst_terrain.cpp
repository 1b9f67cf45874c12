#include "core/formats/mesh_writer.h"
#include "core/io/files.h"
#include "core/mesh/solids.h"
#include "editor/shell/commands/commands.h"
#include "editor/view/orbit_camera.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"

#include <QDoubleSpinBox>
#include <QTest>

using namespace silt;
using test::centimetresAt, test::litresIn, test::spansAt, test::Studio;

namespace {

constexpr Box whole{{}, {100, 80}};

/// Ten centimetres of sand, with a block of rock at the far left and a ball on the right.
Design yard()
{
    return test::terrainScene(
               whole.size,
               "{'material': 'sand', 'top': 0.1}, {'material': 'rock', 'top': 0.4, 'area': [0, 0, "
               "0.3, 0.3]}",
               "{'name': 'Ball', 'shape': 'ball', 'scale': 0.5, 'position': [0.75, 0.2, 0.4]}")
        .design;
}

} // namespace

class TerrainTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->open(yard());
    }

    void cleanup() { m_studio.reset(); }

    void theCameraOrbitsPansAndZoomsToThePointer()
    {
        const Perspective start = perspective();
        m_studio->dragPixels(pixelOf({50, 10, 60}), {-100, 20}, Qt::RightButton);
        QCOMPARE(perspective().yaw, start.yaw + 30);
        QCOMPARE(perspective().pitch, start.pitch + 6);

        const QPoint target = pixelOf(perspective().target);
        const glm::vec3 before = perspective().target;
        m_studio->dragPixels(target, {30, -10}, Qt::MiddleButton);
        QVERIFY((pixelOf(before) - target - QPoint(30, -10)).manhattanLength() <= 2);

        const QPoint anchor = pixelOf({50, 10, 60});
        QTest::mouseMove(window(), anchor);
        m_studio->press(Qt::CTRL | Qt::Key_Plus);
        QCOMPARE(perspective().zoom, start.zoom * 1.25F);
        QVERIFY((pixelOf({50, 10, 60}) - anchor).manhattanLength() <= 2);
        QCOMPARE(m_studio->document().history().count(), 0);
    }

    void pouringDiggingAndLevellingAreAStepEach()
    {
        m_studio->choose("mud");
        drag({50.5, 10, 60.5}, {50.5, 10, 60.5});
        QVERIFY(spansAt(*m_studio->world(), {50, 60}).startsWith("sand 0-10, mud 10-1"));
        const double heap = centimetresAt(*m_studio->world(), {50, 60});
        m_studio->press(Qt::Key_M);
        drag({50.5, heap, 60.5}, {50.5, heap, 60.5});
        QVERIFY(centimetresAt(*m_studio->world(), {50, 60}) < heap);
        m_studio->press(Qt::Key_F);
        // Held until it is done: the slower the machine, the longer the pour was held above.
        QTest::mouseMove(window(), pixelOf({35, 10, 60}));
        QTest::mousePress(window(), Qt::LeftButton, {}, pixelOf({35, 10, 60}));
        QTest::mouseMove(window(), pixelOf({50, 10, 60}));
        QTRY_COMPARE(centimetresAt(*m_studio->world(), {50, 60}), 10);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, pixelOf({50, 10, 60}));
        m_studio->press(Qt::Key_G);
        drag({20, 10, 60}, {60, 10, 60});
        QVERIFY(centimetresAt(*m_studio->world(), {40, 60}) < 9.5);
        QCOMPARE(m_studio->document().history().count(), 4);
        m_studio->document().history().setIndex(0);
        QCOMPARE(m_studio->world()->hash(), yard().compose()->hash());
    }

    void rockIsBuiltInTheAirAndATunnelKeepsItsRoof()
    {
        m_studio->enter("terrain.radius", "4");
        m_studio->press(Qt::Key_T);
        drag({15, 20, 30}, {15, 20, 5});
        QCOMPARE(spansAt(*m_studio->world(), {15, 15}), "rock 0-16, rock 24-40");

        m_studio->press(Qt::Key_R);
        const glm::vec3 top = glm::vec3(40, 40, 60) + perspective().axes()[0] * 20.F;
        drag({40, 10, 60}, top);
        m_studio->press(Qt::Key_Period);
        QVERIFY(spansAt(*m_studio->world(), {qFloor(top.x), qFloor(top.z)})
                    .startsWith("sand 0-10, rock 3"));
    }

    void aHeldPourFallsIntoTheRunAndLeavesTheDesign()
    {
        const double before = litresIn(*m_studio->world(), whole);
        m_studio->press(Qt::Key_Space);
        QTest::mousePress(window(), Qt::LeftButton, {}, pixelOf({50, 10, 60}));
        QTRY_VERIFY(litresIn(*m_studio->world(), whole) > before + 0.5);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, pixelOf({50, 10, 60}));
        QCOMPARE(m_studio->document().design().compose()->hash(), yard().compose()->hash());
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(litresIn(*m_studio->world(), whole), before);
    }

    void theGizmoMovesAndTurnsAnObject()
    {
        m_studio->press(Qt::Key_V);
        drag({75, 20, 40}, {75, 20, 40});
        QCOMPARE(m_studio->find<QDoubleSpinBox>("body.x").value(), 0.75);
        const float length =
            95 / perspective().zoomAt(glm::distance(perspective().eye(), {75, 20, 40}));
        drag({75, 20 + 0.9 * length, 40}, {75, 30 + 0.9 * length, 40});
        const Pose raised = ball().keys[0].pose;
        QVERIFY(raised.position.x == 0.75 && raised.position.z == 0.4
                && qAbs(raised.position.y - 0.3) < 0.02);
        m_studio->press(Qt::CTRL | Qt::Key_Z);

        const auto onRing = [&](double degrees) {
            return glm::vec3(75, 20, 40)
                   + 0.6F * length * glm::vec3(cosine(degrees), 0, -sine(degrees));
        };
        drag(onRing(-135), onRing(-45));
        const Pose turned = ball().keys[0].pose;
        QVERIFY(turned.angles.y > 45 && turned.angles.y < 135 && turned.angles.x == 0
                && turned.angles.z == 0);
        QCOMPARE(m_studio->document().history().count(), 1);
    }

    void keysSteerAnObjectThroughARunningScene()
    {
        m_studio->press(Qt::Key_V);
        drag({75, 20, 40}, {75, 20, 40});
        m_studio->press(Qt::Key_Space);
        for (int count = 0; count < 8; ++count)
            m_studio->press(Qt::Key_Q);
        for (int count = 0; count < 20; ++count)
            m_studio->press(Qt::Key_A);
        QCOMPARE(m_studio->transport(), Transport::Playing);
        QTRY_VERIFY(centimetresAt(*m_studio->world(), {55, 40}) < 7);
        QVERIFY(ball().keys[0].pose == (Pose{{0.55, 0.12, 0.4}}));
        m_studio->press(Qt::SHIFT | Qt::Key_Space);
        QCOMPARE(centimetresAt(*m_studio->world(), {55, 40}), 10);
        QVERIFY(!m_studio->find<QWidget>("keepStrokes").isVisible());
        m_studio->click(m_studio->find<QWidget>("bakeLeftover"));
        QVERIFY(centimetresAt(*m_studio->world(), {55, 40}) < 7);
        m_studio->canvas().setFocus();
        m_studio->press(Qt::SHIFT | Qt::Key_Space);
        QCOMPARE(m_studio->transport(), Transport::Stopped);
    }

    void aDragEndsOnItsOwnSceneWhenTheTabChanges()
    {
        m_studio->trigger("example.rock-arch");
        m_studio->press(Qt::CTRL | Qt::Key_PageUp);
        m_studio->press(Qt::Key_T);
        QTest::mousePress(window(), Qt::LeftButton, {}, pixelOf({50, 10, 60}));
        QTest::mouseMove(window(), pixelOf({52, 10, 60}));
        const Document &first = m_studio->document();
        m_studio->press(Qt::CTRL | Qt::Key_PageDown);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, pixelOf({50, 10, 60}));
        QVERIFY(centimetresAt(*first.design().compose(), {60, 60}) < 7);
        QCOMPARE(m_studio->document().history().count(), 0);
    }

    void keyframesMakeAnObjectGoByItself()
    {
        m_studio->trigger("terrain.add.foot");
        m_studio->press(Qt::Key_K);
        m_studio->enter("body.y", "0.08");
        m_studio->enter("body.tick", "5");
        const std::vector<terrain::Keyframe> keys = objects().at(1).keys;
        QVERIFY(keys.size() == 2 && keys[0].pose.position.y == 0.11 && keys[1].tick == 5);
        for (int count = 0; count < 5; ++count)
            m_studio->press(Qt::Key_Period);
        QVERIFY(centimetresAt(*m_studio->world(), {55, 40}) < 8.1);
        m_studio->press(Qt::SHIFT | Qt::Key_K);
        QCOMPARE(objects().at(1).keys.size(), 1U);
    }

    void aMeshFromAFileIsAnObjectThatIsSaved()
    {
        test::writeFile(m_studio->path("Brick.ply"),
                        encodePly(solids::placed(solids::box({0.2, 0.1, 0.1}), {{9, 9, 9}})));
        m_studio->expectFileDialog(m_studio->path("Brick.ply"));
        m_studio->trigger("terrain.addMesh");
        m_studio->enter("body.y", "0.05");
        m_studio->press(Qt::CTRL | Qt::Key_S);
        m_studio->trigger("file.close");
        m_studio->window().start(m_studio->path("scene.silt"));
        m_studio->press(Qt::Key_Period);
        QCOMPARE(objects().at(1).name, "Brick");
        QCOMPARE(spansAt(*m_studio->world(), {45, 40}), "sand 0-5");
    }

    void aMaterialChangesInTheRun()
    {
        m_studio->press(Qt::Key_Period);
        m_studio->choose("rock");
        m_studio->trigger("terrain.editMaterial");
        m_studio->click(m_studio->find<QWidget>("ground.loose"), QPoint(8, 8));
        m_studio->press(Qt::Key_Period);
        QCOMPARE(m_studio->world()->tick(), 2);
        QVERIFY(centimetresAt(*m_studio->world(), {29, 15}) < 35);
    }

    void newTerrainTakesStrataAndGoesOutAndInAgain()
    {
        m_studio->expectDialog([&](QDialog &dialog) {
            m_studio->find<QDoubleSpinBox>("width", &dialog).setValue(30);
            m_studio->find<QDoubleSpinBox>("length", &dialog).setValue(20);
            dialog.accept();
        });
        m_studio->trigger("file.new.terrain");
        m_studio->choose("snow");
        m_studio->expectDialog(&QDialog::accept);
        m_studio->trigger("terrain.stratum");
        QCOMPARE(spansAt(*m_studio->world(), {29, 19}), "sand 0-25, snow 25-30");

        m_studio->expectDialog(&QDialog::accept);
        m_studio->expectFileDialog(m_studio->path("map.png"));
        m_studio->trigger("export.heightMap");
        m_studio->expectFileDialog(m_studio->path("map.png"));
        m_studio->expectDialog(&QDialog::accept);
        m_studio->trigger("file.import.terrain");
        QCOMPARE(spansAt(*m_studio->world(), {29, 19}), "rock 0-30");
    }

    void anElevationFileComesInAtItsOwnScale()
    {
        test::writeFile(m_studio->path("hill.asc"),
                        "ncols 2\nnrows 2\ncellsize 30\n100 250\n-9999 175\n");
        m_studio->expectFileDialog(m_studio->path("hill.asc"));
        m_studio->expectDialog([&](QDialog &dialog) {
            QCOMPARE(m_studio->find<QDoubleSpinBox>("cell", &dialog).value(), 30);
            QCOMPARE(m_studio->find<QDoubleSpinBox>("highest", &dialog).value(), 250);
            dialog.accept();
        });
        m_studio->trigger("file.import.terrain");
        const SnapshotPointer world = m_studio->world();
        const terrain::TerrainSnapshot &ground = terrain::TerrainSnapshot::of(*world);
        const auto metresAt = [&](Point place) {
            return qRound(
                ground.setup.metresOf(topOf(terrain::columnAt(ground.state.tiles, place))));
        };
        QCOMPARE(metresAt({1, 1}), 175);
        QCOMPARE(metresAt({0, 1}), 0);
    }

    void eachTabHasTheToolsOfItsKind()
    {
        m_studio->dragPixels(pixelOf({50, 10, 60}), {-100, 0}, Qt::RightButton);
        const Perspective turned = perspective();
        QVERIFY(m_studio->find<QWidget>("gaugePlot").isVisible());
        m_studio->expectDialog(&QDialog::accept);
        m_studio->press(Qt::CTRL | Qt::Key_N);
        m_studio->press(Qt::Key_G);
        QVERIFY(m_studio->find<QAction>("tool.fill").isChecked()
                && m_studio->find<QAction>("terrain.pour").isChecked());
        QVERIFY(!m_studio->find<QWidget>("gaugePlot").isVisible());
        m_studio->press(Qt::Key_F6);
        QVERIFY(m_studio->find<QAction>("view.temperature").isChecked());

        m_studio->press(Qt::CTRL | Qt::Key_PageUp);
        m_studio->press(Qt::Key_G);
        QVERIFY(m_studio->find<QAction>("terrain.dig").isChecked());
        QVERIFY(perspective() == turned);
    }

    void everyCommandIsInAMenuWithAKeyOfItsOwn()
    {
        const std::vector<Command> commands = commandsIn(*m_studio->window().menuBar());
        for (const QAction *action :
             m_studio->window().findChildren<QAction *>(QRegularExpression("^terrain\\.")))
            QVERIFY2(std::ranges::count(commands, action, &Command::action) == 1,
                     qPrintable(action->objectName()));
        QList<QKeySequence> keys;
        for (const Command &command : commands)
            keys += command.action->shortcuts();
        QCOMPARE(QSet(keys.begin(), keys.end()).size(), keys.size());
    }

    void bothRenderersDrawEveryStyle_data()
    {
        QTest::addColumn<bool>("hasOpenGl");
        QTest::newRow("rasteriser") << false;
        QTest::newRow("OpenGL") << true;
    }

    void bothRenderersDrawEveryStyle()
    {
        QFETCH(const bool, hasOpenGl);
        m_studio.reset();
        m_studio =
            std::make_unique<Studio>(hasOpenGl ? Graphics::SoftwareOpenGl : Graphics::Painter);
        m_studio->open(yard());
        const QImage smooth = m_studio->screenshot();
        const QColor sand = smooth.pixelColor(pixelOf({30, 10, 70}));
        QVERIFY(sand.red() > 150 && sand.red() > sand.blue() + 40);
        QVERIFY(smooth.pixelColor(pixelOf({75, 20, 40})).green() < 110);
        // The rock's shadow.
        QCOMPARE(smooth.pixelColor(pixelOf({42, 10, 12})).red() < 0.75 * sand.red(), hasOpenGl);

        m_studio->press(Qt::Key_F7);
        const QImage dots = m_studio->screenshot();
        QVERIFY(dots.pixelColor(pixelOf({50, 7, 79.5})).red() < 60
                && smooth.pixelColor(pixelOf({50, 7, 79.5})).red() > 90);
        m_studio->press(Qt::Key_F6);
        m_studio->press(Qt::Key_C);
        const QImage cut = m_studio->screenshot();
        QVERIFY(cut.pixelColor(pixelOf({50, 5, 41})).red() > 90
                && cut.pixelColor(pixelOf({50, 0, 79})).red() < 60);
        QCOMPARE(m_studio->canvas().graphics() != Graphics::Painter, hasOpenGl);
    }

private:
    QWindow *window() const { return m_studio->window().windowHandle(); }
    Perspective perspective() const
    {
        return OrbitCamera::of(m_studio->canvas().camera()).perspective();
    }
    const std::vector<terrain::SceneObject> &objects() const
    {
        return terrain::TerrainSetup::of(*m_studio->document().design().setup).world().objects.list;
    }
    const terrain::SceneObject &ball() const { return objects().at(0); }

    QPoint pixelOf(glm::vec3 centimetres) const { return m_studio->pixelOf(centimetres); }
    void drag(glm::vec3 from, glm::vec3 to) const { m_studio->drag3d(from, to); }

    std::unique_ptr<Studio> m_studio;
};

SILT_TEST_SUITE(TerrainTest)
#include "tst_terrain.moc"
