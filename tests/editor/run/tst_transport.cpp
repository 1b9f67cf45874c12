#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QTreeView>

using namespace silt;
using namespace silt::test;

class TransportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->open(designOf(
            {120, 80}, {{block({0, 70, 120, 10}, "wall")}, {block({10, 0, 10, 10}, "sand")}}));
        m_design = hash();
    }

    void cleanup() { m_studio.reset(); }

    void playingLeavesTheDesignAlone()
    {
        QCOMPARE(target(), "Design: painting “Layer 2”");
        m_studio->press(Qt::Key_Space);
        QCOMPARE(target(), "Playing: painting the run");
        QTRY_VERIFY(tick() > 5);
        m_studio->press(Qt::Key_Space);
        QCOMPARE(target(), "Paused: painting the run");
        const Tick paused = tick();
        m_studio->press(Qt::Key_Period);
        QTRY_COMPARE(m_studio->find<QLabel>("tick").text(), QString("Tick %1").arg(paused + 1));
        QCOMPARE(tick(), paused + 1);

        m_studio->press(Qt::SHIFT | Qt::Key_Space);
        QCOMPARE(m_studio->document().world()->hash(), m_design);
        QCOMPARE(m_studio->document().history().count(), 0);
        QVERIFY(!bar().isVisible());
    }

    void spacePlaysFromTheToolFields()
    {
        for (const char *field : {"brushSize", "paletteSearch"}) {
            m_studio->find<QWidget>(field).setFocus();
            // With its text, as a keyboard sends it: that is what a field goes by.
            QTest::sendKeyEvent(QTest::Click, m_studio->window().windowHandle(), Qt::Key_Space, ' ',
                                {});
            QCOMPARE(m_studio->transport(), Transport::Playing);
            m_studio->trigger("run.stop");
        }
    }

    void speedCanBeUnlimited()
    {
        for (int step = 0; step < 3; ++step)
            m_studio->press(Qt::Key_Greater);
        QCOMPARE(m_studio->find<QComboBox>("speed").currentText(), "Unlimited");
        m_studio->press(Qt::Key_Space);
        QTRY_VERIFY(tick() > 3000); // more than any other speed reaches before this gives up
    }

    void heldBrushPoursAndUndoesAsOneStep()
    {
        step(3);
        const Hash before = hash();
        m_studio->choose("water");
        m_studio->pressAt({80, 10});
        m_studio->press(Qt::Key_Space);
        QTRY_VERIFY(count("water") > 300);
        m_studio->releaseAt({80, 10});
        const std::int64_t poured = count("water");
        const Tick released = tick();
        QTRY_VERIFY(tick() > released + 3);
        QCOMPARE(count("water"), poured);
        QCOMPARE(m_studio->document().history().count(), 1);

        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_studio->transport(), Transport::Paused);
        QCOMPARE(hash(), before);
        QTRY_COMPARE(m_studio->document().world()->hash(), before);
        m_studio->press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(count("water"), poured);
    }

    void liveBrushFillsUnlessToldToReplace()
    {
        step(1);
        m_studio->choose("wood");
        m_studio->drag({{60, 75}});
        QCOMPARE(count("wood"), 0);
        m_studio->press(Qt::Key_R);
        m_studio->drag({{60, 75}});
        QCOMPARE(count("wood"), 61);
        QCOMPARE(m_studio->scene().design.compose()->hash(), m_design);
    }

    void undoingPastTheStartOfARunStopsIt()
    {
        m_studio->drag({{60, 20}});
        step(2);
        m_studio->drag({{90, 20}});
        const Hash last = hash();
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_studio->transport(), Transport::Stopped);
        QCOMPARE(hash(), m_design);
        m_studio->press(Qt::CTRL | Qt::Key_Y);
        m_studio->press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(hash(), last);
    }

    void stoppingAfterStrokesCanBeUndone()
    {
        const Hash live = paintLiveAndStop();
        QCOMPARE(hash(), m_design);
        QVERIFY(bar().isVisible());
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(hash(), live);
        QVERIFY(!bar().isVisible());
    }

    void strokesCanBeKeptWhereTheyWereDrawn()
    {
        paintLiveAndStop();
        m_studio->click(m_studio->find<QAbstractButton>("keepStrokes"));
        QVERIFY(!bar().isVisible());
        QCOMPARE(idAt(*m_studio->world(), {60, 20}), "water");
        QCOMPARE(idAt(*m_studio->world(), {60, 72}), "wall");
        QCOMPARE(idAt(*m_studio->world(), {100, 75}), "empty");
        QCOMPARE(idAt(*m_studio->world(), {15, 0}), "sand");
        QCOMPARE(m_studio->document().history().undoText(), "Keep Strokes");
    }

    void strokesAreKeptWhereTheDesignHasFallenAway()
    {
        step(60);
        m_studio->choose("wood");
        m_studio->drag({{15, 5}});
        m_studio->press(Qt::SHIFT | Qt::Key_Space);
        m_studio->click(m_studio->find<QAbstractButton>("keepStrokes"));
        QCOMPARE(count("wood"), 61);
    }

    void savingEndsThePouring()
    {
        m_studio->press(Qt::Key_Space);
        m_studio->pressAt({80, 10});
        m_studio->press(Qt::CTRL | Qt::Key_S);
        const std::int64_t saved = count("sand");
        const Tick then = tick();
        QTRY_VERIFY(tick() > then + 5);
        m_studio->releaseAt({80, 10});
        QCOMPARE(count("sand"), saved);
    }

    void stoppedRunCanStillBeBaked()
    {
        paintLiveAndStop();
        m_studio->click(m_studio->find<QAbstractButton>("bakeLeftover"));
        QCOMPARE(m_studio->document().draft().layer().name, "Baked at tick 12");
        QVERIFY(count("water") > 0);
    }

    void bakeIsOneStep()
    {
        step(12);
        const SnapshotPointer live = m_studio->world();
        m_studio->press(Qt::CTRL | Qt::Key_B);
        QCOMPARE(m_studio->transport(), Transport::Stopped);
        QCOMPARE(m_studio->document().design().shownLayers().size(), 1U);
        const SnapshotPointer baked = m_studio->world();
        for (int index = 0; index < 120 * 80; ++index)
            QCOMPARE(idAt(*baked, {index % 120, index / 120}),
                     idAt(*live, {index % 120, index / 120}));
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(hash(), live->hash());
        QCOMPARE(m_studio->document().design().layers.size(), 2U);
    }

    void aLayersEyeKeepsTheRunAndItsStrokes()
    {
        step(4);
        m_studio->choose("wood");
        m_studio->drag({{90, 20}});
        const std::int64_t wood = count("wood");
        const Hash live = hash();
        auto &list = m_studio->find<QTreeView>("layerList");
        m_studio->click(*list.viewport(), list.visualRect(list.model()->index(0, 0)).center());
        QCOMPARE(m_studio->transport(), Transport::Paused);
        QCOMPARE(tick(), 4);
        QCOMPARE(count("sand"), 0);
        QCOMPARE(count("wood"), wood);
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(hash(), live);
    }

private:
    Hash hash() { return m_studio->world()->hash(); }
    Tick tick() { return m_studio->world()->tick(); }
    std::int64_t count(std::string_view id) { return countOf(*m_studio->world(), id); }
    QString target() { return m_studio->find<QLabel>("target").text(); }
    QWidget &bar() { return m_studio->find<QWidget>("leftoverBar"); }

    void step(int ticks)
    {
        for (int done = 0; done < ticks; ++done)
            m_studio->press(Qt::Key_Period);
    }

    Hash paintLiveAndStop()
    {
        step(2);
        m_studio->choose("water");
        m_studio->drag({{60, 20}, {60, 75}});
        m_studio->drag({{100, 75}}, Qt::RightButton);
        step(10);
        const Hash live = hash();
        m_studio->press(Qt::SHIFT | Qt::Key_Space);
        return live;
    }

    std::unique_ptr<Studio> m_studio;
    Hash m_design{};
};

SILT_TEST_SUITE(TransportTest)
#include "tst_transport.moc"
