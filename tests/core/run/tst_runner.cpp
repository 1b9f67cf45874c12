#include "core/run/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QSemaphore>
#include <QSignalSpy>

using namespace silt;
using namespace silt::test;

namespace {

/// A world whose every tick lasts until the test lets it end.
class GatedSimulation final : public Simulation
{
public:
    GatedSimulation(std::unique_ptr<Simulation> inner, QSemaphore &gate)
        : m_inner(std::move(inner))
        , m_gate(gate)
    {
    }

    void step(StepMetrics &metrics) override
    {
        m_gate.acquire();
        m_inner->step(metrics);
    }

    void apply(const Edit &edit) override { m_inner->apply(edit); }
    SnapshotPointer snapshot() override { return m_inner->snapshot(); }
    void restore(const Snapshot &snapshot) override { m_inner->restore(snapshot); }
    Tick tick() const override { return m_inner->tick(); }
    Amounts amounts() const override { return m_inner->amounts(); }
    double awakeShare() const override { return m_inner->awakeShare(); }

private:
    std::unique_ptr<Simulation> m_inner;
    QSemaphore &m_gate;
};

class GatedSetup final : public CellSetup
{
public:
    explicit GatedSetup(QSemaphore &gate)
        : CellSetup(worldOf({20, 20}))
        , m_gate(gate)
    {
    }

    std::unique_ptr<Simulation> createSimulation(Seed seed,
                                                 const StepOptions &options) const override
    {
        return std::make_unique<GatedSimulation>(CellSetup::createSimulation(seed, options),
                                                 m_gate);
    }

private:
    QSemaphore &m_gate;
};

RunHandle runOf(std::string_view id)
{
    return RunHandle({.design = designOf({20, 20}, {{block({0, 0, 5, 5}, id)}})});
}

} // namespace

class RunnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void noCallWaitsForATick()
    {
        QSemaphore gate;
        Design design = designOf({20, 20}, {{}});
        design.setup = std::make_shared<GatedSetup>(gate);
        Runner runner;
        runner.attach(RunHandle({.design = design}));
        runner.step();
        runner.beginStroke();
        runner.apply(editOf(block({0, 0, 2, 2}, "sand")));
        runner.takeFrame();
        const std::shared_future<Run> run = runner.capture();
        const bool wasWaiting =
            run.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout;
        gate.release();
        QVERIFY(wasWaiting);
        QCOMPARE(run.get().take.at(0).first, 1);
    }

    void anotherRunOvertakesAReplay()
    {
        QSemaphore gate;
        Design design = designOf({20, 20}, {{}});
        design.setup = std::make_shared<GatedSetup>(gate);
        Runner runner;
        const RunHandle slow({.design = design});
        gate.release(50);
        runner.attach(slow);
        for (int tick = 0; tick < 50; ++tick)
            runner.step();
        runner.capture().wait();

        // Undoing a stop needs no tick at all.
        runner.attach({});
        runner.attach(slow);
        QCOMPARE(runner.capture().get().state->tick(), 50);

        runner.attach(runOf("sand"));
        runner.attach(slow);
        const std::shared_future<Run> overtaken = runner.capture();
        runner.attach(runOf("water"));
        gate.release(2);
        QCOMPARE(countOf(*runner.capture().get().state, "water"), 25);
        QVERIFY_THROWS_EXCEPTION(Cancelled, overtaken.get());
    }

    void aSeekOvertakesACaptureThatWaitsForAnother()
    {
        Runner runner;
        runner.attach(runOf("sand"));
        runner.seek(lastTick);
        const std::shared_future<Run> overtaken = runner.capture();
        runner.seek(5);
        QCOMPARE(runner.capture().get().state->tick(), 5);
        QVERIFY_THROWS_EXCEPTION(Cancelled, overtaken.get());
    }

    // Only the upper limit: a busy machine may fall behind, but never get ahead.
    void playsNoFasterThanItsSpeed()
    {
        for (const auto &[speed, rate] :
             {std::pair(Speed::Quarter, 15), std::pair(Speed::Normal, 60)}) {
            Runner runner;
            runner.attach(runOf("sand"));
            runner.setSpeed(speed);
            QElapsedTimer clock;
            clock.start();
            runner.setPlaying(true);
            QTRY_VERIFY(runner.capture().get().state->tick() >= 6);
            const Tick tick = runner.capture().get().state->tick();
            QVERIFY(tick <= 2 + clock.elapsed() * rate / 1000);
        }
    }

    void pausedRunSendsOneFrameAndRests()
    {
        Runner runner;
        runner.attach(runOf("sand"));
        std::optional<Frame> frame;
        QTRY_VERIFY(frame || (frame = runner.takeFrame()));
        runner.setFrameInterval(Milliseconds(1));
        QTest::qWait(100);
        QVERIFY(!runner.takeFrame());
    }

    void framesAreOfTheAttachedRunAlone()
    {
        Runner runner;
        runner.setSpeed(Speed::Unlimited);
        runner.setFrameInterval({});
        for (int round = 0; round < 20; ++round) {
            const char *id = round % 2 == 0 ? "sand" : "water";
            runner.attach(runOf(id));
            runner.setPlaying(true);
            std::optional<Frame> frame;
            while (!frame)
                frame = runner.takeFrame();
            QCOMPARE(countOf(*frame->world, id), 25);
        }
    }
};

SILT_TEST_SUITE(RunnerTest)
#include "tst_runner.moc"
