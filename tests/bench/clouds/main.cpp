// Times the built-in cloud scenes once they are under way, and their surfaces.

#include "core/clouds/formats/cloud_kind.h"
#include "core/clouds/formats/picture/surface.h"
#include "tests/bench/report.h"
#include "tests/support/room.h"

using namespace silt;
using namespace silt::clouds;
using namespace silt::test;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    for (const auto &[name, design] : cloudKind().benchmarks({})) {
        const World start = roomOf({design}, name == "grains" ? 300 : 60);
        const CloudSnapshot snapshot(start.setup(), start.state());
        const auto count = static_cast<double>(start.state().count());
        report(name + ": mean kinetic energy",
               start.state().kineticEnergy(start.setup()) / count * 1000, "mJ");
        for (const int threads : {1, 2}) {
            World world(start.setup(), start.state(), {threads});
            const double tick = minMilliseconds(20, [&] { world.step(); });
            const QString what =
                QString("%1, %2 particles, %3 thread(s)").arg(name).arg(count).arg(threads);
            report(what, 1000 / tick, "ticks a second");
            report(what, count * world.setup().settings.substeps / tick / 1000,
                   "million particle-steps a second");
            report(what, minMilliseconds(20, [&] { surfaceOf(snapshot, {threads}); }),
                   "ms to mesh");
        }
        report(name + ": its surface",
               static_cast<double>(surfaceOf(snapshot).model.triangles.size()) / 1000,
               "thousand triangles");
    }
}
