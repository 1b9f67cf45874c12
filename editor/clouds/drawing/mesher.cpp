#include "editor/clouds/drawing/mesher.h"

#include "editor/widgets/job.h"

#include <QtConcurrentRun>

namespace silt::clouds {

Mesher::Mesher()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isBusy = false;
        Result result = m_watcher.result();
        if (m_world)
            m_drawings = std::move(result.drawings);
        Q_EMIT ready(m_world ? result.cost : Milliseconds());
    });
}

const Mesher::Drawings &Mesher::drawingsOf(const SnapshotPointer &world, Style style)
{
    if (m_isBusy || (world == m_world && style == m_style))
        return m_drawings;
    m_isBusy = true;
    m_world = world;
    m_style = style;
    m_watcher.setFuture(QtConcurrent::run(jobPool(), [world, style] {
        const auto start = std::chrono::steady_clock::now();
        const CloudSnapshot &clouds = CloudSnapshot::of(*world);
        Result result;
        try {
            result.drawings.particles = drawingOf(clouds.setup, shownGroupsOf(clouds), style);
            result.drawings.withSolids = result.drawings.particles;
            addSolids(clouds.setup, result.drawings.withSolids);
        } catch (const std::bad_alloc &) {
            qWarning("There is not enough memory to draw the particles.");
        }
        result.cost = std::chrono::steady_clock::now() - start;
        return result;
    }));
    return m_drawings;
}

void Mesher::forget()
{
    m_world.reset();
    m_drawings = {};
}

} // namespace silt::clouds
