// Times and weighs a running world of each kind, and the same with ten times as much in it.

#include "core/kinds/kinds.h"
#include "tests/bench/report.h"
#include "tests/support/room.h"

using namespace silt;
using namespace silt::test;

namespace {

struct Cost
{
    double milliseconds = 0; ///< a tick
    double megabytes = 0;
};

Cost costOf(const Design &design, int ticks)
{
    // Left out, as the world shares it with the design and with the first keyframe.
    const SnapshotPointer start = design.compose();
    const double before = megabytesAllocated();
    const std::unique_ptr<Simulation> world = design.setup->createSimulation(design.seed, {1});
    world->restore(*start);
    StepMetrics metrics;
    const double milliseconds = minMilliseconds(1, [&] {
        for (int tick = 0; tick < ticks; ++tick)
            world->step(metrics);
    });
    return {milliseconds / ticks, megabytesAllocated() - before};
}

Cost compare(const QString &name, const Design &small, const Design &large, int ticks)
{
    const Cost one = costOf(small, ticks);
    const Cost ten = costOf(large, ticks);
    report(name + ", ten times as much", ten.milliseconds / one.milliseconds, "times the time");
    report(name + ", ten times as much", ten.megabytes / one.megabytes, "times the memory");
    return ten;
}

void compareGrids(const Kind &kind, Size size, Size larger)
{
    const std::vector<Benchmark> small = kind.benchmarks(size);
    const std::vector<Benchmark> large = kind.benchmarks(larger);
    for (std::size_t index = 0; index < small.size(); ++index) {
        const QString name = kind.id + ' ' + small[index].name;
        const Cost cost = compare(name, small[index].design, large[index].design, 120);
        if (&kind == allKinds().front())
            report(name, cost.megabytes * 1e6 / static_cast<double>(larger.area()), "bytes a cell");
    }
}

Design poolOf(const QString &type, int metres)
{
    return cloudScene(QString("'room': [%1, 2, 2], 'types': [{'id': '%2'}]")
                          .arg(metres)
                          .arg(type)
                          .toUtf8(),
                      QString("{'type': 'cloud', 'of': '%1', 'count': %2, 'size': [%3, 1, 2]}")
                          .arg(type)
                          .arg(3000 * metres)
                          .arg(metres)
                          .toUtf8())
        .design;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // A taller 2D scene would be other work: a longer fall, at a higher speed.
    compareGrids(*allKinds()[0], {612, 384}, {6120, 384});
    compareGrids(*allKinds()[1], {321, 321}, {321, 3210});
    for (const QString type : {"sand", "water"})
        compare("clouds " + type, poolOf(type, 3), poolOf(type, 30), 30);
}
