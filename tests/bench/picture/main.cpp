// Times the picture of each 2D example as it plays, and its light alone, on one thread.

#include "core/cells/design/design_renderer.h"
#include "core/cells/render/light_map.h"
#include "core/cells/render/piece_looks.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/bench/report.h"
#include "tests/support/scenes.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Times the light of a whole world, with nothing kept from an earlier frame.
double lightMilliseconds(const Design &design, const CellSnapshot &world)
{
    const PictureLayout layout(world.setup.size, {{{}, world.setup.size}});
    const Appearance appearance(world.setup);
    std::vector<PieceLooks> looks(layout.all.size.area());
    layout.all.forEach([&](Point piece) {
        LookReader(appearance, world.state, 1).read(piece, {}, looks[layout.all.indexOf(piece)]);
    });
    const int side = layout.texelSide;
    return minMilliseconds(20, [&] {
        Texels<Medium> medium({divideRoundingUp(layout.pixels.width, side),
                               divideRoundingUp(layout.pixels.height, side)});
        layout.all.forEach([&](Point piece) {
            medium.paste(mediumOf(looks[layout.all.indexOf(piece)], side, 1),
                         piece * (pieceSide / side));
        });
        addLamps(shiningLamps(world.setup.settings.objects, world.state.play.get()), {{}, side},
                 medium);
        lightIn(medium, side, design.scenery);
    });
}

void timeExample(const QString &name, const Design &design)
{
    const auto simulation = design.setup->createSimulation(design.seed, {.threads = 1});
    simulation->restore(*design.compose());
    DesignRenderer renderer;
    std::vector<double> times;
    for (StepMetrics unread; simulation->tick() < 600; simulation->step(unread)) {
        const SnapshotPointer world = simulation->snapshot();
        times.push_back(minMilliseconds(1, [&] {
            renderer.draw(design, CellSnapshot::of(*world), {{{}, design.setup->size()}});
        }));
    }
    std::ranges::sort(times);
    report(name + ": a picture, median", times[times.size() / 2], "ms");
    report(name + ": light", lightMilliseconds(design, CellSnapshot::of(*simulation->snapshot())),
           "ms");
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    for (const QFileInfo &example : exampleFolders()) {
        const QString name = example.fileName();
        if (!chosen.isEmpty() && !QDir::match(chosen, name))
            continue;
        if (const Design design = loadScene(example.filePath(), allKinds()).design;
            design.kind->id == "cells")
            timeExample(name, design);
    }
}
