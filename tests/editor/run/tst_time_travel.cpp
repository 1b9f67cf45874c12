#include "core/io/files.h"
#include "editor/panels/scrubber.h"
#include "tests/studio/studio.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QImageReader>
#include <QLabel>
#include <QSignalSpy>
#include <qcustomplot.h>

using namespace silt;
using namespace silt::test;

/// The timeline, the plots that follow it, and recording.
class TimeTravelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->open(sampleOf("cells").design);
    }

    void cleanup() { m_studio.reset(); }

    void scrubbingAndSteppingBackShowWhatWasThere_data() { addKinds(); }
    void scrubbingAndSteppingBackShowWhatWasThere()
    {
        m_studio->open(sampleOfRow().design);
        goTo(149);
        const Hash before = shown().world->hash();
        goTo(300);

        auto &scrubber = m_studio->find<Scrubber>("scrubber");
        const QPoint from = scrubber.mapTo(&m_studio->window(), QPoint(scrubber.pixelOf(280), 10));
        m_studio->dragPixels(from, {scrubber.pixelOf(155) - scrubber.pixelOf(280), 0},
                             Qt::LeftButton);
        const Tick reached = m_studio->world()->tick();
        QVERIFY(std::abs(reached - 155) <= 3);
        for (Tick tick = reached; tick > 149; --tick)
            m_studio->press(Qt::Key_Comma);
        QTRY_COMPARE(shown().world->hash(), before);

        m_studio->press(Qt::Key_Home);
        QCOMPARE(m_studio->world()->tick(), 0);
        m_studio->press(Qt::Key_End);
        QCOMPARE(m_studio->world()->tick(), 300);
        QVERIFY(!m_studio->document().isModified());
    }

    void aRunOfOlderPhysicsSaysWhyItDoesNotRewind()
    {
        const QString path = m_studio->path("old.silt");
        QVERIFY(QFile::copy(SILT_SOURCE_DIR "/tests/fixtures/clouds-1.silt", path));
        m_studio->window().start(path);
        QTRY_VERIFY(shown().extent.first > 0);
        const Tick start = shown().extent.first;
        goTo(start + 2);
        const QSignalSpy messages(&m_studio->document(), &Document::announced);
        m_studio->press(Qt::Key_Comma);
        QCOMPARE(m_studio->world()->tick(), start + 1);
        QVERIFY(messages.isEmpty());
        m_studio->press(Qt::Key_Home);
        QCOMPARE(m_studio->world()->tick(), start);
        QCOMPARE(messages.size(), 1);
        QVERIFY(messages[0][0].toString().contains(QString("starts at tick %1").arg(start)));
    }

    void paintingInThePastIsANewFutureUntilUndone()
    {
        goTo(200);
        m_studio->drag({{60, 10}});
        goTo(240);
        const Hash old = shown().world->hash();
        QCOMPARE(shown().summary->edits, (std::vector<TickRange>{{200, 200}}));

        goTo(80);
        m_studio->drag({{30, 10}});
        QTRY_COMPARE(shown().summary->edits, (std::vector<TickRange>{{80, 80}}));
        QCOMPARE(shown().extent.last, 80);
        m_studio->press(QKeySequence::Undo);
        m_studio->press(Qt::Key_End);
        QTRY_COMPARE(shown().world->hash(), old);
    }

    void aLoopStaysInItsRange()
    {
        goTo(25);
        m_studio->press(Qt::Key_BraceRight);
        goTo(15);
        m_studio->press(Qt::Key_BraceLeft);
        std::vector<Tick> ticks;
        const auto watching = connect(&m_studio->document().playback(), &Playback::frameChanged,
                                      this, [&] { ticks.push_back(shown().tick()); });
        m_studio->press(Qt::Key_Space);
        QTRY_VERIFY(!std::ranges::is_sorted(ticks));
        disconnect(watching);
        QVERIFY(std::ranges::min(ticks) >= 15 && std::ranges::max(ticks) <= 25);

        m_studio->trigger("run.loop");
        QTRY_VERIFY(shown().tick() > 25);
    }

    void rewindMemoryIsKeptTo()
    {
        m_studio->expectDialog([this](QDialog &dialog) {
            m_studio->find<QDoubleSpinBox>("megabytes", &dialog).setValue(1);
            dialog.accept();
        });
        m_studio->trigger("run.memory");
        goTo(9000);
        QVERIFY(shown().summary->keyframeBytes <= 1 << 20);
        QVERIFY(shown().summary->keyframeBytes > 1 << 19);
    }

    void aClickOnAPlotSeeksAndTheCursorFollows()
    {
        goTo(200);
        QCustomPlot &plot = plotNamed("probePlot");
        QTRY_COMPARE(plot.xAxis->range().upper, 200);
        m_studio->click(
            plot, QPoint(qRound(plot.xAxis->coordToPixel(120)), plot.axisRect()->center().y()));
        const Tick tick = m_studio->world()->tick();
        QVERIFY(std::abs(tick - 120) <= 2);
        const auto &cursor =
            m_studio->find<QCPItemStraightLine>("playhead", &plotNamed("amountPlot"));
        QTRY_VERIFY(cursor.visible() && cursor.point1->key() == static_cast<double>(tick));
        QCOMPARE(plot.graph(0)->dataCount(), 201);
    }

    void plotsZoomTogetherAndTakeALogScale()
    {
        goTo(200);
        QCustomPlot &plot = plotNamed("probePlot");
        QTRY_COMPARE(plot.xAxis->range().upper, 200);
        const QPointF middle = plot.axisRect()->center();
        QWheelEvent wheel(middle, plot.mapToGlobal(middle), {}, {0, 360}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&plot, &wheel);
        QVERIFY(plot.xAxis->range().size() < 110 && plot.xAxis->range().contains(100));
        QCOMPARE(plotNamed("amountPlot").xAxis->range(), plot.xAxis->range());

        m_studio->trigger("plots.log");
        QCOMPARE(plot.yAxis->scaleType(), QCPAxis::stLogarithmic);
        m_studio->trigger("plots.fit");
        QCOMPARE(plot.xAxis->range(), QCPRange(0, 200));
        QVERIFY(plot.yAxis->range().lower > 0 && plot.yAxis->range().lower < 10);
    }

    void aPinnedRunIsExportedBesideTheNext()
    {
        goTo(100);
        const QByteArray beyond = QByteArray::number(shown().summary->readings[2]);
        m_studio->trigger("plots.pin");
        m_studio->trigger("run.stop");
        goTo(40);
        for (const char *name : {"p.csv", "p.png", "p.pdf"}) {
            m_studio->expectFileDialog(m_studio->path(name));
            m_studio->trigger("export.probePlot");
        }
        const QByteArrayList lines = readFile(m_studio->path("p.csv")).trimmed().split('\n');
        QVERIFY2(lines[0].startsWith(
                     "tick,passed (cells),flow (cells/s),beyond (cells),\"passed (cells), pin 1\""),
                 lines[0]);
        QVERIFY2(lines.last().startsWith("100,,,,") && lines.last().endsWith(',' + beyond),
                 lines.last());
        const QImage picture(m_studio->path("p.png"));
        QCOMPARE(picture.size(), QSize(1520, 840));
        QCOMPARE(picture.pixelColor(1, 1), Qt::white);
        QVERIFY(readFile(m_studio->path("p.pdf")).startsWith("%PDF"));

        m_studio->trigger("plots.unpin");
        QCOMPARE(plotNamed("probePlot").graphCount(), 3);
    }

    void thePerformanceViewHasEachPass()
    {
        m_studio->find<QDockWidget>("performanceDock").raise();
        m_studio->press(Qt::Key_Space);
        QTRY_VERIFY(m_studio->find<QLabel>("frameTimes").text().contains("99th percentile"));
        QTRY_VERIFY(m_studio->find<QLabel>("tickTimes").text().contains("median"));
        const auto &bars = *m_studio->find<QCustomPlot>("passPlot").plottable(0)->interface1D();
        QCOMPARE(bars.dataCount(),
                 m_studio->document().design().kind->reporter.readingLabels().passes.size() + 1);
        for (int pass = 0; pass < bars.dataCount(); ++pass)
            QVERIFY(bars.dataMainValue(pass) > 0);
    }

    void recordingFilmsARangeAndLeavesTheRunWhereItWas()
    {
        goTo(150);
        m_studio->expectDialog([this](QDialog &dialog) {
            m_studio->find<QDoubleSpinBox>("from", &dialog).setValue(90);
            m_studio->find<QDoubleSpinBox>("scale", &dialog).setValue(3);
            dialog.accept();
        });
        m_studio->expectFileDialog(m_studio->path("film"));
        m_studio->answerAnyDialog([](QDialog &) {}); // its progress, on a slow machine
        m_studio->trigger("run.record");
        const QImageReader film(m_studio->path("film.gif"));
        QCOMPARE(film.size(), QSize(288, 216));
        QCOMPARE(film.imageCount(), 30);
        QCOMPARE(m_studio->world()->tick(), 150);
    }

private:
    Frame shown() const
    {
        return m_studio->document().playback().frame().value_or(
            Frame{m_studio->document().world(), std::make_shared<RunSummary>()});
    }

    void goTo(Tick tick)
    {
        m_studio->enter("goToTick", QString::number(tick));
        QTRY_COMPARE_WITH_TIMEOUT(shown().world->tick(), tick, 60'000);
        QTRY_COMPARE(m_studio->find<QSpinBox>("goToTick").value(), tick);
    }

    QCustomPlot &plotNamed(const QString &name) const
    {
        return *m_studio->find<QWidget>(name).findChild<QCustomPlot *>();
    }

    std::unique_ptr<Studio> m_studio;
};

SILT_TEST_SUITE(TimeTravelTest)
#include "tst_time_travel.moc"
