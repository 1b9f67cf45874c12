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
            m_instances = std::move(result.instances);
        Q_EMIT ready(m_world ? result.cost : Milliseconds());
    });
}

const std::vector<ModelInstance> &Mesher::instancesOf(const SnapshotPointer &world, Style style)
{
    if (m_isBusy || (world == m_world && style == m_style))
        return m_instances;
    m_isBusy = true;
    m_world = world;
    m_style = style;
    m_watcher.setFuture(QtConcurrent::run(jobPool(), [world, style] {
        const auto start = std::chrono::steady_clock::now();
        Result result{solidInstancesOf(CloudSnapshot::of(*world).setup)};
        try {
            std::ranges::move(particleInstancesOf(CloudSnapshot::of(*world), style),
                              std::back_inserter(result.instances));
        } catch (const std::bad_alloc &) {
            qWarning("There is not enough memory to draw the particles.");
        }
        result.cost = std::chrono::steady_clock::now() - start;
        return result;
    }));
    return m_instances;
}

void Mesher::forget()
{
    m_world.reset();
    m_instances.clear();
}

} // namespace silt::clouds
