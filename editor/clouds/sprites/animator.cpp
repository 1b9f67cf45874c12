#include "editor/clouds/sprites/animator.h"

namespace silt::clouds {

void Animator::request(const Request &wanted)
{
    const Request last = std::exchange(m_last, wanted);
    const bool isOtherRun =
        wanted.world != last.world || wanted.sprite.timing != last.sprite.timing;
    // Drawing alone is quick. To cancel it would show nothing while the view is dragged.
    if (isOtherRun)
        cancel();
    if (isOtherRun || wanted.style != last.style)
        m_footage = std::make_shared<Footage>(CloudSnapshot::of(*wanted.world),
                                              wanted.sprite.timing, wanted.style);
    m_job.request([footage = m_footage, sprite = wanted.sprite](const Progress &progress) {
        return std::make_shared<const Animation>(Animation::of(*footage, sprite, progress));
    });
}

} // namespace silt::clouds
