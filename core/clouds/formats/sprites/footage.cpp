#include "core/clouds/formats/sprites/footage.h"

#include "core/clouds/formats/sprites/frames.h"
#include "core/clouds/formats/sprites/loop.h"

namespace silt::clouds {

Footage::Footage(CloudSnapshot start, const Timing &timing, Style style)
    : m_start(std::move(start))
    , m_timing(timing)
    , m_style(style)
{
}

void Footage::forEach(const Progress &progress, const std::function<void(const Drawing &)> &visit)
{
    for (double done = 0; const Drawing &drawing : m_kept) {
        progress.report(done++ / m_timing.frames);
        visit(drawing);
    }
    if (!m_kept.empty())
        return;

    constexpr std::size_t maxKeptVertices = 8'000'000;
    std::vector<Drawing> made;
    std::size_t vertices = 0;
    const auto add = [&](const ShownGroups &groups) {
        made.push_back(drawingOf(setup(), groups, m_style));
        visit(made.back());
        for (const ModelInstance &instance : made.back().instances)
            vertices += instance.model->vertices.size() + instance.model->dots.size();
        if (vertices > maxKeptVertices)
            made.clear();
    };
    if (m_timing.isLoop) {
        for (double done = 0;
             const ShownGroups &groups : loopOf(m_start, m_timing, progress.part(0, 0.5))) {
            progress.report(0.5 + 0.5 * done++ / m_timing.frames);
            add(groups);
        }
    } else {
        forEachFrame(m_start, m_timing, m_timing.frames, progress,
                     [&](int, const CloudSnapshot &world) { add(shownGroupsOf(world)); });
    }
    m_kept = std::move(made);
}

} // namespace silt::clouds
