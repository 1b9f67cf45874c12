// Times and weighs a running world of each kind, and the same with ten times as much in it.

#include "core/kinds/kinds.h"
#include "tests/bench/report.h"
#include "tests/support/room.h"
#include "tests/support/written.h"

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

/// A row of timers, each of which sets off a chain of delays that ends in a gate.
Design wiredLevel(int chains)
{
    constexpr int delays = 8;
    QStringList objects;
    for (int chain = 0; chain < chains; ++chain) {
        const auto add = [&](const QString &type, int link, const QString &more) {
            objects.append(QString("{'type': '%1', 'name': '%2.%3', 'box': [%4, %5, 4, 4], %6}")
                               .arg(type)
                               .arg(chain)
                               .arg(link)
                               .arg(6 * chain)
                               .arg(6 * link)
                               .arg(more));
        };
        const auto inputOf = [=](int link) {
            return QString("'inputs': ['%1.%2']").arg(chain).arg(link - 1);
        };
        add("timer", 0, "'ticks': 5, 'repeats': true");
        for (int link = 1; link <= delays; ++link)
            add("delay", link, "'ticks': 2, " + inputOf(link));
        add("gate", delays + 1, "'material': 'metal', " + inputOf(delays + 1));
    }
    return sceneOf("cells", QString("'size': [%1, 64], 'objects': {'items': [%2]}")
                                .arg(6 * chains)
                                .arg(objects.join(','))
                                .toUtf8())
        .design;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // A taller 2D scene would be other work: a longer fall, at a higher speed.
    compareGrids(*allKinds()[0], {612, 384}, {6120, 384});
    compare("cells, linked objects", wiredLevel(10), wiredLevel(100), 600);
    compareGrids(*allKinds()[1], {321, 321}, {321, 3210});
    for (const QString type : {"sand", "water"})
        compare("clouds " + type, poolOf(type, 3), poolOf(type, 30), 30);
}
