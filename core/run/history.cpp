#include "core/run/history.h"

namespace silt {

History::History(Keep keep, std::size_t capacity)
    : m_keep(keep)
    , m_capacity(capacity)
{
}

void History::add(Sample sample)
{
    dropFrom(sample.tick);
    // The newest sample always shows, but stays only if it is far enough from the one before.
    const std::size_t count = m_samples.size();
    if (count >= 2 && m_samples[count - 1].tick - m_samples[count - 2].tick < m_spacing)
        m_samples.pop_back();
    if (m_samples.size() == m_capacity && m_keep == Keep::Latest) {
        m_samples.erase(m_samples.begin());
    } else if (m_samples.size() == m_capacity) {
        for (std::size_t index = 1; 2 * index < m_capacity; ++index)
            m_samples[index] = std::move(m_samples[2 * index]);
        m_samples.resize((m_capacity + 1) / 2);
        m_spacing = (m_samples.back().tick - m_samples.front().tick) / std::ssize(m_samples) + 1;
    }
    m_samples.push_back(std::move(sample));
}

void History::dropFrom(Tick tick)
{
    while (!m_samples.empty() && m_samples.back().tick >= tick)
        m_samples.pop_back();
    if (m_samples.empty())
        m_spacing = 1;
}

} // namespace silt
