#include "core/run/keyframes.h"

#include <algorithm>

namespace silt {

Keyframes::Keyframes(std::size_t budgetBytes)
    : m_budget(budgetBytes)
{
}

bool Keyframes::isDue(Tick tick) const
{
    return m_budget > 0 && tick % m_interval == 0
           && (m_frames.empty() || m_frames.back().snapshot->tick() < tick);
}

void Keyframes::add(SnapshotPointer snapshot)
{
    // However small a world is, it does not get so many keyframes that adding one is slow.
    constexpr std::size_t mostFrames = 4096;
    const std::size_t size = snapshot->bytes();
    m_frames.push_back({std::move(snapshot), size});
    while (bytes() > m_budget || m_frames.size() > mostFrames) {
        m_interval *= 2;
        std::erase_if(m_frames, [this](const Keyframe &frame) {
            return frame.snapshot->tick() % m_interval != 0;
        });
    }
}

void Keyframes::dropAfter(Tick tick)
{
    std::erase_if(m_frames,
                  [tick](const Keyframe &frame) { return frame.snapshot->tick() > tick; });
}

void Keyframes::clear()
{
    *this = Keyframes(m_budget);
}

SnapshotPointer Keyframes::nearest(Tick tick) const
{
    const auto later = std::ranges::partition_point(
        m_frames, [tick](const Keyframe &frame) { return frame.snapshot->tick() <= tick; });
    return later == m_frames.begin() ? nullptr : std::prev(later)->snapshot;
}

std::size_t Keyframes::bytes() const
{
    std::size_t total = 0;
    for (const Keyframe &frame : m_frames)
        total += frame.bytes;
    return total;
}

} // namespace silt
