#include "core/scene/scene.h"

namespace silt {

std::vector<ContentPointer> Design::visibleContents() const
{
    std::vector<ContentPointer> contents;
    for (const Layer &layer : layers) {
        if (layer.isVisible)
            contents.push_back(layer.content);
    }
    return contents;
}

SnapshotPointer Design::compose() const
{
    return setup->createComposer(seed)->compose(visibleContents());
}

SnapshotPointer Scene::world() const
{
    return run && run->state ? run->state : design.compose();
}

} // namespace silt
