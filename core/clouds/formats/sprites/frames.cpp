#include "core/clouds/formats/sprites/frames.h"

#include "core/clouds/engine/world.h"

namespace silt::clouds {

void forEachFrame(const CloudSnapshot &start, const Timing &timing, int count,
                  const Progress &progress,
                  const std::function<void(int, const CloudSnapshot &)> &visit)
{
    World world(start.setup, start.state);
    const Tick first = std::max<Tick>(start.tick(), timing.start);
    const auto all = static_cast<double>(first - start.tick() + Tick{count} * timing.ticksAFrame);
    for (int frame = 0; frame < count; ++frame) {
        while (world.state().tick < first + Tick{frame} * timing.ticksAFrame) {
            progress.report(static_cast<double>(world.state().tick - start.tick()) / all);
            world.step();
        }
        visit(frame, {world.setup(), world.state()});
    }
}

} // namespace silt::clouds
