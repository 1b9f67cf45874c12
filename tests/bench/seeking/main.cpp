// Plays the volcano at 1280×720 and the water wheel for ten minutes each, and times seeks as the
// window would see them.

#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/runner.h"
#include "tests/bench/report.h"
#include "tests/support/scenes.h"

#include <QThread>

using namespace silt;
using namespace silt::test;

namespace {

constexpr Tick tenMinutes = Tick{600} * ticksPerSecond;

/// Twice the size, with a jet over the crater that lava and stone cannot bury.
Design largeVolcano()
{
    Design design = loadScene(SILT_SOURCE_DIR "/resources/examples/volcano", allKinds()).design;
    WorldSetup world = CellSetup::of(*design.setup).world();
    world.size = {1280, 720};
    SceneObject jet{SceneObject::Type::Emitter, "Jet", {{530, 230}, {32, 8}}};
    jet.material = "lava";
    jet.rate = 4;
    jet.speed = 6;
    world.settings.objects.objects.push_back(jet);
    design.setup = std::make_shared<CellSetup>(world);
    for (Layer &layer : design.layers) {
        layer.content = CellLayer::generate(world.size, [small = layer.content](Point place) {
            return CellLayer::of(*small).at({place.x / 2, place.y / 2});
        });
    }
    return design;
}

Frame nextFrame(Runner &runner)
{
    for (;; QThread::usleep(200)) {
        if (std::optional<Frame> frame = runner.takeFrame())
            return *frame;
    }
}

void timeSeeks(const QString &name, const Design &design)
{
    Runner runner;
    runner.attach(RunHandle({design}));
    runner.seek(tenMinutes);
    QElapsedTimer clock;
    clock.start();
    Frame frame = nextFrame(runner);
    while (frame.world->tick() < tenMinutes)
        frame = nextFrame(runner);
    report(name + ", playing it", millisecondsOn(clock) / tenMinutes, "ms a tick");
    report(QString("%1 keyframes").arg(frame.summary->keyframeCount),
           static_cast<double>(frame.summary->keyframeBytes) / (1 << 20), "MB");

    std::vector<double> firstTimes;
    std::vector<double> exactTimes;
    Random random(Seed{1});
    for (int seek = 0; seek < 100; ++seek) {
        const Tick target = random.below(tenMinutes);
        clock.start();
        runner.seek(target);
        frame = nextFrame(runner);
        firstTimes.push_back(millisecondsOn(clock));
        while (frame.world->tick() != target)
            frame = nextFrame(runner);
        exactTimes.push_back(millisecondsOn(clock));
    }
    reportTimes("to the first frame", firstTimes);
    reportTimes("to the exact tick", exactTimes);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    timeSeeks("The volcano", largeVolcano());
    timeSeeks("The water wheel",
              loadScene(SILT_SOURCE_DIR "/resources/examples/water-wheel", allKinds()).design);
}
