// Times the work of drawing a terrain that comes before any driver's.

#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/terrain/formats/picture/pictures.h"
#include "tests/bench/report.h"
#include "tests/support/terrain/site.h"

using namespace silt;
using namespace silt::terrain;
using namespace silt::test;

namespace {

void timeWalk(int subdivision)
{
    World world = siteOf(loadScene(SILT_SOURCE_DIR "/resources/examples/footprints", allKinds()));
    Perspective perspective{.viewport = {1280, 720}};
    perspective.frame(boundsOf(snapshotOf(world)));
    ModelCache models;
    std::vector<double> meshing;
    std::vector<double> drawing;
    for (int tick = 0; tick < 480; ++tick) {
        world.step();
        const TerrainSnapshot snapshot = snapshotOf(world);
        QElapsedTimer clock;
        clock.start();
        const std::vector<ModelInstance> instances =
            models.instancesOf(snapshot, {.subdivision = subdivision}, perspective);
        meshing.push_back(millisecondsOn(clock));
        if (tick % 10 == 0) {
            clock.start();
            pictureOf(instances, perspective);
            drawing.push_back(millisecondsOn(clock));
        }
    }
    reportTimes(QString("Meshing a tick of the walk, subdivision %1").arg(subdivision), meshing);
    reportTimes("Drawing it without OpenGL", drawing);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);

    for (int subdivision = 0; subdivision <= Look::maxSubdivision; ++subdivision)
        timeWalk(subdivision);
}
