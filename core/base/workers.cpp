#include "core/base/workers.h"

#include <optional>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <thread>
#include <vector>

namespace silt {

struct Workers::Team
{
    int threads = 1;
    std::optional<tbb::global_control> oversubscription;
    tbb::task_arena arena;
};

Workers::Workers(int threads)
    : m_team(std::make_unique<Team>())
{
    const int cores = tbb::info::default_concurrency();
    m_team->threads = threads == StepOptions::everyCore ? cores : threads;
    // Without this, TBB would silently give fewer threads than were asked for.
    if (m_team->threads > cores)
        m_team->oversubscription.emplace(tbb::global_control::max_allowed_parallelism, threads);
    if (m_team->threads > 1)
        m_team->arena.initialize(m_team->threads);
}

Workers::Workers(Workers &&) noexcept = default;
Workers::~Workers() = default;

int Workers::threadCount() const
{
    return m_team->threads;
}

void Workers::forEach(int count, const std::function<void(int)> &work) const
{
    if (m_team->threads > 1 && count > 1) {
#ifdef SILT_PLAIN_THREADS // The thread sanitizer cannot see how TBB synchronises.
        std::vector<std::jthread> threads;
        for (int first = 0; first < m_team->threads; ++first)
            threads.emplace_back([&, first] {
                for (int index = first; index < count; index += m_team->threads)
                    work(index);
            });
#else
        m_team->arena.execute([&] { tbb::parallel_for(0, count, work); });
#endif
        return;
    }
    for (int index = 0; index < count; ++index)
        work(index);
}

} // namespace silt
