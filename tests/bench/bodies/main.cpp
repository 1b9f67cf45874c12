// Times a heap of rigid bodies as it falls and settles, and a beam that burns in a huge castle.

#include "tests/bench/report.h"
#include "tests/support/lab.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Returns the milliseconds of the passes for bodies, in each tick.
std::vector<double> timesOf(Lab &lab, const std::function<bool()> &isOver)
{
    std::vector<double> times;
    while (!isOver()) {
        StepMetrics metrics;
        lab.world.step(metrics);
        times.push_back(std::chrono::duration<double, std::milli>(
                            metrics.passTimes[static_cast<int>(Pass::Bodies)])
                            .count());
    }
    return times;
}

void timeHeap()
{
    std::vector<Paint> crates;
    Random random(Seed{1});
    Box{{}, {50, 10}}.forEach([&](Point slot) {
        crates.push_back(
            block({16 + slot.x * 21 + slot.y % 2 * 9 + random.below(4), 20 + slot.y * 22, 16, 16},
                  "wood"));
    });
    Lab lab(machineOf({1100, 260}, {}, {crates}));
    reportTimes("500 crates, until they sleep",
                timesOf(lab, [&] { return lab.world.tick() > 1 && lab.world.awakeShare() == 0; }));
    const Tick end = lab.world.tick() + 100;
    reportTimes("500 crates asleep", timesOf(lab, [&] { return lab.world.tick() == end; }));
}

void timeCastle()
{
    constexpr int side = 4096;
    Lab lab({side, side});
    for (int offset = 100; offset < side; offset += 128)
        lab.put("brick", {offset - 100, 20, 24, side - 20}).put("brick", {0, offset, side, 16});
    lab.put("wood", {2072, 50, 104, 8}).put("metal", {2100, 30, 40, 20});
    lab.put("fire", {2072, 46, 28, 4}).put("fire", {2140, 46, 36, 4});
    reportTimes("A beam burns in a castle of 4096×4096",
                timesOf(lab, [&] { return lab.world.tick() == 600; }));
    report("Bodies that it left", static_cast<double>(lab.bodies().size()), "");
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    timeHeap();
    timeCastle();
}
