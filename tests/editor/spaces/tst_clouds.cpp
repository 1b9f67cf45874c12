#include "editor/shell/commands/commands.h"
#include "tests/studio/studio.h"
#include "tests/support/room.h"
#include "tests/support/suite.h"

#include <QDoubleSpinBox>
#include <QTableWidget>
#include <QTest>

using namespace silt;
using test::middleOf, test::Studio;

namespace {

/// Weightless: a green ball on the left, and a red one on the right.
Design pair()
{
    return test::cloudScene("'room': [4, 4, 4], 'gravity': 0, 'types': [{'id': 'green', 'colour': "
                            "'#00c000', 'radius': 0.5, 'collision_radius': 0.2}, {'id': 'red', "
                            "'colour': '#c00000', 'radius': 0.5}]",
                            "{'type': 'cloud', 'name': 'Green', 'of': 'green', 'count': 1, "
                            "'position': [-1, 0, 0], 'size': [0.5, 0.5, 0.5]},"
                            "{'type': 'cloud', 'name': 'Red', 'of': 'red', 'count': 1, 'position': "
                            "[1, 0, 0], 'size': [0.5, 0.5, 0.5]}")
        .design;
}

} // namespace

class CloudsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->open(pair());
    }

    void cleanup() { m_studio.reset(); }

    void deleteRemovesTheChosenObject()
    {
        m_studio->drag3d(staged({-1, 0.25, 0}), staged({-1, 0.25, 0}));
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(world().objects.list.size(), 1U);
        QCOMPARE(world().objects.list[0].name, "Red");
    }

    void aCloudIsDraggedAsOneStep()
    {
        m_studio->drag3d(staged({-1, 0.25, 0}), staged({-1, 0.25, 1}));
        QVERIFY(glm::distance(middleOf(state(), 0), {-1, 0, 1}) < 0.06);
        QCOMPARE(m_studio->find<QDoubleSpinBox>("thing.placeZ").value(),
                 world().objects.list[0].pose.position.z);
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_studio->world()->hash(), pair().compose()->hash());
    }

    void whatIsAddedActsInTheRun()
    {
        m_studio->press(Qt::Key_Period);
        m_studio->choose("red");
        m_studio->trigger("clouds.add.emitter");
        m_studio->enter("thing.rate", "120");
        m_studio->press(Qt::Key_Period);
        QCOMPARE(m_studio->world()->amounts(), (Amounts{1, 3}));
        m_studio->choose("green");
        m_studio->trigger("clouds.add.boxCloud");
        QCOMPARE(m_studio->world()->amounts(), (Amounts{1 + 37, 3}));
        m_studio->trigger("clouds.add.box");
        QCOMPARE(m_studio->world()->tick(), 2);
        QCOMPARE(world().objects.list.size(), 5U);
    }

    void sprayGoesToTheLayerOrTheRunAndErases()
    {
        const glm::vec3 place = staged({0, 1, 0});
        m_studio->press(Qt::Key_S);
        m_studio->drag3d(place, place);
        QVERIFY(state().count() >= 10);
        QVERIFY(glm::distance(glm::vec3(0, 1, 0), state().groups[0].places[0]) < 0.3);
        m_studio->press(Qt::Key_E);
        m_studio->enter("clouds.radius", "24");
        m_studio->drag3d(place, place);
        QCOMPARE(state().count(), 2U);

        m_studio->press(Qt::Key_S);
        m_studio->press(Qt::Key_Space);
        QTest::mousePress(m_studio->window().windowHandle(), Qt::LeftButton, {},
                          m_studio->pixelOf(place));
        QTRY_VERIFY(state().count() > 60);
        QTest::mouseRelease(m_studio->window().windowHandle(), Qt::LeftButton, {},
                            m_studio->pixelOf(place));
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(state().count(), 2U);
    }

    void theTableChangesARunAndUndoes()
    {
        m_studio->press(Qt::Key_Period);
        m_studio->press(Qt::Key_I);
        auto &table = m_studio->find<QTableWidget>("relations");
        QCoreApplication::processEvents();
        m_studio->click(*table.viewport(), table.visualItemRect(table.item(0, 1)).center());
        m_studio->enter("relation.law0", "240");
        QCOMPARE(table.item(0, 1)->text() + table.item(1, 0)->text(), "≈");
        m_studio->press(Qt::Key_Period);
        QVERIFY(qAbs(state().groups[0].velocities.x[0] - 1) < 0.05
                && state().groups[1].velocities.x[0] == 0);

        m_studio->click(m_studio->find<QWidget>("relation.bothWays"), QPoint(8, 8));
        m_studio->enter("relation.collision", "1");
        QCOMPARE(table.item(1, 0)->text(), "●≈");
        m_studio->document().history().setIndex(0);
        QVERIFY(world().relations.empty() && state().tick == 1);
    }

    void typesAreEditedCopiedAndRemoved()
    {
        m_studio->press(Qt::Key_Period);
        m_studio->choose("green");
        m_studio->trigger("clouds.editType");
        m_studio->enter("type.forceY", "60");
        m_studio->press(Qt::Key_Period);
        QVERIFY(qAbs(state().groups[0].velocities.y[0] - 1) < 1e-4);
        m_studio->trigger("clouds.copyType");
        QVERIFY(world().types.size() == 3 && world().types[2].force.y == 60 && state().tick == 2);
        m_studio->expectDialog(&QDialog::accept);
        m_studio->trigger("clouds.newType");
        QCOMPARE(world().types.at(3).id, "my-type");
        m_studio->choose("green");
        m_studio->trigger("clouds.removeType");
        QCOMPARE(m_studio->world()->amounts(), (Amounts{1, 0, 0}));
        QCOMPARE(world().objects.list.at(0).name, "Red");
    }

    void bakingDoesNotDoubleTheClouds()
    {
        m_studio->press(Qt::Key_Period);
        m_studio->press(Qt::CTRL | Qt::Key_B);
        QCOMPARE(m_studio->transport(), Transport::Stopped);
        QCOMPARE(m_studio->world()->amounts(), (Amounts{1, 1}));
    }

    void aSpriteSheetIsExported()
    {
        m_studio->expectDialog([&](QDialog &dialog) {
            m_studio->find<QDoubleSpinBox>("frames", &dialog).setValue(4);
            dialog.accept();
        });
        m_studio->expectFileDialog(m_studio->path("sheet.png"));
        m_studio->trigger("export.sprites");
        const QImage sheet(m_studio->path("sheet.png"));
        QVERIFY(sheet.size() == QSize(128, 128) && qAlpha(sheet.pixel(0, 0)) == 0);
    }

    void everyCommandHasAKeyOfItsOwn()
    {
        QList<QKeySequence> keys;
        for (const Command &command : commandsIn(*m_studio->window().menuBar()))
            keys += command.action->shortcuts();
        QCOMPARE(QSet(keys.begin(), keys.end()).size(), keys.size());
    }

    void bothRenderersDrawTheSame()
    {
        const auto picturesWith = [this](Graphics graphics) {
            m_studio.reset();
            m_studio = std::make_unique<Studio>(graphics);
            m_studio->open(pair());
            const QRect ball(m_studio->pixelOf(staged({-1, 0, 0})) - QPoint(30, 30), QSize(60, 60));
            std::vector<QImage> pictures;
            for (const Qt::Key key : {Qt::Key_Period, Qt::Key_P, Qt::Key_O, Qt::Key_F6}) {
                m_studio->press(key);
                pictures.push_back(m_studio->screenshot().copy(ball));
            }
            return pictures;
        };
        const std::vector<QImage> plain = picturesWith(Graphics::Painter);
        const std::vector<QImage> withOpenGl = picturesWith(Graphics::SoftwareOpenGl);
        QCOMPARE(m_studio->canvas().graphics(), Graphics::SoftwareOpenGl);
        for (std::size_t index = 0; index < plain.size(); ++index) {
            int differences = 0;
            Box{{}, {60, 60}}.forEach([&](Point at) {
                differences += qAbs(qGreen(plain[index].pixel(at.x, at.y))
                                    - qGreen(withOpenGl[index].pixel(at.x, at.y)))
                                       > 4
                                   ? 1
                                   : 0;
            });
            QVERIFY2(differences <= 150,
                     qPrintable(QString("%1 pixels of picture %2").arg(differences).arg(index)));
            QVERIFY(plain[index].pixelColor(30, 30).green() > 40
                    && plain[index].pixelColor(30, 30).red() == 0);
            QVERIFY(index == 0 || withOpenGl[index] != withOpenGl[index - 1]);
        }
    }

private:
    const clouds::WorldSetup &world() const
    {
        return clouds::CloudSetup::of(*m_studio->document().design().setup).world();
    }
    clouds::State state() const { return clouds::CloudSnapshot::of(*m_studio->world()).state; }
    glm::vec3 staged(glm::dvec3 metres) const
    {
        return clouds::stageMatrixOf(world().settings) * glm::dvec4(metres, 1);
    }

    std::unique_ptr<Studio> m_studio;
};

SILT_TEST_SUITE(CloudsTest)
#include "tst_clouds.moc"
