#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QSlider>
#include <QSpinBox>

using namespace silt;
using namespace silt::test;

class PaintingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->open(designOf({120, 80}, {{}}));
    }

    void cleanup() { m_studio.reset(); }

    void fastStrokeHasNoGapsAndIsOneStep()
    {
        brushSize().setValue(1);
        m_studio->choose("wall");
        m_studio->drag({{5, 10}, {104, 10}, {104, 60}});
        QCOMPARE(count("wall"), 150);
        QCOMPARE(m_studio->document().history().count(), 1);
        QVERIFY(m_studio->window().isWindowModified());

        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(count("wall"), 0);
        QVERIFY(!m_studio->window().isWindowModified());
        m_studio->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(count("wall"), 150);
    }

    void brushIsRoundOrSquare()
    {
        m_studio->drag({{20, 20}});
        QCOMPARE(count("sand"), 61);
        m_studio->press(Qt::SHIFT | Qt::Key_B);
        m_studio->drag({{20, 20}});
        QCOMPARE(count("sand"), 81);
    }

    void sizeFollowsKeysAndSlider()
    {
        m_studio->moveTo({50, 50});
        m_studio->press(Qt::Key_BracketRight);
        m_studio->press(Qt::Key_Up);
        QCOMPARE(brushSize().value(), 11);
        m_studio->press(Qt::Key_BracketLeft);
        m_studio->press(Qt::Key_Down);
        QCOMPARE(brushSize().value(), 9);

        auto &slider = m_studio->find<QSlider>("brushSizeSlider");
        m_studio->click(slider, QPoint(slider.width() - 5, slider.height() / 2));
        QCOMPARE(brushSize().value(), 19);
        m_studio->press(Qt::SHIFT | Qt::Key_B);
        m_studio->drag({{50, 40}});
        QCOMPARE(count("sand"), 19 * 19);
    }

    void sprayCoversItsShare()
    {
        brushSize().setValue(256);
        m_studio->find<QSpinBox>("brushDensity").setValue(25);
        m_studio->drag({{60, 40}, {61, 40}, {62, 40}, {63, 40}});
        QVERIFY(std::abs(count("sand") - 120 * 80 / 4) < 200);
    }

    void rightButtonErasesAndClearEmptiesOneLayer()
    {
        m_studio->choose("wall");
        m_studio->drag({{20, 20}});
        m_studio->press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        m_studio->choose("water");
        m_studio->drag({{20, 20}});
        m_studio->drag({{80, 20}});
        QCOMPARE(count("wall"), 0);
        m_studio->drag({{20, 20}}, Qt::RightButton);
        QCOMPARE(count("wall"), 61);
        QCOMPARE(count("water"), 61);
        m_studio->press(Qt::CTRL | Qt::Key_Delete);
        QCOMPARE(count("wall"), 61);
        QCOMPARE(count("water"), 0);
    }

    void lockedOrHiddenLayerSaysWhyItTakesNoPaint()
    {
        m_studio->press(Qt::CTRL | Qt::Key_L);
        m_studio->drag({{20, 20}});
        QCOMPARE(m_studio->find<QLabel>("hint").text(), "The layer “Layer 1” is locked.");
        m_studio->press(Qt::CTRL | Qt::Key_L);
        m_studio->press(Qt::CTRL | Qt::Key_H);
        m_studio->drag({{20, 20}});
        QCOMPARE(m_studio->find<QLabel>("hint").text(), "The layer “Layer 1” is hidden.");
        m_studio->press(Qt::CTRL | Qt::Key_H);
        QCOMPARE(count("sand"), 0);
    }

    void undoInTheMiddleOfAStrokeEndsIt()
    {
        m_studio->pressAt({20, 20});
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        m_studio->moveTo({60, 20});
        m_studio->releaseAt({60, 20});
        QCOMPARE(count("sand"), 0);
        m_studio->press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(count("sand"), 61);
    }

private:
    std::int64_t count(std::string_view id) { return countOf(*m_studio->world(), id); }
    QSpinBox &brushSize() { return m_studio->find<QSpinBox>("brushSize"); }

    std::unique_ptr<Studio> m_studio;
};

SILT_TEST_SUITE(PaintingTest)
#include "tst_painting.moc"
